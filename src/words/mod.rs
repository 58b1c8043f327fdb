//! Turns messages into sentences, for the window and the command line.

mod figures;
mod fluent;

pub use figures::{figure, figures, options_text};
pub use fluent::{MESSAGES, capitalised, clock, list, say, sentence};
