//! Moves and keys that leave out what differs only in the order of interchangeable piles.

use super::Searchable;
use crate::engine::{
    cards::Card,
    patience::{Move, PileId, PileKind, PositionOf, Transfer},
};

/// Ends a pile in a key. No card's code reaches it.
const END_OF_PILE: u8 = 128;

/// Adds the legal moves, less those that differ from another, or from no move, only in which of two
/// empty piles of an interchangeable kind is used.
pub(super) fn distinct_moves<R: Searchable + ?Sized>(position: &PositionOf<R>, moves: &mut Vec<Move>) {
    let (board, rules) = (position.board(), position.rules());
    moves.extend(rules.actions(board).into_iter().map(Move::Action));

    let mut sources = Vec::with_capacity(16);
    let mut targets = Vec::with_capacity(16);
    let mut last_spare_kind = None;
    for (pile, cards) in board.contents().filter(|&(pile, _)| !position.is_closed(pile)) {
        if !cards.is_empty() {
            sources.push((pile, cards));
        }
        let is_spare = cards.is_empty() && rules.are_interchangeable(board, pile.kind);
        if is_spare {
            if last_spare_kind == Some(pile.kind) {
                continue;
            }
            last_spare_kind = Some(pile.kind);
        }
        targets.push((pile, is_spare));
    }

    for (from, cards) in sources {
        for count in 1..=rules.liftable(board, from) {
            let lifted = &cards[cards.len() - count..];
            for &(to, is_spare) in &targets {
                let only_shifts = is_spare && from.kind == to.kind && count == cards.len();
                if to != from && !only_shifts && rules.accepts(board, from, lifted, to).is_ok() {
                    moves.push(Transfer::new(from, to, count).into());
                }
            }
        }
    }
}

/// The moves that a player would count.
pub fn choices<R: Searchable + ?Sized>(position: &PositionOf<R>) -> Vec<Move> {
    let mut moves = Vec::new();
    distinct_moves(position, &mut moves);
    moves
}

/// Whether two positions differ at most in the order of interchangeable piles.
pub fn are_alike<R: Searchable + ?Sized>(one: &PositionOf<R>, other: &PositionOf<R>) -> bool {
    let key = |position| {
        let mut key = Vec::new();
        write_key(position, &mut key);
        key
    };
    key(one) == key(other)
}

/// Adds the position as bytes, with interchangeable piles in the order of their first three cards.
pub(super) fn write_key<R: Searchable + ?Sized>(position: &PositionOf<R>, key: &mut Vec<u8>) {
    let (board, rules) = (position.board(), position.rules());
    let mut piles: Vec<(u32, PileId, &[Card])> = Vec::with_capacity(24);
    for (pile, cards) in board.contents() {
        let mut opening = 0;
        if rules.are_interchangeable(board, pile.kind) {
            for card in cards.iter().take(3) {
                opening = opening << 8 | u32::from(rules.code(card.face));
            }
        }
        piles.push(((pile.kind as u32) << 24 | opening, pile, cards));
    }
    piles.sort_by_key(|pile| pile.0);

    for (_, pile, cards) in piles {
        // What lies under a foundation's top follows from that card and from the other piles.
        let telling = if pile.kind == PileKind::Foundation { board.end(pile, 1) } else { cards };
        key.extend(telling.iter().map(|card| rules.code(card.face)));
        key.push(END_OF_PILE + board.face_down(pile) as u8);
    }
    rules.write_state(key);
}
