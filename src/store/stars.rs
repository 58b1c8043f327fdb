//! The stars of a Daily Deal, and the medal that a month's stars fill.

use super::{Manner, Record};
use crate::engine::{described, play::Mark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars {
    pub is_won: bool,
    pub is_clean: bool,
    pub is_within_par: bool,
}

impl Stars {
    /// A result from before there were pars is held to the par that its day has now.
    pub fn of(record: &Record) -> Self {
        let Some((series, day)) = record.daily().filter(|_| record.is_won() && !record.marks.contains(&Mark::Written))
        else {
            return Self::default();
        };
        let par = record.par.or_else(|| series.par(day));
        Self {
            is_won: true,
            is_clean: record.manner() == Manner::Clean,
            is_within_par: par.is_some_and(|par| record.moves <= par),
        }
    }

    /// A star stays, whichever attempt earned it.
    pub(super) fn with(self, other: Self) -> Self {
        Self {
            is_won: self.is_won || other.is_won,
            is_clean: self.is_clean || other.is_clean,
            is_within_par: self.is_within_par || other.is_within_par,
        }
    }

    pub fn count(self) -> usize {
        usize::from(self.is_won) + usize::from(self.is_clean) + usize::from(self.is_within_par)
    }
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Medal {
        Bronze => "medal-bronze",
        Silver => "medal-silver",
        Gold => "medal-gold",
    }
}

impl Medal {
    const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// Bronze is a win a day, and gold most of five deals a day, won well.
    pub fn stars_needed(self) -> usize {
        match self {
            Self::Bronze => 28,
            Self::Silver => 100,
            Self::Gold => 200,
        }
    }

    pub fn earned_by(stars: usize) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| stars >= medal.stars_needed())
    }

    pub fn next_after(stars: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| stars < medal.stars_needed())
    }
}
