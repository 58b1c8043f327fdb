//! A patience as its player knows it.

use super::{Features, Judge, judge::FeatureList};
use crate::engine::{
    cards::Face,
    patience::{Move, PositionOf, Rules},
    search::best_first::Puzzle,
};

/// A puzzle in which every unseen card is a blank. A move may uncover blanks, and then nothing more
/// can be played until they are given faces.
pub trait Blind: Puzzle {
    const EFFORT: Effort<Self>;

    /// Trained on this model's `features`, so a change to those calls for training it again.
    fn judge(&self) -> &'static Judge;

    /// What is added to the log-odds of the judge's chance, since the hint plays better than the games that
    /// it learnt from. It is fitted to the results of `autoplay`.
    fn lift(&self) -> f32 {
        0.0
    }

    /// Names what there is to notice in the position.
    fn features(&self, features: &mut impl Features);

    fn shows_blank(&self) -> bool;

    /// Gives the uncovered blanks the next faces of the pack.
    fn turn_up(&mut self, pack: &mut Pack<'_>);

    /// Equal only where the same moves do the same, so unlike a fingerprint it minds the order of piles.
    fn key(&self) -> u64;

    /// What a game that is lost here is worth, a win being 1. It gives the judge something to learn
    /// from before it wins, and the hint something to play for when a win is unlikely.
    fn partial_credit(&self) -> f32;

    /// The moves of the real game that carry out a line.
    fn real_moves<R: Rules + ?Sized>(&self, line: &[Self::Move], position: &PositionOf<R>) -> Vec<Move>;
}

impl FeatureList {
    pub(super) fn of(&mut self, model: &impl Blind) -> &[u16] {
        self.refill(|features| model.features(features))
    }
}

/// How much thought goes into a hint. It is counted in work, so that every machine gives the same one.
pub struct Effort<M: Puzzle> {
    /// The positions searched for ways to the next unseen card.
    pub positions: usize,
    /// How many of those ways are tried on other deals of the unseen cards, and on how many.
    pub candidates: usize,
    pub deals: usize,
    /// How often a trial uncovers cards before the judge says how it stands.
    pub horizon: usize,
    /// The positions searched at each of those turns.
    pub positions_in_a_trial: usize,
    /// The same for the games that the judge learns from.
    pub positions_in_training: usize,
    pub put_off: Option<PutOff<M>>,
}

/// Drops from a line the moves that could as well be made after its blank is seen, and returns its new end.
type PutOff<M> = fn(&M, &mut Vec<<M as Puzzle>::Move>, M) -> M;

/// One order in which the unseen cards might turn up.
pub struct Pack<'a>(pub(super) &'a [Face]);

impl Pack<'_> {
    pub fn draw(&mut self) -> Face {
        let (&face, rest) = self.0.split_first().expect("a model has one blank for each unseen card");
        self.0 = rest;
        face
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
