//! The rules of Irmingard.

use crate::engine::{
    cards::{self, Card, Face, Seed, shuffle},
    patience::{
        Action, Board, PileFault, PileId,
        PileKind::{Column, Foundation, Stock},
        Refusal, Rules, building,
    },
};

pub(super) const COLUMNS: usize = 9;
const COLUMN_SIZES: [usize; COLUMNS] = [1, 2, 3, 4, 5, 4, 3, 2, 1];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Irmingard;

impl Rules for Irmingard {
    fn empty_board(&self) -> Board {
        Board::new(&[(Column, COLUMNS), (Foundation, 8), (Stock, 1)])
    }

    fn deck(&self) -> Vec<Face> {
        cards::standard_deck().repeat(2)
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        let mut deck = self.deck();
        shuffle::own(&mut deck, seed, 0);
        let mut faces = deck.into_iter();
        for (column, size) in COLUMN_SIZES.into_iter().enumerate() {
            for face in faces.by_ref().take(size) {
                board.add_face_down(Column.at(column), face);
            }
        }
        board.deal_stock(faces);
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        building::alternating_liftable(board, pile)
    }

    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        building::alternating_accepts(board, from, cards, to)
    }

    fn act(&mut self, board: &mut Board, _: Action, _: Seed) {
        for column in board.piles_of(Column) {
            board.turn_over(PileId::STOCK, column, 1);
        }
    }

    fn apply_consequences(&mut self, board: &mut Board) {
        board.turn_up_columns();
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Foundation) == 104
    }

    fn is_safe(&self, board: &Board, _: PileId, face: Face) -> bool {
        let Face::Standard(rank, suit) = face else { return false };
        building::foundations_near(board, rank, 1, 4, |other| other.is_red() != suit.is_red())
            && building::foundations_near(board, rank, 1, 2, |other| other == suit)
            && building::foundations_near(board, rank, 2, 2, |other| other.is_red() == suit.is_red() && other != suit)
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        building::check_foundation(board, pile)
    }
}
