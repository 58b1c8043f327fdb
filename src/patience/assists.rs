//! Moves that are made for the player: double-clicks, safe cards and the finish.

use std::cmp::Reverse;

use super::{Move, PileId, PileKind, PositionOf, Refusal, Rules, Transfer, building};
use crate::engine::cards::CardId;

/// Where a double-click may send cards, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Landing {
    Foundation,
    ClosesCell,
    ClosesColumn,
    SameSuit,
    Matching,
    EmptyCell,
    EmptyColumn,
}

impl<R: Rules + ?Sized> PositionOf<R> {
    /// Where a double-click sends these cards: up, else to a matching card, else to a free place, else away with a partner.
    pub fn sensible_move(&self, from: PileId, count: usize) -> Result<Move, Refusal> {
        self.check_lift(from, count)?;
        let ranked = self.transfers(from, count).filter_map(|transfer| Some((self.destination(transfer)?, transfer)));
        let best = ranked.min_by_key(|&(destination, transfer)| (destination, Reverse(self.liftable(transfer.to))));
        let card = self.board().end(from, count)[0].face;
        let mut pairs = self.rules().actions(self.board()).into_iter().map(Move::Action);
        let pair = pairs.find(|pair| pair.target_for(from, count).is_some());
        best.map(|(_, transfer)| transfer.into()).or(pair).ok_or(Refusal::NoPlace { card })
    }

    /// `None` for a transfer that nobody means by a double-click.
    fn destination(&self, transfer: Transfer) -> Option<Landing> {
        let Transfer { from, to, .. } = transfer;
        let closes = self.after(transfer.into()).is_ok_and(|next| next.is_closed(to));
        let card = self.board().end(from, transfer.count())[0].face;
        let follows_suit = self.board().top(to).is_some_and(|parent| building::follows_suit_down(card, parent));
        let is_whole_pile = transfer.count() == self.board().len(from);
        match to.kind {
            _ if from.kind == PileKind::Foundation => None,
            PileKind::Foundation => Some(Landing::Foundation),
            PileKind::Cell if closes => Some(Landing::ClosesCell),
            _ if closes => Some(Landing::ClosesColumn),
            PileKind::Square => Some(Landing::Matching),
            _ if follows_suit => Some(Landing::SameSuit),
            _ if !self.board().is_empty(to) => Some(Landing::Matching),
            kind if kind == from.kind && is_whole_pile => None,
            PileKind::Cell => Some(Landing::EmptyCell),
            _ => Some(Landing::EmptyColumn),
        }
    }

    /// The next card that can go up and that nothing can still need, other than those `kept_down`.
    pub fn safe_transfer(&self, kept_down: &[CardId]) -> Option<Transfer> {
        let is_safe = |transfer: &Transfer| {
            let card = self.board().end(transfer.from, 1)[0];
            !kept_down.contains(&card.id) && self.rules().is_safe(self.board(), transfer.from, card.face)
        };
        self.transfers_up().filter(is_safe).min_by_key(|transfer| self.board().len(transfer.to))
    }

    /// The rest of a game that has nothing left to decide: every card on the table is known, and
    /// sending cards up, turning the stock when none goes, wins without costing a point.
    pub fn finish(&self) -> Option<Vec<Move>> {
        let may_draw = self.rules().traits().draws_to_waste;
        if self.board().hidden() > 0 || (!may_draw && self.board().count(PileKind::Stock) > 0) {
            return None;
        }
        let mut position = self.clone();
        let mut line = Vec::new();
        let mut idle_redeals = 0;
        while !position.is_won() {
            let next = match position.transfers_up().min_by_key(|transfer| position.board().len(transfer.to)) {
                Some(up) => Move::Transfer(up),
                None if may_draw => position.stock_move()?,
                None => return None,
            };
            match next {
                Move::REDEAL => idle_redeals += 1,
                Move::Transfer(_) => idle_redeals = 0,
                Move::Action(_) => {}
            }
            let score = position.score();
            position.play_legal(next);
            if idle_redeals > 1 || position.score() < score {
                return None;
            }
            line.push(next);
        }
        Some(line)
    }

    /// Each uncovered card that can go up, to the first foundation that takes it.
    fn transfers_up(&self) -> impl Iterator<Item = Transfer> {
        let board = self.board();
        board.piles().filter_map(move |from| {
            let card = board.end(from, 1);
            if card.is_empty() || from.kind == PileKind::Foundation {
                return None;
            }
            let to =
                board.piles_of(PileKind::Foundation).find(|&to| self.rules().accepts(board, from, card, to).is_ok())?;
            (self.liftable(from) > 0).then(|| Transfer::one(from, to))
        })
    }
}
