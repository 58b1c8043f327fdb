//! What a player can ask, and the answers.

use crate::engine::{
    games::{Hint, Move, kit::Adviser},
    message::Message,
    patience::coach::Prospect,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// From what the player can see.
    Hint,
    NextBest,
    /// These two are put to the solver, which sees the hidden cards.
    AllSeeingHint,
    Outlook,
}

impl Question {
    pub fn is_answered_by(self, adviser: Adviser) -> bool {
        self == Self::Hint || adviser.is_solver()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outlook {
    Winnable,
    Lost,
    NotKnown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Thinking,
    Hint(Hint),
    /// `is_best` says that the move is the best known, and not merely one that gets somewhere.
    AllSeeingHint {
        next: Move,
        name: Message,
        outlook: Outlook,
        is_best: bool,
    },
    Outlook(Outlook),
    NoWayOn,
    /// The job that was to answer died.
    Failed,
}

impl Advice {
    pub fn of_hint(hint: Hint) -> Self {
        if hint.next.is_none() && hint.prospect == Prospect::Lost { Self::NoWayOn } else { Self::Hint(hint) }
    }

    /// The move to point out.
    pub fn suggestion(&self) -> Option<Move> {
        match self {
            Self::Hint(hint) => hint.next.as_ref().map(|(next, _)| *next),
            Self::AllSeeingHint { next, .. } => Some(*next),
            _ => None,
        }
    }
}
