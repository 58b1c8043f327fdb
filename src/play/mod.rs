//! A game in progress, and the one list of games.

mod attempt;
mod game_state;
mod games;
mod history;
mod position;

pub use attempt::{Attempt, AttemptId, DealChoice, Mark};
pub use game_state::GameState;
pub use games::GameKind;
pub use history::{History, MOST_MOVES};
pub use position::{Move, Outcome, Position};
