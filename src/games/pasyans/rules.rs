//! The rules of Pasyans.

use crate::engine::{
    cards::{Card, Face, Rank, Seed, Suit, shuffle},
    message::Phrase,
    patience::{
        Board, PileFault, PileId,
        PileKind::{Cell, Column},
        Refusal, Rules, Traits, building,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pasyans;

/// The Ace counts as a face here.
pub(super) fn is_face(card: Face) -> bool {
    card.rank().is_some_and(|rank| rank == Rank::ACE || rank > Rank::TEN)
}

fn check_fit(card: Face, parent: Face) -> Result<(), Refusal> {
    match (is_face(card), is_face(parent)) {
        (true, true) => Refusal::own(Phrase("pasyans-faces-by-suit")).unless(card.suit() == parent.suit()),
        (false, false) => Refusal::NotAlternating { card, parent }.unless(building::alternates_down(card, parent)),
        _ => Err(Refusal::own(Phrase("pasyans-numbers-apart"))),
    }
}

pub(super) fn fits(card: Face, parent: Face) -> bool {
    check_fit(card, parent).is_ok()
}

fn is_one_run_of(board: &Board, pile: PileId, length: usize) -> bool {
    board.len(pile) == length && board.run_length(pile, fits) == length
}

impl Rules for Pasyans {
    fn traits(&self) -> Traits {
        Traits { is_graded_by_wins: true, ..Traits::USUAL }
    }

    fn empty_board(&self) -> Board {
        Board::new(&[(Column, 9), (Cell, 1)])
    }

    fn deck(&self) -> Vec<Face> {
        let suits = [Suit::Spades, Suit::Clubs, Suit::Diamonds, Suit::Hearts];
        Rank::span(6, 13).chain([Rank::ACE]).flat_map(|rank| suits.map(|suit| Face::Standard(rank, suit))).collect()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        board.deal_round(shuffle::glibc(self.deck(), seed));
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        board.run_length(pile, fits)
    }

    fn run_rule(&self) -> Phrase {
        Phrase("pasyans-not-a-run")
    }

    fn accepts(&self, board: &Board, _: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        match to.kind {
            Cell => building::cell_accepts(board, cards, to),
            _ => board.top(to).map_or(Ok(()), |parent| check_fit(cards[0].face, parent)),
        }
    }

    fn is_closed(&self, board: &Board, pile: PileId) -> bool {
        is_one_run_of(board, pile, 4) && board.top(pile).is_some_and(is_face)
    }

    fn is_won(&self, board: &Board) -> bool {
        let is_finished = |&column: &PileId| self.is_closed(board, column) || is_one_run_of(board, column, 5);
        board.piles_of(Column).filter(is_finished).count() == 8
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        building::check_open_pile(board, pile, false)
    }
}
