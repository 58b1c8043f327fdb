//! Searches the moves that need no guess, for the best ways to uncover the next unseen card.

use std::collections::{BinaryHeap, hash_map::Entry};

use rustc_hash::FxHashMap;

use super::{
    Blind, Judge, Pack,
    judge::{FeatureList, Judgement, TO_WORTH},
};
use crate::engine::search::{Budget, best_first};

/// What a move costs in log-odds, so that none is made for nothing.
const MOVE_COST: f32 = 0.006;
/// A search that has found no way to a card goes on for so many times its positions.
const PERSISTENCE: usize = 12;
/// The positions searched for a win once every card is seen.
const ENDGAME: usize = 500;

/// Log-odds are multiplied by this to be ordered as whole numbers.
const MERIT_SCALE: f32 = 10_000.0;

struct PlanNode<M: Blind> {
    model: M,
    parent: usize,
    reached_by: Option<M::Move>,
    depth: u16,
    log_odds: f32,
}

impl<M: Blind> PlanNode<M> {
    /// As a whole number, to be ordered by.
    fn merit(&self) -> i32 {
        ((self.log_odds - MOVE_COST * f32::from(self.depth)) * MERIT_SCALE) as i32
    }
}

/// A line that ends in a win or uncovers a blank.
pub(super) struct Way<M: Blind> {
    pub line: Vec<M::Move>,
    pub end: M,
    /// The judge's log-odds, less what the moves cost.
    pub merit: f32,
}

/// What comes of a turn of a trial.
pub(super) enum Turn<M> {
    Uncovers(M),
    Ends(Judgement),
}

pub(super) struct Planner<'a, M: Blind> {
    judge: &'a Judge,
    nodes: Vec<PlanNode<M>>,
    by_key: FxHashMap<u64, usize>,
    open: BinaryHeap<(i32, usize)>,
    ends: Vec<usize>,
    moves: Vec<M::Move>,
    features: FeatureList,
}

impl<'a, M: Blind> Planner<'a, M> {
    pub(super) fn new(judge: &'a Judge) -> Self {
        Self {
            judge,
            nodes: Vec::new(),
            by_key: FxHashMap::default(),
            open: BinaryHeap::new(),
            ends: Vec::new(),
            moves: Vec::new(),
            features: FeatureList::new(),
        }
    }

    pub(super) fn judgement(&mut self, model: &M) -> Judgement {
        self.judge.judgement(&self.judge.lanes(self.features.of(model)))
    }

    /// The best few ways that end differently, the best first.
    pub(super) fn ways(&mut self, start: &M, positions: usize, most: usize) -> Vec<Way<M>> {
        self.search(start, positions);
        self.ends.sort_by_key(|&end| -self.nodes[end].merit());
        let (mut ways, mut fingerprints) = (Vec::new(), Vec::new());
        for &end in &self.ends {
            let way = self.way_to(end);
            let fingerprint = way.end.fingerprint(&mut Vec::new());
            if !fingerprints.contains(&fingerprint) {
                fingerprints.push(fingerprint);
                ways.push(way);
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
        let lost = Turn::Ends(Judgement { worth: model.partial_credit(), chance: 0.0 });
        if model.is_won() {
            return won;
        } else if pack.is_empty() {
            let line = best_first::dash(model, &mut Budget::positions(u64::MAX), ENDGAME);
            return if line.is_some() { won } else { lost };
        }
        self.search(model, positions);
        match self.ends.iter().copied().max_by_key(|&end| self.nodes[end].merit()) {
            Some(best) if self.nodes[best].model.is_won() => won,
            Some(best) => Turn::Uncovers(self.way_to(best).end),
            None => lost,
        }
    }

    fn search(&mut self, start: &M, positions: usize) {
        self.nodes.clear();
        self.by_key.clear();
        self.open.clear();
        self.ends.clear();
        self.nodes.push(PlanNode { model: start.clone(), parent: 0, reached_by: None, depth: 0, log_odds: 0.0 });
        self.by_key.insert(start.key(), 0);
        self.open.push((0, 0));
        for searched in 0..positions * PERSISTENCE {
            if searched >= positions && !self.ends.is_empty() {
                break;
            }
            let Some((_, best)) = self.open.pop() else { break };
            if let Some(win) = self.expand(best) {
                self.ends = vec![win];
                break;
            }
        }
    }

    /// Adds a node's children, and returns one that has won.
    fn expand(&mut self, parent: usize) -> Option<usize> {
        self.moves.clear();
        self.nodes[parent].model.moves(&mut self.moves);
        let depth = self.nodes[parent].depth + 1;
        for &chosen in &self.moves {
            let mut model = self.nodes[parent].model.clone();
            model.play(chosen, drop);
            let index = self.nodes.len();
            match self.by_key.entry(model.key()) {
                Entry::Vacant(entry) => entry.insert(index),
                Entry::Occupied(entry) => {
                    let known = &mut self.nodes[*entry.get()];
                    if depth < known.depth {
                        known.parent = parent;
                        known.reached_by = Some(chosen);
                        known.depth = depth;
                    }
                    continue;
                }
            };
            let log_odds = self.judge.log_odds(&self.judge.lanes(self.features.of(&model)), TO_WORTH);
            self.nodes.push(PlanNode { model, parent, reached_by: Some(chosen), depth, log_odds });
            let node = &self.nodes[index];
            if node.model.is_won() {
                return Some(index);
            } else if node.model.shows_blank() {
                self.ends.push(index);
            } else {
                self.open.push((node.merit(), index));
            }
        }
        None
    }

    fn way_to(&self, end: usize) -> Way<M> {
        let (mut node, mut line) = (&self.nodes[end], Vec::new());
        while let Some(chosen) = node.reached_by {
            line.push(chosen);
            node = &self.nodes[node.parent];
        }
        line.reverse();
        let merit = self.nodes[end].merit() as f32 / MERIT_SCALE;
        let mut end = self.nodes[end].model.clone();
        if let Some(put_off) = M::EFFORT.put_off {
            end = put_off(&self.nodes[0].model, &mut line, end);
        }
        Way { line, end, merit }
    }
}
