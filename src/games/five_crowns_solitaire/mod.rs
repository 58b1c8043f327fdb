//! Five Crowns Solitaire: eleven open hands, and 28 cards with which to make them all meld.

mod definition;
mod guesser;
mod hands;
mod low_score;
mod rules;
mod sharing;
mod solver;

pub(super) use definition::{DEFINITION, OPTIONS};
