//! Best-first search over several queues, which take turns.
//!
//! With one queue it is plain best-first search. With a queue for each stage of a game it acts as a
//! beam that keeps widening, and still visits everything in the end.

use std::{
    cmp::{Ordering, Reverse},
    collections::BinaryHeap,
    hash::{BuildHasher, Hash},
};

use rustc_hash::FxBuildHasher;

use super::{Budget, Solution, Verdict, key_set::KeySet};
use crate::patience::Move;

/// What a search may hold, by its own reckoning, so that the process stays under 256 MB.
const MOST_BYTES: usize = 170 << 20;
/// A queue entry and a hashed key, with the slack of the tables that hold them.
const BYTES_PER_KEY: usize = 40;

pub(crate) trait Puzzle: Clone {
    /// What one move costs, in the units of `estimate`. Above 0, lines come out shorter.
    const MOVE_COST: i32;

    /// Every move that could matter.
    fn moves(&self, moves: &mut Vec<Move>);

    /// Plays a move and any that are forced after it, and tells `played` of each.
    fn play(&mut self, chosen: Move, played: impl FnMut(Move));

    fn is_won(&self) -> bool;

    /// Equal bytes mean positions that are won or lost alike.
    fn write_key(&self, key: &mut Vec<u8>);

    /// Lower is nearer to a win.
    fn estimate(&self) -> i32;

    fn queue(&self, depth: usize) -> usize;

    /// The worth of stopping here with no move left, in a game where that has any.
    fn consolation(&self) -> Option<usize> {
        None
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}

/// A short search with a single queue, which is quickest on an easy deal. It only finds wins.
pub(crate) fn dash<P: Puzzle>(start: &P, budget: &mut Budget, positions: usize) -> Option<Verdict> {
    Some(search(start, budget, Some(positions), hashed).verdict)
        .filter(|verdict| matches!(verdict, Verdict::Winnable(_)))
}

/// Holds several times as many positions as `exact`, but its "unwinnable" is no proof.
pub(crate) fn lossy<P: Puzzle>(start: &P, budget: &mut Budget) -> Solution {
    search(start, budget, None, hashed)
}

/// Most keys are short, and a million small allocations would be slow to make and to free.
#[derive(PartialEq, Eq, Hash)]
enum ExactKey {
    Short([u8; 63]),
    Long(Box<[u8]>),
}

pub(crate) fn exact<P: Puzzle>(start: &P, budget: &mut Budget) -> Solution {
    search(start, budget, None, |key| {
        let mut short = [0; 63];
        match short.get_mut(..key.len()).map(|start| start.copy_from_slice(key)) {
            Some(()) => (ExactKey::Short(short), 100),
            None => (ExactKey::Long(key.into()), key.len() + 120),
        }
    })
}

/// The stored key, and the bytes that it takes beyond `BYTES_PER_KEY`.
fn hashed(key: &[u8]) -> (u64, usize) {
    (FxBuildHasher.hash_one(key), 0)
}

/// An expanded position. Those still queued are only a parent and a move.
struct Node<P> {
    puzzle: P,
    parent: u32,
    reached_by: Option<Move>,
    depth: u16,
}

/// The lowest priority comes first, and among equals the newest.
struct Entry {
    priority: i16,
    parent: u32,
    chosen: Move,
}

impl Ord for Entry {
    fn cmp(&self, other: &Self) -> Ordering {
        other.priority.cmp(&self.priority).then(self.parent.cmp(&other.parent))
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Entry {}

fn search<P: Puzzle, K: Hash + Eq>(
    start: &P,
    budget: &mut Budget,
    dash: Option<usize>,
    make_key: impl Fn(&[u8]) -> (K, usize),
) -> Solution {
    let mut nodes = vec![Node { puzzle: start.clone(), parent: 0, reached_by: None, depth: 0 }];
    let mut queues: Vec<BinaryHeap<Entry>> = Vec::new();
    let (mut seen, mut key, mut moves) = (KeySet::new(), Vec::new(), Vec::new());
    let (mut bytes, mut turn, mut best_end) = (0, 0, None);

    let verdict = 'search: loop {
        let (index, node) = (nodes.len() - 1, &nodes[nodes.len() - 1]);
        bytes += size_of::<Node<P>>() + node.puzzle.heap_bytes();
        moves.clear();
        node.puzzle.moves(&mut moves);
        if moves.is_empty() {
            best_end = best_end.max(node.puzzle.consolation().map(|worth| (worth, Reverse(node.depth), index)));
        }
        for &chosen in &moves {
            let mut child = node.puzzle.clone();
            child.play(chosen, drop);
            if child.is_won() {
                break 'search Verdict::Winnable(line(&nodes, index, Some(chosen)));
            }
            key.clear();
            child.write_key(&mut key);
            let (stored, size) = make_key(&key);
            if seen.insert(stored) {
                bytes += BYTES_PER_KEY + size;
                let (depth, queue) = (
                    i32::from(node.depth) + 1,
                    if dash.is_some() { 0 } else { child.queue(usize::from(node.depth) + 1) },
                );
                queues.resize_with(queues.len().max(queue + 1), BinaryHeap::new);
                let priority = (child.estimate() + depth * P::MOVE_COST).min(i16::MAX.into()) as i16;
                queues[queue].push(Entry { priority, parent: index as u32, chosen });
            }
        }

        let Some(next) =
            (0..queues.len()).map(|ahead| (turn + ahead) % queues.len()).find(|&queue| !queues[queue].is_empty())
        else {
            break Verdict::Unwinnable;
        };
        let Some(entry) = queues[next]
            .pop()
            .filter(|_| dash.is_none_or(|most| nodes.len() < most) && bytes < MOST_BYTES && budget.spend())
        else {
            break Verdict::Unknown;
        };
        turn = next + 1;
        let parent = &nodes[entry.parent as usize];
        let (mut puzzle, chosen) = (parent.puzzle.clone(), entry.chosen);
        puzzle.play(chosen, drop);
        nodes.push(Node {
            puzzle,
            parent: entry.parent,
            reached_by: Some(chosen),
            depth: parent.depth.saturating_add(1),
        });
    };
    Solution { verdict, consolation: best_end.map(|(.., index)| line(&nodes, index, None)).unwrap_or_default() }
}

/// The moves to a node and one beyond, with the forced ones put back.
fn line<P: Puzzle>(nodes: &[Node<P>], index: usize, last: Option<Move>) -> Vec<Move> {
    let ancestors = std::iter::successors(Some(&nodes[index]), |node| Some(&nodes[node.parent as usize]));
    let choices: Vec<Move> = last.into_iter().chain(ancestors.map_while(|node| node.reached_by)).collect();
    let (mut puzzle, mut line) = (nodes[0].puzzle.clone(), Vec::new());
    for &chosen in choices.iter().rev() {
        puzzle.play(chosen, |played| line.push(played));
    }
    line
}
