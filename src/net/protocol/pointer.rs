//! Where a player points.

use serde::{Deserialize, Serialize};

use crate::engine::cards::CardId;

/// Measured from a pile, in cards, since no two windows are alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pointer {
    /// `None` while it is off the table.
    pub pile: Option<String>,
    pub offset: [f32; 2],
    /// The lowest of the cards that are picked up.
    pub holds: Option<CardId>,
    /// While they are dragged, where the pointer is on that card.
    pub grip: Option<[f32; 2]>,
}

impl Pointer {
    pub fn is_plausible(&self) -> bool {
        let is_near = self.offset.iter().chain(self.grip.iter().flatten()).all(|cards| cards.abs() < 100.0);
        is_near && self.pile.as_ref().is_none_or(|pile| pile.len() <= 16)
    }
}
