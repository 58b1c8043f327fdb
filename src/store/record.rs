//! One result, as a line of the log holds it.

use std::{collections::BTreeSet, time::Duration};

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use crate::engine::{
    cards::DealNumber,
    described,
    games::{Daily, DealChoice, GameKind, Options, Outcome, Player, Seat, SeatName},
    play::{AttemptId, Game, Mark, Mode, SeatResult},
};

const FORMAT: u32 = 1;

/// How one attempt ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    pub attempt: AttemptId,
    pub game: GameKind,
    /// Once read, with every option that this release knows, so that adding one splits no history.
    pub options: String,
    pub deal: Option<DealNumber>,
    pub chosen: DealChoice,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// Of a Daily Deal, as the player was shown it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    pub outcome: Outcome,
    /// Played to its end or to a dead end, and not given up.
    pub finished: bool,
    pub ended: Timestamp,
    pub millis: u64,
    pub moves: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score_before_shown: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u32>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub marks: BTreeSet<Mark>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    /// For each of `players`, whether the name was given. The others are only there for people who read the file.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub named: Vec<bool>,
    /// In the order of `players`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<SeatResult>,
    /// Of a race, in the same order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<u8>,
    /// Of a game between machines.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<Mode>,
    /// Derived on reading: neither a written-out position nor a replay of a deal already won.
    #[serde(skip)]
    pub counts: bool,
    /// Derived on reading: no earlier attempt was at the same deal.
    #[serde(skip)]
    pub is_first: bool,
}

described! {
    /// How a game was played: the first of these that holds.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Manner {
        Written => "manner-written",
        StandIn => "manner-stand-in",
        Hint => "manner-hint",
        Undo => "manner-undo",
        Restarted => "manner-restarted",
        Known => "manner-known",
        Again => "manner-again",
        Clean => "manner-unassisted",
    }
}

impl Manner {
    pub fn of(marks: &BTreeSet<Mark>, is_first: bool) -> Self {
        let by_mark = [
            (Mark::Written, Self::Written),
            (Mark::StandIn, Self::StandIn),
            (Mark::Shown, Self::Hint),
            (Mark::Hint, Self::Hint),
            (Mark::Undo, Self::Undo),
            (Mark::Restarted, Self::Restarted),
            (Mark::Known, Self::Known),
        ];
        match by_mark.into_iter().find(|(mark, _)| marks.contains(mark)) {
            Some((_, manner)) => manner,
            None if is_first => Self::Clean,
            None => Self::Again,
        }
    }
}

impl Record {
    /// The result of a started game that a person played: its outcome, or a loss if it has none yet.
    pub fn of(game: &Game) -> Option<Self> {
        let seat = game.people().find(|&seat| seat == game.own_seat())?;
        let mut record = Self {
            format: FORMAT,
            attempt: game.attempt.id?,
            game: game.kind,
            options: game.options.to_string(),
            deal: game.deal_number(),
            chosen: game.attempt.chosen,
            day: game.attempt.day,
            par: None,
            outcome: game.outcome().unwrap_or(Outcome::Lost),
            finished: game.outcome().is_some(),
            ended: now(),
            millis: game.attempt.clock.as_millis() as u64,
            moves: game.move_count() as u32,
            score: game.score(seat),
            score_before_shown: game.score_before_shown(),
            rounds: game.position().rounds(),
            marks: game.marks(),
            players: Vec::new(),
            named: Vec::new(),
            seats: game.seat_results(),
            places: Vec::new(),
            table: None,
            counts: false,
            is_first: false,
        };
        record.par = record.daily().and_then(|(series, day)| series.par(day));
        if game.seats().count() > 1 {
            record.set_names(&game.seat_names());
        }
        Some(record)
    }

    pub fn set_names(&mut self, names: &[SeatName]) {
        self.players = names.iter().map(ToString::to_string).collect();
        self.named = names.iter().map(|name| matches!(name, SeatName::Given(_))).collect();
    }

    /// Between machines every person has a name.
    pub(super) fn default_name(&self, seat: Seat, players: &[Player]) -> SeatName {
        if self.table.is_some() { SeatName::Computer(seat) } else { SeatName::default_of(seat, players) }
    }

    pub fn names(&self) -> Vec<SeatName> {
        let options = self.typed_options();
        let players = options.as_ref().map_or(&[][..], Options::players);
        let name_of = |seat: usize| match (self.named.get(seat), players.get(seat)) {
            (Some(false), Some(_)) => self.default_name(Seat(seat), players),
            _ => SeatName::Given(self.players[seat].clone()),
        };
        (0..self.players.len()).map(name_of).collect()
    }

    /// The start of a result at a table with others, of which only the host's word is known.
    pub fn of_table(attempt: AttemptId, game: GameKind, options: &Options, outcome: Outcome) -> Self {
        Self {
            format: FORMAT,
            attempt,
            game,
            options: options.to_string(),
            deal: None,
            chosen: DealChoice::Any,
            day: None,
            par: None,
            outcome,
            finished: true,
            ended: now(),
            millis: 0,
            moves: 0,
            score: None,
            score_before_shown: None,
            rounds: None,
            marks: BTreeSet::new(),
            players: Vec::new(),
            named: Vec::new(),
            seats: Vec::new(),
            places: Vec::new(),
            table: None,
            counts: false,
            is_first: false,
        }
    }

    /// `None` if they are those of a newer release.
    pub fn typed_options(&self) -> Option<Options> {
        self.game.default_options().with(&self.options).ok()
    }

    pub fn time(&self) -> Duration {
        Duration::from_millis(self.millis)
    }

    /// A game that Show Me played in is not won.
    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won && !self.marks.contains(&Mark::Shown)
    }

    pub fn manner(&self) -> Manner {
        Manner::of(&self.marks, self.is_first)
    }

    /// What the statistics count as a win without undo or hint.
    pub fn is_clean_win(&self) -> bool {
        self.counts && self.is_won() && self.finished && self.manner() == Manner::Clean
    }

    /// Whether the player made the moves.
    pub fn is_own_play(&self) -> bool {
        !self.marks.contains(&Mark::Shown) && !self.marks.contains(&Mark::StandIn)
    }

    pub fn may_set_record(&self) -> bool {
        self.is_first && self.finished && self.is_own_play()
    }

    /// Whether a log that holds this has a use for `later`. An attempt has one result, which only a win replaces.
    pub fn leaves_room_for(&self, later: &Self) -> bool {
        self.attempt != later.attempt || (later.is_won() && !self.is_won())
    }

    /// Whether it is of the game just as that stands.
    pub fn is_ending_of(&self, game: &Game) -> bool {
        self.moves as usize == game.move_count() && u128::from(self.millis) == game.attempt.clock.as_millis()
    }

    /// What it adds to a bank.
    pub fn winnings(&self) -> i32 {
        let own_score = if self.marks.contains(&Mark::Shown) { self.score_before_shown } else { self.score };
        own_score.unwrap_or(0)
    }

    /// The local date and time at which it ended.
    pub fn local_time(&self) -> jiff::civil::DateTime {
        jiff::tz::TimeZone::system().to_datetime(self.ended)
    }

    /// Which Daily Deal it was.
    pub fn daily(&self) -> Option<(Daily, Date)> {
        let day = self.day?;
        Some((self.series()?, day))
    }

    pub(super) fn series(&self) -> Option<Daily> {
        if self.chosen == DealChoice::Daily { Daily::with_options(self.game, &self.typed_options()?) } else { None }
    }

    pub fn from_line(line: &[u8]) -> Option<Self> {
        let text = str::from_utf8(line).ok()?.trim_start_matches('\u{feff}');
        serde_json::from_str(text).ok().filter(|record: &Self| record.format <= FORMAT)
    }
}

fn now() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default()
}
