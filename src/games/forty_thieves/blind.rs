//! Forty Thieves for the fair hint.

use std::{hash::BuildHasher, sync::LazyLock};

use rustc_hash::FxBuildHasher;

use super::{
    rules::COLUMNS,
    solver::{self, PackedFortyThieves},
};
use crate::engine::patience::{
    Board, Move, PileId, PositionOf, Rules,
    coach::{Blind, Effort, Features, Judge, Pack},
    solving::tableau::{self, Pip},
};

static JUDGE: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../assets/judges/forty-thieves.bin")));

mod feature {
    pub(super) const STAGE: u8 = 0;
    pub(super) const EMPTY: u8 = 1;
    pub(super) const FOUNDATIONS: u8 = 2;
    pub(super) const COLUMN: u8 = 3;
    pub(super) const BREAK: u8 = 4;
    pub(super) const COVERED: u8 = 5;
    pub(super) const TOP: u8 = 6;
    pub(super) const WASTE_LENGTH: u8 = 7;
    pub(super) const IN_WASTE: u8 = 8;
    pub(super) const NEAR_TOP_OF_WASTE: u8 = 9;
    pub(super) const WASTE_ORDER: u8 = 10;
}

/// Its talon has room for every card, and is a copy of its own so that blanks can be filled in.
#[derive(Clone)]
pub(super) struct Talon {
    cards: [Pip; 104],
    length: usize,
}

impl AsRef<[Pip]> for Talon {
    fn as_ref(&self) -> &[Pip] {
        &self.cards[..self.length]
    }
}

pub(super) fn model(board: &Board) -> PackedFortyThieves<Talon> {
    let mut talon = Talon { cards: [Pip::BLANK; 104], length: board.len(PileId::WASTE) + board.len(PileId::STOCK) };
    for (place, card) in talon.cards.iter_mut().zip(board.cards(PileId::WASTE)) {
        *place = Pip::of(card.face);
    }
    solver::start(board, talon)
}

impl PackedFortyThieves<Talon> {
    /// How many ranks a card is from going up, 1 being the next.
    fn gap(&self, card: Pip) -> usize {
        let [lower, higher] = self.foundations[card.suit()];
        usize::from(card.rank().saturating_sub(if card.rank() > higher { higher } else { lower }))
    }

    fn notice_columns(&self, uncovered: u64, features: &mut impl Features) {
        for cards in (0..COLUMNS).map(|column| self.columns.column(column)) {
            let (Some(base), Some(&top)) = (cards.first(), cards.last()) else { continue };
            let mut runs_above = 0;
            for &[parent, card] in cards.array_windows().rev() {
                if !card.follows_suit_on(parent) {
                    runs_above += 1;
                    let has_place = uncovered & card.bit() << 1 != 0;
                    features.add(feature::BREAK, [card.rank().into(), usize::from(has_place)]);
                    features.add(
                        feature::COVERED,
                        [self.gap(parent).min(7), runs_above.min(3), usize::from(parent.rank() / 4)],
                    );
                }
            }
            features.add(
                feature::COLUMN,
                [base.rank().into(), runs_above.min(3), usize::from(uncovered & base.bit() << 1 != 0)],
            );
            features.add(feature::TOP, [self.gap(top), cards.len().min(5)]);
        }
    }

    fn notice_waste(&self, uncovered: u64, features: &mut impl Features) -> usize {
        let (mut rest, mut depth, mut above) = (self.waste, 0, 0_u64);
        while let Some(index) = rest.checked_ilog2() {
            rest ^= 1 << index;
            let card = self.talon.cards[index as usize];
            if card == Pip::BLANK {
                continue;
            }
            let higher_of_suit = above >> card.bit().trailing_zeros() & ((1 << (14 - card.rank())) - 1);
            features.add(
                feature::IN_WASTE,
                [card.rank().into(), (higher_of_suit >> 1).count_ones().min(2) as usize, (higher_of_suit & 1) as usize],
            );
            if depth < 5 {
                features.add(
                    feature::NEAR_TOP_OF_WASTE,
                    [depth, self.gap(card).min(5), usize::from(uncovered & card.bit() << 1 != 0)],
                );
            } else {
                features.add(feature::WASTE_ORDER, [self.gap(card).min(6)]);
            }
            above |= card.bit();
            depth += 1;
        }
        depth
    }
}

impl Blind for PackedFortyThieves<Talon> {
    const EFFORT: Effort<Self> = Effort {
        positions: 200,
        candidates: 3,
        deals: 26,
        horizon: 1,
        positions_in_a_trial: 8,
        positions_in_training: 24,
        put_off: None,
    };

    fn lift(&self) -> f32 {
        0.6
    }

    fn judge(&self) -> &'static Judge {
        &JUDGE
    }

    fn features(&self, features: &mut impl Features) {
        let tops = self.columns.tops();
        let uncovered = tops.iter().fold(0, |all, top| all | top.bit());
        let empty = tops.iter().filter(|&&top| top == Pip::NONE).count();
        let stock = self.talon.length - usize::from(self.drawn);
        self.notice_columns(uncovered, features);
        let waste = self.notice_waste(uncovered, features);
        for [lower, higher] in self.foundations {
            features.add(feature::FOUNDATIONS, [lower.into(), higher.into()]);
        }
        features.add(feature::STAGE, [stock, usize::from(self.shows_blank())]);
        features.add(feature::EMPTY, [empty.min(4), stock.div_ceil(12)]);
        features.add(feature::WASTE_LENGTH, [waste / 2, stock.div_ceil(12)]);
    }

    fn shows_blank(&self) -> bool {
        self.waste_top() == Pip::BLANK
    }

    fn turn_up(&mut self, pack: &mut Pack<'_>) {
        self.take_from_waste();
        self.drawn -= 1;
        self.talon.cards[usize::from(self.drawn)] = Pip::of(pack.draw());
        self.draw();
    }

    fn key(&self) -> u64 {
        self.columns.hash_in_order()
            ^ FxBuildHasher.hash_one((self.waste, self.drawn, self.talon.length, self.foundations, self.waste_cost))
    }

    fn partial_credit(&self) -> f32 {
        const AT_MOST: f32 = 0.5;
        const TALON: f32 = 64.0;
        const ALL_PROGRESS: f32 = 104.0 + TALON;
        let up: u8 = self.foundations.iter().flatten().sum();
        let progress = (f32::from(up) + TALON - self.waste.count_ones() as f32).max(0.0);
        AT_MOST * progress.powi(2) / ALL_PROGRESS.powi(2)
    }

    fn real_moves<R: Rules + ?Sized>(&self, line: &[Move], position: &PositionOf<R>) -> Vec<Move> {
        tableau::real_moves(self, line, position)
    }
}
