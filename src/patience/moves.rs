//! The moves of a patience, and how a file writes them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::PileId;
use crate::engine::cards::{Dragon, Face};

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

/// A move that is no transfer. A game lists these itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Draw,
    Redeal,
    Collect(Dragon),
    /// The top cards of two piles leave together. `Action::pair` puts the piles in order.
    Pair(PileId, PileId),
    /// From the hand that holds a card too many.
    Discard(Face),
}

impl Action {
    pub fn pair(one: PileId, other: PileId) -> Self {
        Self::Pair(one.min(other), one.max(other))
    }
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

    /// Where the last `count` cards of `from` are carried to make this move, if it is made that way.
    pub fn target_for(self, from: PileId, count: usize) -> Option<PileId> {
        match self {
            Self::Transfer(transfer) if transfer.from == from && transfer.count() == count => Some(transfer.to),
            Self::Action(Action::Pair(one, other)) if count == 1 && one == from => Some(other),
            Self::Action(Action::Pair(one, other)) if count == 1 && other == from => Some(one),
            _ => None,
        }
    }

    fn from_lower_case(word: &str) -> Option<Self> {
        match word {
            "draw" => return Some(Self::DRAW),
            "redeal" => return Some(Self::REDEAL),
            _ => {}
        }
        if let Some((one, other)) = word.split_once('+') {
            return Some(Self::Action(Action::pair(one.parse().ok()?, other.parse().ok()?)));
        }
        let (from, rest) = word.split_once(['-', '–'])?;
        if from == "discard" {
            return Some(Self::Action(Action::Discard(rest.parse().ok()?)));
        }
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
            Self::Action(Action::Discard(face)) => write!(f, "discard-{face}"),
            Self::Action(Action::Draw) => f.write_str("draw"),
            Self::Action(Action::Redeal) => f.write_str("redeal"),
            Self::Action(Action::Collect(dragon)) => write!(f, "collect-{}", dragon.letter()),
            Self::Action(Action::Pair(one, other)) => write!(f, "{one}+{other}"),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        Self::from_lower_case(&word.to_ascii_lowercase()).ok_or(())
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|()| de::Error::custom("not a move"))
    }
}
