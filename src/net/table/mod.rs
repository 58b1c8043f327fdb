//! One table of a host's: its seats and boards, the requests that it judges, and the task that runs it.

mod board;
mod chair;
mod deal;
mod dealing;
mod door;
mod help;
mod outbox;
mod play;
mod rematch;
mod reports;
mod restoring;
mod services;
mod stand_ins;
mod state;
mod switching;
mod task;
mod terms;

pub(super) use door::{Arrival, Claim};
pub(super) use services::Services;
pub(super) use state::HostedTable;
pub(super) use task::{TableInput, spawn, spawn_restored};
