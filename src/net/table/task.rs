//! Runs one table: takes its inputs in order, stores what they change, and only then lets the replies go.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::mpsc,
    task::{JoinSet, spawn_blocking},
    time::{Instant, sleep},
};

use super::{Arrival, Table};
use crate::{
    cards::Secret,
    games, message,
    message::{Describe, Message},
    net::{
        Shelf,
        peer::{Peer, PeerId},
        protocol::{Reply, Request, Stage},
    },
    play::{Answer, AttemptId},
    search::Cancel,
};

const INBOX: usize = 32;
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// What a host gives its tables.
#[derive(Clone)]
pub struct Services {
    pub shelf: Arc<dyn Shelf>,
    pub log: Arc<dyn Fn(Message) + Send + Sync>,
}

pub enum Input {
    Arrive(Arrival),
    Request(Peer, Request),
    Lost(PeerId),
}

enum JobResult {
    Deal(Secret),
    Move(AttemptId, Answer),
}

struct Task {
    table: Table,
    services: Services,
    jobs: JoinSet<JobResult>,
    is_finding_deal: bool,
    unattended: Duration,
}

/// The table has been `unattended` for so long already.
pub fn spawn(table: Table, services: Services, unattended: Duration) -> mpsc::Sender<Input> {
    let (sender, inbox) = mpsc::channel(INBOX);
    tokio::spawn(Task { table, services, jobs: JoinSet::new(), is_finding_deal: false, unattended }.run(inbox));
    sender
}

impl Task {
    async fn run(mut self, mut inbox: mpsc::Receiver<Input>) {
        let mut last_tick = Instant::now();
        while !self.table.is_closed {
            let wait = self.table.next_tick().unwrap_or_else(|| self.time_kept().saturating_sub(self.unattended));
            let (input, result) = tokio::select! {
                Some(input) = inbox.recv() => (Some(input), None),
                Some(result) = self.jobs.join_next() => (None, result.ok()),
                () = sleep(wait) => (None, None),
            };
            let stage = self.table.stage;
            let now = Instant::now();
            self.pass_time(now - last_tick);
            last_tick = now;
            match input {
                Some(Input::Arrive(arrival)) => self.table.arrive(arrival),
                Some(Input::Request(peer, request)) => self.table.take_request(peer, request),
                Some(Input::Lost(peer)) => self.table.lose(peer),
                None if self.unattended >= self.time_kept() => self.table.close(),
                None => {}
            }
            self.take_result(result);
            self.pass_time(Duration::ZERO);
            self.store_and_send().await;
            if stage != Stage::Over && self.table.stage == Stage::Over {
                (self.services.log)(message!("log-game-over", table = self.table.id.to_string()));
            }
        }
        (self.services.log)(message!("log-closed", table = self.table.id.to_string()));
    }

    fn time_kept(&self) -> Duration {
        if self.table.deal.is_some() { self.table.limits.abandoned_table } else { self.table.limits.abandoned_lobby }
    }

    fn pass_time(&mut self, elapsed: Duration) {
        self.unattended = if self.table.is_attended() { Duration::ZERO } else { self.unattended + elapsed };
        for (attempt, job) in self.table.tick(elapsed) {
            self.jobs.spawn_blocking(move || JobResult::Move(attempt, job.run(&Cancel::default())));
        }
        if self.table.stage == Stage::Dealing && !self.is_finding_deal {
            self.is_finding_deal = true;
            let options = self.table.options.clone();
            self.jobs.spawn_blocking(move || JobResult::Deal(games::find_winnable_secret(&options)));
        }
    }

    fn take_result(&mut self, result: Option<JobResult>) {
        match result {
            Some(JobResult::Deal(secret)) => {
                self.is_finding_deal = false;
                self.table.deal_from(Some(secret));
            }
            Some(JobResult::Move(attempt, answer)) => self.table.deliver(attempt, answer),
            // The search for a winnable deal has died, and any deal is better than none.
            None if self.is_finding_deal && self.jobs.is_empty() => {
                self.take_result(Some(JobResult::Deal(Secret::random())))
            }
            None => {}
        }
    }

    async fn store_and_send(&mut self) {
        let (id, is_closed) = (self.table.id, self.table.is_closed);
        let lines = Arc::<str>::from(std::mem::take(&mut self.table.outbox.lines));
        let mut has_told = false;
        while is_closed || !lines.is_empty() {
            let (storage, lines) = (Arc::clone(&self.services.shelf), Arc::clone(&lines));
            let stored =
                spawn_blocking(move || if is_closed { storage.remove(id) } else { storage.append(id, &lines) }).await;
            let Err(fault) = stored.unwrap_or_else(|died| Err(died.into())) else { break };
            if !has_told {
                has_told = true;
                self.tell_of_stall(&fault.describe());
                (self.services.log)(message!("log-cannot-store", table = id.to_string(), fault = fault));
            }
            sleep(RETRY_AFTER).await;
        }
        self.table.outbox.release_replies();
    }

    fn tell_of_stall(&self, fault: &Message) {
        for peer in self.table.chairs.iter().filter_map(|chair| chair.peer.as_ref()) {
            peer.send(&Reply::Stalled { reason: (self.table.say)(fault, &peer.languages) }, false);
        }
    }
}
