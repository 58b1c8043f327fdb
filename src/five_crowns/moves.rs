use std::{fmt, str::FromStr};

use crate::cards::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Take the top of the stock.
    Draw,
    /// Take the top of the discard pile.
    Take,
    Discard(Face),
    /// Discard this card and lay down the rest.
    GoOut(Face),
    NextRound,
}

impl Move {
    /// The move as a person would say it.
    pub fn describe(self) -> String {
        match self {
            Self::Draw => "draw from the stock".into(),
            Self::Take => "take the discard".into(),
            Self::Discard(face) => format!("discard the {}", face.name()),
            Self::GoOut(face) => format!("go out, discarding the {}", face.name()),
            Self::NextRound => "start the next round".into(),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("draw"),
            Self::Take => f.write_str("take"),
            Self::Discard(face) => write!(f, "discard-{face}"),
            Self::GoOut(face) => write!(f, "out-{face}"),
            Self::NextRound => f.write_str("next"),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let word = word.to_ascii_lowercase();
        match word.split_once('-').unwrap_or((&word, "")) {
            ("draw", "") => Ok(Self::Draw),
            ("take", "") => Ok(Self::Take),
            ("next", "") => Ok(Self::NextRound),
            ("discard", face) => face.parse().map(Self::Discard).map_err(drop),
            ("out", face) => face.parse().map(Self::GoOut).map_err(drop),
            _ => Err(()),
        }
    }
}
