//! Shenzhen: three suits of tiles, three cells, and dragons that are collected four at a time.

use super::{
    Action, Board, PileId,
    PileKind::{self, Cell, Column, Flower, Foundation},
    Rules, Transfer, building,
    layout::{Button, EmptyMark, Layout},
};
use crate::{
    cards::{Card, DealNumber, Dragon, Face, Rank, TileSuit, shuffle},
    options::Options,
};

#[derive(Clone, Debug)]
pub(crate) struct Shenzhen;

pub(crate) fn rules(_: &Options, _: DealNumber) -> Box<dyn Rules> {
    Box::new(Shenzhen)
}

pub(crate) fn fits(card: Face, parent: Face) -> bool {
    matches!((card, parent), (Face::Tile(rank, suit), Face::Tile(parent_rank, parent_suit))
        if rank.get() + 1 == parent_rank.get() && suit != parent_suit)
}

/// The piles on which this dragon lies uncovered.
fn lairs(board: &Board, dragon: Dragon) -> Vec<PileId> {
    board.piles().filter(|&pile| board.top(pile) == Some(Face::Dragon(dragon))).collect()
}

/// The leftmost cell that is empty once the four dragons are lifted, if they can be collected.
fn collecting_cell(board: &Board, dragon: Dragon) -> Option<PileId> {
    let lairs = lairs(board, dragon);
    board.piles_of(Cell).find(|cell| lairs.len() == 4 && (board.is_empty(*cell) || lairs.contains(cell)))
}

impl Rules for Shenzhen {
    fn piles(&self) -> &'static [(PileKind, usize)] {
        &[(Column, 8), (Cell, 3), (Foundation, 3), (Flower, 1)]
    }

    fn deck(&self) -> Vec<Face> {
        let numbers = Rank::span(1, 9).flat_map(|rank| TileSuit::ALL.map(|suit| Face::Tile(rank, suit)));
        numbers.chain(Dragon::ALL.map(Face::Dragon).repeat(4)).chain([Face::Flower]).collect()
    }

    fn deal(&mut self, board: &mut Board, deck: Vec<Card>, number: DealNumber) {
        board.deal_round(shuffle::glibc(deck, number));
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        if matches!(pile.kind, Column | Cell) { board.run_length(pile, fits) } else { 0 }
    }

    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> bool {
        match to.kind {
            Column => board.top(to).is_none_or(|top| fits(cards[0].face, top)),
            Cell => cards.len() == 1 && board.is_empty(to),
            Foundation => building::foundation_accepts(board, from, cards, to),
            _ => false,
        }
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        Dragon::ALL
            .into_iter()
            .filter(|&dragon| collecting_cell(board, dragon).is_some())
            .map(Action::Collect)
            .collect()
    }

    fn act(&mut self, board: &mut Board, action: Action) {
        if let Action::Collect(dragon) = action
            && let Some(cell) = collecting_cell(board, dragon)
        {
            for lair in lairs(board, dragon).into_iter().filter(|&lair| lair != cell) {
                board.transfer(Transfer::one(lair, cell));
            }
        }
    }

    fn settle(&mut self, board: &mut Board) {
        let uncovered = board.piles().find(|&pile| pile.kind != Flower && board.top(pile) == Some(Face::Flower));
        if let Some(pile) = uncovered {
            board.transfer(Transfer::one(pile, PileId::FLOWER));
        }
    }

    fn is_closed(&self, board: &Board, pile: PileId) -> bool {
        pile.kind == Cell && building::is_four_of_a_kind(board, pile)
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Foundation) == 27 && board.count(Cell) == 12
    }

    fn is_safe(&self, board: &Board, _: PileId, face: Face) -> bool {
        let rank = face.rank().map_or(0, |rank| usize::from(rank.get()));
        rank <= 2 || board.piles_of(Foundation).all(|foundation| board.len(foundation) + 1 >= rank)
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), String> {
        if pile.kind == Flower && board.cards(pile).iter().any(|card| card.face != Face::Flower) {
            return Err("holds only the flower".into());
        }
        building::check_open_pile(board, pile, self.is_closed(board, pile))
    }

    fn layout(&self, board: &Board) -> Layout {
        let mut layout = Layout::new(8.0, 3.85)
            .row(board, Cell, (0.0, 0.0), EmptyMark::Plain, "123")
            .row(board, Flower, (3.8, 0.0), EmptyMark::Emblem(Face::Flower), "")
            .row(board, Foundation, (5.0, 0.0), EmptyMark::Index("1"), "890")
            .row(board, Column, (0.0, 1.0), EmptyMark::Plain, "WERTYUIO");
        layout.buttons.extend(Dragon::ALL.into_iter().zip("456".chars()).map(|(dragon, key)| Button {
            action: Action::Collect(dragon),
            label: format!("Collect the {} dragons", dragon.name()),
            emblem: Some(Face::Dragon(dragon)),
            centre: (3.4, 0.19 + 0.31 * f32::from(dragon as u8)),
            size: (0.56, 0.3),
            key: Some(key),
        }));
        layout
    }
}
