//! Where the player left off. It shares a file with the settings, but nobody chooses it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::games::GameKind;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PassingState {
    /// `None` until a first game is chosen.
    pub last_game: Option<GameKind>,
    /// The latest first.
    pub recent_games: Vec<GameKind>,
    /// The Daily Deal that was on the table, by the name of its save.
    pub last_daily: Option<String>,
    /// The seat that was left by quitting, to which the next start returns.
    pub last_seat: Option<String>,
    pub window_width: u16,
    pub window_height: u16,
    pub maximised: bool,
    pub full_screen: bool,
    /// The player has been told of this many unreadable lines in the log of results.
    pub known_unread_results: usize,
    games: BTreeMap<String, Acquaintance>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Acquaintance {
    /// The player has been told the game's aim.
    introduced: bool,
}

impl Default for PassingState {
    fn default() -> Self {
        Self {
            last_game: None,
            recent_games: Vec::new(),
            last_daily: None,
            last_seat: None,
            window_width: 1280,
            window_height: 800,
            maximised: false,
            full_screen: false,
            known_unread_results: 0,
            games: BTreeMap::new(),
        }
    }
}

impl PassingState {
    pub fn note_played(&mut self, kind: GameKind) {
        const MOST_RECENT: usize = 4;
        self.recent_games.retain(|&other| other != kind);
        self.recent_games.insert(0, kind);
        self.recent_games.truncate(MOST_RECENT);
        self.last_game = Some(kind);
    }

    pub fn is_introduced(&self, kind: GameKind) -> bool {
        self.games.get(kind.id).is_some_and(|game| game.introduced)
    }

    pub fn note_introduced(&mut self, kind: GameKind) {
        self.games.insert(kind.id.to_owned(), Acquaintance { introduced: true });
    }
}
