//! The rules of Kabufuda.

use crate::engine::{
    cards::{Card, Face, Rank, Seed, shuffle},
    message::Phrase,
    patience::{
        Board, PileFault, PileId,
        PileKind::{Cell, Column},
        Refusal, Rules, Traits, building,
    },
};

pub(super) const STACKS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Kabufuda {
    pub cells_open_at_first: usize,
}

pub(super) fn stacks(board: &Board) -> usize {
    board.piles().filter(|&pile| building::is_four_of_a_kind(board, pile)).count()
}

impl Kabufuda {
    /// A stack cannot have opened the cell that it lies in, or one to its left.
    pub(super) fn is_locked(&self, board: &Board, pile: PileId) -> bool {
        let opens_it =
            |&other: &PileId| (other.kind == Column || other < pile) && building::is_four_of_a_kind(board, other);
        pile.kind == Cell && pile.index() >= self.cells_open_at_first + board.piles().filter(opens_it).count()
    }
}

impl Rules for Kabufuda {
    fn traits(&self) -> Traits {
        Traits { is_graded_by_wins: true, ..Traits::USUAL }
    }

    fn empty_board(&self) -> Board {
        Board::new(&[(Column, 8), (Cell, 4)])
    }

    fn deck(&self) -> Vec<Face> {
        Rank::span(1, 10).flat_map(|rank| [Face::Kabu(rank); 4]).collect()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        board.deal_round(shuffle::glibc(self.deck(), seed));
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        board.run_length(pile, |card, parent| card == parent)
    }

    fn run_rule(&self) -> Phrase {
        Phrase("kabufuda-not-a-run")
    }

    fn accepts(&self, board: &Board, _: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        match (to.kind, board.top(to)) {
            (Cell, None) => {
                Refusal::own(Phrase("kabufuda-one-or-four")).unless(matches!(cards.len(), 1 | 4))?;
                Refusal::own(Phrase("kabufuda-locked")).unless(!self.is_locked(board, to))
            }
            (Cell, Some(top)) => {
                Refusal::own(Phrase("kabufuda-other-three")).unless(cards.len() == 3 && cards[0].face == top)
            }
            (_, top) => Refusal::own(Phrase("kabufuda-not-equal")).unless(top.is_none_or(|top| cards[0].face == top)),
        }
    }

    fn is_closed(&self, board: &Board, pile: PileId) -> bool {
        building::is_four_of_a_kind(board, pile)
    }

    fn is_won(&self, board: &Board) -> bool {
        stacks(board) == STACKS
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        if self.is_locked(board, pile) {
            return Err(PileFault::OwnRule { reason: Phrase("kabufuda-card-in-locked-cell") });
        }
        building::check_open_pile(board, pile, self.is_closed(board, pile))
    }
}
