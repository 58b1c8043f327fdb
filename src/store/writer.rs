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
    Home, Log, Record, ScorePad, archive, disk, game_file,
    settings_file::{self, Changes},
};
use crate::engine::{
    background::Wake,
    play::{Game, Slot},
};

const RETRY_AFTER: Duration = Duration::from_secs(1);

enum WriteOrder {
    Keep {
        original: PathBuf,
        copy: PathBuf,
    },
    /// With the game to archive, if the log has room for its result.
    Record(Box<Record>, Option<Box<Game>>),
    Save(Box<Game>),
    Settings(Changes),
    /// Called once all earlier orders have been tried.
    Notify(Wake),
}

/// A file that cannot be written, and why.
#[derive(Clone, Debug)]
pub struct Trouble {
    pub path: PathBuf,
    pub cause: Arc<io::Error>,
    /// The games whose latest moves are on no disk.
    pub unsaved_games: Vec<Slot>,
    /// Whether quitting now would lose anything. A result that waits inside a save is safe.
    pub would_lose: bool,
}

impl PartialEq for Trouble {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path && self.cause.kind() == other.cause.kind() && self.unsaved_games == other.unsaved_games
    }
}

#[derive(Default)]
struct WriterStatus {
    unwritten: AtomicUsize,
    trouble: Mutex<Option<Trouble>>,
}

/// Hands orders to the saving thread. What cannot be written is kept and tried again.
#[derive(Clone)]
pub struct Writer {
    orders: mpsc::Sender<WriteOrder>,
    status: Arc<WriterStatus>,
}

impl Writer {
    pub fn start(home: Home, wake: Wake) -> Self {
        let (orders, queue) = mpsc::channel();
        let status = Arc::new(WriterStatus::default());
        let shared = Arc::clone(&status);
        thread::spawn(move || serve(&home, &queue, &shared, &wake));
        Self { orders, status }
    }

    /// Copies a damaged file aside before anything overwrites it, and says under what name.
    pub fn keep_aside(&self, original: PathBuf) -> PathBuf {
        let copy = disk::name_beside(&original, "kept");
        self.send(WriteOrder::Keep { original, copy: copy.clone() });
        copy
    }

    /// Logs a game's result, and keeps the game as it stood then.
    pub fn record_and_archive(&self, record: Record, game: &Game) {
        let mut game = Box::new(game.clone());
        game.attempt.recorded = true;
        self.send(WriteOrder::Record(Box::new(record), Some(game)));
    }

    pub fn record(&self, record: Record) {
        self.send(WriteOrder::Record(Box::new(record), None));
    }

    pub fn save(&self, game: &Game) {
        self.send(WriteOrder::Save(Box::new(game.clone())));
    }

    /// Of the settings or the passing state.
    pub fn change_settings<T: serde::Serialize>(&self, old: &T, new: &T) {
        self.send(WriteOrder::Settings(Changes::between(old, new)));
    }

    pub fn change_score_pad(&self, old: ScorePad, new: ScorePad) {
        self.send(WriteOrder::Settings(Changes::of_pad(old, new)));
    }

    /// Calls back once everything sent so far has been written or has failed.
    pub fn notify(&self, call: Wake) {
        self.send(WriteOrder::Notify(call));
    }

    /// Waits for the same.
    pub fn flush(&self) {
        let (sender, done) = mpsc::channel();
        self.notify(Arc::new(move || {
            sender.send(()).ok();
        }));
        done.recv().ok();
    }

    pub fn has_written_all(&self) -> bool {
        self.status.unwritten.load(Ordering::SeqCst) == 0
    }

    /// Why saving fails, while it does.
    pub fn trouble(&self) -> Option<Trouble> {
        self.status.trouble.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn send(&self, order: WriteOrder) {
        self.status.unwritten.fetch_add(1, Ordering::SeqCst);
        self.orders.send(order).ok();
    }
}

fn serve(home: &Home, queue: &mpsc::Receiver<WriteOrder>, status: &WriterStatus, wake: &Wake) {
    let mut backlog = Backlog::default();
    let mut received = 0;
    loop {
        let first = match queue.recv_timeout(if received == 0 { Duration::MAX } else { RETRY_AFTER }) {
            Ok(order) => Some(order),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        for order in first.into_iter().chain(queue.try_iter()) {
            backlog.add(home, order);
            received += 1;
        }
        let trouble = backlog.write(home);
        if trouble.is_none() {
            status.unwritten.fetch_sub(received, Ordering::SeqCst);
            received = 0;
        }
        let before =
            std::mem::replace(&mut *status.trouble.lock().unwrap_or_else(PoisonError::into_inner), trouble.clone());
        if before != trouble {
            wake();
        }
        for call in backlog.to_notify.drain(..) {
            call();
        }
    }
}

#[derive(Default)]
struct Backlog {
    to_keep: BTreeMap<PathBuf, PathBuf>,
    to_archive: BTreeMap<PathBuf, Game>,
    records: Vec<Record>,
    /// Only the latest state of each game matters.
    saves: BTreeMap<Slot, Save>,
    settings: Option<Changes>,
    to_notify: Vec<Wake>,
}

struct Save {
    game: Game,
    /// With how many waiting results it is on the disk. It is written again once they are in the log.
    written_with: Option<usize>,
}

impl Backlog {
    fn add(&mut self, home: &Home, order: WriteOrder) {
        match order {
            WriteOrder::Keep { original, copy } => {
                self.to_keep.insert(original, copy);
            }
            WriteOrder::Record(record, game) => {
                let is_news = self.records.iter().all(|waiting| waiting.leaves_room_for(&record))
                    && Log::has_room_for(home, &record).unwrap_or(true);
                if !is_news {
                    return;
                }
                if let Some(game) = game {
                    self.to_archive.insert(home.archived(record.attempt), *game);
                }
                self.records.push(*record);
            }
            WriteOrder::Save(game) => {
                self.saves.insert(game.slot(), Save { game: *game, written_with: None });
            }
            WriteOrder::Settings(changes) => self.settings.get_or_insert_default().add(changes),
            WriteOrder::Notify(call) => self.to_notify.push(call),
        }
    }

    /// Writes all that it can, and returns the first trouble.
    ///
    /// A finished game goes to the archive first, and its result to the log before the save that follows it.
    /// Stopped between the two, the game resumes one move earlier, and the log refuses a second result for the
    /// same attempt. A result that the log does not take waits in the save.
    fn write(&mut self, home: &Home) -> Option<Trouble> {
        let mut troubles = Vec::new();
        let mut note = |path: PathBuf, error| troubles.push((path, error));

        for (original, copy) in std::mem::take(&mut self.to_keep) {
            if let Err(error) = keep(&original, &copy) {
                note(copy.clone(), error);
                self.to_keep.insert(original, copy);
            }
        }
        for (path, game) in std::mem::take(&mut self.to_archive) {
            if let Err(error) = archive::add(&path, &game) {
                note(path.clone(), error);
                self.to_archive.insert(path, game);
            }
        }
        let log_trouble = self.write_results(home).err().map(|error| (home.results(), error));
        for (&slot, save) in &mut self.saves {
            let path = home.save(slot);
            let waiting: Vec<&Record> = self.records.iter().filter(|record| record.game == slot.kind()).collect();
            if save.written_with == Some(waiting.len()) || self.to_keep.contains_key(&path) {
                continue;
            }
            match write_save(&path, &save.game, &waiting) {
                Ok(()) => save.written_with = Some(waiting.len()),
                Err(error) => note(path, error),
            }
        }
        self.saves.retain(|_, save| save.written_with != Some(0));
        if let Some(changes) = &self.settings
            && !self.to_keep.contains_key(&home.settings())
        {
            match settings_file::apply(home, changes) {
                Ok(()) => self.settings = None,
                Err(error) => note(home.settings(), error),
            }
        }
        let would_lose = !troubles.is_empty();
        let (path, cause) = troubles.into_iter().next().or(log_trouble)?;
        let unsaved = self.saves.iter().filter(|(_, save)| save.written_with.is_none());
        Some(Trouble {
            path,
            cause: Arc::new(cause),
            unsaved_games: unsaved.map(|(&slot, _)| slot).collect(),
            would_lose,
        })
    }

    fn write_results(&mut self, home: &Home) -> io::Result<()> {
        while let Some(record) = self.records.first() {
            Log::append(home, record)?;
            self.records.remove(0);
        }
        Ok(())
    }
}

fn keep(original: &Path, copy: &Path) -> io::Result<()> {
    // A file that cannot even be read can still be moved out of the way.
    match fs::copy(original, copy).map(drop).or_else(|_| disk::rename(original, copy)) {
        Err(error) if disk::is_absent(&error) => Ok(()),
        outcome => outcome,
    }
}

fn write_save(path: &Path, game: &Game, waiting: &[&Record]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let results = waiting.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    disk::write_whole(path, game_file::save_text_with_results(game, &results).as_bytes())
}
