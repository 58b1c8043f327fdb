//! The rules of Yukon.

use crate::engine::{
    cards::{self, Card, Face, Seed, shuffle},
    patience::{
        Board, PileFault, PileId,
        PileKind::{Column, Foundation},
        Refusal, Rules, building,
    },
};

pub(super) const COLUMNS: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Yukon;

impl Rules for Yukon {
    fn empty_board(&self) -> Board {
        Board::new(&[(Column, COLUMNS), (Foundation, 4)])
    }

    fn deck(&self) -> Vec<Face> {
        cards::standard_deck()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        let mut faces = shuffle::microsoft(self.deck(), seed).into_iter();
        for (column, face) in (1..COLUMNS).flat_map(|leftmost| leftmost..COLUMNS).zip(&mut faces) {
            board.add_face_down(Column.at(column), face);
        }
        for (column, face) in [1, 1, 1, 1, 0].into_iter().flat_map(|leftmost| leftmost..COLUMNS).zip(faces) {
            board.add(Column.at(column), face);
        }
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        if pile.kind == Column { board.len(pile) - board.face_down(pile) } else { 0 }
    }

    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        building::alternating_accepts(board, from, cards, to)
    }

    fn apply_consequences(&mut self, board: &mut Board) {
        board.turn_up_columns();
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Foundation) == 52
    }

    fn is_safe(&self, board: &Board, _: PileId, face: Face) -> bool {
        let Face::Standard(rank, suit) = face else { return false };
        building::foundations_near(board, rank, 1, 2, |other| other.is_red() != suit.is_red())
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        building::check_foundation(board, pile)
    }
}
