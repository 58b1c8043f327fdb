//! Irmingard for the fair hint.

use std::sync::LazyLock;

use super::{
    rules::COLUMNS,
    solver::{PackedIrmingard, code, fits, rank},
};
use crate::engine::{
    patience::{
        Board, Move, PileId, PositionOf, Rules,
        coach::{Blind, Effort, Features, Judge, Pack, Scouting},
        solving::tableau,
    },
    search::best_first::Puzzle,
};

/// Of rank 15, so that it fits on nothing and nothing fits on it.
const BLANK: u8 = 63;

static JUDGE: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../assets/judges/irmingard.bin")).calibrated(0.24, 0.97));

mod feature {
    pub(super) const STAGE: u8 = 0;
    pub(super) const CARDS_UP: u8 = 1;
    pub(super) const FOUNDATION: u8 = 2;
    pub(super) const COLUMN: u8 = 3;
    pub(super) const BASE: u8 = 4;
    pub(super) const BREAK: u8 = 5;
    pub(super) const BREAK_AT_STAGE: u8 = 6;
    pub(super) const WANTED: u8 = 7;
    pub(super) const TOP: u8 = 8;
    pub(super) const PLACES_FOR_A_RUN: u8 = 9;
}

pub(super) fn model(board: &Board) -> Option<PackedIrmingard<'static>> {
    let mut table = PackedIrmingard::of(board, &[BLANK; 104][..board.len(PileId::STOCK)])?;
    for (cards, &face_down) in table.columns.iter_mut().zip(&table.face_down) {
        cards[..usize::from(face_down)].fill(BLANK);
    }
    Some(table)
}

/// The rank and colour of a card, as one number.
fn kind(card: u8) -> usize {
    usize::from(rank(card) * 2 + card % 2)
}

impl PackedIrmingard<'static> {
    fn blank_tops(&self) -> impl Iterator<Item = usize> {
        (0..COLUMNS).filter(|&column| self.column(column).last() == Some(&BLANK))
    }

    /// The last deal is of seven cards, and no line uncovers so many.
    fn is_dealt_on(&self) -> bool {
        self.blank_tops().count() >= 7
    }

    fn kind(&self) -> usize {
        if self.is_dealt_on() { 0 } else { 1 + self.blank_tops().count().min(3) }
    }

    /// Names the breaks of a column's seen cards, and returns the first card of its last run.
    fn notice_column(&self, hidden: usize, seen: &[u8], stage: usize, features: &mut impl Features) -> u8 {
        let (mut breaks, mut head) = (0, None);
        for (depth, &card) in seen.iter().enumerate().rev() {
            if self.foundation_for(card).is_some() {
                features.add(
                    feature::WANTED,
                    [usize::from(rank(card)).min(6), breaks.min(3), usize::from(depth + 1 == seen.len())],
                );
            }
            if depth > 0 && !fits(card, seen[depth - 1]) {
                breaks += 1;
                head.get_or_insert(card);
                features.add(feature::BREAK, [rank(card).into(), rank(seen[depth - 1]).into()]);
                features.add(feature::BREAK_AT_STAGE, [stage, breaks.min(4)]);
            }
        }
        features.add(feature::COLUMN, [hidden, breaks.min(6), stage.min(2)]);
        features.add(feature::BASE, [rank(seen[0]).into(), hidden.min(1), breaks.min(1)]);
        head.unwrap_or(seen[0])
    }
}

impl Blind for PackedIrmingard<'static> {
    const EFFORT: Effort<Self> = Effort {
        positions: 2000,
        candidates: 1,
        deals: 1,
        horizon: 0,
        positions_in_a_trial: 60,
        positions_in_training: 300,
        put_off: None,
        scouting: Some(Scouting {
            kind: Self::kind,
            is_dealt_on: Self::is_dealt_on,
            ends: 16,
            weight: 0.001,
            haste: 0.002,
        }),
    };

    fn judge(&self) -> &'static Judge {
        &JUDGE
    }

    fn features(&self, features: &mut impl Features) {
        let blanks = self.blank_tops().count();
        // A position just dealt on is judged as it was before, with a note of the deal.
        let is_dealt_on = self.is_dealt_on();
        let stage = self.stock.len().div_ceil(COLUMNS);
        let (mut tops, mut heads) = ([0; 32], [0; 32]);
        for column in 0..COLUMNS {
            let mut cards = self.column(column);
            if is_dealt_on && let [before @ .., BLANK] = cards {
                cards = before;
            }
            let hidden = cards.iter().take_while(|&&card| card == BLANK).count();
            let Some(&top) = cards[hidden..].last() else {
                features.add(feature::COLUMN, [hidden, 9, stage.min(2)]);
                continue;
            };
            tops[kind(top)] += 1;
            heads[kind(self.notice_column(hidden, &cards[hidden..], stage, features))] += 1;
            features.add(feature::TOP, [rank(top).into(), usize::from(is_dealt_on)]);
        }
        if !is_dealt_on {
            for child in 2..26 {
                let places = tops[(child + 2) ^ 1];
                if heads[child] + places > 0 {
                    features.add(feature::PLACES_FOR_A_RUN, [heads[child].min(2), places.min(2)]);
                }
            }
        }
        for &top in &self.foundations {
            features.add(feature::FOUNDATION, [rank(top).into(), stage / 2]);
        }
        let up: usize = self.foundations.iter().map(|&top| usize::from(rank(top))).sum();
        features.add(feature::CARDS_UP, [stage + usize::from(is_dealt_on), up / 4]);
        features.add(feature::STAGE, [stage, blanks.min(4) + usize::from(is_dealt_on)]);
    }

    fn shows_blank(&self) -> bool {
        self.blank_tops().next().is_some()
    }

    fn turn_up(&mut self, pack: &mut Pack<'_>) {
        for (cards, &length) in self.columns.iter_mut().zip(&self.lengths) {
            if let [.., top @ BLANK] = &mut cards[..usize::from(length)] {
                *top = code(pack.draw());
            }
        }
    }

    fn key(&self) -> u64 {
        self.fingerprint(&mut Vec::with_capacity(128))
    }

    /// By the cards that are up or lie on a parent.
    fn partial_credit(&self) -> f32 {
        const AT_MOST: f32 = 0.4;
        const HOPELESSLY_LOOSE: f32 = 80.0;
        let loose: usize = (0..COLUMNS)
            .map(|column| self.column(column).array_windows().filter(|[parent, card]| !fits(*card, *parent)).count())
            .sum();
        AT_MOST * (1.0 - loose as f32 / HOPELESSLY_LOOSE).max(0.0).powi(2)
    }

    fn real_moves<R: Rules + ?Sized>(&self, line: &[Move], position: &PositionOf<R>) -> Vec<Move> {
        // The model sends these up after any move, so its lines would start with a move made only for that.
        self.safe_transfer().map_or_else(|| tableau::real_moves(self, line, position), |safe| vec![safe.into()])
    }
}
