//! How many cards are drawn, how often the stock is turned, and how the game is scored.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::{
    games::kit::{Choice, Conditions, GameOptions, MenuGroup, OptionFault, Setting},
    message::{Describe, Message, Phrase},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub draw: Draw,
    pub passes: Passes,
    pub scoring: Scoring,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Draw {
    #[default]
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "3")]
    Three,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Passes {
    #[default]
    #[strum(serialize = "unlimited")]
    Unlimited,
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "3")]
    Three,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Scoring {
    #[default]
    Standard,
    Vegas,
    None,
}

impl Draw {
    pub fn cards(self) -> usize {
        match self {
            Self::One => 1,
            Self::Three => 3,
        }
    }
}

impl Passes {
    pub fn limit(self) -> Option<u32> {
        match self {
            Self::Unlimited => None,
            Self::One => Some(1),
            Self::Three => Some(3),
        }
    }
}

impl Choice for Draw {
    const KEY: &str = "draw";
    const HEADING: Phrase = Phrase("heading-draw");

    fn label(self) -> Phrase {
        match self {
            Self::One => Phrase("klondike-draw-1"),
            Self::Three => Phrase("klondike-draw-3"),
        }
    }
}

impl Choice for Passes {
    const KEY: &str = "passes";
    const HEADING: Phrase = Phrase("heading-passes");

    fn label(self) -> Phrase {
        match self {
            Self::Unlimited => Phrase("passes-unlimited"),
            Self::One => Phrase("passes-1"),
            Self::Three => Phrase("passes-3"),
        }
    }
}

impl Choice for Scoring {
    const KEY: &str = "scoring";
    const HEADING: Phrase = Phrase("heading-scoring");

    fn label(self) -> Phrase {
        match self {
            Self::Standard => Phrase("klondike-scoring-standard"),
            Self::Vegas => Phrase("klondike-scoring-vegas"),
            Self::None => Phrase("klondike-scoring-none"),
        }
    }
}

impl GameOptions for Options {
    fn settings(&self) -> Vec<Setting> {
        vec![self.draw.setting(), self.passes.setting(), self.scoring.setting()]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), OptionFault> {
        match key {
            Draw::KEY => self.draw = Draw::read(value)?,
            Passes::KEY => self.passes = Passes::read(value)?,
            _ => self.scoring = Scoring::read(value)?,
        }
        Ok(())
    }

    fn labels(&self) -> Vec<Message> {
        let mut labels = vec![self.draw.label().describe()];
        if self.passes != Passes::default() {
            labels.push(self.passes.label().describe());
        }
        if self.scoring != Scoring::default() {
            labels.push(self.scoring.label().describe());
        }
        labels
    }

    fn menu(&self) -> Vec<MenuGroup> {
        let mut scoring = Scoring::menu();
        for (entry, &chosen) in scoring.entries.iter_mut().zip(Scoring::VARIANTS) {
            // Vegas comes with the house's limit of passes, and takes it away again.
            match (self.scoring == Scoring::Vegas, chosen == Scoring::Vegas, self.draw) {
                (false, true, Draw::One) => entry.settings.push(Passes::One.setting()),
                (false, true, Draw::Three) => entry.settings.push(Passes::Three.setting()),
                (true, false, _) => entry.settings.push(Passes::Unlimited.setting()),
                _ => {}
            }
        }
        vec![Draw::menu(), scoring, Passes::menu()]
    }

    fn conditions(&self) -> Conditions<'_> {
        Conditions { keeps_bank: self.scoring == Scoring::Vegas, ..Conditions::USUAL }
    }
}
