//! The names of piles.

use std::{fmt, str::FromStr};

use crate::engine::{
    message,
    message::{Describe, Message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PileKind {
    Column,
    Cell,
    Foundation,
    /// A numbered place for one card, which others may overlap: `p12`.
    Place,
    Stock,
    Waste,
    Flower,
    /// A place for one card in a grid of rows: `r2c13`.
    Square,
    /// A hand of cards, named by how many it holds: `h3` to `h13`.
    Hand,
    /// Its top card is face up, and fills an empty column.
    Reserve,
}

/// The cards in the first of the hands.
const SMALLEST_HAND: usize = 3;

impl PileKind {
    pub const COUNT: usize = 10;

    pub const fn at(self, index: usize) -> PileId {
        PileId { kind: self, index: index as u8 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PileId {
    pub kind: PileKind,
    index: u8,
}

/// The most rows and columns of a grid: a square's index holds both.
const GRID_SIDE: usize = 16;

impl PileId {
    pub const STOCK: Self = PileKind::Stock.at(0);
    pub const WASTE: Self = PileKind::Waste.at(0);
    pub const FLOWER: Self = PileKind::Flower.at(0);
    pub const RESERVE: Self = PileKind::Reserve.at(0);

    pub const fn square(row: usize, column: usize) -> Self {
        PileKind::Square.at(row * GRID_SIDE + column)
    }

    /// Counted from 0 among the piles of its kind. A square has `row_and_column` instead.
    pub fn index(self) -> usize {
        usize::from(self.index)
    }

    /// Of a hand.
    pub fn size(self) -> usize {
        self.index() + SMALLEST_HAND
    }

    pub fn row_and_column(self) -> (usize, usize) {
        (self.index() / GRID_SIDE, self.index() % GRID_SIDE)
    }

    fn from_lower_case(word: &str) -> Option<Self> {
        let index = |digits: &str| Some(usize::from(digits.parse::<u8>().ok()?.checked_sub(1)?));
        match (word, word.split_at_checked(1)?) {
            ("stock", _) => Some(Self::STOCK),
            ("waste", _) => Some(Self::WASTE),
            ("flower", _) => Some(Self::FLOWER),
            ("reserve", _) => Some(Self::RESERVE),
            (_, ("t", digits)) => Some(PileKind::Column.at(index(digits)?)),
            (_, ("c", digits)) => Some(PileKind::Cell.at(index(digits)?)),
            (_, ("f", digits)) => Some(PileKind::Foundation.at(index(digits)?)),
            (_, ("p", digits)) => Some(PileKind::Place.at(index(digits)?)),
            (_, ("h", digits)) => Some(PileKind::Hand.at(index(digits)?.checked_sub(SMALLEST_HAND - 1)?)),
            (_, ("r", rest)) => {
                let (row, column) = rest.split_once('c')?;
                let (row, column) = (index(row)?, index(column)?);
                (row < GRID_SIDE && column < GRID_SIDE).then(|| Self::square(row, column))
            }
            _ => None,
        }
    }
}

impl Describe for PileId {
    fn describe(&self) -> Message {
        let number = self.index() + 1;
        match self.kind {
            PileKind::Column => message!("pile-column", number = number),
            PileKind::Cell => message!("pile-cell", number = number),
            PileKind::Foundation => message!("pile-foundation", number = number),
            PileKind::Place => message!("pile-place", number = number),
            PileKind::Hand => message!("pile-hand", size = self.size()),
            PileKind::Stock => message!("pile-stock"),
            PileKind::Waste => message!("pile-waste"),
            PileKind::Flower => message!("pile-flower"),
            PileKind::Reserve => message!("pile-reserve"),
            PileKind::Square => {
                let (row, column) = self.row_and_column();
                message!("pile-square", row = (row + 1), column = (column + 1))
            }
        }
    }
}

impl fmt::Display for PileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.index() + 1;
        match self.kind {
            PileKind::Column => write!(f, "t{number}"),
            PileKind::Cell => write!(f, "c{number}"),
            PileKind::Foundation => write!(f, "f{number}"),
            PileKind::Place => write!(f, "p{number}"),
            PileKind::Hand => write!(f, "h{}", self.size()),
            PileKind::Stock => f.write_str("stock"),
            PileKind::Waste => f.write_str("waste"),
            PileKind::Flower => f.write_str("flower"),
            PileKind::Reserve => f.write_str("reserve"),
            PileKind::Square => {
                let (row, column) = self.row_and_column();
                write!(f, "r{}c{}", row + 1, column + 1)
            }
        }
    }
}

impl FromStr for PileId {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        Self::from_lower_case(word).ok_or(())
    }
}
