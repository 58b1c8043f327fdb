//! What searches are made of, whatever the game: budgets, verdicts and the ways to search.

pub mod beam;
pub mod best_first;
mod bits;
mod budget;
mod exhaust;
mod frontier;
mod key_set;
mod puzzle;
mod shorten;
mod stored_key;
mod thinning;
mod verdict;

pub use bits::each_bit;
pub use budget::{Budget, Cancel};
pub use exhaust::proves_loss;
pub use key_set::KeySet;
pub use shorten::shorten;
pub use verdict::{Solution, Sought, Verdict};
