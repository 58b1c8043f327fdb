//! The kinds of table at which people on different machines play.

use serde::{Deserialize, Serialize};

use crate::engine::{
    games::Options,
    message,
    message::{Describe, Message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Together,
    Race,
    Seats,
}

impl Mode {
    /// The kinds of table at which a game can be played.
    pub fn all_for(options: &Options) -> &'static [Self] {
        if options.players().len() > 1 { &[Self::Seats] } else { &[Self::Together, Self::Race] }
    }

    /// Whether its people play against each other.
    pub fn is_contest(self) -> bool {
        self != Self::Together
    }
}

impl Describe for Mode {
    fn describe(&self) -> Message {
        message!("table-mode", mode = self.to_string())
    }
}
