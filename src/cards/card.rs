//! One physical card, and as much of it as a seat can see.

use std::hash::{Hash, Hasher};

use super::Face;

/// How a card is written that its seat has not seen.
pub(super) const UNSEEN: &str = "??";

/// Lets the table follow one card as it moves. Ids are given after the shuffle, so one says nothing of the face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct CardId(pub u8);

/// Cards compare and hash by face alone.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    pub id: CardId,
    pub face: Face,
}

/// A card in a view. It has a face only if the seat has seen it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenCard {
    pub id: CardId,
    pub face: Option<Face>,
}

impl Card {
    pub fn seen_if(self, is_seen: bool) -> SeenCard {
        SeenCard { id: self.id, face: is_seen.then_some(self.face) }
    }
}

impl SeenCard {
    pub fn known(self) -> Option<Card> {
        Some(Card { id: self.id, face: self.face? })
    }

    /// As a file writes it.
    pub fn word(self) -> String {
        self.face.map_or_else(|| UNSEEN.to_owned(), |face| face.to_string())
    }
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

/// Numbers faces that are shuffled already.
pub fn identify(faces: impl IntoIterator<Item = Face>) -> Vec<Card> {
    let numbered = faces.into_iter().zip(0..=u8::MAX);
    numbered.map(|(face, id)| Card { id: CardId(id), face }).collect()
}

pub fn faces(cards: &[Card]) -> Vec<Face> {
    cards.iter().map(|card| card.face).collect()
}

/// The faces less the first that is `face`, if any is.
pub fn without(faces: &[Face], face: Face) -> Vec<Face> {
    let mut rest = faces.to_vec();
    if let Some(index) = rest.iter().position(|&held| held == face) {
        rest.remove(index);
    }
    rest
}
