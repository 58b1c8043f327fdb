//! Klondike, searched as sets of cards, then shortened and turned into real moves.

mod card_set;
mod real_moves;
mod search;
mod shorten;
mod state;

pub(super) use real_moves::solve;
