//! How far a position looks from a win. None looks at the face of a hidden card.

use crate::{
    cards::Face,
    patience::{
        PileKind::{Cell, Column, Foundation, Stock, Waste},
        Position,
        kabufuda::Kabufuda,
        pasyans::{self, Pasyans},
        shenzhen::{self, Shenzhen},
    },
};

pub(crate) type Estimate = fn(&Position) -> i32;

pub(crate) fn for_game(position: &Position) -> Estimate {
    if position.rules_as::<Shenzhen>().is_some() {
        shenzhen
    } else if position.rules_as::<Pasyans>().is_some() {
        pasyans
    } else if position.rules_as::<Kabufuda>().is_some() {
        kabufuda
    } else {
        remaining_work
    }
}

/// Falls whenever a card turns up, leaves the stock and waste, goes to a foundation or is closed away.
pub(crate) fn remaining_work(position: &Position) -> i32 {
    let board = position.board();
    let closed: usize = board.piles().filter(|&pile| position.is_closed(pile)).map(|pile| board.len(pile)).sum();
    let unfinished = board.all_cards().len() - board.count(Foundation) - closed;
    (24 * board.hidden() + 12 * (board.count(Stock) + board.count(Waste)) + 8 * unfinished) as i32
}

/// The places in the columns where a card does not fit on the one before it.
fn breaks(position: &Position, fits: impl Fn(Face, Face) -> bool) -> i32 {
    let board = position.board();
    let joints = board.piles_of(Column).flat_map(|column| board.cards(column).windows(2));
    joints.filter(|pair| !fits(pair[1].face, pair[0].face)).count() as i32
}

fn shenzhen(position: &Position) -> i32 {
    let board = position.board();
    let mut cost = 3 * (27 - board.count(Foundation) as i32) + 17 * breaks(position, shenzhen::fits);
    for cell in board.piles_of(Cell).filter(|&cell| !position.is_closed(cell)) {
        cost += 30 + 11 * board.len(cell) as i32;
    }
    for column in board.piles_of(Column) {
        let mut lowest = u8::MAX;
        for card in board.cards(column) {
            let rank = card.face.rank().map_or(10, crate::cards::Rank::get);
            cost += if rank > lowest { 3 } else { 0 };
            lowest = lowest.min(rank);
        }
        cost += if board.is_empty(column) { 0 } else { 3 };
    }
    cost
}

fn pasyans(position: &Position) -> i32 {
    let board = position.board();
    let bases = board.piles_of(Column).filter_map(|column| board.cards(column).first());
    let base_cost =
        |face: Face| if pasyans::is_face(face) || face.rank() == Some(crate::cards::Rank::TEN) { 10 } else { 16 };
    12 * breaks(position, pasyans::fits)
        + bases.map(|card| base_cost(card.face)).sum::<i32>()
        + 16 * board.count(Cell) as i32
}

fn kabufuda(position: &Position) -> i32 {
    let board = position.board();
    let open = board.piles().filter(|&pile| !board.is_empty(pile) && !position.is_closed(pile));
    10 * breaks(position, |card, parent| card == parent)
        + open.map(|pile| if pile.kind == Cell { 14 } else { 12 }).sum::<i32>()
}
