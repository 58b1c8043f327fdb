//! Rules that several patiences share.

use super::{Action, Board, PileFault, PileId, PileKind, Refusal};
use crate::engine::{
    cards::{Card, Face, Rank, Suit},
    message::{Phrase, Verbatim},
};

/// Whether `card` is one rank below `parent` and of the other colour.
pub fn alternates_down(card: Face, parent: Face) -> bool {
    let (Face::Standard(rank, suit), Face::Standard(parent_rank, parent_suit)) = (card, parent) else { return false };
    rank.get() + 1 == parent_rank.get() && suit.is_red() != parent_suit.is_red()
}

/// Whether `card` is one rank below `parent` and of the same suit.
pub fn follows_suit_down(card: Face, parent: Face) -> bool {
    card.successor() == Some(parent)
}

pub fn rank_of(face: Face) -> u8 {
    face.rank().map_or(0, Rank::get)
}

/// Draws while the stock lasts, and then turns the waste over if that is allowed. `None` redeals is no limit.
pub fn stock_action(board: &Board, redeals_left: Option<u8>) -> Option<Action> {
    if !board.is_empty(PileId::STOCK) {
        Some(Action::Draw)
    } else if redeals_left != Some(0) && !board.is_empty(PileId::WASTE) {
        Some(Action::Redeal)
    } else {
        None
    }
}

pub fn why_not_stock_action(board: &Board, action: Action) -> Refusal {
    match action {
        Action::Redeal if !board.is_empty(PileId::STOCK) => Refusal::StockIsNotEmpty,
        Action::Redeal if !board.is_empty(PileId::WASTE) => Refusal::NoPassLeft,
        Action::Draw | Action::Redeal => Refusal::StockIsEmpty,
        _ => Refusal::NotInThisGame,
    }
}

/// The actions of a game whose stock is gone through once.
pub fn draw_once(board: &Board) -> Vec<Action> {
    Vec::from_iter(stock_action(board, Some(0)))
}

pub fn why_not_draw_once(board: &Board, action: Action) -> Refusal {
    match action {
        Action::Draw | Action::Redeal if board.is_empty(PileId::STOCK) => Refusal::StockIsEmpty,
        _ => Refusal::NotInThisGame,
    }
}

/// A run moves as if card by card through the empty cells and columns, other than the one that it goes to.
pub fn check_room_for_run(board: &Board, cards: &[Card], to: PileId) -> Result<(), Refusal> {
    if cards.len() == 1 {
        return Ok(());
    }
    let empty = |kind| board.piles_of(kind).filter(|&pile| pile != to && board.is_empty(pile)).count();
    let most = (empty(PileKind::Cell) + 1) << empty(PileKind::Column);
    let has_cells = board.has(PileKind::Cell.at(0));
    let too_long = if has_cells { Refusal::RunTooLong { most } } else { Refusal::RunTooLongForColumns { most } };
    too_long.unless(cards.len() <= most)
}

/// A waste that takes a card if `takes` says so of its own top card's rank and that card's.
pub fn waste_accepts(board: &Board, card: Face, to: PileId, takes: impl Fn(u8, u8) -> bool) -> Result<(), Refusal> {
    Refusal::OnlyToWaste.unless(to == PileId::WASTE)?;
    let top = board.top(PileId::WASTE).ok_or(Refusal::OnlyToWaste)?;
    Refusal::NotNeighbours { card, top }.unless(takes(rank_of(top), rank_of(card)))
}

/// Whether two ranks are one apart, with King and Ace as neighbours.
pub fn are_neighbours_round(one: u8, other: u8) -> bool {
    matches!(one.abs_diff(other), 1 | 12)
}

/// Checks a written pile if it is a place for one card.
pub fn check_place(board: &Board, pile: PileId) -> Result<(), PileFault> {
    let count = board.len(pile);
    if pile.kind == PileKind::Place && count > 1 { Err(PileFault::CrowdedPlace { count }) } else { Ok(()) }
}

fn builds_up(card: Face, top: Option<Face>) -> Result<(), Refusal> {
    let Some(top) = top else {
        let first = if matches!(card, Face::Standard(..)) { Phrase("an-ace") } else { Phrase("a-one") };
        return Refusal::FoundationStartsWith { first }.unless(card.rank() == Some(Rank::ACE));
    };
    let next = top.successor().ok_or(Refusal::FoundationIsFull)?;
    Refusal::FoundationNeeds { card: next }.unless(card == next)
}

/// Any Ace starts any empty foundation, which builds up by suit, one card at a time.
pub fn foundation_accepts(board: &Board, from: PileId, cards: &[Card], foundation: PileId) -> Result<(), Refusal> {
    Refusal::BetweenFoundations.unless(from.kind != PileKind::Foundation)?;
    Refusal::OneCardAtATime.unless(cards.len() == 1)?;
    builds_up(cards[0].face, board.top(foundation))
}

pub fn cell_accepts(board: &Board, cards: &[Card], cell: PileId) -> Result<(), Refusal> {
    Refusal::CellHoldsOne.unless(cards.len() == 1 && board.is_empty(cell))
}

/// What may be lifted where columns build down in alternating colours.
pub fn alternating_liftable(board: &Board, pile: PileId) -> usize {
    match pile.kind {
        PileKind::Column => board.run_length(pile, alternates_down),
        PileKind::Stock => 0,
        _ => board.len(pile).min(1),
    }
}

/// Foundations, and columns that build down in alternating colours from a King.
pub fn alternating_accepts(board: &Board, from: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
    let card = cards[0].face;
    match to.kind {
        PileKind::Column => match board.top(to) {
            None => Refusal::EmptyColumnNeeds { rank: Rank::KING }.unless(card.rank() == Some(Rank::KING)),
            Some(parent) => Refusal::NotAlternating { card, parent }.unless(alternates_down(card, parent)),
        },
        PileKind::Foundation => foundation_accepts(board, from, cards, to),
        _ => Err(Refusal::TakesNoCards { pile: to }),
    }
}

/// Whether `count` foundations of the chosen suits have come to within `gap` ranks below `rank`.
pub fn foundations_near(board: &Board, rank: Rank, gap: u8, count: usize, chosen: impl Fn(Suit) -> bool) -> bool {
    let height = usize::from(rank.get().saturating_sub(gap));
    let reached =
        |&pile: &PileId| board.len(pile) >= height && board.top(pile).and_then(Face::suit).is_some_and(&chosen);
    height == 0 || board.piles_of(PileKind::Foundation).filter(reached).count() >= count
}

/// Checks a written pile if it is a foundation.
pub fn check_foundation(board: &Board, pile: PileId) -> Result<(), PileFault> {
    if pile.kind != PileKind::Foundation {
        return Ok(());
    }
    let mut top = None;
    for &Card { face, .. } in board.cards(pile) {
        if builds_up(face, top).is_err() {
            return Err(match top {
                None => PileFault::BadFoundationStart { card: Verbatim(face) },
                Some(top) => PileFault::OutOfOrder { card: Verbatim(face), below: Verbatim(top) },
            });
        }
        top = Some(face);
    }
    Ok(())
}

/// Checks a written pile of a game with every card face up, whose cells hold one card unless `closed`.
pub fn check_open_pile(board: &Board, pile: PileId, closed: bool) -> Result<(), PileFault> {
    if board.face_down(pile) > 0 && pile != PileId::STOCK {
        Err(PileFault::FaceDown)
    } else if pile.kind == PileKind::Cell && board.len(pile) > 1 && !closed {
        Err(PileFault::CrowdedCell { count: board.len(pile) })
    } else {
        check_foundation(board, pile)
    }
}

/// Whether a pile is four equal cards and nothing else.
pub fn is_four_of_a_kind(board: &Board, pile: PileId) -> bool {
    matches!(board.cards(pile), [first, rest @ ..] if rest.len() == 3 && rest.iter().all(|card| card == first))
}

/// The places in the columns where a card does not fit on the one before it.
pub fn breaks(board: &Board, fits: impl Fn(Face, Face) -> bool) -> i32 {
    let joints = board.piles_of(PileKind::Column).flat_map(|column| board.cards(column).windows(2));
    joints.filter(|pair| !fits(pair[1].face, pair[0].face)).count() as i32
}

pub fn columns_in_use(board: &Board) -> i32 {
    board.piles_of(PileKind::Column).filter(|&column| !board.is_empty(column)).count() as i32
}

/// A column is empty, and the columns hold cards enough to leave none so.
pub fn could_fill_a_column(board: &Board) -> bool {
    board.count(PileKind::Column) >= board.piles_of(PileKind::Column).count()
        && board.piles_of(PileKind::Column).any(|column| board.is_empty(column))
}
