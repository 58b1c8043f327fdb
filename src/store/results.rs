//! The append-only log of results, one JSON object a line.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use super::{Home, Record, disk, ledger::Ledger};
use crate::engine::{message, message::Message, play::Game};

#[derive(Clone, Debug, Default)]
pub struct Log {
    /// Oldest first, each attempt once.
    pub records: Vec<Record>,
    /// Lines that are damaged or from a newer release. They stay in the file.
    pub unread_lines: usize,
}

impl Log {
    pub fn read(home: &Home) -> io::Result<Self> {
        let mut ledger = Ledger::default();
        // The other log only tells which deals were tried there, and its faults are told by its own reader.
        let note_tried = |line: &[u8]| {
            if let Some(record) = Record::from_line(line) {
                ledger.note_tried_elsewhere(record);
            }
        };
        for_each_line(&home.other_results(), note_tried).ok();
        let mut unread_lines = 0;
        for_each_line(&home.results(), |line| match Record::from_line(line) {
            Some(mut record) => {
                super::migration::complete_result(&mut record);
                ledger.add(record);
            }
            None if line.trim_ascii().is_empty() => {}
            None => unread_lines += 1,
        })?;
        Ok(Self { records: ledger.into_records(), unread_lines })
    }

    fn of_deal<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = &'a Record> {
        let options = game.options.to_string();
        let is_of_deal = move |record: &&Record| {
            record.game == game.kind && record.deal == game.deal_number() && record.options == options
        };
        self.records.iter().filter(|record| record.deal.is_some()).filter(is_of_deal)
    }

    pub fn of_attempt(&self, game: &Game) -> Option<&Record> {
        self.records.iter().find(|record| Some(record.attempt) == game.attempt.id)
    }

    /// Whether the result of this game would add to the totals.
    pub fn would_count(&self, game: &Game) -> bool {
        self.of_attempt(game).is_none() && !self.of_deal(game).any(|record| record.counts && record.is_won())
    }

    /// The result of a game that is over, also while it waits to be written.
    pub fn result_of(&self, game: &Game) -> Option<Record> {
        let own = Record::of(game)?;
        Some(match self.of_attempt(game) {
            Some(logged) if !logged.leaves_room_for(&own) => logged.clone(),
            Some(logged) => Record { counts: logged.counts, is_first: logged.is_first, ..own },
            None => Record { counts: self.would_count(game), is_first: self.of_deal(game).next().is_none(), ..own },
        })
    }

    /// Whether `append` would add it.
    pub(super) fn has_room_for(home: &Home, record: &Record) -> io::Result<bool> {
        Ok(End::for_adding(home, record)?.has_room)
    }

    /// Adds a result, unless its attempt has one that stands.
    pub fn append(home: &Home, record: &Record) -> io::Result<()> {
        home.alone("results", || {
            let end = End::for_adding(home, record)?;
            if !end.has_room {
                return Ok(());
            }
            let line = format!("{}{}\n", if end.is_torn { "\n" } else { "" }, serde_json::to_string(record)?);
            disk::append(&home.results(), line.as_bytes())
        })
    }

    /// Starts the log afresh, and says where the old one is kept.
    pub fn reset(home: &Home) -> io::Result<PathBuf> {
        home.alone("results", || {
            let log = disk::followed(&home.results());
            let backup = disk::name_beside(&log, "backup");
            disk::rename(&log, &backup)?;
            if home.pad_log().exists() {
                disk::rename(&home.pad_log(), &disk::name_beside(&home.pad_log(), "backup"))?;
            }
            Ok(backup)
        })
    }

    /// What to tell the player of lines that could not be read.
    pub fn warning(&self) -> Option<Message> {
        (self.unread_lines > 0).then(|| message!("notice-unread-results", count = self.unread_lines))
    }
}

/// What one must know of the log to add a result to it.
struct End {
    has_room: bool,
    is_torn: bool,
}

impl End {
    fn for_adding(home: &Home, record: &Record) -> io::Result<Self> {
        let id = record.attempt.to_string();
        let mut end = Self { has_room: true, is_torn: false };
        for_each_line(&home.results(), |line| {
            // Looking for the id is far quicker than reading every line.
            if str::from_utf8(line).is_ok_and(|text| text.contains(&id))
                && let Some(earlier) = Record::from_line(line)
            {
                end.has_room &= earlier.leaves_room_for(record);
            }
            end.is_torn = !line.ends_with(b"\n");
        })?;
        Ok(end)
    }
}

fn for_each_line(path: &Path, mut visit: impl FnMut(&[u8])) -> io::Result<()> {
    let mut reader = match File::open(path) {
        Ok(file) => BufReader::with_capacity(1 << 16, file),
        Err(error) if disk::is_absent(&error) => return Ok(()),
        Err(error) => return Err(error),
    };
    let mut line = Vec::new();
    while reader.read_until(b'\n', &mut line)? > 0 {
        visit(&line);
        line.clear();
    }
    Ok(())
}
