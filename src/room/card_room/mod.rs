//! The room, which holds the one session. `active` defines it, and each other file adds one of its jobs.

mod active;
mod copies;
mod replacing;
mod reviewing;
mod running;
mod visiting;

pub use active::{Room, RoomEvent};
