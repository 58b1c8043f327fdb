//! FreeCell: every card is open, and four cells give room to sort them.

mod definition;
mod notation;
mod rules;
mod solver;

pub(super) use definition::{DEFINITION, OPTIONS};
