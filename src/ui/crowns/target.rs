//! What can be pressed on the Five Crowns table.

use egui::Key;

use super::hand_order::Sort;
use crate::{cards::CardId, games::Seat, ui::controls::Gesture};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Stock,
    Discards,
    Card(CardId),
    Sort(Sort),
    GoOut,
    NextRound,
    /// Lifts the cover between two people's turns.
    Reveal,
    /// What the table shows of a seat; pressing it does nothing, but it can be read out.
    Seat(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Gesture(Gesture<Target>),
    /// A card was let go: over the discard pile or not, and nearest to this place in the hand.
    Drop {
        target: Target,
        on_discards: bool,
        place: Option<usize>,
    },
    /// Moves the card with the focus one place left or right.
    Shift(isize),
}

impl Input {
    pub fn of_key(key: Key, shift: bool) -> Option<Self> {
        let target = match key {
            Key::ArrowLeft if shift => return Some(Self::Shift(-1)),
            Key::ArrowRight if shift => return Some(Self::Shift(1)),
            Key::D => Target::Stock,
            Key::T => Target::Discards,
            Key::G => Target::GoOut,
            Key::M => Target::Sort(Sort::Melds),
            Key::R => Target::Sort(Sort::Rank),
            Key::S => Target::Sort(Sort::Suit),
            _ => return None,
        };
        Some(Self::Gesture(Gesture::Activate(target)))
    }
}
