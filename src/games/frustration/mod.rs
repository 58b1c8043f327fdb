//! Frustration: four rows with four gaps, sorted by suit over as few rounds as possible.

mod definition;
mod rules;
mod solver;

pub(super) use definition::{DEFINITION, OPTIONS};
