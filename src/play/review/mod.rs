//! Looking back over a game: its positions one by one, and what the solver and the fair hint make of them.

mod analysis;
mod findings;
mod replay;

pub use analysis::{analyse, judge_moves};
pub use findings::{Blame, Finding, Findings, Loss};
pub use replay::Replay;
