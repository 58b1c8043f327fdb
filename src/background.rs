//! Work that runs beside the window.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, mpsc},
    thread,
};

use crate::engine::{
    message,
    message::{Describe, Message},
    search::Cancel,
};

/// Tells the window that there is something new to show.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// The answer of a job that panicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Died;

impl Describe for Died {
    fn describe(&self) -> Message {
        message!("fault-job-died")
    }
}

/// One job on a thread of its own. Dropping it cancels the job without waiting, and its answer is
/// then never seen.
pub struct Task<T> {
    answers: mpsc::Receiver<Result<T, Died>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(wake: &Wake, job: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let (sender, answers) = mpsc::channel();
        let (cancel, wake) = (Cancel::default(), Arc::clone(wake));
        let flag = cancel.clone();
        thread::spawn(move || {
            // The job owns all that it touches, so nothing half-changed outlives a panic.
            let answer = panic::catch_unwind(AssertUnwindSafe(|| job(&flag))).map_err(|_| Died);
            if sender.send(answer).is_ok() {
                wake();
            }
        });
        Self { answers, cancel }
    }

    /// Hands over the answer, once there is one.
    pub fn take(&self) -> Option<Result<T, Died>> {
        self.answers.try_recv().ok()
    }

    pub fn wait(self) -> Result<T, Died> {
        self.answers.recv().unwrap_or(Err(Died))
    }
}

/// Takes the answer of the task in `slot` and empties the slot, if the task has finished.
pub fn finished<T: Send + 'static>(slot: &mut Option<Task<T>>) -> Option<Result<T, Died>> {
    let answer = slot.as_ref()?.take()?;
    *slot = None;
    Some(answer)
}

/// As `finished`, for a job that can fail by itself too.
pub fn finished_or_failed<T, E>(slot: &mut Option<Task<Result<T, E>>>) -> Option<Result<T, Message>>
where
    T: Send + 'static,
    E: Describe + Send + 'static,
{
    Some(match finished(slot)? {
        Ok(answer) => answer.map_err(|fault| fault.describe()),
        Err(died) => Err(died.describe()),
    })
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.set();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_panics_answers_and_wakes() {
        let (sender, woken) = mpsc::channel();
        let wake: Wake = Arc::new(move || sender.send(()).unwrap_or_default());
        let task = Task::<()>::spawn(&wake, |_| panic!("on purpose"));
        assert_eq!((woken.recv(), task.take()), (Ok(()), Some(Err(Died))));
    }
}
