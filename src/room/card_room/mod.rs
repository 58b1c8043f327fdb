//! The room, which holds the one active game. `active` defines it, and each other file adds one of its jobs.

mod active;
mod replacing;
mod reviewing;
mod running;
mod visiting;

pub use active::{GUIDED_STEPS, Room, Showing};
