//! The positions that a search has seen.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashSet};

const PARTS: usize = 32;

/// A hash set in parts, so that growing one is never a pause long enough to delay a cancel.
pub struct KeySet<K> {
    parts: [FxHashSet<K>; PARTS],
    len: usize,
}

impl<K: Hash + Eq> KeySet<K> {
    pub fn new() -> Self {
        Self { parts: std::array::from_fn(|_| FxHashSet::default()), len: 0 }
    }

    /// Growing costs a short search more than all else that it does with the set.
    pub fn with_capacity(keys: usize) -> Self {
        let part = |_| FxHashSet::with_capacity_and_hasher(keys / PARTS, FxBuildHasher);
        Self { parts: std::array::from_fn(part), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn contains(&self, key: &K) -> bool {
        self.parts[Self::part(key)].contains(key)
    }

    /// Says whether the key is new.
    pub fn insert(&mut self, key: K) -> bool {
        let new = self.parts[Self::part(&key)].insert(key);
        self.len += usize::from(new);
        new
    }

    /// From bits that the sets themselves do not use.
    fn part(key: &K) -> usize {
        (FxBuildHasher.hash_one(key) >> 40) as usize % PARTS
    }
}
