//! The rules and the score of Golf.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::{
    cards::{self, Card, Face, Rank, Seed, shuffle},
    message::Phrase,
    patience::{
        Action, Board, PileFault, PileId,
        PileKind::{Column, Stock, Waste},
        Refusal, Rules, building,
    },
};

pub(super) const COLUMNS: usize = 7;

/// What a King on the waste takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kings {
    Queen,
    Stop,
    Wrap,
}

impl Kings {
    pub(super) fn takes(self, waste: u8, card: u8) -> bool {
        match self {
            Self::Wrap => building::are_neighbours_round(waste, card),
            Self::Stop if waste == Rank::KING.get() => false,
            Self::Queen | Self::Stop => waste.abs_diff(card) == 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Golf(pub Kings);

impl Rules for Golf {
    fn empty_board(&self) -> Board {
        Board::new(&[(Column, COLUMNS), (Stock, 1), (Waste, 1)])
    }

    fn deck(&self) -> Vec<Face> {
        cards::standard_deck()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        let mut faces = shuffle::microsoft(self.deck(), seed);
        let stock = faces.split_off(35);
        board.deal_round(faces);
        board.deal_stock(stock.into_iter());
        self.act(board, Action::Draw, seed);
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        usize::from(pile.kind == Column && !board.is_empty(pile))
    }

    fn run_rule(&self) -> Phrase {
        Phrase("golf-last-card-only")
    }

    fn accepts(&self, board: &Board, _: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        if self.0 == Kings::Stop && to == PileId::WASTE && board.top(to).and_then(Face::rank) == Some(Rank::KING) {
            return Err(Refusal::own(Phrase("golf-king-stops")));
        }
        building::waste_accepts(board, cards[0].face, to, |waste, card| self.0.takes(waste, card))
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Column) == 0
    }

    fn score(&self, board: &Board) -> Option<i32> {
        Some(if self.is_won(board) { -(board.count(Stock) as i32) } else { board.count(Column) as i32 })
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        building::check_open_pile(board, pile, false)
    }
}
