//! How often the stock is turned, and what has to be cleared.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::{
    games::kit::{Choice, GameOptions, MenuGroup, OptionFault, Setting},
    message::{Describe, Message, Phrase},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub passes: Passes,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Passes {
    #[default]
    #[strum(serialize = "3")]
    Three,
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "unlimited")]
    Unlimited,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    #[default]
    Pyramid,
    All,
}

impl Passes {
    pub fn limit(self) -> Option<u32> {
        match self {
            Self::Three => Some(3),
            Self::One => Some(1),
            Self::Unlimited => None,
        }
    }
}

impl Choice for Passes {
    const KEY: &str = "passes";
    const HEADING: Phrase = Phrase("heading-passes");

    fn label(self) -> Phrase {
        match self {
            Self::Three => Phrase("passes-3"),
            Self::One => Phrase("passes-1"),
            Self::Unlimited => Phrase("passes-unlimited"),
        }
    }
}

impl Choice for Goal {
    const KEY: &str = "goal";
    const HEADING: Phrase = Phrase("heading-goal");

    fn label(self) -> Phrase {
        match self {
            Self::Pyramid => Phrase("pyramid-goal-pyramid"),
            Self::All => Phrase("pyramid-goal-all"),
        }
    }
}

impl GameOptions for Options {
    fn settings(&self) -> Vec<Setting> {
        vec![self.passes.setting(), self.goal.setting()]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), OptionFault> {
        match key {
            Passes::KEY => self.passes = Passes::read(value)?,
            _ => self.goal = Goal::read(value)?,
        }
        Ok(())
    }

    fn labels(&self) -> Vec<Message> {
        let mut labels = vec![self.passes.label().describe()];
        if self.goal != Goal::default() {
            labels.push(self.goal.label().describe());
        }
        labels
    }

    fn menu(&self) -> Vec<MenuGroup> {
        vec![Passes::menu(), Goal::menu()]
    }
}
