//! The position that a search starts from, with its columns cut into runs.
//!
//! Only what fits is ever laid on a column. So at any later time a column is the first few of these runs,
//! untouched, with a single run on them.

use super::{
    super::rules::{COLUMNS, MOST_CELLS},
    card::{Code, CodeSet, SuitHeights},
};
use crate::engine::patience::{Board, PileKind};

/// One run of a column at the start, and what is known of the cards beneath it.
#[derive(Clone, Copy, Default)]
pub(super) struct Stratum {
    pub run: CodeSet,
    pub beneath: CodeSet,
    pub count_beneath: u8,
    pub lowest_beneath: u8,
}

/// Where a card lay at the start.
#[derive(Clone, Copy, Default)]
pub(super) struct StartPlace {
    pub column: u8,
    pub cards_beneath: u8,
}

/// What no move can take back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Headway {
    /// How many of its first runs each column still has beneath its uncovered one.
    pub depths: [u8; COLUMNS],
    pub heights: SuitHeights,
}

impl Headway {
    /// It grows with every change.
    pub(super) fn steps(self) -> usize {
        const CARDS: usize = 52;
        let sum = |counts: &[u8]| counts.iter().copied().map(usize::from).sum::<usize>();
        CARDS + sum(&self.heights.0) - sum(&self.depths)
    }

    /// Then the cards can go up one after another.
    pub(super) fn is_all_in_order(self) -> bool {
        self.depths == [0; COLUMNS]
    }
}

pub(super) struct Strata {
    /// From the buried run to the uncovered one. An empty column has one without cards.
    pub columns: [Vec<Stratum>; COLUMNS],
    pub origins: [StartPlace; 64],
    pub cells: [Code; MOST_CELLS],
    pub cell_count: usize,
    pub start: Headway,
}

impl Strata {
    pub(super) fn of(board: &Board) -> Self {
        let mut origins = [StartPlace::default(); 64];
        let columns: [Vec<Stratum>; COLUMNS] = std::array::from_fn(|column| cut(board, column, &mut origins));
        let mut cells = [Code::NONE; MOST_CELLS];
        for cell in board.piles_of(PileKind::Cell) {
            cells[cell.index()] = board.top(cell).map_or(Code::NONE, Code::of);
        }
        let mut heights = SuitHeights([0; 4]);
        for top in board.piles_of(PileKind::Foundation).filter_map(|pile| board.top(pile)).map(Code::of) {
            heights.0[top.suit()] = top.rank() as u8;
        }
        let start = Headway { depths: columns.each_ref().map(|strata| strata.len() as u8 - 1), heights };
        Self { columns, origins, cells, cell_count: board.piles_of(PileKind::Cell).count(), start }
    }

    pub(super) fn at(&self, column: usize, depth: u8) -> &Stratum {
        &self.columns[column][usize::from(depth)]
    }

    /// After a card has left one that it does not fit.
    pub(super) fn freeing(&self, mut headway: Headway, card: Code) -> Headway {
        headway.depths[usize::from(self.origins[card.index()].column)] -= 1;
        headway
    }
}

fn cut(board: &Board, column: usize, origins: &mut [StartPlace; 64]) -> Vec<Stratum> {
    const ABOVE_A_KING: u8 = 14;
    let cards = board.cards(PileKind::Column.at(column));
    let mut strata = Vec::with_capacity(cards.len());
    let mut open = Stratum { lowest_beneath: ABOVE_A_KING, ..Stratum::default() };
    for (card, place) in cards.iter().map(|card| Code::of(card.face)).zip(0..) {
        if open.run != 0 && card.parents() & Code::lowest(open.run).bit() == 0 {
            strata.push(open);
            let beneath = open.beneath | open.run;
            let lowest_beneath = Code::lowest(beneath).rank() as u8;
            open = Stratum { run: 0, beneath, count_beneath: place, lowest_beneath };
        }
        open.run |= card.bit();
        origins[card.index()] = StartPlace { column: column as u8, cards_beneath: place };
    }
    strata.push(open);
    strata
}
