//! How much a search may do.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// How many positions pass between two looks at whether to stop.
const LOOKS_EVERY: u64 = 64;

/// A flag by which the owner of a job stops it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A limit in positions repeats on every machine. Whoever wants one in time brings the clock.
pub struct Budget {
    /// A person is to follow the line, so a shorter one is worth more thought.
    pub wants_short_line: bool,
    positions_left: u64,
    must_stop: Box<dyn Fn() -> bool + Send>,
}

impl Budget {
    pub fn positions(positions: u64) -> Self {
        Self { wants_short_line: false, positions_left: positions, must_stop: Box::new(|| false) }
    }

    pub fn until(must_stop: impl Fn() -> bool + Send + 'static) -> Self {
        Self { wants_short_line: false, positions_left: u64::MAX, must_stop: Box::new(must_stop) }
    }

    pub fn unless_cancelled(positions: u64, cancel: &Cancel) -> Self {
        let cancel = cancel.clone();
        Self { positions_left: positions, ..Self::until(move || cancel.is_set()) }
    }

    pub fn for_a_person(self) -> Self {
        Self { wants_short_line: true, ..self }
    }

    pub fn positions_left(&self) -> u64 {
        self.positions_left
    }

    /// Pays for one position, and says whether the search may go on.
    pub fn spend(&mut self) -> bool {
        if self.positions_left.is_multiple_of(LOOKS_EVERY) && (self.must_stop)() {
            self.positions_left = 0;
        }
        self.positions_left = self.positions_left.saturating_sub(1);
        !self.is_spent()
    }

    /// Runs a search of at most so many positions, of which each costs as much as `weight` ordinary ones.
    pub fn lend<T>(&mut self, positions: u64, weight: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.positions_left;
        let lent = positions.min(before / weight);
        self.positions_left = lent;
        let found = search(self);
        self.positions_left = if (self.must_stop)() { 0 } else { before - (lent - self.positions_left) * weight };
        found
    }

    pub fn is_spent(&self) -> bool {
        self.positions_left == 0
    }
}
