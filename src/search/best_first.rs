//! Best-first search over several queues, which take turns.
//!
//! With one queue it is plain best-first search. With a queue for each stage of a game it acts as a
//! beam that keeps widening, and still visits everything in the end.

use std::{
    cmp::{Ordering, Reverse},
    collections::BinaryHeap,
    hash::{BuildHasher, Hash},
};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Budget, KeySet, Sought, Verdict, thinning::Thinning};

/// What a search may hold, by its own reckoning, so that the process stays under 256 MB.
const MOST_BYTES: usize = 170 << 20;
/// A queue entry and a hashed key, with the slack of the tables that hold them.
const BYTES_PER_KEY: usize = 40;

/// Room for a short search, so that it never has to grow its tables.
const FIRST_NODES: usize = 128;
const FIRST_KEYS: usize = 1792;
const FIRST_RETRY: usize = 5000;
const SHORT_KEY_BYTES: usize = 63;
/// What an exact key takes beyond `BYTES_PER_KEY`: a short one in all, and a long one besides its own bytes.
const EXTRA_FOR_A_SHORT_KEY: usize = 100;
const EXTRA_FOR_A_LONG_KEY: usize = 120;

pub trait Puzzle: Clone {
    type Move: Copy;

    /// What one move costs, in the units of `estimate`. Above 0, lines come out shorter.
    fn move_cost(&self) -> i32;

    /// Every move that could matter.
    fn moves(&self, moves: &mut Vec<Self::Move>);

    /// Plays one of `moves` and any that are forced after it, and tells `played` of each.
    fn play(&mut self, chosen: Self::Move, played: impl FnMut(Self::Move));

    fn is_won(&self) -> bool;

    /// Equal bytes mean positions that are won or lost alike.
    fn write_key(&self, key: &mut Vec<u8>);

    /// A hash of the key, which a puzzle may have a quicker way to. `scratch` is empty.
    fn fingerprint(&self, scratch: &mut Vec<u8>) -> u64 {
        self.write_key(scratch);
        FxBuildHasher.hash_one(&scratch[..])
    }

    /// Lower is nearer to a win.
    fn estimate(&self) -> i32;

    /// What a move would do, where that is far cheaper to tell than to play it. Such a move does not win.
    fn foresee(&self, _chosen: Self::Move) -> Option<MovePreview> {
        None
    }

    fn crowding(&self) -> Option<Crowding> {
        None
    }

    fn queue(&self, depth: usize) -> usize;

    fn heap_bytes(&self) -> usize {
        0
    }
}

#[derive(Clone, Copy)]
pub struct MovePreview {
    /// Of the estimate. It need not be exact.
    pub change: i32,
    pub stays_in_area: bool,
}

/// Keeps a search from trying every way to rearrange the same cards: a move that is foreseen to stay in an area costs
/// so much more for each position that has been expanded there.
pub struct Crowding {
    pub area: u64,
    pub cost: i32,
}

/// A queue for every second depth, since a single one can spend for ever under one early mistake.
pub fn queue_by_depth(depth: usize) -> usize {
    const LAST_QUEUE: usize = 30;
    (depth / 2).min(LAST_QUEUE)
}

/// How a win is sought over hashed keys, which hold several times as many positions as exact ones.
pub struct Seeker<P: Puzzle> {
    pub most_positions: usize,
    pub has_one_queue: bool,
    pub thinning: Thinning,
    /// The worth of a position with no move left, in a game where that has any.
    pub worth_of_end: Option<fn(&P) -> usize>,
}

impl<P: Puzzle> Seeker<P> {
    pub const UNBOUNDED: Self = Self::within(usize::MAX);

    pub const fn within(most_positions: usize) -> Self {
        Self { most_positions, has_one_queue: false, thinning: Thinning::NONE, worth_of_end: None }
    }

    /// A short search with a single queue, which is quickest on an easy deal.
    pub const fn dash(most_positions: usize) -> Self {
        Self { has_one_queue: true, ..Self::within(most_positions) }
    }

    pub fn seek_win(self, start: &P, budget: &mut Budget) -> Sought<P::Move> {
        Frontier::<P, u64>::new(start, self).run(budget)
    }

    /// The same, with the line to the end that is worth most.
    pub fn seek_win_or_best_end(self, start: &P, budget: &mut Budget) -> (Sought<P::Move>, Vec<P::Move>) {
        let mut frontier = Frontier::<P, u64>::new(start, self);
        let sought = frontier.run(budget);
        let line = frontier.best_end.map(|(.., index)| frontier.line(index, None));
        (sought, line.unwrap_or_default())
    }

    /// Looks for a win with a puzzle that may leave out moves. Only if that runs dry is the loss proved, with
    /// the `complete` one.
    pub fn decide(self, choosy: &P, complete: &P, budget: &mut Budget) -> Verdict<P::Move> {
        match self.seek_win(choosy, budget) {
            Sought::Win(line) => Verdict::Winnable(line),
            Sought::RanDry => exact(complete, budget),
            Sought::OutOfBudget => keep_seeking(choosy, budget).map_or(Verdict::Unknown, Verdict::Winnable),
        }
    }
}

pub fn dash<P: Puzzle>(start: &P, budget: &mut Budget, positions: usize) -> Option<Vec<P::Move>> {
    Seeker::dash(positions).seek_win(start, budget).into_win()
}

/// Over exact keys, so that running dry is a proof.
pub fn exact<P: Puzzle>(start: &P, budget: &mut Budget) -> Verdict<P::Move> {
    match Frontier::<P, ExactKey>::new(start, Seeker::UNBOUNDED).run(budget) {
        Sought::Win(line) => Verdict::Winnable(line),
        Sought::RanDry => Verdict::Unwinnable,
        Sought::OutOfBudget => keep_seeking(start, budget).map_or(Verdict::Unknown, Verdict::Winnable),
    }
}

/// For when the memory is full before the budget is spent: ever longer searches, each of which passes over
/// other positions, until one wins or the budget is gone.
pub fn keep_seeking<P: Puzzle>(start: &P, budget: &mut Budget) -> Option<Vec<P::Move>> {
    let mut positions = FIRST_RETRY;
    let mut thinning = Thinning::NONE;
    while budget.spend() {
        thinning = thinning.next();
        if let Sought::Win(line) = (Seeker { thinning, ..Seeker::within(positions) }).seek_win(start, budget) {
            return Some(line);
        }
        positions = positions.saturating_add(positions / 8);
    }
    None
}

/// How a search remembers a position.
trait StoredKey: Hash + Eq + Sized {
    fn of(puzzle: &impl Puzzle, scratch: &mut Vec<u8>) -> Self;

    /// What it takes beyond `BYTES_PER_KEY`.
    fn extra_bytes(&self) -> usize;
}

impl StoredKey for u64 {
    fn of(puzzle: &impl Puzzle, scratch: &mut Vec<u8>) -> Self {
        puzzle.fingerprint(scratch)
    }

    fn extra_bytes(&self) -> usize {
        0
    }
}

/// Most keys are short, and a million small allocations would be slow to make and to free.
#[derive(PartialEq, Eq, Hash)]
enum ExactKey {
    Short([u8; SHORT_KEY_BYTES]),
    Long(Box<[u8]>),
}

impl StoredKey for ExactKey {
    fn of(puzzle: &impl Puzzle, key: &mut Vec<u8>) -> Self {
        puzzle.write_key(key);
        let mut short = [0; SHORT_KEY_BYTES];
        if key.len() > short.len() {
            return Self::Long(key[..].into());
        }
        short[..key.len()].copy_from_slice(key);
        Self::Short(short)
    }

    fn extra_bytes(&self) -> usize {
        match self {
            Self::Short(_) => EXTRA_FOR_A_SHORT_KEY,
            Self::Long(key) => key.len() + EXTRA_FOR_A_LONG_KEY,
        }
    }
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

struct Frontier<P: Puzzle, K> {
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
    fn new(start: &P, seeker: Seeker<P>) -> Self {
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

    fn run(&mut self, budget: &mut Budget) -> Sought<P::Move> {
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
