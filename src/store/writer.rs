//! The thread that does all the saving, so that no frame waits for a disk.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use super::{
    Log, Record, Settings, game_file,
    home::{self, Home},
    settings_file::{self, Changes},
};
use crate::{
    background::Wake,
    play::{GameKind, GameState},
};

const RETRY_AFTER: Duration = Duration::from_secs(1);

enum Job {
    Keep {
        original: PathBuf,
        copy: PathBuf,
    },
    Record(Record),
    Save(Box<GameState>),
    Settings(Changes),
    /// Called once all earlier jobs have been tried.
    Notify(Wake),
}

#[derive(Default)]
struct Status {
    unwritten: AtomicUsize,
    trouble: Mutex<Option<String>>,
}

/// Hands jobs to the saving thread. What cannot be written is kept and tried again.
#[derive(Clone)]
pub(crate) struct Writer {
    jobs: mpsc::Sender<Job>,
    status: Arc<Status>,
}

impl Writer {
    pub(crate) fn start(home: Home, wake: Wake) -> Self {
        let (jobs, queue) = mpsc::channel();
        let status = Arc::new(Status::default());
        let shared = Arc::clone(&status);
        thread::spawn(move || serve(&home, &queue, &shared, &wake));
        Self { jobs, status }
    }

    /// Copies a damaged file aside before anything overwrites it, and says under what name.
    pub(crate) fn keep_aside(&self, original: PathBuf) -> PathBuf {
        let copy = home::name_beside(&original, "kept");
        self.send(Job::Keep { original, copy: copy.clone() });
        copy
    }

    pub(crate) fn record(&self, record: Record) {
        self.send(Job::Record(record));
    }

    pub(crate) fn save(&self, game: &GameState) {
        self.send(Job::Save(Box::new(game.clone())));
    }

    pub(crate) fn change_settings(&self, old: &Settings, new: &Settings) {
        self.send(Job::Settings(settings_file::changes(old, new)));
    }

    /// Calls back once everything sent so far has been written or has failed.
    pub(crate) fn notify(&self, call: Wake) {
        self.send(Job::Notify(call));
    }

    /// Waits for the same.
    pub(crate) fn flush(&self) {
        let (sender, done) = mpsc::channel();
        self.notify(Arc::new(move || sender.send(()).unwrap_or_default()));
        done.recv().ok();
    }

    pub(crate) fn has_written_all(&self) -> bool {
        self.status.unwritten.load(Ordering::SeqCst) == 0
    }

    /// Why saving fails, while it does.
    pub(crate) fn trouble(&self) -> Option<String> {
        self.status.trouble.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn send(&self, job: Job) {
        self.status.unwritten.fetch_add(1, Ordering::SeqCst);
        self.jobs.send(job).ok();
    }
}

fn serve(home: &Home, queue: &mpsc::Receiver<Job>, status: &Status, wake: &Wake) {
    let (mut backlog, mut received) = (Backlog::default(), 0);
    loop {
        let first = match queue.recv_timeout(if received == 0 { Duration::MAX } else { RETRY_AFTER }) {
            Ok(job) => Some(job),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let mut waiting = Vec::new();
        for job in first.into_iter().chain(queue.try_iter()) {
            received += 1;
            match job {
                Job::Keep { original, copy } => drop(backlog.to_keep.insert(original, copy)),
                Job::Record(record) => backlog.records.push(record),
                Job::Save(game) => drop(backlog.saves.insert(game.kind, *game)),
                Job::Settings(changes) => backlog.settings.get_or_insert_default().extend(changes),
                Job::Notify(call) => waiting.push(call),
            }
        }
        let trouble = backlog.write(home).map(|error| error.to_string());
        if trouble.is_none() {
            status.unwritten.fetch_sub(std::mem::take(&mut received), Ordering::SeqCst);
        }
        let before =
            std::mem::replace(&mut *status.trouble.lock().unwrap_or_else(PoisonError::into_inner), trouble.clone());
        if before != trouble {
            wake();
        }
        for call in waiting {
            call();
        }
    }
}

#[derive(Default)]
struct Backlog {
    to_keep: BTreeMap<PathBuf, PathBuf>,
    records: Vec<Record>,
    /// Only the latest state of each game matters.
    saves: BTreeMap<GameKind, GameState>,
    settings: Option<Changes>,
}

impl Backlog {
    /// Writes all that it can, and returns the first error.
    ///
    /// A result goes to the log before the save that follows it. Stopped between the two, the game
    /// resumes one move earlier, and the log refuses a second result for the same attempt.
    fn write(&mut self, home: &Home) -> Option<io::Error> {
        let mut first_error = None;
        let mut failed = |outcome: io::Result<()>| {
            outcome.map_err(|error| first_error = first_error.take().or(Some(error))).is_err()
        };
        self.to_keep.retain(|original, copy| failed(keep(original, copy)));
        let mut log_failed = false;
        self.records.retain(|record| {
            log_failed = log_failed || failed(Log::append(home, record));
            log_failed
        });
        self.saves.retain(|&kind, game| {
            let path = home.save(kind);
            let must_wait = self.to_keep.contains_key(&path) || self.records.iter().any(|record| record.game == kind);
            must_wait || failed(save(&path, game))
        });
        if !self.to_keep.contains_key(&home.settings()) {
            self.settings = self.settings.take().filter(|changes| failed(settings_file::apply(home, changes)));
        }
        first_error
    }
}

fn keep(original: &Path, copy: &Path) -> io::Result<()> {
    // A file that cannot even be read can still be moved out of the way.
    let outcome = fs::copy(original, copy).map(drop).or_else(|_| fs::rename(original, copy));
    outcome.or_else(|error| if home::is_absent(&error) { Ok(()) } else { Err(error) })
}

fn save(path: &Path, game: &GameState) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    home::write_whole(path, game_file::save_text(game).as_bytes())
}
