//! A game in progress and its referee: history, seats, clock, computers, marks and advice.

mod advice;
mod assists;
mod attempt;
mod game;
mod game_state;
mod hand_order;
mod history;
mod inquiry;
mod intent;
mod job;
mod mirror;
mod mode;
pub mod names;
mod plan;
mod refusal;
pub mod review;
mod slot;
mod view;

pub use advice::{Advice, Outlook, Question};
pub use assists::Assists;
pub use attempt::{Attempt, AttemptId, Mark};
pub use game::{Game, SeatResult};
pub use game_state::GameState;
pub use hand_order::{HandOrder, Placing, Sort};
pub use history::{History, MOST_MOVES};
pub use intent::{Event, Intent};
pub use job::{Answer, Job, JobId};
pub use mirror::{Mirror, Sendable};
pub use mode::Mode;
pub use refusal::Refusal;
pub use slot::Slot;
pub use view::{Revision, View};
