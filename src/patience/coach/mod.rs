//! Hints and grades that see no more than the player does.
//!
//! All of it works on a `Guess`.

mod appraisal;
mod blind;
mod chance;
mod guess;
mod hindsight;
mod judge;
mod judged_search;
mod next_best;
mod planner;
mod player;
mod reason;
mod sampling;
mod scout;
mod training;
mod unseen;
mod up_or_down;

pub use appraisal::Appraisal;
pub use blind::{Blind, Effort, Pack, Scouting};
pub use chance::{Calibration, Chance, Prospect};
pub use guess::Guess;
pub use judge::{Features, Judge, Trials};
pub use player::{FairHint, FairPlayer};
pub use reason::Explanation;
pub use training::Trainer;
pub use unseen::orders;
pub use up_or_down::UpOrDown;
