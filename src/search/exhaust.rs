//! Proves a loss by visiting every position. With no queue and no lines to keep, it holds several
//! times as many exact keys as a best-first search.

use super::{Budget, KeySet, best_first::Puzzle};

const KEY_BYTES: usize = 56;
/// As many as fit in the memory that a best-first search may take.
const MOST_KEYS: usize = 1_800_000;

/// `false` if there is a win, and if the budget, the memory or the length of a key does not suffice.
pub fn proves_loss<P: Puzzle>(start: &P, budget: &mut Budget) -> bool {
    let mut seen = KeySet::new();
    let mut waiting = vec![start.clone()];
    let (mut moves, mut key) = (Vec::new(), Vec::new());
    while let Some(puzzle) = waiting.pop() {
        if puzzle.is_won() || seen.len() >= MOST_KEYS || !budget.spend() {
            return false;
        }
        moves.clear();
        puzzle.moves(&mut moves);
        for &chosen in &moves {
            let mut child = puzzle.clone();
            child.play(chosen, drop);
            key.clear();
            child.write_key(&mut key);
            if key.len() > KEY_BYTES {
                return false;
            }
            let mut padded = [0; KEY_BYTES];
            padded[..key.len()].copy_from_slice(&key);
            if seen.insert(padded) {
                waiting.push(child);
            }
        }
    }
    true
}
