//! Turns the fields of a game into a game in progress.

use std::time::Duration;

use super::{
    fault::{BadLine, ReadError},
    format::{self, FORMAT},
    lines::Blocks,
    section::{self, Section},
};
use crate::engine::{
    cards::{
        DealNumber,
        notation::{self, Field, Line},
    },
    games::{GameKind, Move, Options, Position},
    message,
    message::{Describe, Excerpt, Message, Phrase, Verbatim},
    play::{Attempt, Game, History, MOST_MOVES, Mark},
};

/// Fewer lines than this beside a deal number are no position but damage.
const FEWEST_PILES: usize = 4;

/// As much of a game as could be read, and what was wrong with the rest.
#[derive(Default)]
pub struct Salvage {
    pub game: Option<Game>,
    pub fault: Option<ReadError>,
    /// Lines of the log that were waiting in the save.
    pub results: Vec<String>,
}

impl From<ReadError> for Salvage {
    fn from(fault: ReadError) -> Self {
        Self { fault: Some(fault), ..Self::default() }
    }
}

/// What a text holds, of which every game could be read.
pub struct Survey {
    pub first: Game,
    pub count: usize,
    /// What its reader should know, such as the lines that were passed over.
    pub remarks: Vec<Message>,
}

/// Reads every game of a text and shows it to `visit`, but keeps only the first.
pub fn survey(text: &str, mut visit: impl FnMut(&Game)) -> Result<Survey, ReadError> {
    if format::is_cut_short(text) && !text.ends_with(['\n', '\r']) && format::before_the_cut(text).is_none() {
        return Err(ReadError::CutShort);
    }
    let mut blocks = Blocks::new(text);
    let (mut first, mut count) = (None, 0);
    for lines in &mut blocks {
        let game = read_whole(&lines?)?;
        visit(&game);
        first.get_or_insert(game);
        count += 1;
    }
    let mut remarks = Vec::from_iter(blocks.passed_over.as_ref().map(Describe::describe));
    if format::is_cut_short(text) {
        remarks.push(message!("remark-cut-short"));
    }
    Ok(Survey { first: first.ok_or(ReadError::NoGame)?, count, remarks })
}

/// The games of a text, one at a time, up to its first fault.
pub fn games(text: &str) -> impl Iterator<Item = Game> {
    Blocks::new(text).map_while(|lines| read_whole(&lines.ok()?).ok())
}

/// The game in one of Cardroom's own saves, which may be damaged. Nothing in it is guessed at.
pub fn salvage(text: &str) -> Salvage {
    let is_cut_short = format::is_cut_short(text);
    let trusted = if is_cut_short { format::before_the_cut(text) } else { Some(text) };
    let Some(trusted) = trusted else { return ReadError::CutShort.into() };
    let mut salvage = match section::lines_of_save(trusted) {
        Ok(lines) if lines.is_empty() => ReadError::NoGame.into(),
        Ok(lines) => read_lines(&lines),
        Err(fault) => Salvage::from(fault),
    };
    if is_cut_short {
        salvage.fault = Some(ReadError::CutShort);
    }
    salvage
}

fn read_whole(lines: &[Line<'_>]) -> Result<Game, ReadError> {
    let Salvage { game, fault, .. } = read_lines(lines);
    match fault {
        Some(fault) => Err(fault),
        None => game.ok_or(ReadError::NoGame),
    }
}

fn read_lines(lines: &[Line<'_>]) -> Salvage {
    let mut section = Section::new(lines);
    let results = section.take_all("result").iter().map(|field| field.value.to_owned()).collect();
    let mut faults = Vec::from_iter(section.fault.take());
    if let Some(field) = section.take("format") {
        match field.number(1..=u32::MAX) {
            Ok(..=FORMAT) => {}
            // A newer format may explain every other fault, so it is named first.
            Ok(found) => faults.insert(0, BadLine::NewerFormat { found, known: FORMAT }.at(field.line)),
            Err(fault) => faults.push(fault.into()),
        }
    }
    let game = match read_game(section, &mut faults) {
        Ok(game) => Some(game),
        Err(fault) => {
            faults.push(fault);
            None
        }
    };
    Salvage { game, fault: faults.into_iter().next(), results }
}

/// Fails only when not even the start can be read; lesser faults are collected.
fn read_game(mut section: Section<'_>, faults: &mut Vec<ReadError>) -> Result<Game, ReadError> {
    let first_line = section.fields.first().map_or(1, |field| field.line);
    let kind: GameKind = section.take("game").ok_or_else(|| BadLine::Unnamed.at(first_line))?.parse()?;
    let mut options = kind.default_options();
    let settings = section.take_all("options");
    for field in &settings {
        options = options.with_unchecked(field.value).map_err(|fault| field.fault(&fault))?;
    }
    if let Some(last) = settings.last() {
        options.check().map_err(|fault| last.fault(&fault))?;
    }
    let number: Option<DealNumber> = section.take("deal").map(|field| field.parse()).transpose()?;
    let played = section.take_all("moves");
    let undone = section.take_all("redo");
    let steps = section.take_all("steps");
    if let Some((line, _)) = words(&played).chain(words(&undone)).nth(MOST_MOVES) {
        return Err(BadLine::TooManyMoves.at(line));
    }

    let (mut attempt, mut names, mut piles) = (Attempt::default(), Vec::new(), Vec::new());
    let mut hand_orders = Vec::new();
    if let Some(field) = section.take("hand-orders") {
        match serde_json::from_str(field.value) {
            Ok(orders) => hand_orders = orders,
            Err(_) => faults.push(bad_value(&field, Phrase("expected-hand-orders"))),
        }
    }
    let shown_after = section.take("shown-after").map(|field| field.number(0..=MOST_MOVES as u32));
    for field in section.fields {
        match read_save_line(&field, &mut attempt, &mut names) {
            Ok(true) => {}
            Ok(false) => piles.push(field),
            Err(fault) => faults.push(fault),
        }
    }
    let written = read_piles(&options, number, &piles, faults)?;
    let starts_written = written.is_some();
    let start = written.or_else(|| Some(options.deal(number?))).ok_or_else(|| BadLine::NoStart.at(first_line))?;

    let mut history = History::new(start);
    if let Err(fault) = replay(kind, &mut history, &played, &undone, &steps) {
        faults.push(fault);
    }
    let is_marked_shown = attempt.marks.remove(&Mark::Shown);
    match shown_after {
        Some(Ok(count)) => history.note_shown(count as usize),
        Some(Err(fault)) => faults.push(fault.into()),
        None => {}
    }
    if is_marked_shown {
        // Where the save does not say, any move may be Show Me's.
        history.note_shown(history.opening_len());
    }
    if starts_written || (attempt.id.is_none() && history.step_ends().len() > 1) {
        attempt.marks.insert(Mark::Written);
    }
    Ok(Game { kind, options, number, starts_written, history, attempt, names, hand_orders })
}

/// `None` if the game is to start from its deal.
fn read_piles(
    options: &Options,
    number: Option<DealNumber>,
    piles: &[Field<'_>],
    faults: &mut Vec<ReadError>,
) -> Result<Option<Position>, ReadError> {
    if piles.is_empty() {
        return Ok(None);
    }
    match options.read_position(number.unwrap_or(DealNumber::FIRST), piles) {
        Ok(position) => Ok(Some(position)),
        Err(fault) if number.is_some() && piles.len() < FEWEST_PILES => {
            faults.push(fault.into());
            Ok(None)
        }
        Err(fault) => Err(fault.into()),
    }
}

fn words<'a>(fields: &[Field<'a>]) -> impl Iterator<Item = (usize, &'a str)> {
    fields.iter().flat_map(|field| notation::words(field.value).map(|word| (field.line, word)))
}

fn bad_value(field: &Field<'_>, expected: Phrase) -> ReadError {
    BadLine::BadValue { key: field.key.clone(), expected, word: Excerpt::of(field.value) }.at(field.line)
}

/// Reads a line that only saves have, and says whether it was one.
fn read_save_line(field: &Field<'_>, attempt: &mut Attempt, names: &mut Vec<String>) -> Result<bool, ReadError> {
    let bad = |expected| bad_value(field, expected);
    let boolean = || field.value.to_lowercase().parse().map_err(|_| bad(Phrase("expected-boolean")));
    match field.key.as_str() {
        "attempt" => attempt.id = Some(field.parse()?),
        "chosen" => attempt.chosen = field.value.parse().map_err(|_| bad(Phrase("expected-chosen")))?,
        "strict" => attempt.is_strict = boolean()?,
        "reviewed" => attempt.was_reviewed = boolean()?,
        "day" => attempt.day = Some(field.value.parse().map_err(|_| bad(Phrase("expected-day")))?),
        "recorded" => attempt.recorded = boolean()?,
        "score-before-shown" => {
            attempt.score_before_shown = Some(field.value.parse().map_err(|_| bad(Phrase("expected-score")))?)
        }
        "names" => *names = serde_json::from_str(field.value).map_err(|_| bad(Phrase("expected-names")))?,
        "clock" => {
            let seconds = field.value.parse::<f64>().ok().filter(|seconds| (0.0..1e9).contains(seconds));
            let seconds = seconds.ok_or_else(|| bad(Phrase("expected-seconds")))?;
            attempt.clock = Duration::from_millis((seconds * 1000.0).round() as u64);
        }
        "marks" => {
            let marks = notation::words(field.value).map(str::parse);
            attempt.marks = marks.collect::<Result<_, _>>().map_err(|_| bad(Phrase("expected-marks")))?;
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// Plays the moves up to the first bad one, and leaves the cursor after those in `played`.
fn replay(
    kind: GameKind,
    history: &mut History,
    played: &[Field<'_>],
    undone: &[Field<'_>],
    steps: &[Field<'_>],
) -> Result<(), ReadError> {
    let read_size = |(_, word): (usize, &str)| word.parse::<usize>().ok().filter(|&size| size <= MOST_MOVES);
    let sizes: Vec<usize> = words(steps).take(MOST_MOVES + 1).map_while(read_size).collect();
    let mut later_sizes = sizes.iter();
    let mut step_end = later_sizes.next().copied().unwrap_or(0);
    let played_count = words(played).count();
    let mut cursor = 0;
    let (lines, all_words): (Vec<usize>, Vec<&str>) = words(played).chain(words(undone)).unzip();
    let moves = kind.read_moves(history.start(), &all_words);
    for (index, (&line, word)) in lines.iter().zip(all_words).enumerate() {
        let begins = index >= step_end;
        if begins {
            // Past the stated steps, as in a typed file, each move is a step of its own.
            step_end += later_sizes.next().copied().unwrap_or(0);
        }
        let replayed = match moves.get(index) {
            Some(moves) => replay_word(history, (line, index + 1), moves, begins || index == played_count),
            None => Err(ReadError::NotAMove { line, number: index + 1, word: Excerpt::of(word) }),
        };
        if let Err(fault) = replayed {
            history.go_to(cursor);
            return Err(fault);
        }
        if index < played_count {
            cursor = history.cursor();
        }
    }
    history.go_to(cursor);

    let steps_fit =
        sizes.iter().sum::<usize>() <= played_count + words(undone).count() && sizes.len() == words(steps).count();
    match steps.first() {
        Some(field) if !steps_fit => Err(BadLine::StepsDiffer.at(field.line)),
        _ => Ok(()),
    }
}

fn replay_word(
    history: &mut History,
    (line, number): (usize, usize),
    moves: &[Move],
    begins_step: bool,
) -> Result<(), ReadError> {
    for (index, &chosen) in moves.iter().enumerate() {
        let outcome = if begins_step && index == 0 { history.begin_step(chosen) } else { history.extend_step(chosen) };
        outcome.map_err(|reason| ReadError::IllegalMove { line, number, word: Verbatim(chosen), reason })?;
    }
    Ok(())
}
