//! One move of a search.

use super::ground::CardNumber;

/// A card, with any that lie on it. A deal has neither card nor target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolverStep {
    pub(super) card: CardNumber,
    pub(super) from: Origin,
    pub(super) to: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Column {
        column: u8,
        count: u8,
    },
    Cell,
    Reserve,
    /// Drawing is only the way to reach a card: after so many redeals, it lies on so many others.
    Waste {
        under: u8,
        redeals: u8,
    },
    Foundation,
    Stock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Column(u8),
    Cell,
    Up,
}

impl SolverStep {
    pub const DEAL: Self = Self { card: 0, from: Origin::Stock, to: Target::Up };

    pub(super) fn count(self) -> usize {
        if let Origin::Column { count, .. } = self.from { count.into() } else { 1 }
    }
}
