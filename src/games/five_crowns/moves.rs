//! The moves of Five Crowns, and why one may be refused.

use std::{fmt, str::FromStr};

use crate::engine::{cards::Face, described, message, message::Message};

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

/// What everyone at the table saw of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub played: Move,
    /// The card, if one was taken from the discard pile.
    pub taken: Option<Face>,
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Refusal {
        DrawFirst => "crowns-draw-first",
        DiscardFirst => "crowns-discard-first",
        NotInHand { card: Face } => "crowns-not-in-hand",
        DoesNotMeld => "crowns-does-not-meld",
        SomeoneIsOut => "crowns-someone-is-out",
        RoundGoesOn => "crowns-round-goes-on",
        RoundIsOver => "crowns-round-is-over",
        GameIsOver => "refusal-game-over",
    }
}

impl Move {
    /// The move as a person would say it.
    pub fn description(self) -> Message {
        match self {
            Self::Draw => message!("move-draw"),
            Self::Take => message!("crowns-move-take"),
            Self::Discard(face) => message!("crowns-move-discard", card = face),
            Self::GoOut(face) => message!("crowns-move-out", card = face),
            Self::NextRound => message!("crowns-move-next"),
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
