//! Five Crowns: rounds, melds, each seat's view, and the computer players.

pub mod computer;
mod deck;
mod definition;
mod hand;
mod melds;
mod moves;
mod options;
mod oversights;
mod pool;
mod position;
mod public;
pub mod tournament;
mod view;
mod written;

pub use deck::{HandFault, HandSize, deck, read_hand};
pub use definition::DEFINITION;
pub use melds::{Arrangement, arrange, penalty};
pub use moves::{Move, Refusal, Report};
pub use options::Setup;

pub use super::kit::{Level, Player};
pub use pool::Pool;
pub use position::Position;
pub use public::{Phase, Public, Source};
pub use view::View;
