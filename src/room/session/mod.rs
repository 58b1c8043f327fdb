//! What is on the table. `cards` defines it, and each other file adds one of its jobs.

mod actions;
mod cards;
mod status;

pub use cards::{Arrows, Impasse, Session};

pub use status::Status;
