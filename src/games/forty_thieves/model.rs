//! Forty Thieves with a blank for each card of the stock.

use super::solver::{self, PackedFortyThieves};
use crate::engine::patience::{Board, PileId, solving::tableau::Pip};

pub(super) type BlindFortyThieves = PackedFortyThieves<Talon>;

/// Its talon has room for every card, and is a copy of its own so that blanks can be filled in.
#[derive(Clone)]
pub(super) struct Talon {
    pub cards: [Pip; 104],
    pub length: usize,
}

impl AsRef<[Pip]> for Talon {
    fn as_ref(&self) -> &[Pip] {
        &self.cards[..self.length]
    }
}

pub(super) fn of(board: &Board) -> PackedFortyThieves<Talon> {
    let mut talon = Talon { cards: [Pip::BLANK; 104], length: board.len(PileId::WASTE) + board.len(PileId::STOCK) };
    for (place, card) in talon.cards.iter_mut().zip(board.cards(PileId::WASTE)) {
        *place = Pip::of(card.face);
    }
    solver::start(board, talon)
}

impl BlindFortyThieves {
    /// From its top.
    pub(super) fn seen_waste(&self) -> Vec<Pip> {
        let places = (0..self.drawn).rev().filter(|place| self.waste >> place & 1 == 1);
        places.map(|place| self.talon.cards[usize::from(place)]).filter(|&card| card != Pip::BLANK).collect()
    }

    pub(super) fn stock_length(&self) -> usize {
        self.talon.length - usize::from(self.drawn)
    }

    pub(super) fn kind(&self) -> usize {
        usize::from(self.waste_top() == Pip::BLANK) + 2 * self.empty_columns().min(3)
    }

    pub(super) fn empty_columns(&self) -> usize {
        self.columns.tops().iter().filter(|&&top| top == Pip::NONE).count()
    }
}
