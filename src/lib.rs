//! Cardroom, a desktop card room.
//!
//! The stable interface is the `cardroom` command and its files. This library exists for the binary
//! and its tests, and nothing in it is promised to stay.

mod engine;
#[doc(hidden)]
pub mod message;
mod ui;
mod words;

#[cfg(feature = "internal")]
#[doc(hidden)]
pub use engine::internal;
#[doc(hidden)]
pub use engine::run;

use engine::visible::{background, cards, games, net, patience, play, room, store};
