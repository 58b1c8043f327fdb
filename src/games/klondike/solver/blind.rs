//! Klondike for the fair hint.

use std::sync::LazyLock;

use super::{
    features, real_moves,
    seen::{SeenChoice, SeenKlondike, Uncovered},
    state::Step,
};
use crate::engine::patience::{
    Move, PositionOf, Rules,
    coach::{Blind, Effort, Features, Judge, Pack},
};

static DRAW_ONE: LazyLock<Judge> = LazyLock::new(|| {
    Judge::from_bytes(include_bytes!("../../../../assets/judges/klondike-1.bin")).calibrated(0.17, 1.03)
});
static DRAW_THREE: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../../assets/judges/klondike-3.bin")));
static LIMITED: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../../assets/judges/klondike-limited.bin")));

impl Blind for SeenKlondike {
    const EFFORT: Effort<Self> = Effort {
        positions: 200,
        candidates: 6,
        deals: 24,
        horizon: 1,
        positions_in_a_trial: 40,
        positions_in_training: 72,
        put_off: Some(Self::put_off_what_can_wait),
        scouting: None,
    };

    fn judge(&self) -> &'static Judge {
        match (self.state.redeals, self.draw) {
            (Some(_), _) => &LIMITED,
            (None, 1) => &DRAW_ONE,
            (None, _) => &DRAW_THREE,
        }
    }

    fn features(&self, features: &mut impl Features) {
        features::notice(self, features);
    }

    fn shows_blank(&self) -> bool {
        self.news != Uncovered::Nothing
    }

    fn turn_up(&mut self, pack: &mut Pack<'_>) {
        self.take_news(pack);
    }

    fn key(&self) -> u64 {
        self.hash()
    }

    /// With a limit on passes most games are lost, and are played for the cards that go up.
    fn partial_credit(&self) -> f32 {
        const FOR_ALL_TURNED_UP: f32 = 0.04;
        const FOR_ALL_UP: f32 = 0.5;
        const HIDDEN_AT_FIRST: f32 = 21.0;
        let hidden: u8 = self.depths.iter().sum();
        let for_cards_up =
            if self.state.redeals.is_some() { FOR_ALL_UP * self.state.up.len() as f32 / 52.0 } else { 0.0 };
        FOR_ALL_TURNED_UP * (1.0 - f32::from(hidden) / HIDDEN_AT_FIRST).max(0.0) + for_cards_up
    }

    fn real_moves<R: Rules + ?Sized>(&self, line: &[SeenChoice], position: &PositionOf<R>) -> Vec<Move> {
        let steps: Vec<Step> = line
            .iter()
            .filter_map(|choice| if let SeenChoice::Play(step) = choice { Some(*step) } else { None })
            .collect();
        let mut position = position.clone();
        let mut moves = real_moves::carry_out(&mut position, &steps).unwrap_or_default();
        if steps.len() < line.len() {
            moves.extend(position.stock_move());
        }
        moves
    }
}

impl SeenKlondike {
    fn put_off_what_can_wait(&self, line: &mut Vec<SeenChoice>, mut end: Self) -> Self {
        if !matches!(end.news, Uncovered::Column(_)) {
            return end;
        }
        for index in (0..line.len() - 1).rev() {
            let sooner = self.after(line[..index].iter().chain(&line[index + 1..]));
            let is_the_same =
                |sooner: &Self| sooner.after(&line[index..=index]).is_some_and(|later| later.keeps_all_that(&end));
            if let Some(sooner) = sooner.filter(is_the_same) {
                line.remove(index);
                end = sooner;
            }
        }
        end
    }
}
