//! Figures derived from the log of results. Nothing here is stored.

use std::{collections::BTreeMap, time::Duration};

use serde::Serialize;

use super::Record;
use crate::{
    cards::DealNumber,
    five_crowns::{Level, Setup},
    play::{DealChoice, GameKind, Mark, Outcome},
    text,
};

/// Which results to look at; `None` admits all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub game: Option<GameKind>,
    pub options: Option<String>,
    pub timed: Option<bool>,
    pub chosen: Option<DealChoice>,
}

impl Filter {
    pub fn admits(&self, record: &Record) -> bool {
        self.game.is_none_or(|game| game == record.game)
            && self.options.as_ref().is_none_or(|options| *options == record.options)
            && self.timed.is_none_or(|timed| timed == record.marks.contains(&Mark::Timed))
            && self.chosen.is_none_or(|chosen| chosen == record.chosen)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BestScore {
    pub score: i32,
    pub date: jiff::civil::Date,
    pub deal: Option<DealNumber>,
    pub options: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub played: usize,
    pub won: usize,
    pub tied: usize,
}

/// The figures of one game. Times and moves are those of wins.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub game: GameKind,
    pub options: String,
    #[serde(flatten)]
    pub tally: Tally,
    pub win_rate: Option<f64>,
    pub current_streak: usize,
    pub longest_streak: usize,
    pub best_seconds: Option<f64>,
    pub mean_seconds: Option<f64>,
    pub fewest_moves: Option<u32>,
    pub unassisted_wins: usize,
    pub best_scores: Vec<BestScore>,
    pub mean_score: Option<f64>,
    pub bank: Option<i64>,
    pub fewest_rounds: Option<u32>,
    pub mean_rounds: Option<f64>,
    pub rating: Option<&'static str>,
    pub record_wins: Option<usize>,
    /// By the level of the strongest computer at the table.
    pub against: BTreeMap<String, Tally>,
}

/// One summary for each game and option set that has results.
pub fn summaries(records: &[Record], filter: &Filter) -> Vec<Summary> {
    let mut groups: BTreeMap<(GameKind, &str), Vec<&Record>> = BTreeMap::new();
    for record in records.iter().filter(|record| record.counts && filter.admits(record)) {
        groups.entry((record.game, &record.options)).or_default().push(record);
    }
    groups
        .into_iter()
        .map(|((game, options), group)| Summary { options: options.to_owned(), ..Summary::of(game, group) })
        .collect()
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

impl Tally {
    fn add(&mut self, record: &Record) {
        self.played += 1;
        self.won += usize::from(record.is_won());
        self.tied += usize::from(record.outcome == Outcome::Tied);
    }
}

impl Summary {
    /// Summarises those of one game's records that count, oldest first.
    pub fn of<'a>(game: GameKind, records: impl IntoIterator<Item = &'a Record>) -> Self {
        let records: Vec<&Record> = records.into_iter().filter(|record| record.counts).collect();
        let own: Vec<&Record> = records.iter().copied().filter(|record| !record.marks.contains(&Mark::Shown)).collect();
        let wins = || own.iter().filter(|record| record.is_won());
        let finished = || own.iter().filter(|record| record.finished);
        let set_to = |setting: &'static str| records.iter().filter(move |record| record.options.contains(setting));

        let (mut tally, mut current_streak, mut longest_streak) = (Tally::default(), 0, 0);
        for record in &records {
            tally.add(record);
            current_streak = if record.is_won() { current_streak + 1 } else { 0 };
            longest_streak = longest_streak.max(current_streak);
        }
        let mean_score = mean(finished().filter_map(|record| record.score).map(f64::from));
        Self {
            game,
            options: String::new(),
            tally,
            win_rate: mean(records.iter().map(|record| f64::from(record.is_won()))),
            current_streak,
            longest_streak,
            best_seconds: wins().map(|record| record.time()).min().map(|time| time.as_secs_f64()),
            mean_seconds: mean(wins().map(|record| record.time().as_secs_f64())),
            fewest_moves: wins().map(|record| record.moves).min(),
            unassisted_wins: wins()
                .filter(|record| !record.marks.contains(&Mark::Undo) && !record.marks.contains(&Mark::Hint))
                .count(),
            best_scores: best_scores(game, &own),
            mean_score,
            bank: game.bank_setting.and_then(|setting| {
                set_to(setting).filter_map(|record| record.score).map(i64::from).reduce(|sum, score| sum + score)
            }),
            fewest_rounds: finished().filter_map(|record| record.rounds).min(),
            mean_rounds: mean(finished().filter_map(|record| record.rounds).map(f64::from)),
            rating: game.rating.zip(mean_score).map(|(rate, score)| rate(score.round() as i32)),
            record_wins: game
                .record_setting
                .map(|(setting, _)| set_to(setting).filter(|record| record.is_won()).count()),
            against: against_each_level(game, &records),
        }
    }

    /// The figures that this game has, labelled for people, its headline first.
    pub fn figures(&self) -> Vec<(String, String)> {
        let time = |seconds: f64| text::clock(Duration::from_secs_f64(seconds));
        let best_score = ("Best score", self.best_scores.first().map(|best| best.score.to_string()));
        let mut figures = vec![("Played", Some(self.tally.played.to_string()))];
        if self.game.rating.is_some() {
            figures.extend([
                best_score,
                ("Mean score", self.mean_score.map(|score| format!("{score:.0}"))),
                ("Rating", self.rating.map(text::capitalised)),
                ("Fewest rounds", self.fewest_rounds.map(|rounds| rounds.to_string())),
                ("Mean rounds", self.mean_rounds.map(|rounds| format!("{rounds:.1}"))),
                ("Finished", Some(self.tally.won.to_string())),
            ]);
        } else {
            figures.extend([
                ("Won", Some(self.tally.won.to_string())),
                ("Win rate", self.win_rate.map(|rate| format!("{:.0}%", rate * 100.0))),
                ("Tied", (self.tally.tied > 0).then(|| self.tally.tied.to_string())),
                best_score,
            ]);
        }
        figures
            .extend(self.game.record_setting.map(|(_, label)| (label, self.record_wins.map(|wins| wins.to_string()))));
        figures.extend([
            ("Vegas bank", self.bank.map(|bank| format!("{bank:+}"))),
            ("Current streak", Some(self.current_streak.to_string())),
            ("Longest streak", Some(self.longest_streak.to_string())),
            ("Best time", self.best_seconds.map(time)),
            ("Mean time", self.mean_seconds.map(time)),
            ("Fewest moves", self.fewest_moves.map(|moves| moves.to_string())),
            ("Wins without undo or hint", Some(self.unassisted_wins.to_string())),
        ]);
        let against = self.against.iter().map(|(level, tally)| {
            (format!("Won against {}", text::capitalised(level)), format!("{} of {}", tally.won, tally.played))
        });
        figures.into_iter().filter_map(|(label, value)| Some((label.to_owned(), value?))).chain(against).collect()
    }
}

/// The ten best. In Five Crowns low is good, so only finished games count, and longer ones come first.
fn best_scores(game: GameKind, records: &[&Record]) -> Vec<BestScore> {
    let low_is_good = game.patience.is_none();
    let mut scored: Vec<(i32, &Record)> = records
        .iter()
        .filter(|record| record.finished || !low_is_good)
        .filter_map(|&record| Some((record.score?, record)))
        .collect();
    scored.sort_by_key(|&(score, record)| {
        if low_is_good {
            (std::cmp::Reverse(record.rounds), i64::from(score))
        } else {
            (std::cmp::Reverse(None), -i64::from(score))
        }
    });
    scored
        .into_iter()
        .take(10)
        .map(|(score, record)| BestScore {
            score,
            date: record.local_time().date(),
            deal: record.deal,
            options: record.options.clone(),
        })
        .collect()
}

fn against_each_level(game: GameKind, records: &[&Record]) -> BTreeMap<String, Tally> {
    let mut levels: BTreeMap<&str, Option<Level>> = BTreeMap::new();
    let mut against: BTreeMap<String, Tally> = BTreeMap::new();
    for record in records.iter().filter(|_| game.patience.is_none()) {
        let strongest =
            || Setup::from_options(&game.default_options().with(&record.options).ok()?).strongest_computer();
        if let Some(level) = levels.entry(&record.options).or_insert_with(strongest) {
            against.entry(level.to_string()).or_default().add(record);
        }
    }
    against
}
