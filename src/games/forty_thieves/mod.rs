//! Forty Thieves: two decks, ten columns that build in suit, and one pass.

mod blind;
mod definition;
mod features;
mod model;
mod rules;
mod solver;

pub(super) use definition::{DEFINITION, OPTIONS};
