//! The parts of a rule set, as options: each with its key, its values and its words.

use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::engine::{
    games::kit::OptionFault,
    message,
    message::{Describe, Excerpt, Message, OneOf, Phrase, Verbatim},
    patience::declared::{Builds, FoundationRule, Lifts, RuleSet, Spaces, Stairs, StockUse},
};

/// Its value is a number, or the place of a word in a list.
pub struct RulePart {
    pub key: &'static str,
    pub label: Phrase,
    pub get: fn(&RuleSet) -> u8,
    pub set: fn(&mut RuleSet, u8),
    /// Whether it changes anything in such a game.
    pub matters: fn(&RuleSet) -> bool,
    pub values: PartValues,
}

pub enum PartValues {
    Numbers(RangeInclusive<u8>),
    /// As they are written, and the message that is given one to put it into words.
    Words(fn() -> Vec<&'static str>, fn(&str) -> Message),
}

fn words_of<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&value| value.into()).collect()
}

macro_rules! number {
    ($key:literal, $label:expr, $field:ident, $range:expr, $matters:expr) => {
        RulePart {
            key: $key,
            label: $label,
            get: |rules| rules.$field,
            set: |rules, value| rules.$field = value,
            matters: $matters,
            values: PartValues::Numbers($range),
        }
    };
}

macro_rules! choice {
    ($key:literal, $label:expr, $field:ident, $kind:ty, $words:expr) => {
        RulePart {
            key: $key,
            label: $label,
            get: |rules| rules.$field as u8,
            set: |rules, value| rules.$field = <$kind>::VARIANTS[usize::from(value)],
            matters: |_| true,
            values: PartValues::Words(words_of::<$kind>, $words),
        }
    };
}

pub const PARTS: &[RulePart] = &[
    number!("decks", Phrase("part-decks"), decks, RuleSet::DECKS, |_| true),
    number!("columns", Phrase("part-columns"), columns, RuleSet::COLUMNS, |_| true),
    choice!("stairs", Phrase("part-stairs"), stairs, Stairs, |value| message!("value-stairs", value = value)),
    number!("rows", Phrase("part-rows"), rows, RuleSet::ROWS, |_| true),
    number!("hidden", Phrase("part-hidden"), hidden, RuleSet::HIDDEN, |_| true),
    number!("hidden-in", Phrase("part-hidden-in"), hidden_in, RuleSet::HIDDEN_IN, |rules| rules.hidden > 0),
    number!("cells", Phrase("part-cells"), cells, RuleSet::CELLS, |_| true),
    number!("reserve", Phrase("part-reserve"), reserve, RuleSet::RESERVE, |_| true),
    choice!("build", Phrase("part-build"), builds, Builds, |value| message!("value-build", value = value)),
    choice!("lift", Phrase("part-lift"), lifts, Lifts, |value| message!("value-lift", value = value)),
    choice!("spaces", Phrase("part-spaces"), spaces, Spaces, |value| message!("value-spaces", value = value)),
    choice!("stock", Phrase("part-stock"), stock, StockUse, |value| message!("value-stock", value = value)),
    RulePart {
        key: "passes",
        label: Phrase("part-passes"),
        get: |rules| rules.passes,
        set: |rules, value| rules.passes = value,
        matters: |rules| rules.draws().is_some(),
        values: PartValues::Words(
            || vec!["unlimited", "1", "2", "3", "4", "5"],
            |value| message!("value-passes", value = value),
        ),
    },
    choice!("foundations", Phrase("part-foundations"), foundations, FoundationRule, |value| message!(
        "value-foundations",
        value = value
    )),
    RulePart {
        key: "take-back",
        label: Phrase("part-take-back"),
        get: |rules| rules.takes_back.into(),
        set: |rules, value| rules.takes_back = value > 0,
        matters: |rules| matches!(rules.foundations, FoundationRule::Aces | FoundationRule::AcesDealt),
        values: PartValues::Words(|| vec!["no", "yes"], |value| message!("value-take-back", value = value)),
    },
];

/// The parts before this one are of the deal, and the rest of the play.
pub const FIRST_PART_OF_PLAY: usize = 8;

impl RulePart {
    pub fn range(&self) -> RangeInclusive<u8> {
        match &self.values {
            PartValues::Numbers(range) => range.clone(),
            PartValues::Words(all, _) => 0..=all().len() as u8 - 1,
        }
    }

    pub fn describe(&self, value: u8) -> Message {
        match self.values {
            PartValues::Numbers(_) => Verbatim(value).describe(),
            PartValues::Words(_, describe) => describe(&self.written(value)),
        }
    }

    pub(super) fn written(&self, value: u8) -> String {
        match self.values {
            PartValues::Numbers(_) => value.to_string(),
            PartValues::Words(all, _) => all()[usize::from(value)].to_owned(),
        }
    }

    pub(super) fn read(&self, word: &str) -> Result<u8, OptionFault> {
        let found = self.range().find(|&value| self.written(value) == word);
        let (key, word) = (self.key, Excerpt::of(word));
        found.ok_or_else(|| match &self.values {
            PartValues::Numbers(range) => {
                OptionFault::OutOfRange { key, least: *range.start(), most: *range.end(), word }
            }
            PartValues::Words(all, _) => {
                OptionFault::UnknownValue { key, known: OneOf(all().into_iter().map(Verbatim).collect()), word }
            }
        })
    }
}
