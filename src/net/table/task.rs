//! Runs one table: takes its inputs in order, stores what they change, and only then lets the replies go.

use std::{io, path::PathBuf, sync::Arc, time::Duration};

use jiff::Timestamp;
use tokio::{
    sync::mpsc,
    task::{AbortHandle, JoinSet, spawn_blocking},
    time::{Instant, sleep},
};

use super::{Arrival, HostedTable, Services, restoring};
use crate::engine::{
    background::Died,
    cards::Secret,
    games::{DealChoice, Options, SecretSearch},
    message,
    message::{Describe, Message},
    net::{
        TableId,
        ended::EndedTable,
        journal::Entry,
        peer::{Outgoing, Peer, PeerId},
        protocol::{Fate, Reply, Request, Stage, Terms},
        workers::Workers,
    },
    play::{Answer, AttemptId, JobId},
    search::Cancel,
};

const INBOX: usize = 32;
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// While people sit at a table without a move, its journal says so this often.
const ATTENDANCE_NOTED_EVERY: Duration = Duration::from_hours(1);

pub enum TableInput {
    Arrive(Arrival),
    Request(Peer, Request),
    Lost(PeerId),
}

enum JobResult {
    Deal(Terms, Secret, DealChoice),
    Answer(AttemptId, Answer),
}

struct TableTask {
    table: HostedTable,
    services: Arc<Services>,
    /// Dropping it cancels them.
    jobs: JoinSet<JobResult>,
    /// Those of them that the referee has handed out, and the search for a deal.
    thinking: Vec<(AttemptId, JobId, AbortHandle)>,
    finding_deal: Option<AbortHandle>,
    unattended: Duration,
}

pub fn spawn(table: HostedTable, services: Arc<Services>) -> mpsc::Sender<TableInput> {
    let (sender, inbox) = mpsc::channel(INBOX);
    tokio::spawn(TableTask::new(table, services, Duration::ZERO).run(inbox));
    sender
}

/// Its guests wait in the inbox until the journal has been read.
pub fn spawn_restored(
    id: TableId,
    path: PathBuf,
    lines: String,
    written: Timestamp,
    services: Arc<Services>,
) -> mpsc::Sender<TableInput> {
    let (sender, inbox) = mpsc::channel(INBOX);
    tokio::spawn(async move {
        let lent = Arc::clone(&services);
        let restored = spawn_blocking(move || restoring::restore(id, &lines, written, &lent)).await;
        match restored.unwrap_or_else(|_| Err(Died.describe())) {
            Ok(table) => {
                (services.log)(message!("log-restored", table = id.to_string()));
                let since_last_line =
                    Duration::try_from(Timestamp::now().duration_since(table.now)).unwrap_or_default();
                TableTask::new(table, services, since_last_line.saturating_sub(ATTENDANCE_NOTED_EVERY))
                    .run(inbox)
                    .await;
            }
            Err(fault) => services.warn_of_unreadable(&path, &fault),
        }
    });
    sender
}

/// If the search dies, any deal is better than none.
async fn find_deal(searches: &Workers, options: Options) -> (Secret, DealChoice) {
    let mut search = SecretSearch::new(options);
    loop {
        match searches.run(move |cancel| (search.try_one(cancel), search)).await {
            Ok((None, rest)) => search = rest,
            Ok((Some(found), _)) => return found,
            Err(Died) => return (Secret::random(), DealChoice::Any),
        }
    }
}

/// A job that dies has an answer too, or the table would wait for ever.
async fn answer_of(workers: &Workers, id: JobId, job: impl FnOnce(&Cancel) -> Answer + Send + 'static) -> Answer {
    workers.run(job).await.unwrap_or_else(|Died| id.failed())
}

impl TableTask {
    fn new(table: HostedTable, services: Arc<Services>, unattended: Duration) -> Self {
        Self { table, services, jobs: JoinSet::new(), thinking: Vec::new(), finding_deal: None, unattended }
    }

    async fn run(mut self, mut inbox: mpsc::Receiver<TableInput>) {
        let mut last_tick = Instant::now();
        while self.table.fate.is_none() && self.unattended < self.time_kept() {
            let wait = self.table.next_tick().unwrap_or_else(|| self.time_kept().saturating_sub(self.unattended));
            let (input, result) = tokio::select! {
                Some(input) = inbox.recv() => (Some(input), None),
                Some(result) = self.jobs.join_next() => (None, result.ok()),
                () = sleep(wait.min(ATTENDANCE_NOTED_EVERY)) => (None, None),
            };
            let now = Instant::now();
            self.take(input, result, now - last_tick).await;
            last_tick = now;
        }
        self.end().await;
    }

    async fn take(&mut self, input: Option<TableInput>, result: Option<JobResult>, elapsed: Duration) {
        let stage = self.table.stage;
        self.table.now = Timestamp::now();
        self.pass_time(elapsed);
        match input {
            Some(TableInput::Arrive(arrival)) => self.table.arrive(arrival),
            Some(TableInput::Request(peer, request)) => self.table.take_request(peer, request),
            Some(TableInput::Lost(peer)) => self.table.lose(peer),
            None => {}
        }
        match result {
            Some(JobResult::Deal(terms, secret, found)) if stage == Stage::Dealing && terms == self.table.terms => {
                self.table.deal_from(Some(secret), Some(found));
            }
            Some(JobResult::Answer(attempt, answer)) => self.table.deliver(attempt, answer),
            Some(JobResult::Deal(..)) | None => {}
        }
        if self.table.fate.is_some() {
            return;
        }
        self.pass_time(Duration::ZERO);
        self.note_attendance();
        self.store_and_send().await;
        if stage != Stage::Over && self.table.stage == Stage::Over {
            (self.services.log)(message!("log-game-over", table = self.table.id.to_string()));
        }
    }

    fn time_kept(&self) -> Duration {
        if self.table.has_dealt { self.table.limits.abandoned_table } else { self.table.limits.abandoned_lobby }
    }

    fn note_attendance(&mut self) {
        let is_recent = |time| self.table.now.duration_since(time).unsigned_abs() < ATTENDANCE_NOTED_EVERY;
        if self.table.is_attended() && !self.table.last_stored.is_some_and(is_recent) {
            self.table.store(Entry::Attended);
        }
    }

    fn pass_time(&mut self, elapsed: Duration) {
        self.unattended = if self.table.is_attended() { Duration::ZERO } else { self.unattended + elapsed };
        self.cancel_stale_jobs();
        for (attempt, job) in self.table.tick(elapsed) {
            let (id, services) = (job.id, Arc::clone(&self.services));
            let running = self.jobs.spawn(async move {
                let workers = if id.is_computers_move() { &services.computers } else { &services.searches };
                JobResult::Answer(attempt, answer_of(workers, id, |cancel| job.run(cancel)).await)
            });
            self.thinking.push((attempt, id, running));
        }
        if self.table.stage == Stage::Dealing && self.finding_deal.is_none() {
            let (services, options, terms) =
                (Arc::clone(&self.services), self.table.options.clone(), self.table.terms.clone());
            self.finding_deal = Some(self.jobs.spawn(async move {
                let (secret, found) = find_deal(&services.searches, options).await;
                JobResult::Deal(terms, secret, found)
            }));
        }
    }

    fn cancel_stale_jobs(&mut self) {
        for (attempt, id, running) in std::mem::take(&mut self.thinking) {
            if self.table.awaits(attempt, id) {
                self.thinking.push((attempt, id, running));
            } else {
                running.abort();
            }
        }
        if self.table.stage != Stage::Dealing
            && let Some(search) = self.finding_deal.take()
        {
            search.abort();
        }
    }

    async fn store_and_send(&mut self) {
        let (id, lines) = (self.table.id, Arc::<str>::from(std::mem::take(&mut self.table.outbox.lines)));
        if !lines.is_empty() {
            self.on_disk(move |services| services.storage.append(id, &lines)).await;
        }
        self.table.outbox.release_replies();
    }

    async fn end(mut self) {
        self.jobs.abort_all();
        let (id, fate) = (self.table.id, self.table.fate.unwrap_or(Fate::Expired));
        self.table.close(fate);
        self.services.ended.add(EndedTable { table: id, key: self.table.key, fate });
        self.on_disk(move |services| {
            // Without the list, a late guest is only told less.
            services.ended.store(&*services.storage).ok();
            services.storage.remove(id)
        })
        .await;
        self.table.outbox.release_replies();
        (self.services.log)(match fate {
            Fate::Closed => message!("log-closed", table = id.to_string()),
            Fate::Expired => message!("log-expired", table = id.to_string()),
        });
    }

    /// The table stands still until the change has been made.
    async fn on_disk(&self, change: impl Fn(&Services) -> io::Result<()> + Clone + Send + 'static) {
        let mut has_told = false;
        loop {
            let (services, change) = (Arc::clone(&self.services), change.clone());
            let changed = spawn_blocking(move || change(&services)).await;
            let Err(fault) = changed.unwrap_or_else(|died| Err(died.into())) else { return };
            if !has_told {
                has_told = true;
                self.tell_of_stall(&fault.describe());
                (self.services.log)(message!("log-cannot-store", table = self.table.id.to_string(), fault = fault));
            }
            sleep(RETRY_AFTER).await;
        }
    }

    fn tell_of_stall(&self, fault: &Message) {
        for peer in self.table.chairs.iter().filter_map(|chair| chair.peer.as_ref()) {
            peer.send(Outgoing::of(&Reply::Stalled { reason: (self.table.say)(fault, &peer.languages) }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        cards::DealNumber,
        games::GameKind,
        play::{Game, GameState},
    };

    #[tokio::test]
    async fn a_computer_whose_job_dies_still_moves() -> io::Result<()> {
        let kind = GameKind::with_id("five-crowns").expect("a game");
        let options = kind.default_options().with("seats=hard+person").expect("options");
        let mut state = GameState::new(Game::deal(kind, options, DealNumber::FIRST, DealChoice::Any));
        let job = state.tick(Duration::from_mins(1)).remove(0);
        state.deliver(answer_of(&Workers::for_moves()?, job.id, |_| panic!("on purpose")).await);
        assert_eq!(state.game().history.played().len(), 1);
        Ok(())
    }
}
