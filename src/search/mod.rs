//! What searches are made of, whatever the game: budgets, verdicts and the ways to search.

pub mod beam;
pub mod best_first;
mod bits;
mod budget;
mod exhaust;
mod key_set;
mod shorten;
mod thinning;
mod verdict;

pub use bits::each_bit;
pub use budget::{Budget, Cancel};
pub use exhaust::proves_loss;
pub use key_set::KeySet;
pub use shorten::shorten;
pub use verdict::{Solution, Sought, Verdict};
