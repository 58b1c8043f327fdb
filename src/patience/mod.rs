//! The patience games: a shared vocabulary of piles, moves and layout, then one file a game.

mod board;
mod building;
pub mod layout;
mod moves;
mod pile;
mod position;
mod rules;
mod shortcuts;
mod written;

pub mod frustration;
pub mod irmingard;
pub mod kabufuda;
pub mod klondike;
pub mod pasyans;
pub mod shenzhen;

pub use board::Board;
pub use moves::{Action, Move, Transfer};
pub use pile::{PileId, PileKind};
pub use position::Position;
pub use rules::{NewRules, Rules};
