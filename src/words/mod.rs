//! Turns messages into sentences, for the window and the command line.

mod figures;
mod fluent;
mod language;
mod say;

pub use figures::{figure, figures, figures_except, labelled_figure, options_text};
pub use language::Language;
pub use say::{
    capitalised, clock, decimal, list, number, rank_index, say, say_in, say_to_guest, sentence, signed_number,
};
