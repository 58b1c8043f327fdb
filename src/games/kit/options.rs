//! How a game declares its options. Each game has a type for them; `key=value` is only their written form.

use std::fmt::Debug;

use dyn_clone::DynClone;
use strum::VariantArray;

use super::Player;
use crate::engine::{
    described,
    message::{All, Describe, Excerpt, Message, OneOf, Phrase, Verbatim},
    patience::{
        Patience,
        declared::{Declared, RuleSet},
    },
};

/// An option's key, and its value as it is written.
pub type Setting = (&'static str, String);

described! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum OptionFault {
        NotASetting { word: Excerpt } => "fault-not-a-setting",
        UnknownKey { key: Excerpt, count: usize, known: All<Verbatim<&'static str>> } => "fault-unknown-option",
        UnknownValue { key: &'static str, known: OneOf<Verbatim<&'static str>>, word: Excerpt } => "fault-option-value",
        OutOfRange { key: &'static str, least: u8, most: u8, word: Excerpt } => "fault-option-range",
        GivenTwice { key: &'static str } => "fault-option-twice",
        /// A value with a type and an error of its own.
        Value { reason: Message } => "reason",
    }
}

pub trait GameOptions: DynClone + Debug + Send + Sync {
    /// Every option, in the order in which files write them.
    fn settings(&self) -> Vec<Setting>;

    /// `key` is one of those in `settings`.
    fn set(&mut self, key: &str, value: &str) -> Result<(), OptionFault>;

    /// Whether the options make a game together. Only such options are ever dealt.
    fn check(&self) -> Result<(), OptionFault> {
        Ok(())
    }

    /// Of a game whose rules page and lessons follow from it.
    fn rule_set(&self) -> Option<RuleSet> {
        None
    }

    /// What the status line and the statistics say of these options.
    fn labels(&self) -> Vec<Message>;

    /// The Difficulty menu, in groups.
    fn menu(&self) -> Vec<MenuGroup>;

    fn conditions(&self) -> Conditions<'_> {
        Conditions::USUAL
    }
}

/// What follows from a game's options besides its rules.
#[derive(Clone, Copy, Debug)]
pub struct Conditions<'a> {
    /// Who sits in each seat.
    pub players: &'a [Player],
    /// Scores add up from game to game.
    pub keeps_bank: bool,
    pub counts_for_the_record: bool,
}

impl Conditions<'_> {
    pub const USUAL: Self = Self { players: &[Player::Person], keeps_bank: false, counts_for_the_record: false };
}

pub trait PatienceOptions: GameOptions {
    fn rules(&self) -> Box<dyn Patience>;
}

dyn_clone::clone_trait_object!(PatienceOptions);

#[derive(Clone, Debug)]
pub struct MenuEntry {
    pub label: Message,
    /// What choosing it changes.
    pub settings: Vec<Setting>,
}

#[derive(Clone, Debug)]
pub struct MenuGroup {
    pub heading: Phrase,
    pub entries: Vec<MenuEntry>,
}

/// An option with a few named values.
pub trait Choice: Copy + PartialEq + VariantArray + Into<&'static str> {
    const KEY: &'static str;
    const HEADING: Phrase;

    fn label(self) -> Phrase;

    fn setting(self) -> Setting {
        (Self::KEY, self.into().to_owned())
    }

    fn read(word: &str) -> Result<Self, OptionFault> {
        let values = Self::VARIANTS.iter().copied();
        values.clone().find(|&value| value.into() == word).ok_or_else(|| OptionFault::UnknownValue {
            key: Self::KEY,
            known: OneOf(values.map(|value| Verbatim(value.into())).collect()),
            word: Excerpt::of(word),
        })
    }

    fn menu() -> MenuGroup {
        let entry = |value: &Self| MenuEntry { label: value.label().describe(), settings: vec![value.setting()] };
        MenuGroup { heading: Self::HEADING, entries: Self::VARIANTS.iter().map(entry).collect() }
    }
}

/// The options of a patience that has none: only the way to make its rules.
#[derive(Clone, Copy, Debug)]
pub enum NoOptions {
    Coded(fn() -> Box<dyn Patience>),
    Declared(RuleSet),
}

impl GameOptions for NoOptions {
    fn settings(&self) -> Vec<Setting> {
        Vec::new()
    }

    fn set(&mut self, _: &str, _: &str) -> Result<(), OptionFault> {
        Ok(())
    }

    fn labels(&self) -> Vec<Message> {
        Vec::new()
    }

    fn menu(&self) -> Vec<MenuGroup> {
        Vec::new()
    }

    fn rule_set(&self) -> Option<RuleSet> {
        if let Self::Declared(rules) = self { Some(*rules) } else { None }
    }
}

impl PatienceOptions for NoOptions {
    fn rules(&self) -> Box<dyn Patience> {
        match *self {
            Self::Coded(make) => make(),
            Self::Declared(rules) => Box::new(Declared::new(rules)),
        }
    }
}

/// The options of a patience that has just one.
#[derive(Clone, Copy, Debug)]
pub struct OneOption<C>(pub C, pub fn(C) -> Box<dyn Patience>);

impl<C: Choice + Debug + Send + Sync> GameOptions for OneOption<C> {
    fn settings(&self) -> Vec<Setting> {
        vec![self.0.setting()]
    }

    fn set(&mut self, _: &str, value: &str) -> Result<(), OptionFault> {
        self.0 = C::read(value)?;
        Ok(())
    }

    fn labels(&self) -> Vec<Message> {
        vec![self.0.label().describe()]
    }

    fn menu(&self) -> Vec<MenuGroup> {
        vec![C::menu()]
    }
}

impl<C: Choice + Debug + Send + Sync> PatienceOptions for OneOption<C> {
    fn rules(&self) -> Box<dyn Patience> {
        self.1(self.0)
    }
}
