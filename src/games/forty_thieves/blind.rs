//! Forty Thieves for the fair hint.

use std::{hash::BuildHasher, sync::LazyLock};

use rustc_hash::FxBuildHasher;

use super::{features, model::BlindFortyThieves};
use crate::engine::patience::{
    Move, PositionOf, Rules,
    coach::{Blind, Effort, Features, Judge, Pack, Scouting},
    solving::tableau::{self, Pip},
};

static JUDGE: LazyLock<Judge> = LazyLock::new(|| {
    Judge::from_bytes(include_bytes!("../../../assets/judges/forty-thieves.bin")).calibrated(0.48, 0.88)
});

impl Blind for BlindFortyThieves {
    const EFFORT: Effort<Self> = Effort {
        positions: 1000,
        candidates: 5,
        deals: 64,
        horizon: 2,
        positions_in_a_trial: 15,
        positions_in_training: 300,
        put_off: None,
        scouting: Some(Scouting {
            kind: Self::kind,
            is_dealt_on: Self::shows_blank,
            ends: 50,
            weight: 0.0,
            haste: 0.0,
        }),
    };

    fn judge(&self) -> &'static Judge {
        &JUDGE
    }

    fn features(&self, features: &mut impl Features) {
        features::notice(self, features);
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
