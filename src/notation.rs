//! What every game's written position is made of: `key: value` lines, and faults that name a line.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{cards::Face, text};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("{0}")]
    File(String),
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
    #[error("line {line}, move {number}: {cause}")]
    Move { line: usize, number: usize, cause: String },
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Self::File(error.to_string())
    }
}

/// One `key: value` line, with the key in lower case.
#[derive(Clone, Debug)]
pub struct Field<'a> {
    pub line: usize,
    pub key: String,
    pub value: &'a str,
}

impl Field<'_> {
    pub fn error(&self, cause: impl Into<String>) -> ReadError {
        ReadError::Line { line: self.line, cause: cause.into() }
    }

    pub fn unknown(&self) -> ReadError {
        self.error(format!("“{}” is not a pile or a setting of this game", text::excerpt(&self.key)))
    }

    pub fn number(&self, range: RangeInclusive<u32>) -> Result<u32, ReadError> {
        self.read_number(self.value, &range)
    }

    pub fn numbers(&self, range: RangeInclusive<u32>) -> Result<Vec<u32>, ReadError> {
        words(self.value).map(|word| self.read_number(word, &range)).collect()
    }

    pub fn faces(&self) -> Result<Vec<Face>, ReadError> {
        words(self.value).map(|word| word.parse().map_err(|cause: String| self.error(cause))).collect()
    }

    /// The `n` of a key such as `worth2`, counted from 0, if it is one of the first `count`.
    pub fn index_after(&self, prefix: &str, count: usize) -> Option<usize> {
        (0..count).find(|index| self.key == format!("{prefix}{}", index + 1))
    }

    fn read_number(&self, word: &str, range: &RangeInclusive<u32>) -> Result<u32, ReadError> {
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            self.error(format!(
                "{} takes a number from {} to {}, not “{}”",
                self.key,
                range.start(),
                range.end(),
                text::excerpt(word)
            ))
        })
    }
}

/// A position as it is written down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub piles: Vec<(String, Vec<String>)>,
    /// What the piles alone do not say, such as the pass or the score.
    pub notes: Vec<(String, String)>,
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}

/// "twice", "3 times".
pub(crate) fn times(number: usize) -> String {
    match number {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{number} times"),
    }
}

/// Checks that the cards written, each with its line, are exactly `deck`. A missing card has no line
/// of its own, so it is reported at `last_line`.
pub(crate) fn check_deck(written: &[(usize, Face)], deck: &[Face], last_line: usize) -> Result<(), ReadError> {
    const MOST_NAMED: usize = 8;
    let mut unseen: BTreeMap<Face, usize> = BTreeMap::new();
    for &face in deck {
        *unseen.entry(face).or_default() += 1;
    }
    let mut surplus = None;
    for &(line, face) in written {
        match unseen.get_mut(&face) {
            None => return Err(ReadError::Line { line, cause: format!("{face} is not a card of this game") }),
            Some(0) => surplus = surplus.or(Some((line, face))),
            Some(left) => *left -= 1,
        }
    }
    let missing: Vec<Face> = unseen.into_iter().flat_map(|(face, left)| vec![face; left]).collect();
    let mut causes = Vec::new();
    if let Some((_, face)) = surplus {
        causes.push(format!("{face} appears {}", times(written.iter().filter(|card| card.1 == face).count())));
    }
    match missing.len() {
        0 => {}
        1 => causes.push(format!("{} is missing", missing[0])),
        2..=MOST_NAMED => causes.push(format!("{} are missing", text::list(&missing, "and"))),
        many => causes.push(format!("{many} cards are missing, among them {}", text::list(&missing[..3], "and"))),
    }
    if causes.is_empty() {
        return Ok(());
    }
    Err(ReadError::Line { line: surplus.map_or(last_line, |card| card.0), cause: causes.join(" and ") })
}
