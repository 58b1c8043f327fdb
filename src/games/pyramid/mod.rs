//! Pyramid: pairs that total 13 leave a triangle of 28 cards.

mod definition;
mod options;
mod rules;
mod solver;

pub(super) use definition::DEFINITION;
pub(super) use options::Options;
