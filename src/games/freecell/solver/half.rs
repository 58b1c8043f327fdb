//! Where the cards of one half of the deck lie, and the room that they take.

use super::{
    super::rules::{COLUMNS, MOST_CELLS},
    card::{self, Code, CodeSet, each_card},
    strata::Strata,
};
use crate::engine::search::each_bit;

/// A set of ways to take up room, with a bit for each number of cells and of columns.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Rooms(u64);

const BITS_A_COLUMN: usize = MOST_CELLS + 1;

impl Rooms {
    fn one(cells: usize, columns: usize) -> Self {
        Self(if cells <= MOST_CELLS && columns <= COLUMNS { 1 << (BITS_A_COLUMN * columns + cells) } else { 0 })
    }

    pub(super) fn of<'a>(layouts: impl IntoIterator<Item = &'a HalfLayout>) -> Self {
        Self(layouts.into_iter().fold(0, |rooms, layout| rooms | layout.room().0))
    }

    /// The ways that fit beside any of these, in a game with so many cells.
    pub(super) fn beside(self, cells: usize) -> Self {
        let mut fitting = 0;
        for taken in each_bit(self.0) {
            let Some(cells_left) = cells.checked_sub(taken % BITS_A_COLUMN) else { continue };
            for columns in 0..=COLUMNS - taken / BITS_A_COLUMN {
                fitting |= ((2 << cells_left) - 1) << (BITS_A_COLUMN * columns);
            }
        }
        Self(fitting)
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// A card in none of the sets has gone up, or still lies on one that it does not fit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct HalfLayout {
    /// On the first and on the second of its two parents.
    built: [CodeSet; 2],
    in_cell: CodeSet,
    first_in_column: CodeSet,
}

impl HalfLayout {
    pub(super) fn at_the_start(strata: &Strata, half: CodeSet) -> Self {
        let in_cell = strata.cells.iter().fold(0, |set, card| set | card.bit()) & half & !Code::NONE.bit();
        let mut layout = Self { in_cell, ..Self::default() };
        for column in strata.columns.iter().filter(|column| column[0].run != 0) {
            layout.first_in_column |= Code::highest(column[0].run).bit() & half;
            for stratum in column {
                for card in each_card(stratum.run & half) {
                    if let Some(parent) = each_card(card.parents() & stratum.run).next() {
                        layout.built[parent.suit() % 2] |= card.bit();
                    }
                }
            }
        }
        layout
    }

    pub(super) fn room(self) -> Rooms {
        Rooms::one(self.in_cell.count_ones() as usize, self.first_in_column.count_ones() as usize)
    }

    pub(super) fn without(self, card: Code) -> Self {
        let others = !card.bit();
        Self {
            built: self.built.map(|set| set & others),
            in_cell: self.in_cell & others,
            first_in_column: self.first_in_column & others,
        }
    }

    /// The cards on which another is built.
    pub(super) fn covered(self) -> CodeSet {
        card::first_parents(self.built[0]) | card::first_parents(self.built[1]) << 1
    }

    /// Shows each layout with `card` in another place, and the room that the move takes.
    pub(super) fn moves_of(self, card: Code, uncovered: CodeSet, mut visit: impl FnMut(Self, Rooms)) {
        let (cells, columns) = (self.in_cell.count_ones() as usize, self.first_in_column.count_ones() as usize);
        let rest = self.without(card);
        for parent in each_card(card.parents() & uncovered & !self.in_cell) {
            let mut built = rest.built;
            built[parent.suit() % 2] |= card.bit();
            visit(Self { built, ..rest }, Rooms::one(cells, columns));
        }
        if self.in_cell & card.bit() == 0 {
            visit(Self { in_cell: rest.in_cell | card.bit(), ..rest }, Rooms::one(cells + 1, columns));
        }
        if self.first_in_column & card.bit() == 0 {
            let first_in_column = rest.first_in_column | card.bit();
            visit(Self { first_in_column, ..rest }, Rooms::one(cells, columns + 1));
        }
    }
}
