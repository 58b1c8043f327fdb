//! Beam search: only the best positions after each number of moves go on, in ever wider runs.
//!
//! It suits a puzzle with few moves and a cheap estimate, where the queues and keys of a best-first
//! search would cost far more than the positions themselves.

use super::{
    Budget, Solution, Verdict,
    best_first::{self, Puzzle},
    thinning::Thinning,
};

const FIRST_WIDTH: usize = 40;
const WIDENING: usize = 5;
const MARKS_A_POSITION: usize = 16;
const DEEPEST: usize = 250;
/// What the lines of one run may hold, so that the process stays under 256 MB.
const MOST_LINKS: usize = 14_000_000;
const WIDEST: usize = 125_000;
/// So many positions here cost as much as one of a budget's.
const A_POSITION: usize = 8;

/// A puzzle that can end without a win, and is then scored.
pub trait Scored: Puzzle {
    /// `None` while there is a move.
    fn final_score(&self) -> Option<usize>;
}

/// Without a win, the consolation leads to the best final score that was found.
pub fn solve<P: Scored>(start: &P, budget: &mut Budget) -> Solution<P::Move> {
    let mut best = Ending { score: 0, line: Vec::new() };
    let (mut width, mut thinning) = (FIRST_WIDTH, Thinning::NONE);
    let verdict = loop {
        let mut run = Sweep::new(width, thinning);
        if let Some(line) = run.find_win(start, &mut best, budget) {
            break Verdict::Winnable(line);
        } else if budget.is_spent() {
            break Verdict::Unknown;
        } else if !run.has_dropped_any {
            break best_first::exact(start, budget);
        } else if width < WIDEST {
            width *= WIDENING;
        } else {
            thinning = thinning.next();
        }
    };
    Solution { verdict, consolation: best.line }
}

struct Ending<Move> {
    score: usize,
    line: Vec<Move>,
}

/// A move, and the link of the move before it, if there was one.
#[derive(Clone, Copy)]
struct BeamLink<Move> {
    before: u32,
    chosen: Move,
}

const NO_LINK: u32 = u32::MAX;

struct Sweep<P: Puzzle> {
    width: usize,
    thinning: Thinning,
    links: Vec<BeamLink<P::Move>>,
    /// Part of a recent fingerprint at the place that its other part gives. A newer one takes its place.
    seen: Vec<u32>,
    next: Vec<(P, BeamLink<P::Move>)>,
    moves: Vec<P::Move>,
    has_dropped_any: bool,
}

impl<P: Scored> Sweep<P> {
    fn new(width: usize, thinning: Thinning) -> Self {
        let seen = vec![0; (MARKS_A_POSITION * width).next_power_of_two()];
        Self { width, thinning, links: Vec::new(), seen, next: Vec::new(), moves: Vec::new(), has_dropped_any: false }
    }

    fn find_win(&mut self, start: &P, best: &mut Ending<P::Move>, budget: &mut Budget) -> Option<Vec<P::Move>> {
        if let Some(line) = self.expand(start, NO_LINK, best) {
            return Some(line);
        }
        let mut layer = Vec::new();
        for _ in 0..DEEPEST {
            std::mem::swap(&mut layer, &mut self.next);
            self.next.clear();
            let last_kept = self.last_kept(&layer);
            for (index, (puzzle, link)) in layer.iter().enumerate() {
                if (puzzle.estimate(), index as u32) > last_kept {
                    continue;
                }
                if self.links.len() >= MOST_LINKS || (self.links.len().is_multiple_of(A_POSITION) && !budget.spend()) {
                    return None;
                }
                self.links.push(*link);
                if let Some(line) = self.expand(puzzle, self.links.len() as u32 - 1, best) {
                    return Some(line);
                }
            }
        }
        None
    }

    /// The estimate and index of the worst position that goes on.
    fn last_kept(&mut self, layer: &[(P, BeamLink<P::Move>)]) -> (i32, u32) {
        if layer.len() <= self.width {
            return (i32::MAX, u32::MAX);
        }
        self.has_dropped_any = true;
        let mut ranks: Vec<(i32, u32)> = layer.iter().map(|(puzzle, _)| puzzle.estimate()).zip(0..).collect();
        *ranks.select_nth_unstable(self.width).1
    }

    /// Adds a position's new children to the next layer, or returns a winning line.
    fn expand(&mut self, puzzle: &P, before: u32, best: &mut Ending<P::Move>) -> Option<Vec<P::Move>> {
        self.moves.clear();
        puzzle.moves(&mut self.moves);
        for &chosen in &self.moves {
            let (mut child, link) = (puzzle.clone(), BeamLink { before, chosen });
            child.play(chosen, drop);
            let print = child.fingerprint(&mut Vec::new());
            let place = print as usize & (self.seen.len() - 1);
            let mark = (print >> 32) as u32;
            if self.seen[place] == mark || self.thinning.passes_over(&print) {
                continue;
            }
            self.seen[place] = mark;
            match child.final_score() {
                None => self.next.push((child, link)),
                Some(_) if child.is_won() => return Some(self.line(link)),
                Some(score) if score > best.score || best.line.is_empty() => {
                    *best = Ending { score, line: self.line(link) };
                }
                Some(_) => {}
            }
        }
        None
    }

    fn line(&self, last: BeamLink<P::Move>) -> Vec<P::Move> {
        let back = std::iter::successors(Some(last), |link| self.links.get(link.before as usize).copied());
        let mut line: Vec<P::Move> = back.map(|link| link.chosen).collect();
        line.reverse();
        line
    }
}
