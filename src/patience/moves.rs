use std::{fmt, str::FromStr};

use super::PileId;
use crate::cards::Dragon;

/// The last cards of one pile go to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transfer {
    pub from: PileId,
    pub to: PileId,
    count: u8,
}

impl Transfer {
    pub fn new(from: PileId, to: PileId, count: usize) -> Self {
        Self { from, to, count: count as u8 }
    }

    pub fn one(from: PileId, to: PileId) -> Self {
        Self::new(from, to, 1)
    }

    pub fn count(self) -> usize {
        usize::from(self.count)
    }
}

/// A move made by pressing something rather than by carrying cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Draw,
    Redeal,
    Collect(Dragon),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Transfer(Transfer),
    Action(Action),
}

impl Move {
    pub const DRAW: Self = Self::Action(Action::Draw);
    pub const REDEAL: Self = Self::Action(Action::Redeal);

    pub fn transfer(self) -> Option<Transfer> {
        match self {
            Self::Transfer(transfer) => Some(transfer),
            Self::Action(_) => None,
        }
    }

    fn from_lower_case(word: &str) -> Option<Self> {
        match word {
            "draw" => return Some(Self::DRAW),
            "redeal" => return Some(Self::REDEAL),
            _ => {}
        }
        let (from, rest) = word.split_once(['-', '–'])?;
        if from == "collect" {
            let dragon = Dragon::ALL.into_iter().find(|dragon| rest.chars().eq([dragon.letter()]))?;
            return Some(Self::Action(Action::Collect(dragon)));
        }
        let (to, count) = rest.split_once(['x', '×']).unwrap_or((rest, "1"));
        let count = count.parse().ok().filter(|&count| count > 0)?;
        Some(Self::Transfer(Transfer { from: from.parse().ok()?, to: to.parse().ok()?, count }))
    }
}

impl From<Transfer> for Move {
    fn from(transfer: Transfer) -> Self {
        Self::Transfer(transfer)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Transfer(Transfer { from, to, count: 1 }) => write!(f, "{from}-{to}"),
            Self::Transfer(Transfer { from, to, count }) => write!(f, "{from}-{to}x{count}"),
            Self::Action(Action::Draw) => f.write_str("draw"),
            Self::Action(Action::Redeal) => f.write_str("redeal"),
            Self::Action(Action::Collect(dragon)) => write!(f, "collect-{}", dragon.letter()),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        Self::from_lower_case(&word.to_ascii_lowercase()).ok_or(())
    }
}
