//! Judges another move, tried in the place of an error.

use super::{Grade, GradedMove, outlooks::SOLVING};
use crate::engine::{
    patience::{
        Move, Position, Verdict,
        coach::{Chance, FairPlayer, Guess},
    },
    search::{Budget, Cancel},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SecondTry {
    AsGood,
    /// It only puts off the choice.
    Idle,
    GivesAway(Chance),
    NotKnown,
}

impl SecondTry {
    pub(in crate::engine) fn of(position: &Position, error: &GradedMove, tried: Move, cancel: &Cancel) -> Self {
        let guess = Guess::of(&position.view());
        if error.best[0] == tried {
            return Self::AsGood;
        } else if guess.is_idle(tried) {
            return Self::Idle;
        }
        let loss = if position.is_open() {
            match position.after(tried).map(|next| next.solve(&mut Budget::unless_cancelled(SOLVING, cancel)).verdict) {
                Ok(Verdict::Winnable(_)) => Some(Chance(0.0)),
                Ok(Verdict::Unwinnable) => Some(Chance(1.0)),
                Ok(Verdict::Unknown) | Err(_) => None,
            }
        } else {
            FairPlayer::default().appraise(&guess, tried).map(|appraisal| appraisal.loss)
        };
        match loss {
            Some(loss) if Grade::of(loss) == Grade::Good => Self::AsGood,
            Some(loss) => Self::GivesAway(loss),
            None => Self::NotKnown,
        }
    }
}
