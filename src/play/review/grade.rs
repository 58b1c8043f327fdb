//! What is said of one move.

use serde::{Deserialize, Serialize};

use crate::engine::{
    described,
    message::Phrase,
    patience::{
        Move, PileKind, Position,
        coach::{Appraisal, Chance},
    },
};

/// Of the best line, so many moves are kept to explain its first.
const MOVES_KEPT: usize = 30;

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
    #[serde(rename_all = "lowercase")]
    #[strum(serialize_all = "lowercase")]
    pub enum Grade {
        Good => "grade-good",
        Inaccuracy => "grade-inaccuracy",
        Mistake => "grade-mistake",
        Blunder => "grade-blunder",
    }
}

impl Grade {
    pub fn of(loss: Chance) -> Self {
        match loss.0 {
            0.25.. => Self::Blunder,
            0.12.. => Self::Mistake,
            0.05.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }
}

described! {
    /// The kind of an error.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Habit {
        DrewTooSoon => "habit-drew",
        SentUpTooSoon => "habit-sent-up",
        SpentSpace => "habit-space",
        PlayedTooSoon => "habit-played",
        LeftHidden => "habit-hidden",
        WrongChoice => "habit-choice",
    }
}

impl Habit {
    fn of(position: &Position, played: Move, best: Move) -> Self {
        let board = position.board();
        let turns_stock = |chosen: Move| [Move::DRAW, Move::REDEAL].contains(&chosen);
        let target = |chosen: Move| chosen.transfer().map(|transfer| transfer.to);
        let goes_up = |chosen| target(chosen).is_some_and(|to| to.kind == PileKind::Foundation);
        let takes_space = |chosen| {
            target(chosen).is_some_and(|to| matches!(to.kind, PileKind::Column | PileKind::Cell) && board.is_empty(to))
        };
        let turns_up = |chosen| position.after(chosen).is_ok_and(|next| next.board().hidden() < board.hidden());
        if turns_stock(played) {
            Self::DrewTooSoon
        } else if goes_up(played) && !goes_up(best) && board.has(PileKind::Column.at(0)) {
            Self::SentUpTooSoon
        } else if takes_space(played) && !takes_space(best) {
            Self::SpentSpace
        } else if turns_stock(best) {
            Self::PlayedTooSoon
        } else if turns_up(best) && !turns_up(played) {
            Self::LeftHidden
        } else {
            Self::WrongChoice
        }
    }

    pub fn lesson(self) -> Phrase {
        match self {
            Self::DrewTooSoon => Phrase("habit-drew-lesson"),
            Self::SentUpTooSoon => Phrase("habit-sent-up-lesson"),
            Self::SpentSpace => Phrase("habit-space-lesson"),
            Self::PlayedTooSoon => Phrase("habit-played-lesson"),
            Self::LeftHidden => Phrase("habit-hidden-lesson"),
            Self::WrongChoice => Phrase("habit-choice-lesson"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GradedMove {
    pub loss: Chance,
    /// Never empty.
    pub best: Vec<Move>,
    pub habit: Habit,
}

impl GradedMove {
    pub(super) fn new(position: &Position, played: Move, Appraisal { loss, mut best }: Appraisal) -> Self {
        best.truncate(MOVES_KEPT);
        Self { loss, habit: Habit::of(position, played, best[0]), best }
    }

    pub fn grade(&self) -> Grade {
        Grade::of(self.loss)
    }

    pub fn is_error(&self) -> bool {
        self.grade() > Grade::Good
    }
}
