//! Cuts a file into games, and each game into fields.

use std::collections::HashMap;

use super::fault::{BadLine, ReadError};
use crate::{
    cards::notation::{self, Field, Line},
    games::GameKind,
    message::Excerpt,
};

const MAY_REPEAT: [&str; 4] = ["moves", "redo", "steps", "options"];

/// The lines of each game in a text.
pub(super) fn games(text: &str) -> impl Iterator<Item = Vec<Line<'_>>> {
    let lines = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    let lines = lines
        .zip(1..)
        .map(|(line, number)| Line { number, text: notation::trim(line.split('#').next().unwrap_or(line)).into() });
    let mut lines = lines.filter(|line| !line.text.is_empty()).peekable();
    std::iter::from_fn(move || {
        while lines.next_if(is_separator).is_some() {}
        lines.peek()?;
        let mut game = Vec::new();
        while let Some(line) = lines.next_if(|line| !is_separator(line)) {
            game.push(line);
        }
        rewrite_foreign_board(&mut game);
        Some(game)
    })
}

fn is_separator(line: &Line<'_>) -> bool {
    line.text.len() >= 3 && line.text.chars().all(|c| c == '-' || c == '—')
}

/// A board in another program's notation says which game it is, unless a line does.
fn rewrite_foreign_board(lines: &mut Vec<Line<'_>>) {
    let named = lines
        .iter()
        .filter_map(Line::key_and_value)
        .find(|(key, _)| key == "game")
        .map(|(_, name)| name.parse::<GameKind>().ok());
    for kind in GameKind::all().filter(|&kind| named.is_none_or(|named| named == Some(kind))) {
        let Some(rewrite) = kind.foreign_board else { continue };
        let is_rewritten = rewrite(lines);
        if is_rewritten && named.is_none() {
            lines.insert(0, Line { number: lines[0].number, text: format!("game: {kind}").into() });
            return;
        }
    }
}

/// The fields of one game.
pub(super) struct Section<'a> {
    pub fields: Vec<Field<'a>>,
    /// Of the first line that could not be used.
    pub fault: Option<ReadError>,
}

impl<'a> Section<'a> {
    pub(super) fn new(lines: &'a [Line<'a>]) -> Self {
        let mut section = Self { fields: Vec::new(), fault: None };
        let mut first_lines = HashMap::new();
        for line in lines {
            let Some((key, value)) = line.key_and_value().filter(|(key, _)| !key.is_empty()) else {
                section
                    .fault
                    .get_or_insert_with(|| BadLine::NotAField { word: Excerpt::of(&line.text) }.at(line.number));
                continue;
            };
            match first_lines.get(&key) {
                Some(&first) if !MAY_REPEAT.contains(&key.as_str()) => {
                    let bad = if key == "game" {
                        BadLine::SecondGame { first }
                    } else {
                        BadLine::Repeated { key: Excerpt::of(&key), first }
                    };
                    section.fault.get_or_insert_with(|| bad.at(line.number));
                }
                _ => {
                    first_lines.entry(key.clone()).or_insert(line.number);
                    section.fields.push(Field { line: line.number, key, value });
                }
            }
        }
        section
    }

    /// Removes and returns the fields with this key.
    pub(super) fn take_all(&mut self, key: &str) -> Vec<Field<'a>> {
        self.fields.extract_if(.., |field| field.key == key).collect()
    }

    pub(super) fn take(&mut self, key: &str) -> Option<Field<'a>> {
        self.take_all(key).pop()
    }
}
