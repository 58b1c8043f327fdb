//! Chooses among the ways to the next unseen card, by playing each on many deals of those cards.

use super::{
    Blind, Pack, Trainer, Trials,
    judge::Judgement,
    planner::{Planner, Turn},
    unseen,
};
use crate::engine::{
    cards::Face,
    patience::{Guesser, Move, Position},
};

/// A way that the judge puts this far behind the best, in log-odds, is not tried.
const HOPELESSLY_BEHIND: f32 = 0.6;
/// What a move costs of a way's worth.
const MOVE_COST: f32 = 0.0005;

impl<M: Blind> Guesser for M {
    fn key(&self) -> u64 {
        Blind::key(self)
    }

    fn best_way(&self, guess: &Position, trials: &mut Trials) -> Option<(Vec<Move>, f32)> {
        let effort = M::EFFORT;
        let mut planner = Planner::new(self.judge());
        let ways = planner.ways(self, effort.positions, effort.candidates);
        let first = ways.first()?;
        if first.end.is_won() {
            return Some((self.real_moves(&first.line, guess), 1.0));
        }
        let faces = guess.unseen_faces();
        // Whole rounds, so that each face comes first equally often.
        let deals = if effort.deals > faces.len() { effort.deals / faces.len() * faces.len() } else { effort.deals };
        let orders = unseen::orders(&faces, deals);
        let mut tried = Vec::new();
        for way in ways.iter().filter(|way| way.merit > first.merit - HOPELESSLY_BEHIND) {
            let result =
                *trials.0.entry(Blind::key(&way.end)).or_insert_with(|| try_on(&orders, &way.end, &mut planner));
            tried.push((result.worth * (1.0 - MOVE_COST * way.line.len() as f32), way, result.chance));
        }
        let (_, best, chance) = tried.into_iter().rev().max_by(|one, other| one.0.total_cmp(&other.0))?;
        let lifted = chance * libm::expf(self.lift());
        Some((self.real_moves(&best.line, guess), lifted / (lifted + 1.0 - chance)))
    }

    fn practise(&self, guess: &Position, trainer: &mut Trainer) -> Option<bool> {
        Some(trainer.play(self, guess.unseen_faces()))
    }
}

fn try_on<M: Blind>(orders: &[Vec<Face>], start: &M, planner: &mut Planner<'_, M>) -> Judgement {
    let mut mean = Judgement::default();
    for order in orders {
        let result = trial(start.clone(), Pack(order), planner);
        mean.worth += result.worth / orders.len() as f32;
        mean.chance += result.chance / orders.len() as f32;
    }
    mean
}

/// The player in a trial sees a card only when it turns up, so no trial is won by knowing the deal.
fn trial<M: Blind>(mut model: M, mut pack: Pack<'_>, planner: &mut Planner<'_, M>) -> Judgement {
    for _ in 0..M::EFFORT.horizon {
        while model.shows_blank() {
            model.turn_up(&mut pack);
        }
        match planner.take_turn(&model, &pack, M::EFFORT.positions_in_a_trial) {
            Turn::Uncovers(next) => model = next,
            Turn::Ends(result) => return result,
        }
    }
    planner.judgement(&model)
}
