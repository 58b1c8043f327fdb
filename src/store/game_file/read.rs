//! Turns the fields of a game into a game in progress.

use std::{str::FromStr, time::Duration};

use super::{
    FORMAT,
    lines::{self, Section},
};
use crate::{
    cards::DealNumber,
    notation::{self, Field, ReadError},
    play::{Attempt, GameKind, GameState, History, MOST_MOVES, Mark},
    text,
};

/// As much of a game as could be read, and what was wrong with the rest.
pub struct Salvage {
    pub game: Option<GameState>,
    pub fault: Option<ReadError>,
}

/// All the games of a text, of which there is at least one, or its first fault.
pub fn read(text: &str) -> Result<Vec<GameState>, ReadError> {
    let mut games = Vec::new();
    for section in lines::sections(text) {
        let Salvage { game, fault } = read_section(section);
        fault.map_or(Ok(()), Err)?;
        games.extend(game);
    }
    if games.is_empty() { Err(no_game()) } else { Ok(games) }
}

/// The first game of a text that may be damaged.
pub fn salvage(text: &str) -> Salvage {
    lines::sections(text).next().map_or(Salvage { game: None, fault: Some(no_game()) }, read_section)
}

fn no_game() -> ReadError {
    ReadError::File("there is no game here: a game starts with a line such as “game: klondike”".into())
}

fn read_section(mut section: Section<'_>) -> Salvage {
    let mut faults = std::mem::take(&mut section.faults);
    // A newer format may explain every other fault, so it is named first.
    if let Some(field) = section.take("format") {
        match field.number(1..=u32::MAX) {
            Ok(..=FORMAT) => {}
            Ok(newer) => faults.insert(
                0,
                field.error(format!("format {newer} is from a newer Cardroom; this one reads up to format {FORMAT}")),
            ),
            Err(fault) => faults.push(fault),
        }
    }
    let game = read_game(section, &mut faults).map_err(|fault| faults.push(fault)).ok();
    Salvage { game, fault: faults.into_iter().next() }
}

/// Fails only when not even the start can be read; lesser faults are collected.
fn read_game(mut section: Section<'_>, faults: &mut Vec<ReadError>) -> Result<GameState, ReadError> {
    let first_line = section.fields.first().map_or(1, |field| field.line);
    let at_start = |cause: &str| ReadError::Line { line: first_line, cause: cause.into() };
    let kind: GameKind = parse(
        &section.take("game").ok_or_else(|| at_start("the game is not named: add a line such as “game: klondike”"))?,
    )?;
    let options = section.take_all("options").iter().try_fold(kind.default_options(), |options, field| {
        options.with(field.value).map_err(|cause| field.error(cause))
    })?;
    let number: Option<DealNumber> = section.take("deal").as_ref().map(parse).transpose()?;

    let (played, undone, steps) = (section.take_all("moves"), section.take_all("redo"), section.take_all("steps"));
    if let Some((line, _)) = words(&played).chain(words(&undone)).nth(MOST_MOVES) {
        return Err(ReadError::Line { line, cause: "the game is longer than the limit of 100,000 moves".into() });
    }
    let mut attempt = Attempt::default();
    let mut names = Vec::new();
    section.fields.retain(|field| match read_save_line(field, &mut attempt, &mut names) {
        Ok(known) => !known,
        Err(fault) => {
            faults.push(fault);
            false
        }
    });

    let piles = &section.fields;
    let written = (!piles.is_empty()).then(|| kind.read_position(&options, number.unwrap_or(DealNumber::FIRST), piles));
    let (start, starts_written) = match (written, number) {
        (Some(Ok(position)), _) => (position, true),
        // So few lines are not a position but damage, and the deal can still be had.
        (Some(Err(fault)), Some(number)) if piles.len() < 4 => {
            faults.push(fault);
            (kind.deal(&options, number), false)
        }
        (Some(Err(fault)), _) => return Err(fault),
        (None, Some(number)) => (kind.deal(&options, number), false),
        (None, None) => {
            return Err(at_start("the game has no start: add a line such as “deal: 1”, or write out its piles"));
        }
    };

    let mut history = History::new(start);
    faults.extend(replay(&mut history, &played, &undone, &steps).err());
    if starts_written || (attempt.id.is_none() && history.step_ends().len() > 1) {
        attempt.marks.insert(Mark::Written);
    }
    Ok(GameState { kind, options, number, starts_written, history, attempt, names })
}

fn parse<T: FromStr<Err: ToString>>(field: &Field<'_>) -> Result<T, ReadError> {
    field.value.parse().map_err(|cause: T::Err| field.error(cause.to_string()))
}

fn words<'a>(fields: &[Field<'a>]) -> impl Iterator<Item = (usize, &'a str)> {
    fields.iter().flat_map(|field| notation::words(field.value).map(|word| (field.line, word)))
}

/// Reads a line that only saves have, and says whether it was one.
fn read_save_line(field: &Field<'_>, attempt: &mut Attempt, names: &mut Vec<String>) -> Result<bool, ReadError> {
    let bad =
        |expected: &str| field.error(format!("{} takes {expected}, not “{}”", field.key, text::excerpt(field.value)));
    match field.key.as_str() {
        "attempt" => attempt.id = Some(parse(field)?),
        "chosen" => {
            attempt.chosen =
                field.value.parse().map_err(|_| bad("any, winnable, easy, medium, hard, daily or numbered"))?
        }
        "recorded" => attempt.recorded = field.value.to_lowercase().parse().map_err(|_| bad("true or false"))?,
        "names" => *names = serde_json::from_str(field.value).map_err(|_| bad("a JSON list of strings"))?,
        "clock" => {
            let seconds = field
                .value
                .parse::<f64>()
                .ok()
                .filter(|seconds| (0.0..1e9).contains(seconds))
                .ok_or_else(|| bad("seconds"))?;
            attempt.clock = Duration::from_millis((seconds * 1000.0).round() as u64);
        }
        "marks" => {
            let marks = notation::words(field.value).map(str::parse);
            attempt.marks =
                marks.collect::<Result<_, _>>().map_err(|_| bad("undo, hint, shown, restarted, timed and written"))?;
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// Plays the moves up to the first bad one, and leaves the cursor after those in `played`.
fn replay(
    history: &mut History,
    played: &[Field<'_>],
    undone: &[Field<'_>],
    steps: &[Field<'_>],
) -> Result<(), ReadError> {
    let played_count = words(played).count();
    let total = played_count + words(undone).count();
    let sizes: Vec<usize> =
        words(steps).map_while(|(_, word)| word.parse().ok().filter(|&size| size <= MOST_MOVES)).collect();
    let mut step_starts = sizes.iter().scan(0, |end, size| {
        *end += size;
        Some(*end)
    });

    let mut next_start = step_starts.next();
    let mut cursor = 0;
    let outcome = words(played).chain(words(undone)).enumerate().try_for_each(|(index, (line, word))| {
        let fault = |cause: String| ReadError::Move { line, number: index + 1, cause };
        let chosen = history
            .position()
            .read_move(word)
            .ok_or_else(|| fault(format!("“{}” is not a move", text::excerpt(word))))?;
        // Past the stated steps, as in a typed file, each move is a step of its own.
        let begins = next_start.is_none_or(|start| start <= index);
        if begins {
            next_start = step_starts.next();
        }
        let legal =
            if begins || index == played_count { history.begin_step(chosen) } else { history.extend_step(chosen) };
        if index < played_count {
            cursor = history.cursor();
        }
        if legal { Ok(()) } else { Err(fault(format!("{chosen} is not legal here"))) }
    });
    history.go_to(cursor);
    outcome?;
    match steps.first() {
        Some(field) if sizes.iter().sum::<usize>() > total || sizes.len() != words(steps).count() => {
            Err(field.error("the steps do not match the moves"))
        }
        _ => Ok(()),
    }
}
