//! Cuts the lines of one game into fields.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::fault::{BadLine, ReadError};
use crate::engine::{
    cards::notation::{Field, Line},
    message::Excerpt,
};

const MAY_REPEAT: [&str; 5] = ["moves", "redo", "steps", "options", "result"];
const MAY_BE_LONG: [&str; 3] = ["moves", "redo", "steps"];
const LONGEST_VALUE: usize = 1 << 16;

/// Room for the longest game with one move a line. With the limit on a value it bounds the memory that a game takes.
pub(super) const MOST_LINES: usize = 150_000;

/// Without comments and blank lines.
pub(super) fn lines_of_save(text: &str) -> Result<Vec<Line<'_>>, ReadError> {
    let mut lines = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let text = line.split('#').next().unwrap_or_default().trim();
        if lines.len() == MOST_LINES {
            return Err(BadLine::TooManyLines.at(number));
        } else if !text.is_empty() {
            lines.push(Line { number, text: text.into() });
        }
    }
    Ok(lines)
}

/// The fields of one game.
pub(super) struct Section<'a> {
    pub fields: Vec<Field<'a>>,
    /// Of the first line that could not be used.
    pub fault: Option<ReadError>,
}

impl<'a> Section<'a> {
    pub(super) fn new(lines: &'a [Line<'a>]) -> Self {
        let mut section = Self { fields: Vec::with_capacity(lines.len()), fault: None };
        let mut first_lines = FxHashMap::with_capacity_and_hasher(lines.len(), FxBuildHasher);
        for line in lines {
            let Some((key, value)) = line.key_and_value().filter(|(key, _)| !key.is_empty()) else {
                section
                    .fault
                    .get_or_insert_with(|| BadLine::NotAField { word: Excerpt::of(&line.text) }.at(line.number));
                continue;
            };
            match first_lines.get(&key) {
                _ if value.len() > LONGEST_VALUE && !MAY_BE_LONG.contains(&key.as_str()) => {
                    section.fault.get_or_insert_with(|| BadLine::TooLong { key: Excerpt::of(&key) }.at(line.number));
                }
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
