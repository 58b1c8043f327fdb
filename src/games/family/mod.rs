//! The games come in two families, the patiences and Five Crowns. Here they are made to look alike.

mod crowns;
mod moves;
mod patiences;
mod playable;
mod position;
mod view;

pub use moves::{Move, Refusal, Report};
pub use playable::{Decision, Oversight};
pub use position::Position;
pub use view::TableView;
