//! The kit that a patience is made of: piles, moves, rules, layout, views and solving.

mod arrangements;
mod assists;
mod board;
pub mod building;
pub mod coach;
pub mod declared;
mod game;
pub mod layout;
mod moves;
mod pile;
mod position;
mod refusal;
mod report;
mod rules;
pub mod solving;
mod view;
mod written;

pub use board::Board;
pub use game::{Guesser, Patience, Position, Presentation, Solution, Verdict, Wording};
pub use moves::{Action, Move, Transfer};
pub use pile::{PileId, PileKind};
pub use position::PositionOf;
pub use refusal::{PileFault, Refusal};
pub use report::Report;
pub use rules::{Rules, TimedScore, Traits};
pub use view::{PileView, View};
