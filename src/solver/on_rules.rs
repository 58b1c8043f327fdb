//! A solver for any patience, which plays by the game's own rules. It serves Shenzhen, Pasyans and
//! Kabufuda, and a new game until it has a better one.

use super::{
    Budget, Verdict,
    best_first::{self, Puzzle},
    estimates::{self, Estimate},
};
use crate::{
    cards::{Card, Face},
    patience::{
        Board, Move, PileId, PileKind, Position, Transfer,
        pasyans::{self, Pasyans},
        shenzhen::Shenzhen,
    },
};

#[derive(Clone)]
struct OnRules {
    position: Position,
    estimate: Estimate,
    sends_up_safe_cards: bool,
}

pub(crate) fn solve(position: &Position, budget: &mut Budget) -> Verdict {
    // In Shenzhen a safe card can be a parent only to cards that could go up themselves, and nothing
    // comes back down, so sending it up at once loses nothing.
    let sends_up_safe_cards = position.rules_as::<Shenzhen>().is_some();
    let start = OnRules { position: position.clone(), estimate: estimates::for_game(position), sends_up_safe_cards };
    best_first::dash(&start, budget, 500).unwrap_or_else(|| best_first::exact(&start, budget).verdict)
}

/// The legal moves, less those that differ from another, or from no move, only in which of two
/// empty piles of a kind is used. Where the stock deals onto the columns, their order does matter.
pub(crate) fn distinct_moves(position: &Position, moves: &mut Vec<Move>) {
    let board = position.board();
    moves.extend(position.rules().actions(board).into_iter().map(Move::Action));
    let (mut sources, mut targets, mut empty_kind) = (Vec::with_capacity(16), Vec::with_capacity(16), None);
    for (pile, cards) in board.contents().filter(|&(pile, _)| !position.is_closed(pile)) {
        let is_spare = cards.is_empty() && is_interchangeable(board, pile.kind);
        if !is_spare || empty_kind.replace(pile.kind) != Some(pile.kind) {
            targets.push((pile, is_spare));
        }
        sources.extend((!cards.is_empty()).then_some((pile, cards)));
    }
    for (from, cards) in sources {
        for count in 1..=position.rules().liftable(board, from) {
            for &(to, is_spare) in &targets {
                let only_shifts = is_spare && from.kind == to.kind && count == cards.len();
                if to != from
                    && !only_shifts
                    && position.rules().accepts(board, from, &cards[cards.len() - count..], to)
                {
                    moves.push(Transfer::new(from, to, count).into());
                }
            }
        }
    }
}

fn is_interchangeable(board: &Board, kind: PileKind) -> bool {
    match kind {
        PileKind::Column => board.has(PileId::WASTE) || board.count(PileKind::Stock) == 0,
        _ => matches!(kind, PileKind::Cell | PileKind::Foundation),
    }
}

/// The position as bytes, with interchangeable piles in a fixed order.
pub(crate) fn write_key(position: &Position, key: &mut Vec<u8>) {
    let board = position.board();
    let mut piles: Vec<(u32, PileId, &[Card])> = Vec::with_capacity(24);
    let code = if position.rules_as::<Pasyans>().is_some() { pasyans_code } else { code };
    let columns_interchange = is_interchangeable(board, PileKind::Column);
    for (pile, cards) in board.contents() {
        let sorts =
            if pile.kind == PileKind::Column { columns_interchange } else { is_interchangeable(board, pile.kind) };
        let opening =
            if sorts { cards.iter().take(3).fold(0, |sum, card| sum << 8 | u32::from(code(card.face))) } else { 0 };
        piles.push(((pile.kind as u32) << 24 | opening, pile, cards));
    }
    piles.sort_by_key(|pile| pile.0);
    for (_, pile, cards) in piles {
        let telling = if pile.kind == PileKind::Foundation { &cards[cards.len().saturating_sub(1)..] } else { cards };
        key.extend(telling.iter().map(|card| code(card.face)));
        key.push(128 + board.face_down(pile) as u8);
    }
    key.extend(position.rules().redeals_left().map(|left| left as u8));
}

/// Below 128, and different for the different faces of one game.
fn code(face: Face) -> u8 {
    match face {
        Face::Standard(rank, suit) => rank.get() * 5 + suit as u8,
        Face::Tile(rank, suit) => rank.get() * 5 + suit as u8,
        Face::Kabu(rank) => rank.get(),
        Face::Dragon(dragon) => 1 + dragon as u8,
        Face::Flower | Face::Joker => 4,
    }
}

/// Pasyans tells faces apart only by suit, and numbers only by rank and colour.
fn pasyans_code(face: Face) -> u8 {
    match face {
        Face::Standard(_, suit) if pasyans::is_face(face) => 1 + suit as u8,
        Face::Standard(rank, suit) => rank.get() * 2 + u8::from(suit.is_red()),
        _ => 0,
    }
}

impl OnRules {
    /// Unless a foundation grew, only the card just uncovered can have become safe.
    fn may_have_freed_a_safe_card(&self, played: Move) -> bool {
        let (board, rules) = (self.position.board(), self.position.rules());
        let uncovers_one =
            |from| board.top(from).is_some_and(|face| face.rank().is_some() && rules.is_safe(board, from, face));
        self.sends_up_safe_cards
            && played
                .transfer()
                .is_none_or(|transfer| transfer.to.kind == PileKind::Foundation || uncovers_one(transfer.from))
    }
}

impl Puzzle for OnRules {
    const MOVE_COST: i32 = 1;

    fn moves(&self, moves: &mut Vec<Move>) {
        distinct_moves(&self.position, moves);
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        let mut next = Some(chosen);
        while let Some(chosen) = next.filter(|&chosen| self.position.play(chosen)) {
            played(chosen);
            next = self
                .may_have_freed_a_safe_card(chosen)
                .then(|| self.position.safe_transfer(&[]))
                .flatten()
                .map(Move::Transfer);
        }
    }

    fn is_won(&self) -> bool {
        self.position.is_won()
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        write_key(&self.position, key);
    }

    fn estimate(&self) -> i32 {
        (self.estimate)(&self.position)
    }

    /// A single queue can spend for ever under one early mistake.
    fn queue(&self, depth: usize) -> usize {
        (depth / 2).min(30)
    }

    fn heap_bytes(&self) -> usize {
        4 * self.position.board().all_cards().len() + 160
    }
}
