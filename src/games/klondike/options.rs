//! How many cards are drawn, how often the stock is turned, and how the game is scored.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    games::kit::{Choice, GameOptions, MenuEntry, OptionFault, Setting},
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

    fn label(self) -> Phrase {
        match self {
            Self::One => Phrase("klondike-draw-1"),
            Self::Three => Phrase("klondike-draw-3"),
        }
    }
}

impl Choice for Passes {
    const KEY: &str = "passes";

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

    fn menu(&self) -> Vec<Vec<MenuEntry>> {
        let preset = |label: Phrase, draw, passes, scoring| MenuEntry {
            label: label.describe(),
            settings: Self { draw, passes, scoring }.settings(),
        };
        let presets = vec![
            preset(Draw::One.label(), Draw::One, Passes::Unlimited, Scoring::Standard),
            preset(Draw::Three.label(), Draw::Three, Passes::Unlimited, Scoring::Standard),
            preset(Phrase("klondike-vegas-1"), Draw::One, Passes::One, Scoring::Vegas),
            preset(Phrase("klondike-vegas-3"), Draw::Three, Passes::Three, Scoring::Vegas),
        ];
        vec![presets, Passes::menu(), Scoring::menu()]
    }

    fn keeps_bank(&self) -> bool {
        self.scoring == Scoring::Vegas
    }
}
