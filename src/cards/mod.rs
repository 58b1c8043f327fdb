//! Faces, card identity, deal numbers, the frozen shuffles and notation.

mod card;
mod deal_number;
mod face;
mod names;
pub mod notation;
mod seed;
pub mod shuffle;

pub use card::{Card, CardId, SeenCard, faces, identify, without};
pub use deal_number::DealNumber;
pub use face::{Dragon, Face, NotACard, Rank, Suit, TileSuit, double_deck, standard_deck};
pub use seed::{Secret, Seed};
