//! Kabufuda: gather the ten sets of four equal cards; each set opens a locked cell.

use super::{
    Board, PileId,
    PileKind::{self, Cell, Column},
    Rules, building,
    layout::{EmptyMark, Layout},
};
use crate::{
    cards::{Card, DealNumber, Face, Rank, shuffle},
    options::{OptionSpec, Options, Values},
};

const DIFFICULTIES: &[(&str, &str)] = &[("easy", "Easy"), ("normal", "Normal"), ("hard", "Hard"), ("expert", "Expert")];

pub(crate) const OPTIONS: &[OptionSpec] = &[OptionSpec { key: "difficulty", values: Values::OneOf(DIFFICULTIES) }];

#[derive(Clone, Debug)]
pub(crate) struct Kabufuda {
    cells_open_at_first: usize,
}

pub(crate) fn rules(options: &Options, _: DealNumber) -> Box<dyn Rules> {
    let locked = DIFFICULTIES.iter().position(|level| level.0 == options.get("difficulty")).unwrap_or(0);
    Box::new(Kabufuda { cells_open_at_first: 4 - locked })
}

fn stacks(board: &Board) -> usize {
    board.piles().filter(|&pile| building::is_four_of_a_kind(board, pile)).count()
}

impl Kabufuda {
    /// A stack cannot have opened the cell that it lies in, or one to its left.
    fn is_locked(&self, board: &Board, pile: PileId) -> bool {
        let opens_it =
            |&other: &PileId| (other.kind == Column || other < pile) && building::is_four_of_a_kind(board, other);
        pile.kind == Cell && pile.index() >= self.cells_open_at_first + board.piles().filter(opens_it).count()
    }
}

impl Rules for Kabufuda {
    fn piles(&self) -> &'static [(PileKind, usize)] {
        &[(Column, 8), (Cell, 4)]
    }

    fn deck(&self) -> Vec<Face> {
        Rank::span(1, 10).flat_map(|rank| [Face::Kabu(rank); 4]).collect()
    }

    fn deal(&mut self, board: &mut Board, deck: Vec<Card>, number: DealNumber) {
        board.deal_round(shuffle::glibc(deck, number));
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        board.run_length(pile, |card, parent| card == parent)
    }

    fn accepts(&self, board: &Board, _: PileId, cards: &[Card], to: PileId) -> bool {
        match (to.kind, board.top(to)) {
            (Cell, None) => matches!(cards.len(), 1 | 4) && !self.is_locked(board, to),
            (Cell, Some(top)) => cards.len() == 3 && cards[0].face == top,
            (_, top) => top.is_none_or(|top| cards[0].face == top),
        }
    }

    fn is_closed(&self, board: &Board, pile: PileId) -> bool {
        building::is_four_of_a_kind(board, pile)
    }

    fn is_won(&self, board: &Board) -> bool {
        stacks(board) == 10
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), String> {
        if self.is_locked(board, pile) {
            return Err("holds a card, but is still locked at this difficulty".into());
        }
        building::check_open_pile(board, pile, self.is_closed(board, pile))
    }

    fn layout(&self, board: &Board) -> Layout {
        let mut layout = Layout::new(8.0, 3.6).row(board, Cell, (2.0, 0.0), EmptyMark::Plain, "2345").row(
            board,
            Column,
            (0.0, 1.0),
            EmptyMark::Plain,
            "WERTYUIO",
        );
        for spot in layout.spots.iter_mut().filter(|spot| self.is_locked(board, spot.pile)) {
            spot.empty = EmptyMark::Locked;
        }
        layout.counters.push(("Stacks", format!("{} of 10", stacks(board))));
        layout
    }
}
