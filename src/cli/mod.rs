//! The command line. Its output is an interface, and stays the same in every language.

mod arguments;
mod batch;
mod coach;
mod daily_list;
mod five_crowns;
mod input;
mod output;
mod positions;
mod review;
mod run;
mod serve;
mod solve;
mod statistics;
mod window;

#[cfg(feature = "internal")]
pub use arguments::Arguments;
pub use run::run;
