//! One person's place at a table: what the host has said, and what is to be asked of it.

mod cards;
mod chat;
mod company;
mod news;
mod replies;
mod state;
mod transcript;
mod watching;

pub use news::News;
pub use state::{Guest, LinkState, Seating};
