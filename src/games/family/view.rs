//! A view of any game.

use itertools::Itertools;

use super::Move;
use crate::engine::{
    cards::{Face, SeenCard, notation::Written},
    games::five_crowns,
    patience::{self, PileKind},
};

/// All that one seat can see of the cards.
#[derive(Clone, Debug, PartialEq)]
pub enum TableView {
    Patience(patience::View),
    FiveCrowns(five_crowns::View),
}

impl TableView {
    pub fn patience(&self) -> Option<&patience::View> {
        match self {
            Self::Patience(view) => Some(view),
            Self::FiveCrowns(_) => None,
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        match self {
            Self::Patience(view) => view.legal.iter().copied().map(Move::from).collect(),
            Self::FiveCrowns(view) => view.legal_moves().into_iter().map(Move::from).collect(),
        }
    }

    pub fn written(&self) -> Written {
        match self {
            Self::Patience(view) => view.written(),
            Self::FiveCrowns(view) => view.written(),
        }
    }

    /// What each pile shows, with `None` for a back. A row of a grid counts as one pile, with `None` for a gap.
    pub fn faces(&self) -> Vec<Vec<Option<Face>>> {
        let faces = |cards: &[SeenCard]| cards.iter().map(|card| card.face).collect();
        match self {
            Self::Patience(view) if view.piles.iter().any(|pile| pile.id.kind == PileKind::Square) => {
                let rows = view.piles.iter().chunk_by(|square| square.id.row_and_column().0);
                rows.into_iter().map(|(_, row)| row.map(|square| square.cards.last()?.face).collect()).collect()
            }
            Self::Patience(view) => view.piles.iter().map(|pile| faces(&pile.cards)).collect(),
            Self::FiveCrowns(view) => {
                let stock = vec![None; view.stock.len()];
                let discards = view.public.discards.iter().map(|card| Some(card.face)).collect();
                view.hands.iter().map(|hand| faces(hand)).chain([stock, discards]).collect()
            }
        }
    }

    /// Pile by pile as they are written, each from its buried card.
    pub fn cards(&self) -> Vec<SeenCard> {
        match self {
            Self::Patience(view) => view.piles.iter().flat_map(|pile| pile.cards.iter().copied()).collect(),
            Self::FiveCrowns(view) => {
                let stock = view.stock.iter().map(|&id| SeenCard { id, face: None });
                let discards = view.public.discards.iter().map(|card| card.seen_if(true));
                view.hands.iter().flatten().copied().chain(stock).chain(discards).collect()
            }
        }
    }
}
