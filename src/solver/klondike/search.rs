//! Depth-first search over the moves that cannot be taken back.
//!
//! A free card can go up and come straight down again, so states that differ only by such moves are
//! won or lost alike and make one node. Every other move is progress for good, so the graph has no
//! cycles, and a node found lost is lost by whatever path: restarts keep all that was learnt.
//!
//! Where the talon's order matters, a costly failure is followed by a search of the *loose* game, in
//! which any talon card can be played. That search is small, and a loss there is a loss here.

use super::state::{self, Cards, Deal, State, Step, each};
use crate::{
    cards::shuffle::SplitMix,
    solver::{Budget, key_set::KeySet},
};

/// Lost nodes are only a cache, so a full set is simply emptied.
const MOST_KEYS: usize = 3_400_000;
const FIRST_RUN: u64 = 300;
/// A failure of this many nodes is worth a look at the loose game.
const COSTLY: u64 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Lost,
    Stopped,
}

struct Child {
    state: State,
    /// The member of the node from which `step` is played.
    member: usize,
    step: Step,
    promise: i32,
}

/// A state of the node being expanded, and the step from an earlier member that leads to it.
#[derive(Clone, Copy)]
struct Member {
    state: State,
    from: Option<(usize, Step)>,
    /// The cards that can make progress, to a column and to a foundation.
    progress: (Cards, Cards),
}

pub(crate) struct Search<'a> {
    deal: &'a Deal,
    /// Whether the talon's order matters; if not, this is the loose game.
    ordered: bool,
    loose: Option<Box<Search<'a>>>,
    lost: KeySet<u128>,
    members: Vec<Member>,
    children: Vec<Child>,
    /// A winning line, from its last step back.
    line: Vec<Step>,
    visited: u64,
    stop_at: u64,
    noise: usize,
    random: SplitMix,
}

impl<'a> Search<'a> {
    pub(crate) fn new(deal: &'a Deal, ordered: bool) -> Self {
        let loose = ordered.then(|| Box::new(Self::new(deal, false)));
        Self {
            deal,
            ordered,
            loose,
            lost: KeySet::new(),
            members: Vec::new(),
            children: Vec::new(),
            line: Vec::new(),
            visited: 0,
            stop_at: 0,
            noise: 1,
            random: SplitMix::new(1),
        }
    }

    /// Restarts, with ever more patience and a shaken order of moves, until the game is decided.
    pub(crate) fn run(mut self, mut start: State, budget: &mut Budget) -> (Outcome, Vec<Step>) {
        let mut opening = Vec::new();
        self.settle(&mut start, |step| opening.push(step));
        let mut patience = FIRST_RUN;
        loop {
            let outcome = self.attempt(&start, patience, budget);
            if outcome != Outcome::Stopped || budget.is_spent() {
                return (outcome, opening.into_iter().chain(self.line.into_iter().rev()).collect());
            }
            if self.is_loosely_lost(&start, patience, budget) {
                return (Outcome::Lost, Vec::new());
            }
            patience += patience / 8;
            self.noise = 60;
        }
    }

    fn attempt(&mut self, state: &State, nodes: u64, budget: &mut Budget) -> Outcome {
        self.stop_at = self.visited + nodes;
        self.line.clear();
        self.visit(state, budget)
    }

    fn is_loosely_lost(&mut self, state: &State, nodes: u64, budget: &mut Budget) -> bool {
        self.loose.as_mut().is_some_and(|loose| {
            let mut state = *state;
            loose.settle(&mut state, drop);
            let outcome = loose.attempt(&state, nodes, budget);
            loose.noise = if outcome == Outcome::Stopped { 60 } else { 1 };
            outcome == Outcome::Lost
        })
    }

    fn visit(&mut self, state: &State, budget: &mut Budget) -> Outcome {
        let key = state.key(self.deal, self.ordered);
        if state.is_won() {
            return Outcome::Won;
        } else if self.lost.contains(&key) {
            return Outcome::Lost;
        } else if self.visited >= self.stop_at || !budget.spend() {
            return Outcome::Stopped;
        }
        self.visited += 1;

        let (first_member, first_child, entered) = (self.members.len(), self.children.len(), self.visited);
        self.expand(state);
        self.children[first_child..].sort_unstable_by_key(|child| -child.promise);
        let (mut outcome, mut checked) = (Outcome::Lost, false);
        for index in first_child..self.children.len() {
            let spent = self.visited - entered;
            if !checked && spent > COSTLY {
                checked = true;
                if self.is_loosely_lost(state, spent, budget) {
                    break;
                }
            }
            let child = self.children[index].state;
            outcome = self.visit(&child, budget);
            if outcome == Outcome::Won {
                self.record(index);
            }
            if outcome != Outcome::Lost {
                break;
            }
        }
        self.members.truncate(first_member);
        self.children.truncate(first_child);
        if outcome == Outcome::Lost {
            if self.lost.len() >= MOST_KEYS {
                self.lost = KeySet::new();
            }
            self.lost.insert(key);
        }
        outcome
    }

    /// Sends up every free card that can go, which can be undone, and every safe card.
    fn settle(&self, state: &mut State, mut played: impl FnMut(Step)) {
        loop {
            let safe = state.safe();
            // In an ordered talon even a safe card must wait: taking it changes what later draws show.
            let from_talon = if self.ordered { 0 } else { state.talon & safe };
            let Some(card) =
                each(state.next_up() & (state.uncovered() & (state.free | state.dealt & safe) | from_talon)).next()
            else {
                return;
            };
            state.apply(self.deal, Step { card, up: true });
            played(Step { card, up: true });
        }
    }

    /// Walks the node's members and queues the progress that each allows. A move that the member
    /// before also allowed commutes with the step between them, and leads to the same node.
    fn expand(&mut self, state: &State) {
        let mut talon = if self.ordered { 0 } else { state.talon };
        if self.ordered {
            state.reachable(self.deal, |card, _| talon |= card);
        }
        let first = self.members.len();
        self.members.push(Member { state: *state, from: None, progress: (0, 0) });
        let mut index = first;
        while let Some(&Member { state, from, .. }) = self.members.get(index) {
            let (placeable, next_up, uncovered) = (state.placeable(), state.next_up(), state.uncovered());
            let may_come_down = state.foundation_tops() & !state.safe();
            let wanted = wanted_from_talon(&state, may_come_down);
            let usable = if self.ordered { (talon, talon) } else { wanted };
            let progress = (placeable & (state.dealt | usable.0), next_up & (state.dealt & uncovered | usable.1));
            let known = from.map_or((0, 0), |(earlier, _)| self.members[earlier].progress);
            self.members[index].progress = progress;
            for step in steps(progress.0 & !known.0, progress.1 & !known.1) {
                self.queue(&state, index, step, if step.up { wanted.1 } else { wanted.0 }, index > first);
            }
            for step in steps(may_come_down & placeable, next_up & state.free & uncovered) {
                let mut next = state;
                next.apply(self.deal, step);
                if self.members[first..].iter().all(|member| member.state.up != next.up) {
                    self.members.push(Member { state: next, from: Some((index, step)), progress: (0, 0) });
                }
            }
            index += 1;
        }
    }

    fn queue(&mut self, from: &State, member: usize, step: Step, wanted: Cards, roundabout: bool) {
        let mut state = *from;
        let mut promise = self.random.next_u64() as u16 as usize * self.noise / 0x10000;
        if step.card & from.talon == 0 {
            let depth = usize::from(self.deal.depth(step.card));
            promise += if depth == 0 { 70 } else { 100 + 6 * depth } + if step.up { 3 } else { 0 };
        } else {
            promise += if step.up && step.card & from.safe() != 0 {
                90
            } else if step.card & wanted != 0 {
                80
            } else {
                40
            };
            if let Some(reach) = self.ordered.then(|| from.reach(self.deal, step.card)).flatten() {
                state.turn_to(reach);
                promise -= usize::from(reach.turns).min(30) / if from.redeals.is_some() { 1 } else { 4 };
            }
        }
        state.apply(self.deal, step);
        self.settle(&mut state, drop);
        self.children.push(Child { state, member, step, promise: promise as i32 - if roundabout { 45 } else { 0 } });
    }

    /// Adds the steps that lead to a child, last first.
    fn record(&mut self, child: usize) {
        let Child { member, step, .. } = self.children[child];
        let (mut state, mut settling) = (self.members[member].state, Vec::new());
        state.apply(self.deal, step);
        self.settle(&mut state, |step| settling.push(step));
        let approach = std::iter::successors(self.members[member].from, |&(earlier, _)| self.members[earlier].from);
        self.line.extend(settling.into_iter().rev().chain([step]).chain(approach.map(|(_, step)| step)));
    }
}

fn steps(to_column: Cards, to_foundation: Cards) -> impl Iterator<Item = Step> {
    each(to_column).map(|card| Step { card, up: false }).chain(each(to_foundation).map(|card| Step { card, up: true }))
}

/// The talon cards that are needed now, in a column and on a foundation.
///
/// In the loose game a card loses nothing by waiting in the talon until the move that needs it. In a
/// column that is a card with no other place, or a covered twin that could go up; on a foundation, a
/// visible card further up its suit. Either need may pass through other talon cards.
fn wanted_from_talon(state: &State, may_come_down: Cards) -> (Cards, Cards) {
    let scarce = state.talon & !state.uncovered();
    let chain = |first: Cards, next: &dyn Fn(Cards) -> Cards| {
        std::iter::successors(Some(first), |&last| Some(next(last)))
            .take_while(|&link| link != 0)
            .fold(0, |all, link| all | link)
    };
    let needy =
        state::with_twins(state.dealt | may_come_down) << 4 | state::with_twins(state.visible() & state.next_up());
    let in_column = chain(needy & scarce, &|cards| state::with_twins(cards) << 4 & scarce);
    let on_foundation =
        chain(state::predecessors(state.visible()) & state.talon, &|cards| state::predecessors(cards) & state.talon);
    (in_column, on_foundation)
}
