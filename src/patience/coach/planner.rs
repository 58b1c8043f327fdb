//! Finds the best ways to uncover the next unseen card, among the moves that need no guess.

use itertools::Itertools;

use super::{
    Blind, Judge, Pack, Scouting,
    blind::Shunned,
    chance,
    judge::{FeatureList, Judgement, TO_WORTH},
    judged_search::JudgedSearch,
    scout::{self, Scout},
};
use crate::engine::search::{Budget, best_first};

/// A search that has found no way to a card goes on for so many times its positions.
const PERSISTENCE: usize = 12;
/// The positions searched for a win once every card is seen, unless the model scouts.
const ENDGAME: usize = 500;
/// So many of a scout's ways may be of one kind.
const MOST_ALIKE: usize = 4;

/// A line that ends in a win or uncovers a blank.
pub(super) struct Way<M: Blind> {
    pub line: Vec<M::Move>,
    pub end: M,
    /// What the way is judged by: its end, or the position past that for which a scout was making.
    pub goal: M,
    /// In log-odds.
    pub merit: f32,
}

/// What comes of a turn of a trial.
pub(super) enum Turn<M: Blind> {
    Uncovers(Way<M>),
    Ends(Judgement),
}

pub(super) struct Planner<'a, M: Blind> {
    judge: &'a Judge,
    search: JudgedSearch<'a, M>,
    scout: Scout<M>,
    features: FeatureList,
}

impl<'a, M: Blind> Planner<'a, M> {
    pub(super) fn new(judge: &'a Judge) -> Self {
        Self { judge, search: JudgedSearch::new(judge), scout: Scout::new(), features: FeatureList::new() }
    }

    pub(super) fn judgement(&mut self, model: &M) -> Judgement {
        self.judge.judgement(&self.judge.lanes(self.features.of(model)))
    }

    /// The best few ways that end differently, the best first.
    pub(super) fn ways(&mut self, start: &M, positions: usize, most: usize, shunned: &Shunned<M>) -> Vec<Way<M>> {
        if let Some(scouting) = &M::EFFORT.scouting {
            return self.scouted_ways(start, positions, most, shunned, scouting);
        }
        self.search.run(start, positions, positions * PERSISTENCE, shunned);
        let ways = self.search.ends().map(|node| {
            let (mut line, mut end) = (self.search.line_to(node), node.model.clone());
            if let Some(put_off) = M::EFFORT.put_off {
                end = put_off(start, &mut line, end);
            }
            Way { line, goal: end.clone(), end, merit: node.merit() }
        });
        ways.unique_by(|way| way.end.fingerprint(&mut Vec::new())).take(most).collect()
    }

    fn scouted_ways(
        &mut self,
        start: &M,
        positions: usize,
        most: usize,
        shunned: &Shunned<M>,
        scouting: &Scouting<M>,
    ) -> Vec<Way<M>> {
        let mut judged = Vec::new();
        for sighting in self.scout.run(start, positions, positions * PERSISTENCE, shunned, scouting) {
            let log_odds = self.judge.log_odds(&self.judge.lanes(self.features.of(&sighting.model)), TO_WORTH);
            let kept = 1.0 - scouting.haste * sighting.moves as f32;
            let log_odds = if kept < 1.0 { chance::log_odds(chance::probability(log_odds) * kept) } else { log_odds };
            judged.push((log_odds - scouting.weight * sighting.cost as f32, sighting));
        }
        let mut ways: Vec<Way<M>> = Vec::new();
        for (merit, sighting) in judged.iter().sorted_by(|one, other| other.0.total_cmp(&one.0)) {
            let kind = (scouting.kind)(&sighting.model);
            if ways.iter().filter(|way| (scouting.kind)(&way.goal) == kind).count() < MOST_ALIKE {
                let (line, end) = scout::to_first_blank(start, self.scout.line_to(sighting), scouting);
                ways.push(Way { line, end, goal: sighting.model.clone(), merit: *merit });
            }
            if ways.len() == most {
                break;
            }
        }
        ways
    }

    /// Plays on to the next unseen card, of which `pack` holds the rest.
    pub(super) fn take_turn(&mut self, model: &M, pack: &Pack<'_>, positions: usize) -> Turn<M> {
        let won = Turn::Ends(Judgement { worth: 1.0, chance: 1.0 });
        let lost = || Turn::Ends(Judgement { worth: model.partial_credit(), chance: 0.0 });
        if model.is_won() {
            return won;
        } else if pack.is_empty() && M::EFFORT.scouting.is_none() {
            let line = best_first::dash(model, &mut Budget::positions(u64::MAX), ENDGAME);
            return if line.is_some() { won } else { lost() };
        }
        // A trial keeps to its goal, so it needs no haste.
        let mut ways = match M::EFFORT.scouting {
            Some(scouting) => {
                self.scouted_ways(model, positions, 1, &Shunned::NONE, &Scouting { haste: 0.0, ..scouting })
            }
            None => self.ways(model, positions, 1, &Shunned::NONE),
        };
        match ways.pop() {
            Some(way) if way.end.is_won() => won,
            Some(way) => Turn::Uncovers(way),
            None => lost(),
        }
    }
}
