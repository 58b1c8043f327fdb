//! The append-only log of results, one JSON object a line.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, BufRead, BufReader, Write},
    path::PathBuf,
    time::Duration,
};

use jiff::Timestamp;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::home::{self, Home};
use crate::{
    cards::DealNumber,
    play::{AttemptId, DealChoice, GameKind, GameState, Mark, Outcome, Position},
};

const FORMAT: u32 = 1;

/// How one attempt ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    pub attempt: AttemptId,
    pub game: GameKind,
    pub options: String,
    pub deal: Option<DealNumber>,
    pub chosen: DealChoice,
    pub outcome: Outcome,
    /// Played to its end, and not given up.
    pub finished: bool,
    pub ended: Timestamp,
    pub millis: u64,
    pub moves: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u32>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub marks: BTreeSet<Mark>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    /// Derived on reading: neither a written-out position nor a replay of a deal already won.
    #[serde(skip)]
    pub counts: bool,
}

impl Record {
    /// The result of a started game: its outcome, or a loss if it has none yet.
    pub fn of(game: &GameState) -> Option<Self> {
        let (rounds, players) = match game.position() {
            Position::Patience(position) => (position.rules().round(), Vec::new()),
            Position::FiveCrowns(position) => {
                position.setup().people().next()?;
                (Some(position.round() as u32 + 1), position.setup().seats().map(|seat| game.seat_name(seat)).collect())
            }
        };
        Some(Self {
            format: FORMAT,
            attempt: game.attempt.id?,
            game: game.kind,
            options: game.options.to_string(),
            deal: game.number.filter(|_| !game.starts_written),
            chosen: game.attempt.chosen,
            outcome: game.outcome().unwrap_or(Outcome::Lost),
            finished: game.outcome().is_some(),
            ended: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            millis: game.attempt.clock.as_millis() as u64,
            moves: game.move_count() as u32,
            score: game.score(),
            rounds,
            marks: game.attempt.marks.clone(),
            players,
            counts: false,
        })
    }

    pub fn time(&self) -> Duration {
        Duration::from_millis(self.millis)
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// The local date and time at which it ended.
    pub fn local_time(&self) -> jiff::civil::DateTime {
        jiff::tz::TimeZone::system().to_datetime(self.ended)
    }

    fn from_line(line: &[u8]) -> Option<Self> {
        let text = str::from_utf8(line).ok()?.trim_start_matches('\u{feff}');
        serde_json::from_str(text).ok().filter(|record: &Self| record.format <= FORMAT)
    }
}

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
        let mut option_sets: Vec<String> = Vec::new();
        for_each_line(home, |line| match Record::from_line(line) {
            Some(mut record) if attempts.insert(record.attempt) => {
                let options = option_sets.iter().position(|known| *known == record.options).unwrap_or_else(|| {
                    option_sets.push(record.options.clone());
                    option_sets.len() - 1
                });
                let deal = (record.game, options, record.deal);
                record.counts = !record.marks.contains(&Mark::Written) && !deals_won.contains(&deal);
                if record.counts && record.is_won() {
                    deals_won.insert(deal);
                }
                log.records.push(record);
            }
            Some(_) => {}
            None => log.unread_lines += usize::from(!line.trim_ascii().is_empty()),
        })?;
        Ok(log)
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
            let mut file = File::options().create(true).append(true).open(home.results())?;
            let length = file.metadata()?.len();
            // A full disk may take half of the line, which must not stay.
            file.write_all(line.as_bytes()).and_then(|()| file.sync_data()).inspect_err(|_| drop(file.set_len(length)))
        })
    }

    /// Starts the log afresh, and says where the old one is kept.
    pub fn reset(home: &Home) -> io::Result<PathBuf> {
        home.alone("results", || {
            let backup = home::name_beside(&home.results(), "backup");
            fs::rename(home.results(), &backup).map(|()| backup)
        })
    }

    /// What to tell the player of lines that could not be read.
    pub fn warning(&self) -> Option<String> {
        let lines = crate::text::count(self.unread_lines, "line");
        (self.unread_lines > 0).then(|| format!("{lines} of results.jsonl could not be read (damaged, or from a newer Cardroom). All other results are counted."))
    }
}

fn for_each_line(home: &Home, mut visit: impl FnMut(&[u8])) -> io::Result<()> {
    let mut reader = match File::open(home.results()) {
        Ok(file) => BufReader::with_capacity(1 << 16, file),
        Err(error) if home::is_absent(&error) => return Ok(()),
        Err(error) => return Err(error),
    };
    let mut line = Vec::new();
    while reader.read_until(b'\n', &mut line)? > 0 {
        visit(&line);
        line.clear();
    }
    Ok(())
}
