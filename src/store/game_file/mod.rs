//! The game file: save, shared game, test case and typed-in position in one text format.

mod fault;
mod format;
mod lines;
mod read;
mod text;
mod write;

pub use fault::ReadError;
pub use format::{EXTENSION, is_cut_short};
pub use read::{Salvage, read, salvage};
pub use text::{read_file, read_text};
pub use write::{position_text, save_text, shared_text, view_text};
