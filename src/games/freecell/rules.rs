//! The rules of FreeCell.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::{
    cards::{self, Card, Face, Seed, shuffle},
    patience::{
        Board, PileFault, PileId,
        PileKind::{Cell, Column, Foundation},
        Refusal, Rules, building,
    },
};

pub(super) const COLUMNS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Cells {
    #[strum(serialize = "4")]
    Four = 4,
    #[strum(serialize = "3")]
    Three = 3,
    #[strum(serialize = "2")]
    Two = 2,
    #[strum(serialize = "1")]
    One = 1,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct FreeCell(pub Cells);

impl Rules for FreeCell {
    fn empty_board(&self) -> Board {
        Board::new(&[(Column, COLUMNS), (Cell, self.0 as usize), (Foundation, 4)])
    }

    fn deck(&self) -> Vec<Face> {
        cards::standard_deck()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        board.deal_round(shuffle::microsoft(self.deck(), seed));
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        if pile.kind == Foundation { 0 } else { building::alternating_liftable(board, pile) }
    }

    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        match to.kind {
            Cell => building::cell_accepts(board, cards, to),
            Foundation => building::foundation_accepts(board, from, cards, to),
            _ => {
                if !board.is_empty(to) {
                    building::alternating_accepts(board, from, cards, to)?;
                }
                building::check_room_for_run(board, cards, to)
            }
        }
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Foundation) == 52
    }

    fn is_safe(&self, board: &Board, _: PileId, face: Face) -> bool {
        let Face::Standard(rank, suit) = face else { return false };
        rank.get() <= 2 || building::foundations_near(board, rank, 1, 2, |other| other.is_red() != suit.is_red())
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        building::check_open_pile(board, pile, false)
    }
}
