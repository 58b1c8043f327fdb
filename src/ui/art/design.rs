//! What can be pictured, and what decides how it looks.

use std::path::Path;

use crate::{
    cards::{Face, Rank},
    games::{GameKind, kit::CardKind},
    store::{
        Settings,
        settings::{Back, Deck},
    },
    words,
};

/// A built-in card's height over its width.
pub const ASPECT: f32 = 1.4;
/// The radius of a card's corners, over its width.
pub const CORNER: f32 = 16.0 / 250.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Face(Face),
    Back,
    /// A dragon's or the flower's sign alone, in white, to be tinted.
    Emblem(Face),
    /// What a finished set of such cards turns into.
    Set(Face),
}

impl Picture {
    /// One picture serves all the cards of a suit.
    pub fn set_of(face: Face) -> Self {
        Self::Set(face.suit().map_or(face, |suit| Face::Standard(Rank::KING, suit)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Inks {
    RedAndBlack,
    /// Red and orange against black and navy.
    FourColours,
    FiveColours,
}

/// Everything that decides how a card looks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Design {
    pub deck: Deck,
    pub back: Back,
    pub inks: Inks,
    /// The Russian deck has J, Q, K and A in its corners.
    pub latin_indices: bool,
    /// For Jack, Queen and King, in the language spoken.
    pub court_letters: [char; 3],
}

impl Design {
    pub fn sheet(&self) -> Option<&Path> {
        match &self.deck {
            Deck::Sheet(path) => Some(path),
            _ => None,
        }
    }

    /// What stands in a card's corner.
    pub(super) fn index(&self, rank: Rank) -> String {
        let court = rank.get().checked_sub(Rank::JACK.get()).map(|place| self.court_letters[usize::from(place)]);
        court.map_or_else(|| rank.index().to_owned(), String::from)
    }

    pub fn chosen(settings: &Settings, kind: GameKind) -> Self {
        let inks = match (kind.cards, settings.four_colours) {
            (CardKind::FiveSuits, _) => Inks::FiveColours,
            (_, true) => Inks::FourColours,
            (_, false) => Inks::RedAndBlack,
        };
        // A sheet has no Shenzhen tiles or kabufuda, and its proportions would only distort them.
        let deck = match settings.deck_for(kind) {
            Deck::Sheet(_) if kind.cards == CardKind::Own => Deck::default(),
            deck => deck,
        };
        let letter = |rank| words::rank_index(rank).chars().next().unwrap_or('?');
        let court_letters = [Rank::JACK, Rank::QUEEN, Rank::KING].map(letter);
        Self { deck, back: settings.back, inks, latin_indices: settings.latin_indices, court_letters }
    }
}

/// A design's place among those that the gallery has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DesignId(pub(super) usize);

/// The measures that a table needs of its cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proportions {
    pub aspect: f32,
    /// How much of a card's height must show for its index to be read.
    pub index_height: f32,
}
