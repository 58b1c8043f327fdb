//! Irmingard: two decks, nine columns, and a stock that deals a card onto every column.

mod blind;
mod definition;
mod rules;
mod solver;

pub(super) use definition::{DEFINITION, OPTIONS};
