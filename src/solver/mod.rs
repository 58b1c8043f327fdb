//! Solvers for the patiences, and what is built on them.
//!
//! A win is replayed through the real rules before it is reported. "Unwinnable" comes only from a
//! complete search over exact keys; a search cut short by time or memory says "unknown".

mod best_first;
mod budget;
mod deals;
mod estimates;
mod following;
mod frustration;
mod irmingard;
mod key_set;
mod klondike;
mod lost_turn;
mod on_rules;
mod simple_player;
mod way_on;

pub use budget::Budget;
pub use deals::{daily_deal, find_deal};
pub(crate) use following::Line;
pub(crate) use lost_turn::Turn;
pub use lost_turn::{Loss, find_loss};
pub use simple_player::simple_wins;
pub use way_on::{WayOn, way_on};

use crate::patience::{Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winnable(Vec<Move>),
    Unwinnable,
    Unknown,
}

/// A verdict and, in a game of rounds that is not won this round, the way to the most cards placed.
pub struct Solution {
    pub verdict: Verdict,
    pub consolation: Vec<Move>,
}

/// In Frustration, the verdict is whether this round can place all 48.
pub fn solve(position: &Position, budget: &mut Budget) -> Solution {
    let plain = |verdict| Solution { verdict, consolation: Vec::new() };
    if position.is_won() {
        return plain(Verdict::Winnable(Vec::new()));
    }
    let mut solution = frustration::solve(position, budget).unwrap_or_else(|| {
        let special = klondike::solve(position, budget).or_else(|| irmingard::solve(position, budget));
        plain(special.unwrap_or_else(|| on_rules::solve(position, budget)))
    });
    if let Verdict::Winnable(line) = &solution.verdict
        && !wins(position, line)
    {
        debug_assert!(false, "a solver's line does not win");
        solution.verdict = Verdict::Unknown;
    }
    solution
}

fn wins(position: &Position, line: &[Move]) -> bool {
    let mut position = position.clone();
    line.iter().all(|&chosen| position.play(chosen)) && position.is_won()
}
