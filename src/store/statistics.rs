//! Figures derived from the log of results. Nothing here is stored.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::Record;
use crate::engine::{
    cards::DealNumber,
    games::{
        DealChoice, GameKind, Options, Outcome,
        kit::{Better, Figure, Level, ScoreBand},
    },
    play::Mark,
};

const BEST_SCORES: usize = 10;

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
    /// The lists of scores that cannot be compared with those, such as from shorter games.
    #[serde(skip)]
    pub other_best_scores: Vec<Vec<BestScore>>,
    pub mean_score: Option<f64>,
    pub bank: Option<i64>,
    pub fewest_rounds: Option<u32>,
    pub mean_rounds: Option<f64>,
    #[serde(serialize_with = "grade_by_id")]
    pub rating: Option<ScoreBand>,
    pub record_wins: Option<usize>,
    /// By the level of the strongest computer at the table.
    #[serde(serialize_with = "tallies_by_id")]
    pub against: Vec<(Level, Tally)>,
}

#[expect(clippy::ref_option, reason = "serde passes the field by reference")]
fn grade_by_id<S: Serializer>(grade: &Option<ScoreBand>, serializer: S) -> Result<S::Ok, S::Error> {
    grade.map(|grade| grade.id).serialize(serializer)
}

fn tallies_by_id<S: Serializer>(tallies: &[(Level, Tally)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tallies.iter().map(|(opposition, tally)| (opposition.to_string(), tally)))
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
        let own: Vec<&Record> = records.iter().copied().filter(|record| record.is_own_play()).collect();
        let firsts: Vec<&Record> = records.iter().copied().filter(|record| record.may_set_record()).collect();
        let first_wins = || firsts.iter().filter(|record| record.is_won());
        let wins = || own.iter().filter(|record| record.is_won() && record.finished);
        let finished = || own.iter().filter(|record| record.finished);
        let options = OptionsOf::new(&records);
        let keeps_bank = |record: &&&Record| options.get(record).is_some_and(|options| options.conditions().keeps_bank);
        let is_record_win = |record: &&&Record| {
            record.is_won() && options.get(record).is_some_and(|options| options.conditions().counts_for_the_record)
        };
        let has_record_wins = game.statistics.figures.iter().any(|figure| matches!(figure, Figure::RecordWins(_)));

        let (mut tally, mut current_streak, mut longest_streak) = (Tally::default(), 0, 0);
        for record in &records {
            tally.add(record);
            current_streak = if record.is_won() { current_streak + 1 } else { 0 };
            longest_streak = longest_streak.max(current_streak);
        }
        let mean_score = mean(finished().filter_map(|record| record.score).map(f64::from));
        let mut lists = best_scores(game, &firsts).into_iter();
        Self {
            game,
            options: String::new(),
            tally,
            win_rate: mean(records.iter().map(|record| f64::from(record.is_won()))),
            current_streak,
            longest_streak,
            best_seconds: first_wins().map(|record| record.time()).min().map(|time| time.as_secs_f64()),
            mean_seconds: mean(wins().map(|record| record.time().as_secs_f64())),
            fewest_moves: first_wins().map(|record| record.moves).min(),
            unassisted_wins: records.iter().filter(|record| record.is_clean_win()).count(),
            best_scores: lists.next().unwrap_or_default(),
            other_best_scores: lists.collect(),
            mean_score,
            bank: records
                .iter()
                .filter(keeps_bank)
                .map(|record| i64::from(record.winnings()))
                .reduce(|sum, score| sum + score),
            fewest_rounds: firsts.iter().filter_map(|record| record.rounds).min(),
            mean_rounds: mean(finished().filter_map(|record| record.rounds).map(f64::from)),
            rating: game.statistics.grade.zip(mean_score).map(|(grade, score)| grade(score.round() as i32)),
            record_wins: has_record_wins.then(|| records.iter().filter(is_record_win).count()),
            against: against_each_level(&records, &options),
        }
    }
}

/// The typed options of some records, each set read once.
struct OptionsOf<'a>(BTreeMap<&'a str, Option<Options>>);

impl<'a> OptionsOf<'a> {
    fn new(records: &[&'a Record]) -> Self {
        let mut sets = BTreeMap::new();
        for record in records {
            sets.entry(record.options.as_str()).or_insert_with(|| record.typed_options());
        }
        Self(sets)
    }

    fn get(&self, record: &Record) -> Option<&Options> {
        self.0.get(record.options.as_str())?.as_ref()
    }
}

/// The best of these games, in a list for each kind of score. That of the default options comes first.
fn best_scores(game: GameKind, records: &[&Record]) -> Vec<Vec<BestScore>> {
    let mut groups: BTreeMap<Vec<&str>, Vec<(i32, &Record)>> = BTreeMap::new();
    for record in records {
        if let Some(score) = record.score {
            groups.entry(kind_of_score(game, &record.options)).or_default().push((score, record));
        }
    }
    let defaults = game.default_options().to_string();
    let usual = groups.remove(&kind_of_score(game, &defaults));
    usual.into_iter().chain(groups.into_values()).map(|scored| best_of(game.statistics.better, scored)).collect()
}

fn kind_of_score(game: GameKind, options: &str) -> Vec<&str> {
    let matters = |setting: &&str| {
        setting.split_once('=').is_some_and(|(key, _)| game.statistics.scores_depend_on.contains(&key))
    };
    options.split(' ').filter(matters).collect()
}

fn best_of(better: Better, mut scored: Vec<(i32, &Record)>) -> Vec<BestScore> {
    match better {
        Better::Lower => scored.sort_by_key(|&(score, _)| score),
        Better::Higher => scored.sort_by_key(|&(score, _)| std::cmp::Reverse(score)),
    }
    let best = |(score, record): (i32, &Record)| BestScore {
        score,
        date: record.local_time().date(),
        deal: record.deal,
        options: record.options.clone(),
    };
    scored.into_iter().take(BEST_SCORES).map(best).collect()
}

fn against_each_level(records: &[&Record], options: &OptionsOf<'_>) -> Vec<(Level, Tally)> {
    let mut against = BTreeMap::new();
    for record in records {
        if let Some(opposition) = options.get(record).and_then(Options::opposition) {
            let (_, tally) = against.entry(opposition.to_string()).or_insert((opposition, Tally::default()));
            tally.add(record);
        }
    }
    against.into_values().collect()
}
