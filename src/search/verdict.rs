//! What a search found.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<Move> {
    Winnable(Vec<Move>),
    /// Only from a complete search over exact keys.
    Unwinnable,
    /// The budget or the memory ran out.
    Unknown,
}

/// What a search over hashed keys found. Two positions may share a hash, so it can never say "lost".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sought<Move> {
    Win(Vec<Move>),
    /// It came to the end of the moves that it knew.
    RanDry,
    OutOfBudget,
}

impl<Move> Sought<Move> {
    pub fn into_win(self) -> Option<Vec<Move>> {
        match self {
            Self::Win(line) => Some(line),
            Self::RanDry | Self::OutOfBudget => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Solution<Move> {
    pub verdict: Verdict<Move>,
    /// In a game where falling short is worth something, the best line found that does not win.
    pub consolation: Vec<Move>,
}

impl<Move> Verdict<Move> {
    pub fn is_winnable(&self) -> bool {
        matches!(self, Self::Winnable(_))
    }

    pub fn into_win(self) -> Option<Vec<Move>> {
        match self {
            Self::Winnable(line) => Some(line),
            Self::Unwinnable | Self::Unknown => None,
        }
    }
}

impl<Move> From<Verdict<Move>> for Solution<Move> {
    fn from(verdict: Verdict<Move>) -> Self {
        Self { verdict, consolation: Vec::new() }
    }
}
