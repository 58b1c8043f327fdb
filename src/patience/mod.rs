//! The patience games: a shared vocabulary of piles, moves and layout, then one file a game.

mod board;
mod building;
pub(crate) mod layout;
mod moves;
mod pile;
mod position;
mod rules;
mod shortcuts;
mod written;

pub(crate) mod frustration;
pub(crate) mod irmingard;
pub(crate) mod kabufuda;
pub(crate) mod klondike;
pub(crate) mod pasyans;
pub(crate) mod shenzhen;

pub(crate) use board::Board;
pub use moves::Move;
pub(crate) use moves::{Action, Transfer};
pub(crate) use pile::PileId;
pub use pile::PileKind;
pub use position::Position;
pub(crate) use rules::{NewRules, Rules};
