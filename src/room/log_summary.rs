//! What the log of results says, of all games and of the one on the table. It is read afresh beside the window whenever
//! that may have changed.

use std::{io, path::Path};

use super::Results;
use crate::engine::{
    background::{self, Task},
    message,
    message::Message,
    patience::Position,
    play::{Game, Slot},
    search::{Budget, Cancel},
    store::{self, Digest, Log, PassingState, Record},
};

/// The positions that the solver may spend on its count of moves.
const SOLVING: u64 = 400_000;

/// What the log holds of the game on the table.
#[derive(Default)]
pub struct Logged {
    /// Its result would stay out of the totals.
    pub(super) would_not_count: bool,
    /// It is won, and the log has it as lost.
    pub(super) lacks_win: bool,
    /// Of a game that is over.
    pub result: Option<Record>,
    /// The result is of the ending on the table, and not of one that was undone.
    pub is_of_this_ending: bool,
    pub news: Vec<Message>,
}

struct LogReading {
    digest: Digest,
    logged: Logged,
    unread_lines: usize,
    warning: Option<Message>,
}

#[derive(Default)]
pub struct LogSummary {
    /// `None` until the log has first been read.
    digest: Option<Digest>,
    pub logged: Logged,
    /// How many moves the solver takes for a game that has been won.
    pub solvers_count: Option<usize>,
    reading: Option<Task<io::Result<LogReading>>>,
    solving: Option<Task<Option<usize>>>,
    has_told_of_unreadable_log: bool,
}

impl LogSummary {
    pub fn digest(&self) -> Option<&Digest> {
        self.digest.as_ref()
    }

    /// The first win of a Daily Deal.
    pub fn daily_win(&self, slot: Slot) -> Option<&Record> {
        let Slot::Daily(series, day) = slot else { return None };
        self.digest()?.win(series, day)
    }

    #[cfg(feature = "internal")]
    pub fn is_busy(&self) -> bool {
        self.reading.is_some() || self.solving.is_some()
    }

    pub(super) fn reread(&mut self, game: Option<&Game>, results: &Results) {
        self.logged = Logged::default();
        self.solvers_count = None;
        let copy = game.cloned();
        self.reading = Some(results.with_whole_log(move |home| Ok(read(&Log::read(home)?, copy.as_ref()))));
        let start = game.filter(|game| game.outcome().is_some()).and_then(first_position);
        self.solving = start.map(|start| Task::spawn(&results.wake, move |cancel| count_moves(&start, cancel)));
    }

    /// Returns what the player should be told of the log.
    pub(super) fn poll(&mut self, passing: &mut PassingState, log: &Path) -> Option<Message> {
        if let Some(count) = background::finished(&mut self.solving) {
            self.solvers_count = count.ok().flatten();
        }
        match background::finished_or_failed(&mut self.reading)? {
            Ok(reading) => {
                self.digest = Some(reading.digest);
                self.logged = reading.logged;
                let known = std::mem::replace(&mut passing.known_unread_results, reading.unread_lines);
                if known == reading.unread_lines { None } else { reading.warning }
            }
            Err(_) if self.has_told_of_unreadable_log => None,
            Err(fault) => {
                self.has_told_of_unreadable_log = true;
                Some(message!("notice-results-unreadable", path = log, fault = fault))
            }
        }
    }
}

fn read(log: &Log, game: Option<&Game>) -> LogReading {
    let logged = game.map(|game| logged(log, game)).unwrap_or_default();
    LogReading { digest: Digest::of(log), logged, unread_lines: log.unread_lines, warning: log.warning() }
}

fn logged(log: &Log, game: &Game) -> Logged {
    let (own, is_over) = (log.of_attempt(game), game.outcome().is_some());
    // An attempt that was undone after its result and won again has no news.
    let fresh = own.filter(|record| is_over && record.is_ending_of(game));
    let result = if is_over { log.result_of(game) } else { None };
    Logged {
        would_not_count: !log.would_count(game),
        lacks_win: game.is_won() && own.is_some_and(|record| !record.is_won()),
        is_of_this_ending: result.as_ref().is_some_and(|result| result.is_ending_of(game)),
        result,
        news: fresh.map(|record| store::news_of(log, record.attempt)).unwrap_or_default(),
    }
}

/// The patience as it lay before the player's first move.
fn first_position(game: &Game) -> Option<Position> {
    game.history.position_after(game.history.opening_len()).patience().cloned()
}

fn count_moves(start: &Position, cancel: &Cancel) -> Option<usize> {
    let mut budget = Budget::unless_cancelled(SOLVING, cancel).for_a_person();
    start.solve(&mut budget).verdict.into_win().map(|line| line.len())
}
