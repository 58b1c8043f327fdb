//! A player who looks one move ahead and sees no hidden card. How often it wins grades a deal.

use rustc_hash::FxHashSet;

use super::{estimates, on_rules};
use crate::{cards::shuffle::SplitMix, patience::Position};

/// It gives up after this many moves without a new best position.
const PATIENCE: usize = 50;
/// How far its judgement of a move wavers, in the units of the estimates.
const WAVERING: usize = 12;

/// How many of so many games it wins. The same seed plays the same games.
pub fn simple_wins(position: &Position, games: usize, seed: u64) -> usize {
    let mut random = SplitMix::new(seed);
    (0..games).filter(|_| wins(position.clone(), &mut random)).count()
}

fn wins(mut position: Position, random: &mut SplitMix) -> bool {
    let estimate = estimates::for_game(&position);
    let (mut seen, mut best, mut idle) = (FxHashSet::default(), i32::MAX, 0);
    while !position.is_won() && idle < PATIENCE {
        let mut moves = Vec::new();
        on_rules::distinct_moves(&position, &mut moves);
        let fresh =
            moves.into_iter().filter_map(|chosen| position.after(chosen)).filter(|next| !seen.contains(next.board()));
        let Some(next) = fresh.min_by_key(|next| estimate(next) + random.below(WAVERING) as i32) else { return false };
        seen.insert(next.board().clone());
        idle = if estimate(&next) < best { 0 } else { idle + 1 };
        best = best.min(estimate(&next));
        position = next;
    }
    position.is_won()
}
