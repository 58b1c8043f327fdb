//! The game file: save, shared game, test case and typed-in position in one text format.

mod fault;
mod format;
mod lines;
mod mail;
mod read;
mod section;
mod text;
mod write;

pub use fault::ReadError;
pub use format::EXTENSION;
pub use read::{Salvage, games, salvage, survey};
pub use text::{read_file, read_stored, read_text};
pub use write::{position_text, save_text, save_text_with_results, shared_text, view_text};
