//! The fair hint: a move that follows from the view alone, and does not lead round in a circle.
//!
//! Each position has a *plan* of its own, and the plans of two positions may lead to each other. So
//! the hint first follows the plans some way ahead. Where they circle, all the positions that lead into
//! that circle agree on the plan of its most advanced one, and those that lie on that plan keep to it.
//! Should they circle even so, it takes the shortest way to an unseen card, which gets nearer with every move.

use std::{hash::BuildHasher, rc::Rc};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Chance, Explanation, Guess, Prospect, Trials};
use crate::engine::{
    message,
    patience::{
        Guesser, Move, Position, Verdict,
        solving::{WayOn, way_on, way_to},
    },
    search::Budget,
};

/// As many positions as New Game spends on finding a deal winnable, and fewer with two decks, where each costs more.
const SOLVING: u64 = 60_000;
const SOLVING_TWO_DECKS: u64 = 20_000;
const LOOKING_FOR_PROGRESS: u64 = 15_000;
/// The look ahead stops at so many moves, or once its plans have cost so many positions.
const MOVES_AHEAD: usize = 40;
const WORK_AHEAD: u64 = 70_000;
/// What a plan made by sampling counts for against that.
const WORK_OF_SAMPLING: u64 = 1500;
/// The way out of one circle may lead into another, so with nothing hidden the remedy is applied to its own result.
const REMEDIES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct FairHint {
    /// It has no moves where nothing leads anywhere.
    pub explanation: Explanation,
    pub prospect: Prospect,
}

struct FairPlan {
    moves: Vec<Move>,
    prospect: Prospect,
    work: u64,
}

#[derive(Default)]
struct Memory {
    trials: Trials,
    last_way: Option<FoundWay>,
}

struct FoundWay {
    /// Of the model at its start. Turning a known stock leaves that as it is.
    key: u64,
    start: Position,
    moves: Vec<Move>,
    chance: f32,
}

impl Memory {
    fn best_way(&mut self, model: &dyn Guesser, guess: &Position) -> Option<(Vec<Move>, f32)> {
        if let Some(last) = &self.last_way
            && last.key == model.key()
            && let Some(rest) = rest_of(&last.moves, last.start.clone(), guess)
        {
            return Some((rest, last.chance));
        }
        let (moves, chance) = model.best_way(guess, None, &mut self.trials)?;
        self.last_way = Some(FoundWay { key: model.key(), start: guess.clone(), moves: moves.clone(), chance });
        Some((moves, chance))
    }
}

/// What it remembers saves time over a game, and changes no hint.
#[derive(Default)]
pub struct FairPlayer {
    plans: FxHashMap<u64, Rc<FairPlan>>,
    memory: Memory,
    /// The plans that the present hint has looked at, and their work.
    consulted: FxHashSet<u64>,
    work: u64,
}

/// It leaves out what no choice depends on, such as the score.
pub(super) fn key(guess: &Position) -> u64 {
    let mut state = Vec::new();
    guess.rules().write_state(&mut state);
    FxBuildHasher.hash_one((guess.board(), state, guess.unseen_count()))
}

impl FairPlayer {
    pub fn hint(&mut self, Guess(guess): &Guess) -> FairHint {
        let line = self.hinted_line(guess);
        let prospect = self.plan(guess).prospect;
        let line = if guess.is_open() { line } else { self.as_hints_will_go(guess, line) };
        let explanation = match prospect {
            _ if !line.is_empty() => Explanation::of(guess, &line),
            Prospect::Won => Explanation::of_no_move(message!("why-already-won")),
            Prospect::Lost => Explanation::of_no_move(message!("why-no-way-on")),
            Prospect::Estimated(_) | Prospect::NotKnown => Explanation::of_no_move(message!("why-nothing-found")),
        };
        FairHint { explanation, prospect }
    }

    /// Each position plans afresh, and a reason must not promise a move that the next hint will not make.
    fn as_hints_will_go(&mut self, guess: &Position, line: Vec<Move>) -> Vec<Move> {
        let (mut followed, mut position) = (Vec::new(), Some(guess.clone()));
        while followed.len() < MOVES_AHEAD
            && let Some(present) = position
            && (self.work <= WORK_AHEAD || self.consulted.contains(&key(&present)))
            && let Some(&next) = self.plan(&present).moves.first()
        {
            followed.push(next);
            position = present.foreseen(next);
        }
        // A line that leads out of a circle is kept to.
        if followed.first() == line.first() { followed } else { line }
    }

    pub(super) fn hinted_line(&mut self, guess: &Position) -> Vec<Move> {
        self.consulted.clear();
        self.work = 0;
        self.plan(guess);
        if guess.is_open() { self.line(guess, REMEDIES) } else { self.line_to_a_card(guess) }
    }

    /// The position's own plan, which may lead round in a circle.
    pub(super) fn planned_line(&mut self, guess: &Position) -> Vec<Move> {
        self.plan(guess).moves.clone()
    }

    pub fn prospect(&mut self, Guess(guess): &Guess) -> Prospect {
        self.plan(guess).prospect
    }

    fn line_to_a_card(&mut self, guess: &Position) -> Vec<Move> {
        if self.circle_ahead(guess, 0).is_some() && self.circle_ahead(guess, 1).is_some() {
            let unseen = guess.unseen_count();
            if let WayOn::Progress(moves) =
                way_to(guess, &mut Budget::positions(LOOKING_FOR_PROGRESS), |next| next.unseen_count() < unseen)
            {
                return moves;
            }
            return self.line(guess, REMEDIES);
        }
        self.line(guess, 1)
    }

    fn line(&mut self, guess: &Position, remedies: usize) -> Vec<Move> {
        let mut line = self.planned_line(guess);
        for tried in 0..remedies {
            let Some(circle) = self.circle_ahead(guess, tried) else { break };
            let plans: Vec<(Rc<FairPlan>, Position)> =
                circle.into_iter().map(|member| (self.plan(&member), member)).collect();
            let best =
                plans.into_iter().min_by_key(|(plan, member)| (member.work_left(), plan.moves.len(), key(member)));
            if let Some(rest) = best.and_then(|(plan, start)| rest_of(&plan.moves, start, guess)) {
                line = rest;
            }
        }
        line
    }

    /// The positions of the circle that hints with so many remedies would lead into.
    fn circle_ahead(&mut self, guess: &Position, remedies: usize) -> Option<Vec<Position>> {
        let (mut path, mut keys) = (vec![guess.clone()], vec![key(guess)]);
        for index in 0..MOVES_AHEAD {
            if self.work > WORK_AHEAD && !self.consulted.contains(&keys[index]) {
                break;
            }
            let chosen = *self.line(&path[index], remedies).first()?;
            let next = path[index].foreseen(chosen)?;
            let next_key = key(&next);
            if let Some(again) = keys.iter().position(|&earlier| earlier == next_key) {
                return Some(path.split_off(again));
            }
            path.push(next);
            keys.push(next_key);
        }
        None
    }

    fn plan(&mut self, guess: &Position) -> Rc<FairPlan> {
        let key = key(guess);
        let plan = self.plans.entry(key).or_insert_with(|| Rc::new(make_plan(guess, &mut self.memory)));
        if self.consulted.insert(key) {
            self.work += plan.work;
        }
        Rc::clone(plan)
    }
}

/// What is left of a line from `start` where it last passes through `guess`.
fn rest_of(line: &[Move], mut start: Position, guess: &Position) -> Option<Vec<Move>> {
    let wanted = key(guess);
    let mut found = None;
    for (index, &chosen) in line.iter().enumerate() {
        if key(&start) == wanted {
            found = Some(line[index..].to_vec());
        }
        let Some(next) = start.foreseen(chosen) else { break };
        start = next;
    }
    found
}

fn make_plan(guess: &Position, memory: &mut Memory) -> FairPlan {
    if guess.is_won() {
        FairPlan { moves: Vec::new(), prospect: Prospect::Won, work: 0 }
    } else if guess.is_open() {
        solve(guess)
    } else {
        sample(guess, memory)
    }
}

fn solve(position: &Position) -> FairPlan {
    let positions = if position.board().all_cards().len() >= 104 { SOLVING_TWO_DECKS } else { SOLVING };
    let mut budget = Budget::positions(positions);
    let solution = position.solve(&mut budget);
    let work = (positions - budget.positions_left()) * (SOLVING / positions);
    let prospect = match solution.verdict {
        Verdict::Winnable(moves) => return FairPlan { moves, prospect: Prospect::Won, work },
        Verdict::Unwinnable => Prospect::Lost,
        Verdict::Unknown => Prospect::NotKnown,
    };
    if solution.consolation.is_empty() {
        // Progress leads round no circle, so there is no call to look ahead.
        any_progress(position, prospect, work.max(WORK_AHEAD + 1))
    } else {
        FairPlan { moves: solution.consolation, prospect, work }
    }
}

fn sample(guess: &Position, memory: &mut Memory) -> FairPlan {
    let model = guess.guesser();
    let states_chances = guess.rules().traits().has_checked_chances;
    let estimated = |chance| if states_chances { Prospect::Estimated(chance) } else { Prospect::NotKnown };
    let Some((mut moves, mean)) = memory.best_way(&*model, guess).filter(|(moves, _)| !moves.is_empty()) else {
        return any_progress(guess, estimated(Chance(0.0)), WORK_OF_SAMPLING);
    };
    let end = moves.iter().try_fold(guess.clone(), |position, &chosen| position.foreseen(chosen));
    let prospect = if end.is_some_and(|end| end.is_won()) {
        Prospect::Won
    } else {
        estimated(model.calibration().chance_from(mean))
    };
    if let Some(safe) = guess.safe_transfer(&[]) {
        moves = vec![safe.into()];
    }
    FairPlan { moves, prospect, work: WORK_OF_SAMPLING }
}

fn any_progress(guess: &Position, prospect: Prospect, work: u64) -> FairPlan {
    let mut budget = Budget::positions(LOOKING_FOR_PROGRESS);
    let (moves, prospect) = match way_on(guess, &mut budget) {
        WayOn::Progress(moves) => (moves, prospect),
        WayOn::DeadEnd => (Vec::new(), Prospect::Lost),
        WayOn::NotKnown => (Vec::new(), prospect),
    };
    FairPlan { moves, prospect, work: work + LOOKING_FOR_PROGRESS - budget.positions_left() }
}
