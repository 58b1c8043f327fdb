//! Kabufuda's one option: how many cells start open.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::{
    games::kit::{Choice, Conditions, GameOptions, MenuGroup, OptionFault, Setting},
    message::{Describe, Message, Phrase},
};

/// Each step up locks one more cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Difficulty {
    pub fn open_cells(self) -> usize {
        4 - self as usize
    }
}

impl Choice for Difficulty {
    const KEY: &str = "difficulty";
    const HEADING: Phrase = Phrase("heading-cells");

    fn label(self) -> Phrase {
        match self {
            Self::Easy => Phrase("kabufuda-easy"),
            Self::Normal => Phrase("kabufuda-normal"),
            Self::Hard => Phrase("kabufuda-hard"),
            Self::Expert => Phrase("kabufuda-expert"),
        }
    }
}

impl GameOptions for Difficulty {
    fn settings(&self) -> Vec<Setting> {
        vec![self.setting()]
    }

    fn set(&mut self, _: &str, value: &str) -> Result<(), OptionFault> {
        *self = Self::read(value)?;
        Ok(())
    }

    fn labels(&self) -> Vec<Message> {
        vec![self.label().describe()]
    }

    fn menu(&self) -> Vec<MenuGroup> {
        vec![<Self as Choice>::menu()]
    }

    fn conditions(&self) -> Conditions<'_> {
        Conditions { counts_for_the_record: *self == Self::Expert, ..Conditions::USUAL }
    }
}
