//! Which searches are run, and their line as real moves.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{
    Ground, Packed, SolverStep,
    step::{Origin, Target},
};
use crate::engine::{
    cards::CardId,
    patience::{
        Move, PileId,
        PileKind::{Cell, Column, Foundation},
        PositionOf, Rules, Transfer, Verdict,
        declared::FollowsRuleSet,
    },
    search::{
        self, Budget, Sought,
        best_first::{self, Puzzle, Seeker},
    },
};

/// An easy deal is won within so many positions of a plain best-first search, whose lines are also the shortest.
const DASH: usize = 200;
const DASH_FOR_A_PERSON: usize = 5000;

pub fn solve(position: &PositionOf<impl FollowsRuleSet>, budget: &mut Budget) -> Verdict {
    let ground = Ground::new(position.rules().rule_set(), position.board());
    let mut start = Packed::new(&ground, position.rules(), position.board());
    let mut steps = Vec::new();
    start.play_safe_steps(|step| steps.push(step));
    if !start.is_won() {
        match decide(&start, budget) {
            search::Verdict::Winnable(line) => steps.extend(line),
            search::Verdict::Unwinnable => return Verdict::Unwinnable,
            search::Verdict::Unknown => return Verdict::Unknown,
        }
    }
    real_moves(position, &ground, &steps).map_or(Verdict::Unknown, Verdict::Winnable)
}

fn decide(start: &Packed<'_>, budget: &mut Budget) -> search::Verdict<SolverStep> {
    let choosy = start.clone().choosy();
    let dash = if budget.wants_short_line { DASH_FOR_A_PERSON } else { DASH };
    if let Some(line) = best_first::dash(&choosy, budget, dash) {
        return won(&choosy, line, budget);
    }
    if start.may_be_choosy() {
        match Seeker::UNBOUNDED.seek_win(&choosy, budget) {
            Sought::Win(line) => return won(&choosy, line, budget),
            Sought::OutOfBudget => {
                let line = best_first::keep_seeking(&choosy, budget);
                return line.map_or(search::Verdict::Unknown, |line| won(&choosy, line, budget));
            }
            Sought::RanDry => {}
        }
    }
    match best_first::exact(start, budget) {
        search::Verdict::Winnable(line) => won(start, line, budget),
        other => other,
    }
}

/// `start` is the one that the line was found from, since a choosy search forces other steps than a complete one.
fn won(start: &Packed<'_>, line: Vec<SolverStep>, budget: &Budget) -> search::Verdict<SolverStep> {
    search::Verdict::Winnable(if budget.wants_short_line { search::shorten(start, line) } else { line })
}

/// `None` if the rules refuse a step, which would be a fault in the solver.
pub fn real_moves<R: FollowsRuleSet>(
    start: &PositionOf<R>,
    ground: &Ground,
    steps: &[SolverStep],
) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut moves = Vec::with_capacity(steps.len());
    // The cards that have come out of cells, in order.
    let mut rejoined = Vec::new();
    for &step in steps {
        if let Origin::Waste { under, redeals } = step.from {
            let pass = position.rules().pass() + u32::from(redeals);
            let is_reached = |position: &PositionOf<R>| {
                let is_in_its_pass = ground.rules.passes == 0 || position.rules().pass() == pass;
                is_in_its_pass && position.board().len(PileId::WASTE) == usize::from(under) + 1
            };
            while !is_reached(&position) {
                if position.rules().pass() > pass + 1 {
                    return None;
                }
                let turn = position.stock_move()?;
                position.play_legal(turn);
                moves.push(turn);
            }
        }
        // A run goes to the cells a card at a time.
        for _ in 0..if step.to == Target::Cell { step.count() } else { 1 } {
            let way_back = moves.last().and_then(|&last| back_to_its_cell(last, step, &rejoined, &position));
            let chosen = way_back.or_else(|| real_move(&position, ground, step))?;
            let lifted = chosen.transfer().and_then(|transfer| position.board().cards(transfer.from).last());
            let lifted = lifted.map(|card| card.id);
            position.play(chosen).ok()?;
            if way_back.is_some() {
                moves.pop();
                rejoined.pop();
            } else {
                if step.from == Origin::Cell {
                    rejoined.extend(lifted);
                }
                moves.push(chosen);
            }
        }
    }
    Some(moves)
}

/// A card that has only just left a cell need not have left it.
fn back_to_its_cell(
    last: Move,
    step: SolverStep,
    rejoined: &[CardId],
    position: &PositionOf<impl FollowsRuleSet>,
) -> Option<Move> {
    let (Move::Transfer(last), Origin::Column { column, .. }) = (last, step.from) else { return None };
    let returns = last.from.kind == Cell && last.to == Column.at(column.into()) && step.to == Target::Cell;
    let is_still_there = position.board().cards(last.to).last().map(|card| &card.id) == rejoined.last();
    (returns && is_still_there).then(|| Transfer::one(last.to, last.from).into())
}

fn real_move(position: &PositionOf<impl FollowsRuleSet>, ground: &Ground, step: SolverStep) -> Option<Move> {
    let (board, face) = (position.board(), ground.face(step.card));
    let holder = |kind| board.piles_of(kind).find(|&pile| board.top(pile) == Some(face));
    let (from, count) = match step.from {
        Origin::Stock => return Some(Move::DRAW),
        Origin::Column { column, .. } if step.to == Target::Cell => (Column.at(column.into()), 1),
        Origin::Column { column, count } => (Column.at(column.into()), count.into()),
        Origin::Cell => (holder(Cell)?, 1),
        Origin::Foundation => (holder(Foundation)?, 1),
        Origin::Reserve => (PileId::RESERVE, 1),
        Origin::Waste { .. } => (PileId::WASTE, 1),
    };
    let takes = |&to: &PileId| position.rules().accepts(board, from, board.end(from, 1), to).is_ok();
    let to = match step.to {
        Target::Column(column) => Column.at(column.into()),
        Target::Cell => board.piles_of(Cell).find(takes)?,
        Target::Up => board.piles_of(Foundation).find(takes)?,
    };
    Some(Transfer::new(from, to, count).into())
}

impl Packed<'_> {
    fn play_safe_steps(&mut self, mut played: impl FnMut(SolverStep)) {
        while let Some(step) = self.safe_step() {
            self.make(step);
            played(step);
        }
    }

    /// The tops tell the columns apart for as long as that matters.
    fn key_parts(&self) -> (&[u8], [u8; 2], &[u8]) {
        let tops = if self.awaits_a_deal() { self.columns() } else { &[] };
        (&self.under[..self.ground.rules.card_count()], [self.telling_waste(), self.redeals_left.unwrap_or(0)], tops)
    }
}

impl Puzzle for Packed<'_> {
    type Move = SolverStep;

    fn move_cost(&self) -> i32 {
        self.ground.weights.a_move
    }

    fn moves(&self, steps: &mut Vec<SolverStep>) {
        if !self.is_choosy && self.is_deadlocked() {
            return;
        }
        // So that the positions after them inherit the costs of the columns that they leave alone.
        self.cost();
        self.list_steps(steps);
    }

    fn play(&mut self, chosen: SolverStep, mut played: impl FnMut(SolverStep)) {
        self.make(chosen);
        played(chosen);
        self.play_safe_steps(played);
    }

    fn is_won(&self) -> bool {
        self.left == 0
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        let (under, talon, tops) = self.key_parts();
        key.extend(under);
        key.extend(talon);
        key.extend(tops);
    }

    fn fingerprint(&self, _: &mut Vec<u8>) -> u64 {
        FxBuildHasher.hash_one(self.key_parts())
    }

    fn estimate(&self) -> i32 {
        self.cost()
    }

    /// One for each number of deals to come, where there are deals.
    fn queue(&self, depth: usize) -> usize {
        let rules = &self.ground.rules;
        if rules.deals_to_columns() && self.ground.talon.len() > rules.columns.into() {
            self.in_talon.div_ceil(rules.columns).into()
        } else {
            best_first::queue_by_depth(depth)
        }
    }
}
