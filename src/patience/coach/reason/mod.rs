//! Says what a move is for. Every reason is a fact of the position, and names no card that the player has not seen.

mod explanation;
mod facts;
mod of_a_draw;
mod of_a_transfer;

pub use explanation::Explanation;
