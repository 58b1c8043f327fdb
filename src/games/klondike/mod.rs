//! Klondike: seven columns, a stock turned one or three cards at a time, four foundations.

mod definition;
mod options;
mod pysol;
mod rules;
mod solver;

pub(super) use definition::DEFINITION;
pub(super) use options::Options;
