//! One table of a host's: its seats and boards, the requests that it judges, and the task that runs it.

mod board;
mod door;
mod outbox;
mod play;
mod reports;
mod restoring;
mod services;
mod state;
mod task;

pub(super) use door::{Arrival, Claim};
pub(super) use services::Services;
pub(super) use state::HostedTable;
pub(super) use task::{TableInput, spawn, spawn_restored};
