//! Cardroom, a desktop card room.
//!
//! The stable interface is the `cardroom` command and its files. This library exists for the binary
//! and its tests, and nothing in it is promised to stay.

mod background;
mod cards;
mod cli;
mod five_crowns;
mod notation;
mod options;
mod patience;
mod play;
mod room;
mod solver;
mod store;
mod text;

#[doc(hidden)]
pub use cli::run;
