//! The append-only log of results, one JSON object a line.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::PathBuf,
};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Home, Record, disk};
use crate::{
    games::{GameKind, Outcome},
    message,
    message::Message,
    play::{Game, Mark},
};

#[derive(Clone, Debug, Default)]
pub struct Log {
    /// Oldest first, each attempt once.
    pub records: Vec<Record>,
    /// Lines that are damaged or from a newer release. They stay in the file.
    pub unread_lines: usize,
}

impl Log {
    pub fn read(home: &Home) -> io::Result<Self> {
        let mut log = Self::default();
        let (mut attempts, mut deals_won) = (FxHashSet::default(), FxHashSet::default());
        let mut option_sets = OptionSets::default();
        for_each_line(home, |line| {
            let Some(mut record) = Record::from_line(line) else {
                if !line.trim_ascii().is_empty() {
                    log.unread_lines += 1;
                }
                return;
            };
            if !attempts.insert(record.attempt) {
                return;
            }
            let deal = (record.game, option_sets.complete(&mut record), record.deal);
            record.counts = !record.marks.contains(&Mark::Written) && !deals_won.contains(&deal);
            if record.counts && record.outcome == Outcome::Won && record.deal.is_some() {
                deals_won.insert(deal);
            }
            log.records.push(record);
        })?;
        Ok(log)
    }

    /// Whether the result of this game would enter the totals.
    pub fn would_count(&self, game: &Game) -> bool {
        let options = game.options.to_string();
        let rules_it_out = |record: &Record| {
            let is_same_deal =
                record.game == game.kind && record.deal == game.deal_number() && record.options == options;
            Some(record.attempt) == game.attempt.id || (is_same_deal && record.counts && record.outcome == Outcome::Won)
        };
        !self.records.iter().any(rules_it_out)
    }

    /// Adds a result, unless its attempt has one already.
    pub fn append(home: &Home, record: &Record) -> io::Result<()> {
        home.alone("results", || {
            let id = record.attempt.to_string();
            let (mut known, mut torn) = (false, false);
            for_each_line(home, |line| {
                known |= str::from_utf8(line).is_ok_and(|text| text.contains(&id))
                    && Record::from_line(line).is_some_and(|other| other.attempt == record.attempt);
                torn = !line.ends_with(b"\n");
            })?;
            if known {
                return Ok(());
            }
            let line = format!("{}{}\n", if torn { "\n" } else { "" }, serde_json::to_string(record)?);
            disk::append(&home.results(), line.as_bytes())
        })
    }

    /// Starts the log afresh, and says where the old one is kept.
    pub fn reset(home: &Home) -> io::Result<PathBuf> {
        home.alone("results", || {
            let log = disk::followed(&home.results());
            let backup = disk::name_beside(&log, "backup");
            disk::rename(&log, &backup)?;
            Ok(backup)
        })
    }

    /// What to tell the player of lines that could not be read.
    pub fn warning(&self) -> Option<Message> {
        (self.unread_lines > 0).then(|| message!("notice-unread-results", count = self.unread_lines))
    }
}

/// The option sets of a log, each read only once.
#[derive(Default)]
struct OptionSets {
    as_stored: FxHashMap<GameKind, FxHashMap<String, usize>>,
    completed: Vec<String>,
}

impl OptionSets {
    /// Fills in the options that a record leaves out, and returns a number that equal sets share.
    fn complete(&mut self, record: &mut Record) -> usize {
        let known = self.as_stored.entry(record.game).or_default();
        let index = if let Some(&index) = known.get(&record.options) {
            index
        } else {
            let whole = record.typed_options().map_or_else(|| record.options.clone(), |options| options.to_string());
            let index = *known.entry(whole.clone()).or_insert(self.completed.len());
            if index == self.completed.len() {
                self.completed.push(whole);
            }
            known.insert(record.options.clone(), index);
            index
        };
        record.options.clone_from(&self.completed[index]);
        index
    }
}

fn for_each_line(home: &Home, mut visit: impl FnMut(&[u8])) -> io::Result<()> {
    let mut reader = match File::open(home.results()) {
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
