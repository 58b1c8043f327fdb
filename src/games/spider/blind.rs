//! Spider for the fair hint.

use std::sync::LazyLock;

use super::{
    features,
    model::BlindSpider,
    rules::{COLUMNS, Suits},
};
use crate::engine::patience::{
    Move, PositionOf, Rules,
    coach::{Blind, Effort, Features, Judge, Pack, Scouting},
    solving::tableau::{self, Pip},
};

static ONE_SUIT: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../assets/judges/spider-1.bin")).calibrated(-0.3, 0.9));
static TWO_SUITS: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../assets/judges/spider-2.bin")).calibrated(0.08, 1.0));
static FOUR_SUITS: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../assets/judges/spider-4.bin")).calibrated(0.34, 0.92));

impl Blind for BlindSpider {
    const EFFORT: Effort<Self> = Effort {
        positions: 5_000,
        // Trials of the best few ways were no gain, so the judge alone chooses.
        candidates: 1,
        deals: 1,
        horizon: 0,
        positions_in_a_trial: 100,
        positions_in_training: 350,
        put_off: None,
        scouting: Some(Scouting {
            kind: Self::kind,
            is_dealt_on: |model| model.is_dealt_on,
            ends: 24,
            weight: 0.0005,
            haste: 0.002,
        }),
    };

    fn judge(&self) -> &'static Judge {
        match self.suits {
            Suits::One => &ONE_SUIT,
            Suits::Two => &TWO_SUITS,
            Suits::Four => &FOUR_SUITS,
        }
    }

    fn features(&self, features: &mut impl Features) {
        features::notice(self, features);
    }

    fn shows_blank(&self) -> bool {
        self.is_dealt_on || self.columns.tops().contains(&Pip::BLANK)
    }

    fn turn_up(&mut self, pack: &mut Pack<'_>) {
        for column in 0..COLUMNS {
            if self.is_dealt_on && self.stock > 0 {
                self.stock -= 1;
                self.columns.push(column, Pip::of(pack.draw()));
                self.settle(column);
            } else if self.columns.top(column) == Pip::BLANK {
                self.columns.replace_top(column, Pip::of(pack.draw()));
                self.settle(column);
            }
        }
        self.is_dealt_on = false;
    }

    fn key(&self) -> u64 {
        self.columns.hash_in_order() ^ u64::from(self.stock) << 1 ^ u64::from(self.is_dealt_on)
    }

    /// By the cards that are seen, and those that are in suit or gone.
    fn partial_credit(&self) -> f32 {
        const AT_MOST: f32 = 0.5;
        const HOPELESSLY_LOOSE: f32 = 130.0;
        let mut loose = 0;
        for column in 0..COLUMNS {
            let (hidden, seen) = tableau::split_blanks(self.columns.column(column));
            loose += 2 * hidden + seen.array_windows().filter(|[parent, card]| !card.follows_suit_on(*parent)).count();
        }
        AT_MOST * (1.0 - loose as f32 / HOPELESSLY_LOOSE).max(0.0).powi(2)
    }

    fn real_moves<R: Rules + ?Sized>(&self, line: &[Move], _: &PositionOf<R>) -> Vec<Move> {
        line.to_vec()
    }
}
