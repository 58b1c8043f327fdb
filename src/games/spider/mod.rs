//! Spider: two decks in ten columns, from which whole suits leave.

mod blind;
mod definition;
mod features;
mod model;
mod rules;
mod solver;

pub(super) use definition::{DEFINITION, OPTIONS};
