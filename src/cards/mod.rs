//! Faces, card identity, deal numbers and the frozen shuffles.

mod deal_number;
mod face;
pub(crate) mod shuffle;

use std::hash::{Hash, Hasher};

pub use deal_number::DealNumber;
pub use face::Face;
pub(crate) use face::{Dragon, Rank, Suit, TileSuit};

/// Tells equal cards apart, so that the table can follow one card as it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CardId(pub u8);

/// One physical card. Cards compare and hash by face alone.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    pub id: CardId,
    pub face: Face,
}

impl PartialEq for Card {
    fn eq(&self, other: &Self) -> bool {
        self.face == other.face
    }
}

impl Eq for Card {}

impl Hash for Card {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.face.hash(state);
    }
}

/// Gives each face an identity of its own.
pub(crate) fn identify(faces: impl IntoIterator<Item = Face>) -> Vec<Card> {
    let numbered = faces.into_iter().zip(0..=u8::MAX);
    numbered.map(|(face, id)| Card { id: CardId(id), face }).collect()
}

pub(crate) fn faces(cards: &[Card]) -> Vec<Face> {
    cards.iter().map(|card| card.face).collect()
}

/// The 52 cards by rank, Ace first, with suits C D H S within a rank.
pub(crate) fn standard_deck() -> Vec<Face> {
    Rank::span(1, 13).flat_map(|rank| Suit::STANDARD.map(|suit| Face::Standard(rank, suit))).collect()
}
