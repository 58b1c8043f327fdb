//! What every game's written position is made of: `key: value` lines, and faults that name a line.

use std::{borrow::Cow, collections::BTreeMap, ops::RangeInclusive, str::FromStr};

use itertools::Itertools;

use super::{Face, card::UNSEEN};
use crate::engine::{
    described, message,
    message::{All, Describe, Excerpt, Message, Verbatim},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineFault {
    pub line: usize,
    pub cause: LineCause,
}

described! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum LineCause {
        UnknownKey { key: Excerpt } => "fault-unknown-key",
        OutOfRange { key: String, least: u32, most: u32, word: Excerpt } => "fault-out-of-range",
        ForeignCard { card: Verbatim<Face> } => "fault-foreign-card",
        Surplus { card: Verbatim<Face>, times: usize } => "fault-surplus",
        Missing { count: usize, cards: All<Verbatim<Face>> } => "fault-missing",
        ManyMissing { count: usize, cards: All<Verbatim<Face>> } => "fault-many-missing",
        Several { causes: All<LineCause> } => "fault-several",
        /// The error of a value, a pile or a game, each of which has its own type.
        Value { reason: Message } => "reason",
    }
}

impl LineFault {
    pub fn new(line: usize, reason: &impl Describe) -> Self {
        Self { line, cause: LineCause::Value { reason: reason.describe() } }
    }
}

impl Describe for LineFault {
    fn describe(&self) -> Message {
        message!("fault-in-line", line = self.line, cause = self.cause)
    }
}

/// A line of a game, without its comment.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: Cow<'a, str>,
}

impl Line<'_> {
    /// `key` is in lower case.
    pub fn has_key(&self, key: &str) -> bool {
        self.text.split_once(':').is_some_and(|(own, _)| trim(own).eq_ignore_ascii_case(key))
    }

    /// Its key in lower case, and its value. `None` if it has no colon.
    pub fn key_and_value(&self) -> Option<(String, &str)> {
        let (key, value) = self.text.split_once(':')?;
        Some((trim(key).to_lowercase(), trim(value)))
    }
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == '\u{feff}')
}

/// One `key: value` line, with the key in lower case.
#[derive(Clone, Debug)]
pub struct Field<'a> {
    pub line: usize,
    pub key: String,
    pub value: &'a str,
}

impl Field<'_> {
    pub fn fault(&self, reason: &impl Describe) -> LineFault {
        LineFault::new(self.line, reason)
    }

    pub fn unknown(&self) -> LineFault {
        LineFault { line: self.line, cause: LineCause::UnknownKey { key: Excerpt::of(&self.key) } }
    }

    pub fn parse<T: FromStr<Err: Describe>>(&self) -> Result<T, LineFault> {
        self.parse_word(self.value)
    }

    pub fn parse_word<T: FromStr<Err: Describe>>(&self, word: &str) -> Result<T, LineFault> {
        word.parse().map_err(|reason| self.fault(&reason))
    }

    pub fn number(&self, range: RangeInclusive<u32>) -> Result<u32, LineFault> {
        self.read_number(self.value, &range)
    }

    pub fn numbers(&self, range: RangeInclusive<u32>) -> Result<Vec<u32>, LineFault> {
        words(self.value).map(|word| self.read_number(word, &range)).collect()
    }

    pub fn faces(&self) -> Result<Vec<Face>, LineFault> {
        words(self.value).map(|word| self.parse_word(word)).collect()
    }

    /// The `n` of a key such as `worth2`, counted from 0, if it is one of the first `count`.
    pub fn index_after(&self, prefix: &str, count: usize) -> Option<usize> {
        (0..count).find(|index| self.key == format!("{prefix}{}", index + 1))
    }

    fn read_number(&self, word: &str, range: &RangeInclusive<u32>) -> Result<u32, LineFault> {
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                let (least, most) = range.clone().into_inner();
                let cause = LineCause::OutOfRange { key: self.key.clone(), least, most, word: Excerpt::of(word) };
                Err(LineFault { line: self.line, cause })
            }
        }
    }
}

/// What the piles alone do not say, such as the pass or the score: keys and their values.
pub type Notes = Vec<(String, String)>;

/// A position or a view as it is written down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub piles: Vec<(String, Vec<String>)>,
    pub notes: Notes,
}

impl Written {
    /// Its keys and values, with the rest of the deck, in brackets, in place of the unseen cards.
    pub fn filled_from(&self, mut deck: Vec<Face>, [open, close]: [&str; 2]) -> Option<Vec<(String, String)>> {
        for face in self.piles.iter().flat_map(|(_, words)| words).filter_map(|word| word.parse::<Face>().ok()) {
            let index = deck.iter().position(|&card| card == face)?;
            deck.swap_remove(index);
        }
        let mut lines = self.notes.clone();
        for (pile, words) in &self.piles {
            let mut filled = Vec::new();
            for word in words {
                if word == UNSEEN {
                    let face = deck.pop()?;
                    filled.push(format!("{open}{face}{close}"));
                } else {
                    filled.push(word.clone());
                }
            }
            lines.push((pile.clone(), filled.join(" ")));
        }
        Some(lines)
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}

/// Checks that the cards written, each with its line, are exactly `deck`. A missing card has no line
/// of its own, so it is reported at `last_line`.
pub fn check_deck(written: &[(usize, Face)], deck: &[Face], last_line: usize) -> Result<(), LineFault> {
    const MOST_NAMED: usize = 8;
    const EXAMPLES: usize = 3;
    if written.iter().map(|&(_, face)| face).sorted_unstable().eq(deck.iter().copied().sorted_unstable()) {
        return Ok(());
    }
    let mut unseen: BTreeMap<Face, usize> = BTreeMap::new();
    for &face in deck {
        *unseen.entry(face).or_default() += 1;
    }
    let mut surplus = None;
    for &(line, face) in written {
        match unseen.get_mut(&face) {
            None => return Err(LineFault { line, cause: LineCause::ForeignCard { card: Verbatim(face) } }),
            Some(0) => surplus = surplus.or(Some((line, face))),
            Some(left) => *left -= 1,
        }
    }

    let mut causes = Vec::new();
    if let Some((_, face)) = surplus {
        let times = written.iter().filter(|card| card.1 == face).count();
        causes.push(LineCause::Surplus { card: Verbatim(face), times });
    }
    let missing: Vec<_> = unseen.into_iter().flat_map(|(face, left)| vec![Verbatim(face); left]).collect();
    match missing.len() {
        0 => {}
        count @ 1..=MOST_NAMED => causes.push(LineCause::Missing { count, cards: All(missing) }),
        count => causes.push(LineCause::ManyMissing { count, cards: All(missing[..EXAMPLES].to_vec()) }),
    }
    Err(LineFault { line: surplus.map_or(last_line, |card| card.0), cause: LineCause::Several { causes: All(causes) } })
}
