//! Where a game waits: each game has a place for the one in hand, and one for each Daily Deal.

use std::fmt;

use jiff::civil::Date;

use crate::engine::games::{Daily, GameKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Game(GameKind),
    Daily(Daily, Date),
}

impl Slot {
    pub fn kind(self) -> GameKind {
        match self {
            Self::Game(kind) => kind,
            Self::Daily(daily, _) => daily.kind,
        }
    }

    /// Reads what `Display` wrote of a Daily Deal.
    pub fn of_daily_name(name: &str) -> Option<Self> {
        Daily::all().find_map(|daily| {
            let day = name.strip_prefix(daily.id())?.strip_prefix('-')?;
            Some(Self::Daily(daily, day.parse().ok()?))
        })
    }
}

impl From<GameKind> for Slot {
    fn from(kind: GameKind) -> Self {
        Self::Game(kind)
    }
}

/// The name of its files.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(kind) => kind.fmt(f),
            Self::Daily(daily, day) => write!(f, "{}-{day}", daily.id()),
        }
    }
}
