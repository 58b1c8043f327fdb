//! Proves a loss by visiting every position. With no queue and no lines to keep, it holds several
//! times as many exact keys as a best-first search.

use std::hash::Hash;

use super::{Budget, KeySet, best_first::Puzzle};

/// What the keys may take. Their tables have some slack besides.
const MOST_KEY_BYTES: usize = 108 << 20;

/// `key` must be exact. `false` if there is a win, and if the budget or the memory does not suffice.
pub fn proves_loss<P: Puzzle, K: Hash + Eq>(start: &P, key: impl Fn(&P) -> K, budget: &mut Budget) -> bool {
    let mut seen = KeySet::new();
    let mut waiting = vec![start.clone()];
    let mut moves = Vec::new();
    while let Some(puzzle) = waiting.pop() {
        if puzzle.is_won() || seen.len() * size_of::<K>() >= MOST_KEY_BYTES || !budget.spend() {
            return false;
        }
        moves.clear();
        puzzle.moves(&mut moves);
        let first_new = waiting.len();
        for &chosen in &moves {
            let mut child = puzzle.clone();
            child.play(chosen, drop);
            if seen.insert(key(&child)) {
                waiting.push(child);
            }
        }
        // The best is tried first, so that a win soon ends the attempt.
        waiting[first_new..].sort_by_cached_key(|child| -child.estimate());
    }
    true
}
