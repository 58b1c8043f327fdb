//! The few threads on which a host's tables think, apart from those that pass messages and write journals.

use std::{io, thread};

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

use crate::engine::{background::Died, search::Cancel};

/// Each search may take some tens of megabytes.
const MOST_SEARCHES: usize = 2;

pub(super) struct Workers(ThreadPool);

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.set();
    }
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

impl Workers {
    /// For computers' moves, which are short and which people wait for.
    pub(super) fn for_moves() -> io::Result<Self> {
        Self::start(cores())
    }

    /// For winnable deals, dead ends and outlooks. They leave a core to the tables that are being played.
    pub(super) fn for_searches() -> io::Result<Self> {
        Self::start((cores() - 1).clamp(1, MOST_SEARCHES))
    }

    fn start(threads: usize) -> io::Result<Self> {
        // Whoever waits for a job that panics learns of it by getting no answer.
        let pool = ThreadPoolBuilder::new().num_threads(threads).panic_handler(drop).build();
        pool.map(Self).map_err(io::Error::other)
    }

    /// Jobs run in the order in which they come. One that is no longer awaited is cancelled.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Result<T, Died> {
        let (sender, answer) = oneshot::channel();
        let guard = CancelOnDrop(Cancel::default());
        let cancel = guard.0.clone();
        self.0.spawn_fifo(move || {
            if !cancel.is_set() {
                sender.send(job(&cancel)).ok();
            }
        });
        answer.await.map_err(|_| Died)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test]
    async fn a_job_that_dies_or_is_abandoned_holds_up_no_other() -> io::Result<()> {
        let workers = Workers::start(1)?;
        assert_eq!(workers.run::<()>(|_| panic!("on purpose")).await, Err(Died));
        let endless = workers.run(|cancel| {
            while !cancel.is_set() {
                thread::yield_now();
            }
        });
        assert!(tokio::time::timeout(Duration::from_millis(5), endless).await.is_err());
        assert_eq!(workers.run(|_| 7).await, Ok(7));
        Ok(())
    }
}
