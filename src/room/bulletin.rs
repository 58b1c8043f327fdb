//! What the log of results says of the game on the table, read afresh beside the window whenever that may have changed.

use std::{io, path::Path};

use super::Results;
use crate::{
    background::{self, Task, Wake},
    message,
    message::Message,
    patience::Position,
    play::Game,
    search::{Budget, Cancel},
    store::{self, Digest, Log, PassingState, Record},
};

/// The positions that the solver may spend on its count of moves.
const SOLVING: u64 = 400_000;

struct Reading {
    digest: Digest,
    would_count: bool,
    lacks_win: bool,
    result: Option<Record>,
    news: Vec<Message>,
    unread_lines: usize,
    warning: Option<Message>,
}

#[derive(Default)]
pub struct Bulletin {
    /// `None` until the log has first been read.
    digest: Option<Digest>,
    /// As far as the log tells, the game's result would stay out of the totals.
    pub(super) would_not_count: bool,
    /// The game is won, and the log has it as lost.
    pub(super) lacks_win: bool,
    /// What the statistics hold of a game that is over.
    pub result: Option<Record>,
    /// Of that result.
    pub news: Vec<Message>,
    /// How many moves the solver takes for a game that has been won.
    pub solvers_count: Option<usize>,
    reading: Option<Task<io::Result<Reading>>>,
    solving: Option<Task<Option<usize>>>,
    has_told_of_unreadable_log: bool,
}

impl Bulletin {
    pub fn digest(&self) -> Option<&Digest> {
        self.digest.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some() || self.solving.is_some()
    }

    pub(super) fn follow(&mut self, game: &Game, results: &Results, wake: &Wake) {
        self.would_not_count = false;
        self.lacks_win = false;
        self.result = None;
        self.news.clear();
        self.solvers_count = None;
        let copy = game.clone();
        self.reading = Some(results.with_whole_log(move |home| Ok(read(&Log::read(home)?, &copy))));
        self.solving = None;
        if game.outcome().is_some()
            && let Some(start) = first_position(game)
        {
            self.solving = Some(Task::spawn(wake, move |cancel| count_moves(&start, cancel)));
        }
    }

    /// Returns what the player should be told of the log.
    pub(super) fn poll(&mut self, passing: &mut PassingState, log: &Path) -> Option<Message> {
        if let Some(count) = background::finished(&mut self.solving) {
            self.solvers_count = count.ok().flatten();
        }
        match background::finished_or_failed(&mut self.reading)? {
            Ok(reading) => {
                self.digest = Some(reading.digest);
                self.would_not_count = !reading.would_count;
                self.lacks_win = reading.lacks_win;
                self.result = reading.result;
                self.news = reading.news;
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

fn read(log: &Log, game: &Game) -> Reading {
    let logged = log.of_attempt(game);
    // An attempt that was undone after its result and won again has no news.
    let fresh = logged.filter(|record| game.outcome().is_some() && record.is_ending_of(game));
    Reading {
        lacks_win: game.is_won() && logged.is_some_and(|record| !record.is_won()),
        result: if game.outcome().is_some() { log.result_of(game) } else { None },
        digest: Digest::of(log),
        would_count: log.would_count(game),
        news: fresh.map(|record| store::news_of(log, record.attempt)).unwrap_or_default(),
        unread_lines: log.unread_lines,
        warning: log.warning(),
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
