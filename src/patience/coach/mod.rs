//! Hints that see no more than the player does.
//!
//! All of it works on a `Guess`.

mod blind;
mod guess;
mod hindsight;
mod judge;
mod planner;
mod player;
mod reason;
mod sampling;
mod training;
mod unseen;
mod up_or_down;

pub use blind::{Blind, Effort, Pack};
pub use guess::Guess;
pub use judge::{Features, Judge, Trials};
pub use player::{Chance, FairPlayer, Prospect, foreseen};
pub use training::Trainer;
pub use unseen::orders;
pub use up_or_down::UpOrDown;
