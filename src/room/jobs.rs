//! Runs a game's jobs, each on a thread of its own.

use std::time::Duration;

use crate::engine::{
    background::{Died, Task, Wake},
    play::{Answer, Event, GameState, JobId},
};

#[derive(Default)]
pub(super) struct Jobs {
    running: Vec<(JobId, Task<Answer>)>,
}

impl Jobs {
    /// Lets time pass in the game, delivers the answers that are in, and starts and cancels what it asks.
    pub(super) fn poll(&mut self, state: &mut GameState, elapsed: Duration, wake: &Wake) -> Vec<Event> {
        self.tick(state, elapsed, wake);
        let mut events = Vec::new();
        for (id, task) in std::mem::take(&mut self.running) {
            let Some(answer) = task.take() else {
                self.running.push((id, task));
                continue;
            };
            let happened = state.deliver(answer.unwrap_or_else(|Died| id.failed()));
            events.extend(happened);
        }
        if !events.is_empty() {
            self.tick(state, Duration::ZERO, wake);
        }
        events
    }

    fn tick(&mut self, state: &mut GameState, elapsed: Duration, wake: &Wake) {
        self.running.retain(|&(id, _)| state.awaits(id));
        for job in state.tick(elapsed) {
            self.running.push((job.id, Task::spawn(wake, move |cancel| job.run(cancel))));
        }
    }
}
