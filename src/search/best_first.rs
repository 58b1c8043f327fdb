//! Best-first search over several queues, which take turns.
//!
//! With one queue it is plain best-first search. With a queue for each stage of a game it acts as a
//! beam that keeps widening, and still visits everything in the end.

use super::{Budget, Sought, Verdict, frontier::Frontier, stored_key::ExactKey, thinning::Thinning};
pub use super::{
    frontier::Seeker,
    puzzle::{Crowding, MovePreview, Puzzle},
};

/// The positions of the first search after the memory was full.
const FIRST_RETRY: usize = 5000;

/// A queue for every second depth, since a single one can spend for ever under one early mistake.
pub fn queue_by_depth(depth: usize) -> usize {
    const LAST_QUEUE: usize = 30;
    (depth / 2).min(LAST_QUEUE)
}

impl<P: Puzzle> Seeker<P> {
    pub const UNBOUNDED: Self = Self::within(usize::MAX);

    pub const fn within(most_positions: usize) -> Self {
        Self { most_positions, has_one_queue: false, thinning: Thinning::NONE, worth_of_end: None }
    }

    /// A short search with a single queue, which is quickest on an easy deal.
    pub const fn dash(most_positions: usize) -> Self {
        Self { has_one_queue: true, ..Self::within(most_positions) }
    }

    pub fn seek_win(self, start: &P, budget: &mut Budget) -> Sought<P::Move> {
        Frontier::<P, u64>::new(start, self).run(budget)
    }

    /// The same, with the line to the end that is worth most.
    pub fn seek_win_or_best_end(self, start: &P, budget: &mut Budget) -> (Sought<P::Move>, Vec<P::Move>) {
        let mut frontier = Frontier::<P, u64>::new(start, self);
        let sought = frontier.run(budget);
        (sought, frontier.line_to_best_end())
    }

    /// Looks for a win with a puzzle that may leave out moves. Only if that runs dry is the loss proved, with
    /// the `complete` one.
    pub fn decide(self, choosy: &P, complete: &P, budget: &mut Budget) -> Verdict<P::Move> {
        match self.seek_win(choosy, budget) {
            Sought::Win(line) => Verdict::Winnable(line),
            Sought::RanDry => exact(complete, budget),
            Sought::OutOfBudget => keep_seeking(choosy, budget).map_or(Verdict::Unknown, Verdict::Winnable),
        }
    }
}

pub fn dash<P: Puzzle>(start: &P, budget: &mut Budget, positions: usize) -> Option<Vec<P::Move>> {
    Seeker::dash(positions).seek_win(start, budget).into_win()
}

/// Over exact keys, so that running dry is a proof.
pub fn exact<P: Puzzle>(start: &P, budget: &mut Budget) -> Verdict<P::Move> {
    match Frontier::<P, ExactKey>::new(start, Seeker::UNBOUNDED).run(budget) {
        Sought::Win(line) => Verdict::Winnable(line),
        Sought::RanDry => Verdict::Unwinnable,
        Sought::OutOfBudget => keep_seeking(start, budget).map_or(Verdict::Unknown, Verdict::Winnable),
    }
}

/// For when the memory is full before the budget is spent: ever longer searches, each of which passes over
/// other positions, until one wins or the budget is gone.
pub fn keep_seeking<P: Puzzle>(start: &P, budget: &mut Budget) -> Option<Vec<P::Move>> {
    let mut positions = FIRST_RETRY;
    let mut thinning = Thinning::NONE;
    while budget.spend() {
        thinning = thinning.next();
        if let Sought::Win(line) = (Seeker { thinning, ..Seeker::within(positions) }).seek_win(start, budget) {
            return Some(line);
        }
        positions = positions.saturating_add(positions / 8);
    }
    None
}
