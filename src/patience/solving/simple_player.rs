//! A player who looks one move ahead and sees no hidden card. How often it wins grades a deal.

use rustc_hash::FxHashSet;

use super::symmetry;
use crate::engine::{cards::shuffle::SplitMix, patience::Position};

/// It gives up after this many moves without a new best position.
const MOST_IDLE_MOVES: usize = 50;
/// How far its judgement of a move wavers, in the units of the estimates.
const WAVERING: usize = 12;

/// How many of so many games it wins. The same seed plays the same games.
pub fn simple_wins(position: &Position, games: usize, seed: u64) -> usize {
    let mut random = SplitMix::new(seed);
    (0..games).map(|_| usize::from(play_out(position.clone(), &mut random).is_won())).sum()
}

/// The work that it leaves undone in so many games, for a patience that it seldom wins.
pub fn simple_shortfall(position: &Position, games: usize, seed: u64) -> i32 {
    let mut random = SplitMix::new(seed);
    let left = |end: Position| if end.is_won() { 0 } else { end.work_left() };
    (0..games).map(|_| left(play_out(position.clone(), &mut random))).sum()
}

fn estimate(position: &Position) -> i32 {
    position.rules().estimate(position.board())
}

fn play_out(mut position: Position, random: &mut SplitMix) -> Position {
    let mut seen = FxHashSet::default();
    let mut best = i32::MAX;
    let mut idle_moves = 0;
    while !position.is_won() && idle_moves < MOST_IDLE_MOVES {
        let mut moves = Vec::new();
        symmetry::distinct_moves(&position, &mut moves);
        let children = moves.into_iter().filter_map(|chosen| position.after(chosen).ok());
        let fresh = children.filter(|next| !seen.contains(next.board()));
        let mut judged = Vec::new();
        for next in fresh {
            let wavering = random.below(WAVERING) as i32;
            judged.push((estimate(&next) + wavering, next));
        }
        let Some((_, next)) = judged.into_iter().min_by_key(|&(judgement, _)| judgement) else { break };
        seen.insert(next.board().clone());
        idle_moves = if estimate(&next) < best { 0 } else { idle_moves + 1 };
        best = best.min(estimate(&next));
        position = next;
    }
    position
}
