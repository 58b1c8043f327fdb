//! A wide, cheap search for the positions that are worth putting to the judge.
//!
//! It goes by the model's estimate, and plays on past an uncovered blank, since a way that spends an empty column is
//! good only if it wins the column back. Each kind of position gets its turn and keeps its own best ends, so the
//! estimate only ever compares like with like, and the judge chooses between the kinds.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashSet;

use super::{Blind, Scouting, blind::Shunned};

/// A position that is not built until it is wanted: a move from one that was searched.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    cost: i32,
    /// Its place in `steps`.
    step: u32,
}

struct Searched<M> {
    model: M,
    /// `None` for the start.
    step: Option<u32>,
    depth: i32,
}

#[derive(Default)]
struct KindQueue {
    open: BinaryHeap<Reverse<Lead>>,
    /// The worst is on top, to make room for a better one.
    ends: BinaryHeap<Lead>,
}

/// A position that shows a blank, or is won.
pub(super) struct Sighting<M: Blind> {
    pub model: M,
    pub cost: i32,
    pub moves: i32,
    step: u32,
}

pub(super) struct Scout<M: Blind> {
    searched: Vec<Searched<M>>,
    /// A place in `searched`, and a move from there.
    steps: Vec<(u32, M::Move)>,
    seen: FxHashSet<u64>,
    queues: Vec<KindQueue>,
    moves: Vec<M::Move>,
    scratch: Vec<u8>,
}

impl<M: Blind> Scout<M> {
    pub(super) fn new() -> Self {
        Self {
            searched: Vec::new(),
            steps: Vec::new(),
            seen: FxHashSet::default(),
            queues: Vec::new(),
            moves: Vec::new(),
            scratch: Vec::new(),
        }
    }

    /// The best ends of each kind, or else the one that wins. With no end in sight it goes on to `most_positions`.
    pub(super) fn run(
        &mut self,
        start: &M,
        positions: usize,
        most_positions: usize,
        shunned: &Shunned<M>,
        scouting: &Scouting<M>,
    ) -> Vec<Sighting<M>> {
        self.searched.clear();
        self.steps.clear();
        self.seen.clear();
        self.queues.clear();
        self.scratch.clear();
        self.seen.insert(start.fingerprint(&mut self.scratch));
        self.searched.push(Searched { model: start.clone(), step: None, depth: 0 });
        let mut turn = 0;
        loop {
            if let Some(win) = self.expand_last(shunned, scouting) {
                return vec![self.sighting(win)];
            }
            let has_end = self.queues.iter().any(|queue| !queue.ends.is_empty());
            if self.searched.len() >= if has_end { positions } else { most_positions } {
                break;
            }
            let Some(lead) = self.next_lead(&mut turn) else { break };
            self.searched.push(Searched { model: self.build(lead), step: Some(lead.step), depth: self.depth_of(lead) });
        }
        self.queues.iter().flat_map(|queue| &queue.ends).map(|&lead| self.sighting(lead)).collect()
    }

    pub(super) fn line_to(&self, sighting: &Sighting<M>) -> Vec<M::Move> {
        let (mut next, mut line) = (Some(sighting.step), Vec::new());
        while let Some(step) = next {
            let (parent, chosen) = self.steps[step as usize];
            line.push(chosen);
            next = self.searched[parent as usize].step;
        }
        line.reverse();
        line
    }

    fn next_lead(&mut self, turn: &mut usize) -> Option<Lead> {
        for _ in 0..self.queues.len() {
            *turn = (*turn + 1) % self.queues.len();
            if let Some(Reverse(lead)) = self.queues[*turn].open.pop() {
                return Some(lead);
            }
        }
        None
    }

    fn depth_of(&self, lead: Lead) -> i32 {
        self.searched[self.steps[lead.step as usize].0 as usize].depth + 1
    }

    fn build(&self, lead: Lead) -> M {
        let (parent, chosen) = self.steps[lead.step as usize];
        let mut model = self.searched[parent as usize].model.clone();
        model.play(chosen, drop);
        model
    }

    fn sighting(&self, lead: Lead) -> Sighting<M> {
        Sighting { model: self.build(lead), cost: lead.cost, moves: self.depth_of(lead), step: lead.step }
    }

    /// Returns a lead that has won.
    fn expand_last(&mut self, shunned: &Shunned<M>, scouting: &Scouting<M>) -> Option<Lead> {
        let index = self.searched.len() - 1;
        let parent = &self.searched[index];
        let is_past_a_blank = parent.model.shows_blank();
        shunned.others(&parent.model, index == 0, &mut self.moves);
        for &chosen in &self.moves {
            let mut model = parent.model.clone();
            model.play(chosen, drop);
            self.scratch.clear();
            let is_dealt_on = (scouting.is_dealt_on)(&model);
            if (is_dealt_on && is_past_a_blank) || !self.seen.insert(model.fingerprint(&mut self.scratch)) {
                continue;
            }
            let cost = model.estimate() + model.move_cost() * (parent.depth + 1);
            let lead = Lead { cost, step: self.steps.len() as u32 };
            self.steps.push((index as u32, chosen));
            if model.is_won() {
                return Some(lead);
            }
            let kind = (scouting.kind)(&model);
            if self.queues.len() <= kind {
                self.queues.resize_with(kind + 1, KindQueue::default);
            }
            let queue = &mut self.queues[kind];
            if !is_dealt_on {
                queue.open.push(Reverse(lead));
            }
            if !model.shows_blank() {
                continue;
            }
            if queue.ends.len() < scouting.ends {
                queue.ends.push(lead);
            } else if let Some(mut worst) = queue.ends.peek_mut()
                && lead < *worst
            {
                *worst = lead;
            }
        }
        None
    }
}

/// The start of a line, as far as its first blank, and where that ends. A move that could as well follow the blank is
/// left out, since the card may show a better one.
pub(super) fn to_first_blank<M: Blind>(start: &M, mut line: Vec<M::Move>, scouting: &Scouting<M>) -> (Vec<M::Move>, M) {
    let mut model = start.clone();
    let mut length = 0;
    while length < line.len() && !model.shows_blank() {
        model.play(line[length], drop);
        length += 1;
    }
    line.truncate(length);
    if !(scouting.is_dealt_on)(&model) && !model.is_won() {
        for index in (0..line.len() - 1).rev() {
            let mut shorter = line.clone();
            let later = shorter.remove(index);
            if let Some(end) = replayed(start, &shorter)
                && end.shows_blank()
                && replayed(&end, &[later]).is_some_and(|both| both.key() == model.key())
            {
                (line, model) = (shorter, end);
            }
        }
    }
    (line, model)
}

/// `None` if a move is not on offer.
fn replayed<M: Blind>(start: &M, line: &[M::Move]) -> Option<M> {
    let (mut model, mut moves) = (start.clone(), Vec::new());
    for &chosen in line {
        moves.clear();
        model.moves(&mut moves);
        if !moves.contains(&chosen) {
            return None;
        }
        model.play(chosen, drop);
    }
    Some(model)
}
