//! Searches that work for any patience, from what the game declares of itself.

pub mod by_the_rules;
mod line;
mod searchable;
mod simple_player;
pub mod stack;
mod symmetry;
pub mod tableau;
pub mod up_or_down;
mod way_on;

pub use line::MoveLine;
pub use searchable::{Searchable, cards_to_play};
pub use simple_player::{simple_shortfall, simple_wins};
pub use symmetry::{are_alike, choices};
pub use way_on::{WayOn, way_on, way_to};
