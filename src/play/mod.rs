//! A game in progress, and the one list of games.

mod attempt;
mod game_state;
mod games;
mod history;
mod position;

pub(crate) use attempt::{Attempt, AttemptId};
pub use attempt::{DealChoice, Mark};
pub use game_state::GameState;
pub use games::GameKind;
pub(crate) use history::{History, MOST_MOVES};
pub use position::{Move, Outcome, Position};
