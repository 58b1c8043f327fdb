//! FreeCell: every card is open, and four cells give room to sort them.

mod boards;
mod definition;
mod rules;
mod solver;
mod standard_moves;

pub(super) use definition::{DEFINITION, OPTIONS};
