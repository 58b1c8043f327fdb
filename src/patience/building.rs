//! Rules that several patiences share.

use super::{Board, PileId, PileKind};
use crate::cards::{Card, Face, Rank, Suit};

/// Whether `card` is one rank below `parent` and of the other colour.
pub(crate) fn alternates_down(card: Face, parent: Face) -> bool {
    matches!((card, parent), (Face::Standard(rank, suit), Face::Standard(parent_rank, parent_suit))
        if rank.get() + 1 == parent_rank.get() && suit.is_red() != parent_suit.is_red())
}

fn builds_up(card: Face, top: Option<Face>) -> bool {
    top.map_or(card.rank() == Some(Rank::ACE), |top| top.successor() == Some(card))
}

/// Any Ace starts any empty foundation, which builds up by suit, one card at a time.
pub(crate) fn foundation_accepts(board: &Board, from: PileId, cards: &[Card], foundation: PileId) -> bool {
    from.kind != PileKind::Foundation && cards.len() == 1 && builds_up(cards[0].face, board.top(foundation))
}

/// What may be lifted where columns build down in alternating colours.
pub(crate) fn alternating_liftable(board: &Board, pile: PileId) -> usize {
    match pile.kind {
        PileKind::Column => board.run_length(pile, alternates_down),
        PileKind::Stock => 0,
        _ => board.len(pile).min(1),
    }
}

/// Foundations, and columns that build down in alternating colours from a King.
pub(crate) fn alternating_accepts(board: &Board, from: PileId, cards: &[Card], to: PileId) -> bool {
    let first = cards[0].face;
    match to.kind {
        PileKind::Column => board.top(to).map_or(first.rank() == Some(Rank::KING), |top| alternates_down(first, top)),
        PileKind::Foundation => foundation_accepts(board, from, cards, to),
        _ => false,
    }
}

/// How many foundations of the chosen suits have reached `rank`.
pub(crate) fn foundations_at(board: &Board, rank: u8, chosen: impl Fn(Suit) -> bool) -> usize {
    let reached = |&pile: &PileId| {
        board.len(pile) >= usize::from(rank) && board.top(pile).and_then(Face::suit).is_some_and(&chosen)
    };
    board.piles_of(PileKind::Foundation).filter(reached).count()
}

/// Checks a written pile if it is a foundation.
pub(crate) fn check_foundation(board: &Board, pile: PileId) -> Result<(), String> {
    let mut top = None;
    for card in board.cards(pile).iter().filter(|_| pile.kind == PileKind::Foundation) {
        if !builds_up(card.face, top) {
            return Err(match top {
                None => format!("is out of order: a foundation cannot start with {}", card.face),
                Some(top) => format!("is out of order: {} cannot follow {top}", card.face),
            });
        }
        top = Some(card.face);
    }
    Ok(())
}

/// Checks a written pile of a game with every card face up, whose cells hold one card unless `closed`.
pub(crate) fn check_open_pile(board: &Board, pile: PileId, closed: bool) -> Result<(), String> {
    if board.face_down(pile) > 0 {
        Err("has a face-down card, and this game has none".into())
    } else if pile.kind == PileKind::Cell && board.len(pile) > 1 && !closed {
        Err(format!("holds {} cards, and a cell holds one", board.len(pile)))
    } else {
        check_foundation(board, pile)
    }
}

/// Whether a pile is four equal cards and nothing else.
pub(crate) fn is_four_of_a_kind(board: &Board, pile: PileId) -> bool {
    matches!(board.cards(pile), [first, rest @ ..] if rest.len() == 3 && rest.iter().all(|card| card == first))
}
