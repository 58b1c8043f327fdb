//! The window. No code outside this module knows egui, and none inside it sees a hidden card.

mod animation;
mod app;
mod art;
mod command;
mod controls;
mod crowns;
mod daily;
mod desktop;
mod dialogs;
mod failure_box;
mod felt_button;
mod game_search;
mod icons;
mod launch;
mod patience;
mod review;
mod shortcuts;
mod sound;
mod stars;
mod system_fonts;
mod text_menu;
mod theme;
mod together;
mod widgets;

pub use app::{Cardroom, Launch, Surroundings};
pub use art::{SHEET_HELPER, serve_sheet};
pub use desktop::handover::Handover;
pub use failure_box::{FAILURE_HELPER, serve_failure, show_failure};
pub use launch::{WindowError, open_window};
