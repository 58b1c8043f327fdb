//! Moves that the table makes for the player: double-clicks, safe cards and the finish.

use super::{Move, PileId, PileKind, Position, Transfer};
use crate::cards::CardId;

impl Position {
    /// Where a double-click sends these cards: up, else to a matching card, else to a free place.
    pub fn sensible_transfer(&self, from: PileId, count: usize) -> Option<Transfer> {
        if from.kind == PileKind::Foundation {
            return None;
        }
        let whole_pile = count == self.board.len(from);
        let ranked = self.transfers(from, count).filter_map(|transfer| {
            let is_free = self.board.is_empty(transfer.to);
            let closes = || self.after(transfer.into()).is_some_and(|next| next.is_closed(transfer.to));
            let rank = match transfer.to.kind {
                PileKind::Foundation => 0,
                PileKind::Cell if closes() => 1,
                _ if closes() => 2,
                PileKind::Place => 3,
                _ if !is_free => 3,
                kind if kind == from.kind && whole_pile => return None,
                PileKind::Cell => 4,
                _ => 5,
            };
            Some((rank, usize::MAX - self.liftable(transfer.to), transfer))
        });
        ranked.min_by_key(|&(rank, shorter_run, _)| (rank, shorter_run)).map(|(.., transfer)| transfer)
    }

    /// The next card that can go up and that nothing can still need, other than those `kept_down`.
    pub fn safe_transfer(&self, kept_down: &[CardId]) -> Option<Transfer> {
        self.lowest_transfer_up(|transfer| {
            let card = self.board.end(transfer.from, 1)[0];
            !kept_down.contains(&card.id) && self.rules.is_safe(&self.board, transfer.from, card.face)
        })
    }

    /// The rest of a game that has nothing left to decide: every column card is known, and sending
    /// cards up, turning the stock when none goes, wins without costing a point.
    pub fn finish(&self) -> Option<Vec<Move>> {
        let turns_stock = self.board.has(PileId::WASTE);
        if self.board.hidden() > 0 || (!turns_stock && self.board.count(PileKind::Stock) > 0) {
            return None;
        }
        let (mut position, mut line, mut idle_redeals) = (self.clone(), Vec::new(), 0);
        while !position.is_won() {
            let up = position.lowest_transfer_up(|_| true).map(Move::Transfer);
            let next = up.or_else(|| position.stock_move().filter(|_| turns_stock))?;
            idle_redeals = if up.is_some() { 0 } else { idle_redeals + usize::from(next == Move::REDEAL) };
            let score = position.score();
            if idle_redeals > 1 || !position.play(next) || position.score() < score {
                return None;
            }
            line.push(next);
        }
        Some(line)
    }

    /// What a press on the stock does now.
    pub fn stock_move(&self) -> Option<Move> {
        [Move::DRAW, Move::REDEAL].into_iter().find(|&action| self.is_legal(action))
    }

    /// The move as a person would say it, before it is played.
    pub fn describe(&self, chosen: Move) -> String {
        use super::Action::{Collect, Draw, Redeal};
        match chosen {
            Move::Action(Draw) => "draw from the stock".into(),
            Move::Action(Redeal) if self.rules.round().is_some() => "start the next round".into(),
            Move::Action(Redeal) => "turn the waste over".into(),
            Move::Action(Collect(dragon)) => format!("collect the {} dragons", dragon.name()),
            Move::Transfer(transfer) => {
                let first = self.board.end(transfer.from, transfer.count()).first().map(|card| card.face.name());
                let others = match transfer.count() - 1 {
                    0 => String::new(),
                    others => format!(" and {}", crate::text::count(others, "card")),
                };
                format!("{}{others} from {} to {}", first.unwrap_or_default(), transfer.from.name(), transfer.to.name())
            }
        }
    }

    fn lowest_transfer_up(&self, allowed: impl Fn(Transfer) -> bool) -> Option<Transfer> {
        let board = &self.board;
        let first_foundation = |from: PileId| {
            let card = Some(board.end(from, 1)).filter(|card| !card.is_empty() && from.kind != PileKind::Foundation)?;
            let to = board.piles_of(PileKind::Foundation).find(|&to| self.rules.accepts(board, from, card, to))?;
            Some(Transfer::one(from, to)).filter(|&transfer| self.liftable(from) > 0 && allowed(transfer))
        };
        board.piles().filter_map(first_foundation).min_by_key(|transfer| board.len(transfer.to))
    }
}
