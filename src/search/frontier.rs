//! The positions of one best-first search: those expanded, and the moves that wait in its queues.

use std::{
    cmp::{Ordering, Reverse},
    collections::BinaryHeap,
};

use rustc_hash::FxHashMap;

use super::{
    Budget, KeySet, Sought,
    puzzle::{Crowding, MovePreview, Puzzle},
    stored_key::{BYTES_PER_KEY, StoredKey},
    thinning::Thinning,
};

/// What a search may hold, by its own reckoning, so that the process stays under 256 MB.
const MOST_BYTES: usize = 170 << 20;

/// Room for a short search, so that it never has to grow its tables.
const FIRST_NODES: usize = 128;
const FIRST_KEYS: usize = 1792;

/// How a win is sought over hashed keys, which hold several times as many positions as exact ones.
pub struct Seeker<P: Puzzle> {
    pub most_positions: usize,
    pub has_one_queue: bool,
    pub thinning: Thinning,
    /// The worth of a position with no move left, in a game where that has any.
    pub worth_of_end: Option<fn(&P) -> usize>,
}

/// An expanded position. Those still queued are only a parent and a move.
struct Node<P: Puzzle> {
    puzzle: P,
    parent: u32,
    reached_by: Option<P::Move>,
    depth: u16,
}

/// The lowest priority comes first, and among equals the newest.
struct Queued<Move> {
    priority: i16,
    parent: u32,
    chosen: Move,
    /// Then it is not yet known whether it leads to a new position.
    is_foreseen: bool,
}

impl<Move> Queued<Move> {
    /// As one number, which is compared without a branch.
    fn rank(&self) -> i64 {
        i64::from(self.parent) - (i64::from(self.priority) << 32)
    }
}

impl<Move> Ord for Queued<Move> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl<Move> PartialOrd for Queued<Move> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<Move> PartialEq for Queued<Move> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<Move> Eq for Queued<Move> {}

pub(super) struct Frontier<P: Puzzle, K> {
    nodes: Vec<Node<P>>,
    queues: Vec<BinaryHeap<Queued<P::Move>>>,
    next_queue: usize,
    seen: KeySet<K>,
    /// What it costs to stay in each area.
    crowds: FxHashMap<u64, i32>,
    bytes: usize,
    seeker: Seeker<P>,
    /// The worth, depth and index of the best node without a move.
    best_end: Option<(usize, Reverse<u16>, usize)>,
}

impl<P: Puzzle, K: StoredKey> Frontier<P, K> {
    pub(super) fn new(start: &P, seeker: Seeker<P>) -> Self {
        let root = Node { puzzle: start.clone(), parent: 0, reached_by: None, depth: 0 };
        let mut nodes = Vec::with_capacity(FIRST_NODES);
        nodes.push(root);
        Self {
            nodes,
            queues: vec![BinaryHeap::with_capacity(FIRST_KEYS)],
            next_queue: 0,
            seen: KeySet::with_capacity(FIRST_KEYS),
            crowds: FxHashMap::default(),
            bytes: 0,
            seeker,
            best_end: None,
        }
    }

    pub(super) fn run(&mut self, budget: &mut Budget) -> Sought<P::Move> {
        let (mut moves, mut key) = (Vec::new(), Vec::new());
        loop {
            if let Some(winning) = self.expand_newest(&mut moves, &mut key) {
                return Sought::Win(self.line(self.nodes.len() - 1, Some(winning)));
            }
            let Some(node) = self.next_node(&mut key) else { return Sought::RanDry };
            let is_full = self.bytes >= MOST_BYTES || self.nodes.len() >= self.seeker.most_positions;
            if is_full || !budget.spend() {
                return Sought::OutOfBudget;
            }
            self.nodes.push(node);
        }
    }

    fn next_node(&mut self, key: &mut Vec<u8>) -> Option<Node<P>> {
        loop {
            let entry = self.pop()?;
            let parent = &self.nodes[entry.parent as usize];
            let (mut puzzle, depth) = (parent.puzzle.clone(), parent.depth.saturating_add(1));
            puzzle.play(entry.chosen, drop);
            if !entry.is_foreseen || self.take_in(&puzzle, key) {
                return Some(Node { puzzle, parent: entry.parent, reached_by: Some(entry.chosen), depth });
            }
        }
    }

    /// Remembers a position, and says whether it is one to go on from.
    fn take_in(&mut self, puzzle: &P, key: &mut Vec<u8>) -> bool {
        key.clear();
        let stored = K::of(puzzle, key);
        let bytes = BYTES_PER_KEY + stored.extra_bytes();
        let is_new = !self.seeker.thinning.passes_over(&stored) && self.seen.insert(stored);
        if is_new {
            self.bytes += bytes;
        }
        is_new
    }

    /// Queues the newest node's unseen children, or returns a move that wins. The vectors are scratch space.
    fn expand_newest(&mut self, moves: &mut Vec<P::Move>, key: &mut Vec<u8>) -> Option<P::Move> {
        let index = self.nodes.len() - 1;
        let Node { puzzle, depth, .. } = &self.nodes[index];
        self.bytes += size_of::<Node<P>>() + puzzle.heap_bytes();
        moves.clear();
        puzzle.moves(moves);
        if moves.is_empty()
            && let Some(worth_of) = self.seeker.worth_of_end
        {
            self.best_end = self.best_end.max(Some((worth_of(puzzle), Reverse(*depth), index)));
        }
        let mut crowd = 0;
        if let Some(Crowding { area, cost }) = puzzle.crowding() {
            crowd = *self.crowds.entry(area).and_modify(|charge| *charge += cost).or_insert(0);
        }
        let depth = usize::from(*depth) + 1;
        let so_far = depth as i32 * puzzle.move_cost();
        let mut own = None;
        for &chosen in moves.iter() {
            let puzzle = &self.nodes[index].puzzle;
            let preview = puzzle.foresee(chosen);
            let (estimate, queue) = if let Some(MovePreview { change, stays_in_area }) = preview {
                let (estimate, queue) = *own.get_or_insert_with(|| (puzzle.estimate(), puzzle.queue(depth)));
                self.bytes += 2 * size_of::<Queued<P::Move>>();
                (estimate + change + if stays_in_area { crowd } else { 0 }, queue)
            } else {
                let mut child = puzzle.clone();
                child.play(chosen, drop);
                if child.is_won() {
                    return Some(chosen);
                } else if !self.take_in(&child, key) {
                    continue;
                }
                (child.estimate(), child.queue(depth))
            };
            let priority = (estimate + so_far).min(i16::MAX.into()) as i16;
            self.push(queue, Queued { priority, parent: index as u32, chosen, is_foreseen: preview.is_some() });
        }
        None
    }

    fn push(&mut self, queue: usize, entry: Queued<P::Move>) {
        let queue = if self.seeker.has_one_queue { 0 } else { queue };
        if queue >= self.queues.len() {
            self.queues.resize_with(queue + 1, BinaryHeap::new);
        }
        self.queues[queue].push(entry);
    }

    /// The best entry of the next queue that has one.
    fn pop(&mut self) -> Option<Queued<P::Move>> {
        for ahead in 0..self.queues.len() {
            let queue = (self.next_queue + ahead) % self.queues.len();
            if let Some(entry) = self.queues[queue].pop() {
                self.next_queue = queue + 1;
                return Some(entry);
            }
        }
        None
    }

    /// Empty if no end was reached.
    pub(super) fn line_to_best_end(&self) -> Vec<P::Move> {
        self.best_end.map(|(.., index)| self.line(index, None)).unwrap_or_default()
    }

    /// The moves to a node and one beyond, with the forced ones put back.
    fn line(&self, index: usize, last: Option<P::Move>) -> Vec<P::Move> {
        let mut choices = Vec::from_iter(last);
        let mut node = &self.nodes[index];
        while let Some(chosen) = node.reached_by {
            choices.push(chosen);
            node = &self.nodes[node.parent as usize];
        }
        let (mut puzzle, mut line) = (node.puzzle.clone(), Vec::new());
        for &chosen in choices.iter().rev() {
            puzzle.play(chosen, |played| line.push(played));
        }
        line
    }
}
