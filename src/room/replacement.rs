//! What can take the place of the game on the table.

use crate::engine::{
    cards::DealNumber,
    games::{GameKind, Options},
    play::Game,
};

#[derive(Clone, Debug)]
pub enum Replacement {
    /// With the options and kind of deal that the settings ask for.
    New(GameKind),
    /// A new game, whose options are kept for later ones.
    NewWith(GameKind, Options),
    Repeat(GameKind),
    /// A practice deal, with a hint and a lesson for each of its first moves.
    Guided(GameKind),
    Numbered(GameKind, Options, DealNumber),
    File(OpenedGame),
}

/// A whole game, which the window can pass on and cannot look into.
#[derive(Clone, Debug)]
pub struct OpenedGame(pub(super) Box<Game>);

impl OpenedGame {
    pub fn new(game: Game) -> Self {
        Self(Box::new(game))
    }
}

impl Replacement {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::New(kind)
            | Self::NewWith(kind, _)
            | Self::Repeat(kind)
            | Self::Guided(kind)
            | Self::Numbered(kind, ..) => *kind,
            Self::File(OpenedGame(game)) => game.kind,
        }
    }
}

/// What a replacement costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// The game has not begun, or is over.
    Nothing,
    /// The attempt goes on from its first move.
    Restart,
    /// The attempt goes on from another save of it.
    LaterMoves,
    /// An unfinished game that stays out of the totals.
    Moves,
    Loss,
}
