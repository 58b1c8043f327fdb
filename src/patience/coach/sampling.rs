//! Chooses among the ways to the next unseen card, by playing each on many deals of those cards.

use super::{
    Blind, Calibration, Pack, Trainer, Trials,
    blind::Shunned,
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

    fn best_way(&self, guess: &Position, without: Option<Move>, trials: &mut Trials) -> Option<(Vec<Move>, f32)> {
        let effort = M::EFFORT;
        let mut planner = Planner::new(self.judge());
        let shunned = without.map_or(Shunned::NONE, |real| starting_with(real, self, guess));
        let ways = planner.ways(self, effort.positions, effort.candidates, &shunned);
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
                *trials.0.entry(Blind::key(&way.goal)).or_insert_with(|| try_on(&orders, &way.goal, &mut planner));
            tried.push((result.worth * (1.0 - MOVE_COST * way.line.len() as f32), way, result.chance));
        }
        let (_, best, chance) = tried.into_iter().rev().max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some((self.real_moves(&best.line, guess), chance))
    }

    fn try_out(&self, order: &[Face]) -> f32 {
        trial(self, Pack(order), M::EFFORT.horizon + 1, &mut Planner::new(self.judge())).chance
    }

    fn calibration(&self) -> Calibration {
        self.judge().calibration
    }

    fn practise(&self, guess: &Position, trainer: &mut Trainer) -> Option<bool> {
        Some(trainer.play(self, guess.unseen_faces()))
    }
}

/// The model's moves that begin with this move of the real game.
fn starting_with<M: Blind>(real: Move, model: &M, guess: &Position) -> Shunned<M> {
    let mut moves = Vec::new();
    model.moves(&mut moves);
    moves.retain(|&chosen| model.real_moves(&[chosen], guess).first() == Some(&real));
    Shunned { moves, is_only_at_first: real.transfer().is_none() }
}

fn try_on<M: Blind>(orders: &[Vec<Face>], start: &M, planner: &mut Planner<'_, M>) -> Judgement {
    let mut mean = Judgement::default();
    for order in orders {
        let result = trial(start, Pack(order), M::EFFORT.horizon, planner);
        mean.worth += result.worth / orders.len() as f32;
        mean.chance += result.chance / orders.len() as f32;
    }
    mean
}

/// The player in a trial sees a card only when it turns up, so no trial is won by knowing the deal.
fn trial<M: Blind>(start: &M, mut pack: Pack<'_>, turns: usize, planner: &mut Planner<'_, M>) -> Judgement {
    let (mut model, mut goal) = (start.clone(), start.clone());
    for _ in 0..turns {
        while model.shows_blank() {
            model.turn_up(&mut pack);
        }
        match planner.take_turn(&model, &pack, M::EFFORT.positions_in_a_trial) {
            Turn::Uncovers(way) => (model, goal) = (way.end, way.goal),
            Turn::Ends(result) => return result,
        }
    }
    planner.judgement(&goal)
}
