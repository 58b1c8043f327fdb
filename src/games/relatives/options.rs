//! A rule set as a game's options.

use super::PARTS;
use crate::engine::{
    games::kit::{GameOptions, MenuGroup, OptionFault, PatienceOptions, Setting},
    message,
    message::{Describe, Message},
    patience::{
        Patience,
        declared::{Declared, RuleSet},
    },
};

/// Of the player's own game, whose options they are.
#[derive(Clone, Copy, Debug)]
pub struct OwnRules(pub RuleSet);

impl GameOptions for OwnRules {
    fn settings(&self) -> Vec<Setting> {
        PARTS.iter().map(|part| (part.key, part.written((part.get)(&self.0)))).collect()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), OptionFault> {
        if let Some(part) = PARTS.iter().find(|part| part.key == key) {
            (part.set)(&mut self.0, part.read(value)?);
        }
        Ok(())
    }

    fn check(&self) -> Result<(), OptionFault> {
        self.0.check().map_err(|fault| OptionFault::Value { reason: fault.describe() })
    }

    fn labels(&self) -> Vec<Message> {
        let build: &str = self.0.builds.into();
        let mut labels =
            vec![message!("custom-columns", count = self.0.columns), message!("value-build", value = build)];
        if self.0.cells > 0 {
            labels.insert(1, message!("custom-cells", count = self.0.cells));
        }
        labels
    }

    fn menu(&self) -> Vec<MenuGroup> {
        Vec::new()
    }

    fn rule_set(&self) -> Option<RuleSet> {
        Some(self.0)
    }
}

impl PatienceOptions for OwnRules {
    fn rules(&self) -> Box<dyn Patience> {
        Box::new(Declared::new(self.0))
    }
}
