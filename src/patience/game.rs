//! All that a patience declares besides its rules: how it is shown and how it is solved.

use super::{
    Board, Move, PositionOf,
    coach::{Calibration, Trainer, Trials},
    layout::Layout,
    solving::{Searchable, by_the_rules},
};
use crate::engine::{
    cards::Face,
    message::{Message, Phrase},
    search::{self, Budget},
};

pub type Position = PositionOf<dyn Patience>;
pub type Verdict = search::Verdict<Move>;
pub type Solution = search::Solution<Move>;

pub trait Presentation {
    /// Every seat is shown this, so it must not depend on the face of a hidden card.
    fn layout(&self, board: &Board) -> Layout;

    fn wording(&self) -> Wording {
        Wording::default()
    }
}

/// A game's own words, where the usual ones would mislead.
#[derive(Clone, Copy, Default)]
pub struct Wording {
    /// The name of its one action.
    pub action: Option<Phrase>,
    pub explain: Option<Explain>,
}

/// Gives the reason for the first move of a hint's line.
type Explain = fn(&Board, &[Move]) -> Option<Message>;

/// A game as its player knows it: as a rule, a `coach::Blind` model.
pub trait Guesser {
    fn key(&self) -> u64;

    /// The moves that lead to the next unseen card, and the mean of that way's trials.
    fn best_way(&self, guess: &Position, without: Option<Move>, trials: &mut Trials) -> Option<(Vec<Move>, f32)>;

    /// One trial: how likely a win looks, if the unseen cards turn up in this order.
    fn try_out(&self, order: &[Face]) -> f32;

    fn calibration(&self) -> Calibration;

    /// Plays one game from here for a judge to learn from, and says whether it was won. `None` if it has no judge.
    fn practise(&self, _guess: &Position, _trainer: &mut Trainer) -> Option<bool> {
        None
    }
}

pub trait Patience: Searchable + Presentation {
    /// A game with a quicker solver of its own names it here.
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        by_the_rules::solve(PositionOf::copy_of(self, board), budget).into()
    }

    /// The game as its player knows it, for the fair hint. Without one, the solver is tried on many deals.
    fn guesser(&self, _board: &Board) -> Option<Box<dyn Guesser>> {
        None
    }
}

dyn_clone::clone_trait_object!(Patience);

impl Position {
    pub fn work_left(&self) -> i32 {
        self.rules().work_left(self.board())
    }

    /// A win is replayed through the real rules before it is reported.
    pub fn solve(&self, budget: &mut Budget) -> Solution {
        if self.is_won() {
            return Verdict::Winnable(Vec::new()).into();
        }
        let mut solution = self.rules().solve(self.board(), budget);
        if let Verdict::Winnable(line) = &solution.verdict
            && !self.is_won_by(line)
        {
            debug_assert!(false, "a solver's line does not win");
            solution.verdict = Verdict::Unknown;
        }
        solution
    }
}
