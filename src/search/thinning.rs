//! Sends a repeated search down other paths than before.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

/// One position in so many is passed over.
const ONE_IN: u64 = 8;

/// A choice of positions that looks random, and is the same on every machine. It needs to know nothing of a game's
/// estimate, as noise added to that would.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thinning(u64);

impl Thinning {
    pub const NONE: Self = Self(0);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn passes_over(self, key: &impl Hash) -> bool {
        self != Self::NONE && FxBuildHasher.hash_one((self.0, key)).is_multiple_of(ONE_IN)
    }
}
