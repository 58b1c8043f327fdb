//! Looking back over a game: its positions one by one, and what the solver and the fair hint make of them.

mod findings;
mod grade;
mod grading;
mod outlooks;
mod replay;
mod scorecard;
mod scoring;
mod second_try;

pub use findings::{Finding, Findings, Loss, WinningMoves};
pub use grade::{Grade, GradedMove, Habit};
pub use grading::{Attention, grade_moves};
pub use outlooks::SolversLook;
pub use replay::Replay;
pub use scorecard::Scorecard;
pub use second_try::SecondTry;
