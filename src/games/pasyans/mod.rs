//! Pasyans: 36 cards and one cell. Numbers build down, and faces gather by suit.

mod cost;
mod definition;
mod rules;
mod solver;

pub(super) use definition::{DEFINITION, OPTIONS};
