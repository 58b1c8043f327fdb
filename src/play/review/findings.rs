//! What is known of a game's moments so far.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::{Grade, GradedMove, Scorecard};
use crate::engine::{
    patience::{Move, coach::Chance},
    play::Outlook,
};

/// The last moment from which the game, or the round, could surely be won.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub moment: usize,
    /// The first moment proved lost: the next one, unless the solver could not decide those between.
    pub surely_lost: usize,
    /// A line that wins from `moment`. It is never empty.
    pub win: Vec<Move>,
}

/// Of the moves at a moment with nothing hidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinningMoves {
    pub won: usize,
    pub undecided: usize,
    pub all: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Outlook(RangeInclusive<usize>, Outlook),
    Loss(Loss),
    /// How many moves the solver takes from the start.
    SolversCount(usize),
    /// As the player could judge it at a moment.
    Chance(usize, Chance),
    Graded(usize, GradedMove),
    /// The grading is done.
    Scored(Scorecard),
    WinningMoves(usize, WinningMoves),
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// For each moment; `None` until the solver comes to it.
    pub outlooks: Vec<Option<Outlook>>,
    pub losses: Vec<Loss>,
    pub solvers_count: Option<usize>,
    pub chances: BTreeMap<usize, Chance>,
    /// A scorecard that was kept brings only the errors.
    pub grades: BTreeMap<usize, GradedMove>,
    pub scorecard: Option<Scorecard>,
    pub winning_moves: BTreeMap<usize, WinningMoves>,
}

impl Findings {
    pub fn new(last_moment: usize) -> Self {
        Self { outlooks: vec![None; last_moment + 1], ..Self::default() }
    }

    pub fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Outlook(moments, outlook) => self.outlooks[moments].fill(Some(outlook)),
            Finding::Loss(loss) => self.losses.push(loss),
            Finding::SolversCount(count) => self.solvers_count = Some(count),
            Finding::Chance(moment, chance) => {
                self.chances.insert(moment, chance);
            }
            Finding::Graded(moment, graded) => {
                self.grades.insert(moment, graded);
            }
            Finding::Scored(scorecard) => {
                self.grades.extend(scorecard.errors.clone());
                self.chances.clone_from(&scorecard.chances);
                self.scorecard = Some(scorecard);
            }
            Finding::WinningMoves(moment, count) => {
                self.winning_moves.insert(moment, count);
            }
        }
    }

    pub fn error_at(&self, moment: usize) -> Option<&GradedMove> {
        self.grades.get(&moment).filter(|graded| graded.is_error())
    }

    /// `None` until the move has been graded.
    pub fn grade_at(&self, moment: usize) -> Option<Grade> {
        self.grades.get(&moment).map(GradedMove::grade).or(self.scorecard.as_ref().map(|_| Grade::Good))
    }

    pub fn loss_at(&self, moment: usize) -> Option<&Loss> {
        self.losses.iter().find(|loss| loss.moment == moment)
    }
}

impl Loss {
    /// Whether one move is proved to have lost it.
    pub fn is_exact(&self) -> bool {
        self.surely_lost == self.moment + 1
    }
}
