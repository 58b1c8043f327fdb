//! Irmingard: two decks, nine columns, and a stock that deals a card onto every column.

use super::{
    Action, Board, PileId,
    PileKind::{self, Column, Foundation, Stock},
    Rules, building,
    layout::{Button, EmptyMark, Layout},
};
use crate::{
    cards::{self, Card, DealNumber, Face, Rank, shuffle::SplitMix},
    options::Options,
};

const COLUMN_SIZES: [usize; 9] = [1, 2, 3, 4, 5, 4, 3, 2, 1];

#[derive(Clone, Debug)]
pub(crate) struct Irmingard;

pub(crate) fn rules(_: &Options, _: DealNumber) -> Box<dyn Rules> {
    Box::new(Irmingard)
}

impl Rules for Irmingard {
    fn piles(&self) -> &'static [(PileKind, usize)] {
        &[(Column, 9), (Foundation, 8), (Stock, 1)]
    }

    fn deck(&self) -> Vec<Face> {
        cards::standard_deck().repeat(2)
    }

    fn deal(&mut self, board: &mut Board, mut deck: Vec<Card>, number: DealNumber) {
        SplitMix::for_deal(number, 0).shuffle(&mut deck);
        let mut cards = deck.into_iter();
        for (column, size) in COLUMN_SIZES.into_iter().enumerate() {
            cards.by_ref().take(size).for_each(|card| board.push_face_down(Column.at(column), card));
        }
        cards.rev().for_each(|card| board.push(PileId::STOCK, card));
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        building::alternating_liftable(board, pile)
    }

    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> bool {
        building::alternating_accepts(board, from, cards, to)
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        if board.is_empty(PileId::STOCK) { Vec::new() } else { vec![Action::Draw] }
    }

    fn act(&mut self, board: &mut Board, _: Action) {
        for column in board.piles_of(Column) {
            board.turn_over(PileId::STOCK, column, 1);
        }
    }

    fn settle(&mut self, board: &mut Board) {
        board.turn_up();
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Foundation) == 104
    }

    fn is_safe(&self, board: &Board, _: PileId, face: Face) -> bool {
        let Face::Standard(rank, suit) = face else { return false };
        let below = rank.get() - 1;
        rank == Rank::ACE
            || (building::foundations_at(board, below, |other| other.is_red() != suit.is_red()) == 4
                && building::foundations_at(board, below, |other| other == suit) == 2)
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), String> {
        building::check_foundation(board, pile)
    }

    fn layout(&self, board: &Board) -> Layout {
        let mut layout = Layout::new(9.0, 4.7)
            .row(board, Stock, (0.0, 0.0), EmptyMark::Dead, "")
            .row(board, Foundation, (1.0, 0.0), EmptyMark::Index("A"), "")
            .row(board, Column, (0.0, 1.0), EmptyMark::Index("K"), "");
        let deals_left = board.len(PileId::STOCK).div_ceil(COLUMN_SIZES.len());
        if deals_left > 0 {
            let label = format!("Hit me\n{deals_left} left");
            layout.buttons.push(Button {
                action: Action::Draw,
                label,
                emblem: None,
                centre: (0.5, 0.5),
                size: (0.8, 0.36),
                key: None,
            });
        }
        layout.tints_liftable = true;
        layout
    }
}
