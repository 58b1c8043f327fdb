//! What is played at a table.

use serde::{Deserialize, Serialize};

use crate::engine::{
    cards::DealNumber,
    games::{GameKind, Options},
    message::{Describe, Message},
    play::Mode,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub mode: Mode,
    pub game: String,
    pub options: Option<String>,
    pub deal: Option<DealNumber>,
    /// Safe cards go up after each move.
    #[serde(default)]
    pub automatic: bool,
    /// A game with nothing left to decide plays itself out.
    #[serde(default)]
    pub finish: bool,
    /// A secret deal is one that the solver has won.
    #[serde(default)]
    pub winnable: bool,
}

impl Terms {
    pub fn read(&self) -> Result<(GameKind, Options), Message> {
        let kind = self.game.parse::<GameKind>().map_err(|fault| fault.describe())?;
        let options = kind.default_options().with(self.options.as_deref().unwrap_or_default());
        Ok((kind, options.map_err(|fault| fault.describe())?))
    }
}
