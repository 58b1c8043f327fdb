//! Work that runs beside the window.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
};

/// Tells the window that there is something new to show.
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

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

/// One job on a thread of its own. Dropping it cancels the job without waiting, and its answer is
/// then never seen.
pub struct Task<T> {
    answers: mpsc::Receiver<T>,
    answer: Option<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(wake: &Wake, job: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let (sender, answers) = mpsc::channel();
        let (cancel, wake) = (Cancel::default(), Arc::clone(wake));
        let flag = cancel.clone();
        thread::spawn(move || {
            if sender.send(job(&flag)).is_ok() {
                wake();
            }
        });
        Self { answers, answer: None, cancel }
    }

    /// The answer, once there is one.
    pub fn peek(&mut self) -> Option<&T> {
        self.answer = self.take();
        self.answer.as_ref()
    }

    /// Hands over the answer, once there is one.
    pub fn take(&mut self) -> Option<T> {
        self.answer.take().or_else(|| self.answers.try_recv().ok())
    }
}

/// Takes the answer of the task in `slot` and empties the slot, if the task has finished.
pub(crate) fn finished<T: Send + 'static>(slot: &mut Option<Task<T>>) -> Option<T> {
    let answer = slot.as_mut()?.take()?;
    *slot = None;
    Some(answer)
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.set();
    }
}
