//! Where a rule set deals each card. Frozen: a change here would deal other cards for a saved game.

use super::{FoundationRule, RuleSet, RuleSetFault, Stairs, StockUse};
use crate::engine::{
    cards::{
        self, Face, Rank, Seed,
        Suit::{self, Clubs, Diamonds, Hearts, Spades},
        shuffle,
    },
    patience::{
        Board, PileId,
        PileKind::{Cell, Column, Foundation, Reserve, Stock, Waste},
    },
};

const SUITS: [Suit; 4] = [Clubs, Spades, Hearts, Diamonds];

/// One card of the deal.
#[derive(Clone, Copy)]
struct Dealt {
    column: usize,
    is_hidden: bool,
}

impl RuleSet {
    pub(super) fn empty_board(&self) -> Board {
        Board::new(&[
            (Column, self.columns.into()),
            (Cell, self.cells.into()),
            (Foundation, 4 * usize::from(self.decks)),
            (Stock, usize::from(self.stock != StockUse::None)),
            (Waste, usize::from(self.draws().is_some())),
            (Reserve, usize::from(self.reserve > 0)),
        ])
    }

    pub(super) fn deck(&self) -> Vec<Face> {
        if self.decks == 1 { cards::standard_deck() } else { cards::double_deck(SUITS) }
    }

    pub(super) fn deal(&self, board: &mut Board, seed: Seed) {
        let mut faces = shuffle::microsoft(self.deck(), seed);
        if self.foundations == FoundationRule::AcesDealt {
            faces.retain(|face| face.rank() != Some(Rank::ACE));
            for (pile, suit) in board.piles_of(Foundation).zip(SUITS.into_iter().cycle()) {
                board.add(pile, Face::Standard(Rank::ACE, suit));
            }
        }
        let mut faces = faces.into_iter();
        if self.wraps()
            && let Some(first) = faces.next()
        {
            board.add(Foundation.at(0), first);
        }
        for face in faces.by_ref().take(self.reserve.into()) {
            board.add_face_down(PileId::RESERVE, face);
        }
        for (Dealt { column, is_hidden }, face) in self.column_cards().into_iter().zip(&mut faces) {
            if is_hidden {
                board.add_face_down(Column.at(column), face);
            } else {
                board.add(Column.at(column), face);
            }
        }
        if self.stock == StockUse::None {
            for (cell, face) in self.cells_for(faces.len()).zip(faces) {
                board.add(Cell.at(cell), face);
            }
        } else {
            board.deal_stock(faces);
        }
        if let Some(count) = self.draws() {
            board.turn_over(PileId::STOCK, PileId::WASTE, count);
        }
    }

    pub(super) fn check_deal(&self) -> Result<(), RuleSetFault> {
        let before_last_row = self.stair_rows().concat().len() + self.middle_rows().concat().len();
        if before_last_row >= self.cards_to_deal() {
            let fits = |&rows: &u8| {
                let fewer = Self { rows, ..*self };
                fewer.stair_rows().concat().len() + fewer.middle_rows().concat().len() < self.cards_to_deal()
            };
            return Err(RuleSetFault::TooFewCards { rows: self.rows, most: Self::ROWS.filter(fits).count() });
        }
        match (self.stock, self.left_over()) {
            (StockUse::None, count) if count > self.cells.into() => Err(RuleSetFault::LeftOver { count }),
            (StockUse::None, _) | (_, 1..) => Ok(()),
            (_, 0) => Err(RuleSetFault::NothingForTheStock),
        }
    }

    /// The cards for the stock, or else for the cells.
    pub fn left_over(&self) -> usize {
        self.cards_to_deal() - self.column_cards().len()
    }

    /// How many cards each column is dealt, and how many of them face down.
    pub fn column_heights(&self) -> Vec<(usize, usize)> {
        let mut heights = vec![(0, 0); self.columns.into()];
        for Dealt { column, is_hidden } in self.column_cards() {
            heights[column].0 += 1;
            heights[column].1 += usize::from(is_hidden);
        }
        heights
    }

    /// Those that the foundations and the reserve leave.
    fn cards_to_deal(&self) -> usize {
        let on_foundations = match self.foundations {
            FoundationRule::AcesDealt => 4 * usize::from(self.decks),
            FoundationRule::FirstCard => 1,
            FoundationRule::Aces | FoundationRule::WholeSuits => 0,
        };
        self.card_count() - on_foundations - usize::from(self.reserve)
    }

    /// The stairs stop where another step would leave no card for each column.
    fn stair_rows(&self) -> Vec<Vec<usize>> {
        let columns = usize::from(self.columns);
        let mut left = self.cards_to_deal().saturating_sub(columns);
        let mut rows = Vec::new();
        for length in (1..columns).rev() {
            match self.stairs {
                _ if length > left => break,
                Stairs::None => break,
                Stairs::Rising => rows.push((columns - length..columns).collect()),
                Stairs::Falling => rows.push((0..length).collect()),
            }
            left -= length;
        }
        rows
    }

    /// They leave out the column that rising stairs do.
    fn middle_rows(&self) -> Vec<Vec<usize>> {
        let first = usize::from(self.stairs == Stairs::Rising);
        vec![(first..self.columns.into()).collect(); usize::from(self.rows) - 1]
    }

    /// Row by row from the left, or from the right in a game with a reserve, while the cards last.
    fn column_cards(&self) -> Vec<Dealt> {
        let mut rows = self.stair_rows();
        let rows_that_may_hide = if self.stairs == Stairs::None { usize::from(self.rows) - 1 } else { rows.len() };
        rows.extend(self.middle_rows());
        rows.push((0..self.columns.into()).collect());
        let mut heights = vec![0; self.columns.into()];
        let mut cards = Vec::new();
        for (index, mut row) in rows.into_iter().enumerate() {
            if self.reserve > 0 {
                row.reverse();
            }
            for column in row {
                let is_hidden =
                    index < rows_that_may_hide && heights[column] < self.hidden && column < self.hidden_in.into();
                cards.push(Dealt { column, is_hidden });
                heights[column] += 1;
            }
        }
        cards.truncate(self.cards_to_deal());
        // A short last row leaves a column's end in the row before, and that card is never face down.
        let mut is_covered = vec![false; self.columns.into()];
        for card in cards.iter_mut().rev() {
            card.is_hidden &= is_covered[card.column];
            is_covered[card.column] = true;
        }
        cards
    }

    /// Spare cards lie in every second of many cells, or else in the middle ones.
    fn cells_for(&self, count: usize) -> impl Iterator<Item = usize> + use<> {
        let cells = usize::from(self.cells);
        let is_spread = cells > 4 && cells >= 2 * count;
        (0..count).map(move |index| if is_spread { 2 * index } else { (cells - count) / 2 + index })
    }
}
