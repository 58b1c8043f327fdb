//! The nearest progress from a position, or proof that there is none.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{Budget, estimates::remaining_work, on_rules};
use crate::patience::{Move, Position};

/// Enough for every turn of a stock times every hop between twins.
const MOST_POSITIONS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WayOn {
    /// The fewest moves that leave less to do than now, so following these never loops.
    Progress(Vec<Move>),
    DeadEnd,
    NotKnown,
}

pub fn way_on(start: &Position, budget: &mut Budget) -> WayOn {
    let work = remaining_work(start);
    let (mut queue, mut seen) = (VecDeque::from([(start.clone(), Vec::new())]), FxHashSet::default());
    while let Some((position, line)) = queue.pop_front() {
        if seen.len() > MOST_POSITIONS || !budget.spend() {
            return WayOn::NotKnown;
        }
        let mut moves = Vec::new();
        on_rules::distinct_moves(&position, &mut moves);
        let mut children: Vec<(Move, Position)> =
            moves.into_iter().filter_map(|chosen| Some((chosen, position.after(chosen)?))).collect();
        // A deal from the stock is progress too, but the last resort.
        children.sort_by_key(|(chosen, next)| (*chosen == Move::DRAW, remaining_work(next)));
        for (chosen, next) in children {
            let line = [&line[..], &[chosen]].concat();
            if next.is_won() || remaining_work(&next) < work {
                return WayOn::Progress(line);
            }
            let mut key = Vec::new();
            on_rules::write_key(&next, &mut key);
            if seen.insert(key) {
                queue.push_back((next, line));
            }
        }
    }
    WayOn::DeadEnd
}
