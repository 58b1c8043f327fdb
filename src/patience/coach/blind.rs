//! A patience as its player knows it.

use super::{Features, Judge, judge::FeatureList};
use crate::engine::{
    cards::Face,
    patience::{Move, PositionOf, Rules},
    search::best_first::Puzzle,
};

/// A puzzle in which every unseen card is a blank. A move may uncover blanks, which must be given faces before they can
/// be played.
pub trait Blind: Puzzle<Move: PartialEq> {
    const EFFORT: Effort<Self>;

    /// Trained on this model's `features`, so a change to those calls for training it again.
    fn judge(&self) -> &'static Judge;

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
    /// For a game whose ways are long. Without it, the judge is asked about every position searched.
    pub scouting: Option<Scouting<M>>,
}

/// How a model is searched by its own estimate.
pub struct Scouting<M> {
    /// A small number. The estimate only ever compares positions of one kind.
    pub kind: fn(&M) -> usize,
    /// Whether the stock has just been used, past which nothing can be planned.
    pub is_dealt_on: fn(&M) -> bool,
    /// How many ends of each kind are put to the judge.
    pub ends: usize,
    /// What a point of the estimate counts for beside the judge's log-odds.
    pub weight: f32,
    /// What a move costs of a way's worth, in a hint. A far goal may not be found again from the next position, and
    /// hints that keep changing their goal go round in circles.
    pub haste: f32,
}

/// Moves that a search leaves out, to find the next best way.
pub(super) struct Shunned<M: Puzzle> {
    pub moves: Vec<M::Move>,
    /// A turn of the stock can only be put off.
    pub is_only_at_first: bool,
}

impl<M: Blind> Shunned<M> {
    pub(super) const NONE: Self = Self { moves: Vec::new(), is_only_at_first: true };

    /// Fills `moves` with the others.
    pub(super) fn others(&self, model: &M, is_first: bool, moves: &mut Vec<M::Move>) {
        moves.clear();
        model.moves(moves);
        if is_first || !self.is_only_at_first {
            moves.retain(|chosen| !self.moves.contains(chosen));
        }
    }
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
