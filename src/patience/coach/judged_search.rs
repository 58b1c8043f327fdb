//! A small best-first search for the ways to a blank, which asks the judge about every position.

use std::collections::{BinaryHeap, hash_map::Entry};

use rustc_hash::FxHashMap;

use super::{
    Blind, Judge,
    blind::Shunned,
    judge::{FeatureList, TO_WORTH},
};

/// What a move costs in log-odds, so that none is made for nothing.
const MOVE_COST: f32 = 0.006;
/// Log-odds are multiplied by this to be ordered as whole numbers.
const MERIT_SCALE: f32 = 10_000.0;

pub(super) struct PlanNode<M: Blind> {
    pub model: M,
    parent: usize,
    reached_by: Option<M::Move>,
    depth: u16,
    log_odds: f32,
}

impl<M: Blind> PlanNode<M> {
    /// The judge's log-odds, less what the moves cost.
    pub(super) fn merit(&self) -> f32 {
        self.rank() as f32 / MERIT_SCALE
    }

    fn rank(&self) -> i32 {
        ((self.log_odds - MOVE_COST * f32::from(self.depth)) * MERIT_SCALE) as i32
    }
}

pub(super) struct JudgedSearch<'a, M: Blind> {
    judge: &'a Judge,
    nodes: Vec<PlanNode<M>>,
    by_key: FxHashMap<u64, usize>,
    open: BinaryHeap<(i32, usize)>,
    ends: Vec<usize>,
    moves: Vec<M::Move>,
    features: FeatureList,
}

impl<'a, M: Blind> JudgedSearch<'a, M> {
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

    /// With no end in sight it goes on to `most_positions`.
    pub(super) fn run(&mut self, start: &M, positions: usize, most_positions: usize, shunned: &Shunned<M>) {
        self.nodes.clear();
        self.by_key.clear();
        self.open.clear();
        self.ends.clear();
        self.nodes.push(PlanNode { model: start.clone(), parent: 0, reached_by: None, depth: 0, log_odds: 0.0 });
        self.by_key.insert(start.key(), 0);
        self.open.push((0, 0));
        for searched in 0..most_positions {
            if searched >= positions && !self.ends.is_empty() {
                break;
            }
            let Some((_, best)) = self.open.pop() else { break };
            if let Some(win) = self.expand(best, shunned) {
                self.ends = vec![win];
                break;
            }
        }
        self.ends.sort_by_key(|&end| -self.nodes[end].rank());
    }

    /// The positions found that show a blank, the best first, or else the one that has won.
    pub(super) fn ends(&self) -> impl Iterator<Item = &PlanNode<M>> {
        self.ends.iter().map(|&end| &self.nodes[end])
    }

    pub(super) fn line_to(&self, end: &PlanNode<M>) -> Vec<M::Move> {
        let (mut node, mut line) = (end, Vec::new());
        while let Some(chosen) = node.reached_by {
            line.push(chosen);
            node = &self.nodes[node.parent];
        }
        line.reverse();
        line
    }

    /// Adds a node's children, and returns one that has won.
    fn expand(&mut self, parent: usize, shunned: &Shunned<M>) -> Option<usize> {
        shunned.others(&self.nodes[parent].model, parent == 0, &mut self.moves);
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
                self.open.push((node.rank(), index));
            }
        }
        None
    }
}
