//! What the player's archived games say of her play. Those not yet graded are graded for as long as she looks.

use std::{
    collections::{BTreeMap, HashMap},
    io,
    sync::mpsc,
};

use itertools::Itertools;

use super::{Results, Scope, analysis_task::analyse_and_keep};
use crate::engine::{
    background::{self, Task},
    games::GameKind,
    message::Message,
    play::review::{Attention, Grade, GradedMove, Habit, Replay, Scorecard},
    search::Cancel,
    store::{Home, Log, Manner, PuzzleId, Record},
};

/// The latest so many are studied.
const MOST_GAMES: usize = 1000;
/// A game given up sooner than this says nothing of its player's accuracy.
const FEWEST_MOVES: u32 = 15;

pub struct StudiedGame {
    pub record: Record,
    pub scorecard: Scorecard,
}

/// One kind of error, over all the games.
pub struct Weakness<'a> {
    pub habit: Habit,
    pub count: usize,
    /// The worst of them, and its game.
    pub example: (PuzzleId, &'a Record),
}

enum StudyNews {
    /// For each puzzle tried, whether it has been solved, and else the place of its last try among all tries.
    Tries(HashMap<PuzzleId, Option<usize>>),
    Game(Box<StudiedGame>),
    Waiting(usize),
}

pub struct Study {
    /// The oldest first.
    pub games: Vec<StudiedGame>,
    /// How many are still to be graded.
    pub waiting: usize,
    pub fault: Option<Message>,
    tries: HashMap<PuzzleId, Option<usize>>,
    task: Option<Task<io::Result<()>>>,
    news: mpsc::Receiver<StudyNews>,
}

impl Study {
    /// Of one game, or of all.
    pub fn start(results: &Results, kind: Option<GameKind>) -> Self {
        Self::begin(results, kind, true)
    }

    /// Of the games that have their grades already.
    pub fn of_graded_games(results: &Results) -> Self {
        Self::begin(results, None, false)
    }

    fn begin(results: &Results, kind: Option<GameKind>, grades_more: bool) -> Self {
        let (sender, news) = mpsc::channel();
        let Results { home, writer, wake } = results.clone();
        let task = Task::spawn(&results.wake, move |cancel| {
            writer.flush();
            study(&home, kind, grades_more, cancel, &|news| {
                sender.send(news).ok();
                wake();
            })
        });
        Self { games: Vec::new(), waiting: 0, fault: None, tries: HashMap::new(), task: Some(task), news }
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Says whether anything has come in.
    pub fn poll(&mut self) -> bool {
        if let Some(Err(fault)) = background::finished_or_failed(&mut self.task) {
            self.fault = Some(fault);
        }
        let mut has_news = false;
        for news in self.news.try_iter() {
            has_news = true;
            match news {
                StudyNews::Tries(tries) => self.tries = tries,
                StudyNews::Waiting(count) => self.waiting = count,
                StudyNews::Game(game) => {
                    let place = self.games.partition_point(|other| other.record.ended < game.record.ended);
                    self.games.insert(place, *game);
                }
            }
        }
        has_news
    }

    /// Of the games that she played without help, the oldest first.
    pub fn accuracies(&self) -> impl Iterator<Item = (&Record, u8)> {
        let says_something = |record: &Record| {
            Manner::of(&record.marks, true) != Manner::Hint && (record.finished || record.moves >= FEWEST_MOVES)
        };
        let own = self.games.iter().filter(move |game| says_something(&game.record));
        own.filter_map(|game| Some((&game.record, game.scorecard.accuracy?)))
    }

    /// The latest game's first.
    fn errors(&self) -> impl Iterator<Item = (PuzzleId, &Record, &GradedMove)> {
        self.games.iter().rev().flat_map(|StudiedGame { record, scorecard }| {
            let errors = scorecard.errors.iter();
            errors.map(move |(&moment, error)| (PuzzleId { attempt: record.attempt, moment }, record, error))
        })
    }

    /// The most frequent first.
    pub fn weaknesses(&self) -> Vec<Weakness<'_>> {
        let mut by_habit: BTreeMap<Habit, (Weakness<'_>, f32)> = BTreeMap::new();
        for (puzzle, record, error) in self.errors() {
            let first = Weakness { habit: error.habit, count: 0, example: (puzzle, record) };
            let (weakness, worst) = by_habit.entry(error.habit).or_insert((first, error.loss.0));
            weakness.count += 1;
            if error.loss.0 > *worst {
                (weakness.example, *worst) = ((puzzle, record), error.loss.0);
            }
        }
        by_habit
            .into_values()
            .map(|(weakness, _)| weakness)
            .sorted_by_key(|weakness| usize::MAX - weakness.count)
            .collect()
    }

    /// The mistakes and blunders not yet solved: new ones first, and then those failed longest ago.
    pub fn puzzles(&self) -> Vec<PuzzleId> {
        let mistakes = self.errors().filter(|(.., error)| error.grade() >= Grade::Mistake).map(|(puzzle, ..)| puzzle);
        let unsolved = mistakes.filter(|puzzle| self.tries.get(puzzle) != Some(&None));
        unsolved.sorted_by_key(|puzzle| self.tries.get(puzzle).copied()).collect()
    }
}

fn study(
    home: &Home,
    kind: Option<GameKind>,
    grades_more: bool,
    cancel: &Cancel,
    tell: &dyn Fn(StudyNews),
) -> io::Result<()> {
    let mut tries = HashMap::new();
    for (result, place) in home.puzzle_results()?.into_iter().zip(0..) {
        let last_failure = tries.entry(result.puzzle).or_insert(Some(place));
        *last_failure = if result.solved { None } else { last_failure.and(Some(place)) };
    }
    tell(StudyNews::Tries(tries));

    let is_wanted = |record: &Record| record.game.adviser.is_solver() && kind.is_none_or(|kind| kind == record.game);
    let replay_of = |record: &Record| home.read_archived(record.attempt).ok().map(|(game, _)| Replay::new(game));
    let mut ungraded = Vec::new();
    for record in Log::read(home)?.records.into_iter().rev().filter(is_wanted).take(MOST_GAMES) {
        if cancel.is_set() {
            return Ok(());
        }
        let Some(replay) = replay_of(&record) else { continue };
        match home.kept_scorecard(&replay) {
            Some(scorecard) => tell(StudyNews::Game(Box::new(StudiedGame { record, scorecard }))),
            None if grades_more => ungraded.push(record),
            None => {}
        }
    }
    for (record, waiting) in ungraded.iter().zip((1..=ungraded.len()).rev()) {
        tell(StudyNews::Waiting(waiting));
        let Some(replay) = replay_of(record) else { continue };
        let findings = analyse_and_keep(&replay, Scope::Scorecard, home, &Attention::default(), cancel, &|_| ());
        let Some(scorecard) = findings.scorecard else { break };
        tell(StudyNews::Game(Box::new(StudiedGame { record: record.clone(), scorecard })));
    }
    tell(StudyNews::Waiting(0));
    Ok(())
}
