use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PileKind {
    Column,
    Cell,
    Foundation,
    Stock,
    Waste,
    Flower,
    /// One place in a grid of rows that holds a single card.
    Place,
}

impl PileKind {
    pub const COUNT: usize = 7;

    pub const fn at(self, index: usize) -> PileId {
        PileId { kind: self, index: index as u8 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PileId {
    pub kind: PileKind,
    index: u8,
}

impl PileId {
    pub const STOCK: Self = PileKind::Stock.at(0);
    pub const WASTE: Self = PileKind::Waste.at(0);
    pub const FLOWER: Self = PileKind::Flower.at(0);
    pub const PLACES_IN_A_ROW: usize = 13;

    pub const fn place(row: usize, column: usize) -> Self {
        PileKind::Place.at(row * Self::PLACES_IN_A_ROW + column)
    }

    /// Counted from 0 among the piles of its kind.
    pub fn index(self) -> usize {
        usize::from(self.index)
    }

    pub fn row_and_column(self) -> (usize, usize) {
        (self.index() / Self::PLACES_IN_A_ROW, self.index() % Self::PLACES_IN_A_ROW)
    }

    /// The pile as a person would say it.
    pub fn name(self) -> String {
        let number = self.index() + 1;
        match self.kind {
            PileKind::Column => format!("column {number}"),
            PileKind::Cell => format!("cell {number}"),
            PileKind::Foundation => format!("foundation {number}"),
            PileKind::Stock => "stock".into(),
            PileKind::Waste => "waste".into(),
            PileKind::Flower => "flower’s place".into(),
            PileKind::Place => {
                let (row, column) = self.row_and_column();
                format!("row {} place {}", row + 1, column + 1)
            }
        }
    }

    fn from_lower_case(word: &str) -> Option<Self> {
        let index = |digits: &str| {
            Some(usize::from(digits.parse::<u8>().ok()?.checked_sub(1)?)).filter(|&i| i < Self::PLACES_IN_A_ROW)
        };
        match (word, word.split_at_checked(1)?) {
            ("stock", _) => Some(Self::STOCK),
            ("waste", _) => Some(Self::WASTE),
            ("flower", _) => Some(Self::FLOWER),
            (_, ("t", digits)) => Some(PileKind::Column.at(index(digits)?)),
            (_, ("c", digits)) => Some(PileKind::Cell.at(index(digits)?)),
            (_, ("f", digits)) => Some(PileKind::Foundation.at(index(digits)?)),
            (_, ("r", rest)) => {
                let (row, column) = rest.split_once('c')?;
                Some(Self::place(index(row)?, index(column)?))
            }
            _ => None,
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
            PileKind::Stock => f.write_str("stock"),
            PileKind::Waste => f.write_str("waste"),
            PileKind::Flower => f.write_str("flower"),
            PileKind::Place => {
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
