//! What can be pressed on the Five Crowns table.

use egui::Key;

use crate::{
    cards::CardId,
    games::Seat,
    play::{Placing, Sort},
    ui::controls::Gesture,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Stock,
    Discards,
    Card(CardId),
    Sort(Sort),
    /// Opens or closes a gap before the selected card.
    Gap,
    GoOut,
    NextRound,
    /// Lifts the cover from the hand, and puts it back.
    Reveal,
    Hide,
    Scores,
    Statistics,
    Review,
    /// What the table shows of a seat; pressing it does nothing, but it can be read out.
    Seat(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Gesture(Gesture<Target>),
    /// A card was let go: over the discard pile or not, and at this place if over the hand.
    Drop {
        target: Target,
        on_discards: bool,
        place: Option<Placing>,
    },
    DropOnGoOut(CardId),
    /// Moves the card with the focus one place along the hand.
    Shift {
        rightward: bool,
    },
}

impl Input {
    pub fn of_key(key: Key, shift: bool) -> Option<Self> {
        let target = match key {
            Key::ArrowLeft | Key::ArrowRight if shift => {
                return Some(Self::Shift { rightward: key == Key::ArrowRight });
            }
            Key::D => Target::Stock,
            Key::T => Target::Discards,
            Key::G => Target::GoOut,
            Key::M => Target::Sort(Sort::Melds),
            Key::R => Target::Sort(Sort::Rank),
            Key::S => Target::Sort(Sort::Suit),
            Key::B => Target::Gap,
            Key::C => Target::Hide,
            Key::K => Target::Scores,
            _ => return None,
        };
        Some(Self::Gesture(Gesture::Activate(target)))
    }
}
