//! A log of results, solo or together, to be read beside the window.

use std::{io, path::PathBuf};

use crate::engine::{
    background::{Task, Wake},
    store::{Home, Log, Writer},
};

#[derive(Clone)]
pub struct Results {
    pub home: Home,
    pub(super) writer: Writer,
    pub(super) wake: Wake,
}

impl Results {
    pub fn read(&self) -> Task<io::Result<Log>> {
        self.with_whole_log(Log::read)
    }

    /// Starts the log afresh, and says where the old one is kept.
    pub fn reset(&self) -> Task<io::Result<PathBuf>> {
        self.with_whole_log(Log::reset)
    }

    /// Runs a job once all results so far are in the log.
    pub(super) fn with_whole_log<T: Send + 'static>(&self, job: impl FnOnce(&Home) -> T + Send + 'static) -> Task<T> {
        let (home, writer) = (self.home.clone(), self.writer.clone());
        Task::spawn(&self.wake, move |_| {
            writer.flush();
            job(&home)
        })
    }
}
