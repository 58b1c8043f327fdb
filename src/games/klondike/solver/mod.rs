//! Klondike, searched as sets of cards, then shortened and turned into real moves.

mod blind;
mod card_set;
mod features;
mod real_moves;
mod search;
mod seen;
mod shorten;
mod state;

pub(super) use real_moves::solve;
pub(super) use seen::SeenKlondike as BlindTable;
