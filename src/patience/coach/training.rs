//! Teaches a judge from games that it plays itself, by temporal differences.

use std::array;

use super::{
    Blind, Judge, Pack,
    judge::{BIAS, FeatureList, Judgement, Row, STEP, TO_CHANCE, TO_WORTH, WIDTH},
    planner::{Planner, Turn},
};
use crate::engine::cards::{Face, shuffle::SplitMix};

/// How much of a position's target is the target of the next one, and not its judgement.
const LAMBDA: f32 = 0.6;
/// The weights of the totals learn at this share of the rate.
const OUTPUT_RATE: f32 = 0.1;
/// The weights that a judge starts with. The random ones lie within their spread of 0.
const FIRST_BIAS: f32 = 0.2;
const FIRST_TOTAL_SPREAD: f32 = 0.4;
const FIRST_FEATURE_SPREAD: f32 = 0.02;

type Weights = [f32; WIDTH];

/// The features of the position that a turn began in and, unless the game ended there, of the one chosen.
struct PlayedTurn {
    /// `None` where the model scouts, since the judge is then asked only about ends.
    first: Option<Vec<u16>>,
    chosen: Option<Vec<u16>>,
}

pub struct Trainer {
    pub judge: Judge,
    pub rate: f32,
    /// The judge's rows before rounding, which would swallow the small steps of learning.
    exact: Vec<Weights>,
    random: SplitMix,
}

fn random_weights(random: &mut SplitMix, spread: f32) -> Weights {
    array::from_fn(|_| (2.0 * random.fraction() - 1.0) * spread)
}

impl Trainer {
    pub fn new(seed: u64) -> Self {
        let mut random = SplitMix::new(seed);
        let total = random_weights(&mut random, FIRST_TOTAL_SPREAD);
        let mut trainer =
            Self { judge: Judge::from_bytes(&[]), rate: 0.0, exact: vec![[0.0; WIDTH]; TO_CHANCE + 1], random };
        trainer.change(BIAS, &[FIRST_BIAS; WIDTH]);
        trainer.change(TO_WORTH, &total);
        trainer.change(TO_CHANCE, &total);
        trainer
    }

    pub(super) fn play<M: Blind>(&mut self, start: &M, mut faces: Vec<Face>) -> bool {
        self.random.shuffle(&mut faces);
        let (turns, result) = self.play_out(start.clone(), Pack(&faces));
        let mut target = result;
        for PlayedTurn { first, chosen } in turns.iter().rev() {
            if let Some(chosen) = chosen {
                let judged = self.nudge(chosen, target);
                target.worth += (1.0 - LAMBDA) * (judged.worth - target.worth);
                target.chance += (1.0 - LAMBDA) * (judged.chance - target.chance);
            }
            if let Some(first) = first {
                self.nudge(first, target);
            }
        }
        result.chance > 0.5
    }

    fn play_out<M: Blind>(&self, mut model: M, mut pack: Pack<'_>) -> (Vec<PlayedTurn>, Judgement) {
        let (mut planner, mut features) = (Planner::new(&self.judge), FeatureList::new());
        let mut turns = Vec::new();
        loop {
            let first = M::EFFORT.scouting.is_none().then(|| features.of(&model).to_vec());
            match planner.take_turn(&model, &pack, M::EFFORT.positions_in_training) {
                Turn::Uncovers(way) => {
                    turns.push(PlayedTurn { first, chosen: Some(features.of(&way.goal).to_vec()) });
                    model = way.end;
                }
                Turn::Ends(result) => {
                    turns.push(PlayedTurn { first, chosen: None });
                    return (turns, result);
                }
            }
            while model.shows_blank() {
                model.turn_up(&mut pack);
            }
        }
    }

    /// One step of gradient descent on the cross-entropy. Returns the judgement from before it.
    fn nudge(&mut self, features: &[u16], target: Judgement) -> Judgement {
        let lanes = self.judge.lanes(features);
        let judged = self.judge.judgement(&lanes);
        let of_worth = self.rate * (target.worth - judged.worth);
        let of_chance = self.rate * (target.chance - judged.chance);
        let through = |lane: usize| of_worth * self.exact[TO_WORTH][lane] + of_chance * self.exact[TO_CHANCE][lane];
        let step: Weights = array::from_fn(|lane| if lanes.0[lane] > 0 { through(lane) } else { 0.0 });
        for (total, error) in [(TO_WORTH, of_worth), (TO_CHANCE, of_chance)] {
            self.change(total, &lanes.0.map(|lane| OUTPUT_RATE * error * f32::from(lane) * STEP));
        }
        self.change(BIAS, &step);
        for feature in features.iter().map(|&feature| usize::from(feature)) {
            if self.exact[feature][0] == 0.0 {
                self.exact[feature] = random_weights(&mut self.random, FIRST_FEATURE_SPREAD);
            }
            self.change(feature, &step);
        }
        judged
    }

    fn change(&mut self, row: usize, step: &Weights) {
        // Adding this leaves a float's rounded whole part in its low bits, far quicker than a cast does.
        const ROUNDER: f32 = 12_582_912.0;
        let exact = &mut self.exact[row];
        for (weight, step) in exact.iter_mut().zip(step) {
            *weight += step;
        }
        self.judge.rows[row] = Row(exact.map(|weight| (weight / STEP + ROUNDER).to_bits() as i16));
    }
}
