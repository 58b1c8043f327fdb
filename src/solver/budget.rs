use std::time::{Duration, Instant};

use crate::background::Cancel;

/// How much a search may do. A limit in positions repeats on every machine; one in time does not.
#[derive(Clone, Debug)]
pub struct Budget {
    positions_left: u64,
    deadline: Option<Instant>,
    cancel: Cancel,
}

impl Budget {
    pub fn positions(positions: u64) -> Self {
        Self { positions_left: positions, deadline: None, cancel: Cancel::default() }
    }

    pub fn time(limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..Self::positions(u64::MAX) }
    }

    pub fn or_until(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Pays for one position, and says whether the search may go on.
    pub fn spend(&mut self) -> bool {
        if self.positions_left.is_multiple_of(64)
            && (self.cancel.is_set() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline))
        {
            self.positions_left = 0;
        }
        self.positions_left = self.positions_left.saturating_sub(1);
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.positions_left == 0
    }
}
