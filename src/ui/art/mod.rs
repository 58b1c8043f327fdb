//! Pictures of cards and cloths, drawn at their exact size away from the window's thread.

mod cloth;
mod compose;
mod drawings;
mod gallery;
mod lettering;
mod printer;
pub(crate) mod sheet;

pub(crate) use cloth::{Cloths, read_picture};
pub(crate) use compose::ink;
pub(crate) use drawings::drawing;
pub(crate) use gallery::{DesignId, Gallery};
pub(crate) use printer::{open_sheet, rasterise};

use crate::{
    cards::Face,
    play::GameKind,
    store::{
        Settings,
        settings::{Back, Deck},
    },
};

/// A built-in card's height over its width.
pub(crate) const ASPECT: f32 = 1.4;
/// The radius of a card's corners, over its width.
pub(crate) const CORNER: f32 = 16.0 / 250.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Picture {
    Face(Face),
    Back,
    /// A dragon's or the flower's sign alone, in white, to be tinted.
    Emblem(Face),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Inks {
    RedAndBlack,
    /// Red and orange against black and navy.
    FourColours,
    FiveColours,
}

/// Everything that decides how a card looks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Design {
    pub deck: Deck,
    pub back: Back,
    pub inks: Inks,
}

impl Design {
    pub(crate) fn chosen(settings: &Settings, kind: GameKind) -> Self {
        let inks = match (kind.patience, settings.four_colours) {
            (None, _) => Inks::FiveColours,
            (_, true) => Inks::FourColours,
            (_, false) => Inks::RedAndBlack,
        };
        // A sheet has no Shenzhen tiles or kabufuda, and its proportions would only distort them.
        let keeps_built_in = |deck: &Deck| matches!(deck, Deck::Sheet(_)) && kind.has_own_deck;
        let deck = Some(settings.deck_for(kind)).filter(|deck| !keeps_built_in(deck)).unwrap_or_default();
        Self { deck, back: settings.back, inks }
    }
}

/// The measures that a table needs of its cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Proportions {
    pub aspect: f32,
    /// How much of a card's height must show for its index to be read.
    pub index_height: f32,
}
