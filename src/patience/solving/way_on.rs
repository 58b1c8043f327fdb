//! The nearest progress from a position, or proof that there is none.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::symmetry;
use crate::engine::{
    patience::{Move, Position},
    search::Budget,
};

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
    let work = start.work_left();
    way_to(start, budget, |next| next.work_left() < work)
}

/// The fewest moves to a win, or to a position that is wanted.
pub fn way_to(start: &Position, budget: &mut Budget, is_wanted: impl Fn(&Position) -> bool) -> WayOn {
    let mut queue = VecDeque::from([(start.clone(), Vec::new())]);
    let mut seen = FxHashSet::default();
    while let Some((position, line)) = queue.pop_front() {
        if seen.len() > MOST_POSITIONS || budget.is_spent() {
            return WayOn::NotKnown;
        }
        let mut moves = Vec::new();
        symmetry::distinct_moves(&position, &mut moves);
        let mut children: Vec<(Move, Position)> =
            moves.into_iter().filter_map(|chosen| Some((chosen, position.after(chosen).ok()?))).collect();
        // A deal from the stock is progress too, but the last resort.
        children.sort_by_key(|(chosen, next)| (*chosen == Move::DRAW, next.work_left()));
        for (chosen, next) in children {
            budget.spend();
            let longer = || [&line[..], &[chosen]].concat();
            if next.is_won() || is_wanted(&next) {
                return WayOn::Progress(longer());
            }
            let mut key = Vec::new();
            symmetry::write_key(&next, &mut key);
            if seen.insert(key) {
                queue.push_back((next, longer()));
            }
        }
    }
    WayOn::DeadEnd
}
