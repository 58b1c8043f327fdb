//! How a search remembers a position: by a hash, or exactly.

use std::hash::Hash;

use super::puzzle::Puzzle;

/// A queue entry and a hashed key, with the slack of the tables that hold them.
pub(super) const BYTES_PER_KEY: usize = 40;
const SHORT_KEY_BYTES: usize = 63;
/// What an exact key takes beyond `BYTES_PER_KEY`: a short one in all, and a long one besides its own bytes.
const EXTRA_FOR_A_SHORT_KEY: usize = 100;
const EXTRA_FOR_A_LONG_KEY: usize = 120;

pub(super) trait StoredKey: Hash + Eq + Sized {
    fn of(puzzle: &impl Puzzle, scratch: &mut Vec<u8>) -> Self;

    /// What it takes beyond `BYTES_PER_KEY`.
    fn extra_bytes(&self) -> usize;
}

impl StoredKey for u64 {
    fn of(puzzle: &impl Puzzle, scratch: &mut Vec<u8>) -> Self {
        puzzle.fingerprint(scratch)
    }

    fn extra_bytes(&self) -> usize {
        0
    }
}

/// Most keys are short, and a million small allocations would be slow to make and to free.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum ExactKey {
    Short([u8; SHORT_KEY_BYTES]),
    Long(Box<[u8]>),
}

impl StoredKey for ExactKey {
    fn of(puzzle: &impl Puzzle, key: &mut Vec<u8>) -> Self {
        puzzle.write_key(key);
        let mut short = [0; SHORT_KEY_BYTES];
        if key.len() > short.len() {
            return Self::Long(key[..].into());
        }
        short[..key.len()].copy_from_slice(key);
        Self::Short(short)
    }

    fn extra_bytes(&self) -> usize {
        match self {
            Self::Short(_) => EXTRA_FOR_A_SHORT_KEY,
            Self::Long(key) => key.len() + EXTRA_FOR_A_LONG_KEY,
        }
    }
}
