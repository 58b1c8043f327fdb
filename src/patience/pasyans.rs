//! Pasyans: 36 cards and one cell. Numbers build down, and faces gather by suit.

use super::{
    Board, PileId,
    PileKind::{self, Cell, Column},
    Rules, building,
    layout::{EmptyMark, Layout},
};
use crate::{
    cards::{Card, DealNumber, Face, Rank, Suit, shuffle},
    options::Options,
};

#[derive(Clone, Debug)]
pub(crate) struct Pasyans;

pub(crate) fn rules(_: &Options, _: DealNumber) -> Box<dyn Rules> {
    Box::new(Pasyans)
}

/// The Ace counts as a face here.
pub(crate) fn is_face(card: Face) -> bool {
    card.rank().is_some_and(|rank| rank == Rank::ACE || rank > Rank::TEN)
}

pub(crate) fn fits(card: Face, parent: Face) -> bool {
    match (is_face(card), is_face(parent)) {
        (true, true) => card.suit() == parent.suit(),
        (false, false) => building::alternates_down(card, parent),
        _ => false,
    }
}

fn is_one_run_of(board: &Board, pile: PileId, length: usize) -> bool {
    board.len(pile) == length && board.run_length(pile, fits) == length
}

impl Rules for Pasyans {
    fn piles(&self) -> &'static [(PileKind, usize)] {
        &[(Column, 9), (Cell, 1)]
    }

    fn deck(&self) -> Vec<Face> {
        let suits = [Suit::Spades, Suit::Clubs, Suit::Diamonds, Suit::Hearts];
        Rank::span(6, 13).chain([Rank::ACE]).flat_map(|rank| suits.map(|suit| Face::Standard(rank, suit))).collect()
    }

    fn deal(&mut self, board: &mut Board, deck: Vec<Card>, number: DealNumber) {
        board.deal_round(shuffle::glibc(deck, number));
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        board.run_length(pile, fits)
    }

    fn accepts(&self, board: &Board, _: PileId, cards: &[Card], to: PileId) -> bool {
        match to.kind {
            Cell => cards.len() == 1 && board.is_empty(to),
            _ => board.top(to).is_none_or(|top| fits(cards[0].face, top)),
        }
    }

    fn is_closed(&self, board: &Board, pile: PileId) -> bool {
        is_one_run_of(board, pile, 4) && board.top(pile).is_some_and(is_face)
    }

    fn is_won(&self, board: &Board) -> bool {
        board
            .piles_of(Column)
            .filter(|&column| self.is_closed(board, column) || is_one_run_of(board, column, 5))
            .count()
            == 8
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), String> {
        building::check_open_pile(board, pile, false)
    }

    fn layout(&self, board: &Board) -> Layout {
        Layout::new(10.25, 2.9).row(board, Cell, (9.25, 0.0), EmptyMark::Plain, "P").row(
            board,
            Column,
            (0.0, 0.0),
            EmptyMark::Plain,
            "QWERTYUIO",
        )
    }
}
