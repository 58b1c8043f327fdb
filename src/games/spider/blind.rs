//! Spider for the fair hint.

use std::sync::LazyLock;

use super::{
    rules::{COLUMNS, Suits},
    solver::{PackedSpider, column_cost},
};
use crate::engine::patience::{
    Board, Move, PileId, PositionOf, Rules,
    coach::{Blind, Effort, Features, Judge, Pack},
    solving::tableau::{self, Pip, Tableau},
};

static ONE_SUIT: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../assets/judges/spider-1.bin")));
static TWO_SUITS: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../assets/judges/spider-2.bin")));
static FOUR_SUITS: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../assets/judges/spider-4.bin")));

mod feature {
    pub(super) const STAGE: u8 = 0;
    pub(super) const HIDDEN: u8 = 1;
    pub(super) const EMPTY: u8 = 2;
    pub(super) const COLUMN: u8 = 3;
    pub(super) const BASE: u8 = 4;
    pub(super) const RUN: u8 = 5;
    pub(super) const OTHER_SUIT: u8 = 6;
    pub(super) const BREAK: u8 = 7;
    pub(super) const TOP: u8 = 8;
    pub(super) const PLACES_FOR_A_RANK: u8 = 9;
    pub(super) const BREAK_AT_STAGE: u8 = 10;
}

pub(super) fn model(board: &Board, suits: Suits) -> PackedSpider<'static> {
    let stock = &[Pip::BLANK; 104][..board.len(PileId::STOCK)];
    PackedSpider { columns: Tableau::of(board, column_cost).blindfolded(column_cost), stock, suits, is_choosy: true }
}

/// Names the runs and breaks of a column's seen cards, and returns the first card of the last run in any suits.
fn notice_column(hidden: usize, seen: &[Pip], stage: usize, features: &mut impl Features) -> Pip {
    let (mut run, mut breaks, mut suit_changes, mut head) = (1, 0, 0, seen[0]);
    for &[parent, card] in seen.array_windows() {
        if card.follows_suit_on(parent) {
            run += 1;
            continue;
        }
        features.add(feature::RUN, [run, 0]);
        run = 1;
        if card.rank() + 1 == parent.rank() {
            suit_changes += 1;
            features.add(feature::OTHER_SUIT, [stage]);
        } else {
            breaks += 1;
            head = card;
            features.add(feature::BREAK, [card.rank().into(), usize::from(card.rank() >= parent.rank())]);
            features.add(feature::BREAK_AT_STAGE, [stage, hidden.min(1)]);
        }
    }
    features.add(feature::RUN, [run, 1]);
    features.add(feature::COLUMN, [hidden, breaks.min(4), suit_changes.min(3)]);
    features.add(feature::BASE, [seen[0].rank().into(), hidden.min(1)]);
    head
}

impl Blind for PackedSpider<'static> {
    const EFFORT: Effort<Self> = Effort {
        positions: 250,
        candidates: 3,
        deals: 26,
        horizon: 1,
        positions_in_a_trial: 8,
        positions_in_training: 99,
        put_off: None,
    };

    fn lift(&self) -> f32 {
        match self.suits {
            Suits::One => 0.4,
            Suits::Two => 0.8,
            Suits::Four => 0.0,
        }
    }

    fn judge(&self) -> &'static Judge {
        match self.suits {
            Suits::One => &ONE_SUIT,
            Suits::Two => &TWO_SUITS,
            Suits::Four => &FOUR_SUITS,
        }
    }

    fn features(&self, features: &mut impl Features) {
        let blanks = self.columns.tops().iter().filter(|&&top| top == Pip::BLANK).count();
        // A position just dealt on is judged as it was before, with a note of the deal.
        let is_dealt_on = blanks > 2;
        let stage = self.stock.len().div_ceil(COLUMNS);
        let (mut all_hidden, mut empty) = (0, 0);
        let (mut tops, mut heads) = ([0; 17], [0; 16]);
        for column in 0..COLUMNS {
            let cards = self.columns.column(column);
            let (hidden, seen) = tableau::split_blanks(&cards[..cards.len().saturating_sub(usize::from(is_dealt_on))]);
            all_hidden += hidden;
            match seen.last() {
                None if hidden == 0 => empty += 1,
                None => features.add(feature::COLUMN, [hidden, 9, 9]),
                Some(top) => {
                    tops[usize::from(top.rank())] += 1;
                    heads[usize::from(notice_column(hidden, seen, stage, features).rank())] += 1;
                    features.add(feature::TOP, [top.rank().into(), usize::from(is_dealt_on)]);
                }
            }
        }
        if !is_dealt_on {
            for rank in (1..13).filter(|&rank| heads[rank] + tops[rank + 1] > 0) {
                features.add(feature::PLACES_FOR_A_RANK, [heads[rank].min(3), tops[rank + 1].min(3)]);
            }
        }
        let suits_left = (self.columns.card_count() + self.stock.len()) / 13;
        features.add(feature::STAGE, [stage, blanks.min(3), suits_left]);
        features.add(feature::HIDDEN, [stage + usize::from(is_dealt_on), all_hidden / 3]);
        features.add(feature::EMPTY, [stage, empty.min(4), blanks.min(3)]);
    }

    fn shows_blank(&self) -> bool {
        self.columns.tops().contains(&Pip::BLANK)
    }

    fn turn_up(&mut self, pack: &mut Pack<'_>) {
        for column in 0..COLUMNS {
            if self.columns.top(column) == Pip::BLANK {
                self.columns.replace_top(column, Pip::of(pack.draw()));
                self.clear_whole_suits(column);
            }
        }
    }

    fn key(&self) -> u64 {
        self.columns.hash_in_order() ^ self.stock.len() as u64
    }

    /// By the cards that are seen, and those that are in suit or gone.
    fn partial_credit(&self) -> f32 {
        const AT_MOST: f32 = 0.4;
        const HOPELESSLY_LOOSE: f32 = 150.0;
        let mut loose = 0;
        for column in 0..COLUMNS {
            let (hidden, seen) = tableau::split_blanks(self.columns.column(column));
            loose += 2 * hidden + seen.array_windows().filter(|[parent, card]| !card.follows_suit_on(*parent)).count();
        }
        AT_MOST * (1.0 - loose as f32 / HOPELESSLY_LOOSE).max(0.0).powi(2)
    }

    fn real_moves<R: Rules + ?Sized>(&self, line: &[Move], position: &PositionOf<R>) -> Vec<Move> {
        tableau::real_moves(self, line, position)
    }
}
