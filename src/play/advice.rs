//! What a player can ask the solver, and what it answers.

use super::Turn;
use crate::{
    games::{Move, kit::Adviser},
    message::Message,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Hint,
    Outlook,
    WhereLost,
}

impl Question {
    pub fn is_answered_by(self, adviser: Adviser) -> bool {
        match adviser {
            Adviser::WholeGame => true,
            Adviser::Round => self != Self::WhereLost,
            Adviser::Computer => self == Self::Hint,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Winnable,
    Lost,
    NotKnown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Thinking,
    /// `is_best` says that the move is the best known, and not merely one that gets somewhere.
    Hint {
        next: Move,
        description: Message,
        outlook: Outlook,
        is_best: bool,
    },
    Outlook(Outlook),
    NoWayOn,
    NeverWinnable,
    LostAt(Box<Turn>),
    /// The player has gone back to the turn.
    Fork(Box<Turn>),
    /// The job that was to answer died.
    Failed,
}
