//! The dialogs. At most one is open, and the clock waits while it is.

mod calendar;
mod change_game;
mod context;
mod decks;
mod dialog;
mod doors;
mod file_prompt;
mod form;
mod help;
mod home;
mod host;
mod join;
mod markdown;
mod own_patience;
mod preferences;
mod questions;
mod relatives;
mod score_hand;
mod score_pad;
mod statistics;
mod table_questions;
mod table_setup;
mod terms;
mod tiles;

pub(super) use context::DialogContext;
pub(super) use dialog::Dialog;
pub(super) use help::Page;
