//! The one solver for every rule set.

mod cost;
mod deadlock;
mod ground;
mod packed;
mod search;
mod step;
mod steps;
#[cfg(test)]
mod tests;
mod weights;

pub(super) use ground::Ground;
pub(super) use packed::Packed;
pub(super) use search::{real_moves, solve};
pub(super) use step::SolverStep;
