//! Kabufuda: gather the ten sets of four equal cards; each set opens a locked cell.

mod cost;
mod definition;
mod options;
mod rules;
mod solver;

pub(super) use definition::DEFINITION;
pub(super) use options::Difficulty;
