//! What searches are made of, whatever the game: budgets, verdicts and best-first search.

pub mod best_first;
mod budget;
mod key_set;
mod shorten;
mod verdict;

pub use budget::{Budget, Cancel};
pub use key_set::KeySet;
pub use shorten::shorten;
pub use verdict::{Solution, Verdict};
