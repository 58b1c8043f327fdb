//! Find the Better Move, at one error of a review.

use crate::engine::{
    background::{self, Task, Wake},
    patience::{Move, Position},
    play::review::{GradedMove, SecondTry},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum QuizStage {
    #[default]
    Offered,
    /// The cards take a move. With what came of the last try.
    Trying(Option<SecondTry>),
    Judging(Move),
    Found(Move),
    Shown,
}

impl QuizStage {
    pub fn is_answered(self) -> bool {
        matches!(self, Self::Found(_) | Self::Shown)
    }

    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Trying(_) | Self::Judging(_))
    }
}

#[derive(Default)]
pub(super) struct Quiz {
    pub stage: QuizStage,
    /// Whether it was solved at the first try, once that is settled.
    is_solved: Option<bool>,
    is_logged: bool,
    judging: Option<Task<SecondTry>>,
}

impl Quiz {
    pub(super) fn begin(&mut self) {
        if self.stage == QuizStage::Offered {
            self.stage = QuizStage::Trying(None);
        }
    }

    /// Once only.
    pub(super) fn take_result(&mut self) -> Option<bool> {
        let is_solved = self.is_solved.filter(|_| !self.is_logged)?;
        self.is_logged = true;
        Some(is_solved)
    }

    pub(super) fn put_aside(&mut self) {
        if self.stage.is_under_way() {
            (self.stage, self.judging) = (QuizStage::Offered, None);
        }
    }

    pub(super) fn show_answer(&mut self) {
        // Only who has set out to solve it can fail.
        if self.stage.is_under_way() {
            self.is_solved.get_or_insert(false);
        }
        if !self.stage.is_answered() {
            (self.stage, self.judging) = (QuizStage::Shown, None);
        }
    }

    pub(super) fn judge(&mut self, position: Position, error: GradedMove, tried: Move, wake: &Wake) {
        self.stage = QuizStage::Judging(tried);
        self.judging = Some(Task::spawn(wake, move |cancel| SecondTry::of(&position, &error, tried, cancel)));
    }

    /// Says whether a try has just been judged.
    pub(super) fn poll(&mut self) -> bool {
        let (QuizStage::Judging(tried), Some(answer)) = (self.stage, background::finished(&mut self.judging)) else {
            return false;
        };
        let answer = answer.unwrap_or(SecondTry::NotKnown);
        if matches!(answer, SecondTry::AsGood | SecondTry::GivesAway(_)) {
            self.is_solved.get_or_insert(answer == SecondTry::AsGood);
        }
        self.stage =
            if answer == SecondTry::AsGood { QuizStage::Found(tried) } else { QuizStage::Trying(Some(answer)) };
        true
    }
}
