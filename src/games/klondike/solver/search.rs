//! Depth-first search over the moves that cannot be taken back.
//!
//! A free card can go up and come straight down again, so states that differ only by such moves are
//! won or lost alike and make one node. Every other move is progress for good, so the graph has no
//! cycles, and a node found lost is lost by whatever path: restarts keep all that was learnt.
//!
//! Where the talon's order matters, each node of a long search is first tried in the *loose* game, in
//! which any talon card can be played. That game is small, so most answers are already known, and a
//! loss there is a loss here.

use super::{
    card_set::CardSet,
    state::{KlondikeCards, KlondikeState, Reach, Step},
};
use crate::engine::{
    cards::shuffle::SplitMix,
    search::{Budget, KeySet},
};

/// Lost nodes are only a cache, so a full set is simply emptied.
const MOST_KEYS: usize = 3_400_000;
const FIRST_RUN: u64 = 300;
/// Most deals are won within this many nodes, with no help from the loose game.
const UNAIDED: u64 = 100;
/// How many nodes one look at the loose game may take, and how many it gets for each of the ordered game's.
const LOOSE_LOOK: u64 = 1000;
const LOOSE_SHARE: u64 = 4;
/// How far the order of moves is shaken after a restart, in the units of `promise`.
const NOISE: usize = 120;

/// How promising a step looks. The most promising is tried first.
mod promise {
    pub(super) const EMPTIES_COLUMN: usize = 70;
    pub(super) const TURNS_CARD_UP: usize = 100;
    pub(super) const FOR_EACH_BURIED_CARD: usize = 6;
    pub(super) const GOES_UP: usize = 3;
    pub(super) const SAFE_FROM_TALON: usize = 90;
    pub(super) const WANTED_FROM_TALON: usize = 80;
    pub(super) const IDLE_FROM_TALON: usize = 65;
    /// Up to so many turns of the stock count against a step.
    pub(super) const MOST_TURNS: usize = 30;
    /// Draws matter less where the talon comes round for ever.
    pub(super) const FREE_TURNS_A_POINT: usize = 4;
    /// Taken off a step that needs a card to go up or come down first.
    pub(super) const ROUNDABOUT: i32 = 45;
}

/// Some cards for the columns, and some for the foundations.
#[derive(Clone, Copy, Default)]
pub(super) struct ByTarget {
    pub column: CardSet,
    pub foundation: CardSet,
}

impl ByTarget {
    fn steps(self) -> impl Iterator<Item = Step> {
        let down = self.column.each().map(|card| Step { card, up: false });
        down.chain(self.foundation.each().map(|card| Step { card, up: true }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Decided {
    Won,
    Lost,
    Stopped,
}

#[derive(Clone, Copy)]
struct Child {
    /// The member of the node from which `step` is played.
    member: usize,
    step: Step,
    promise: i32,
}

/// A state of the node being expanded, and the step from an earlier member that leads to it.
#[derive(Clone, Copy)]
struct Member {
    state: KlondikeState,
    from: Option<(usize, Step)>,
    /// The cards that can make progress.
    progress: ByTarget,
}

pub(super) struct KlondikeSearch<'a> {
    deal: &'a KlondikeCards,
    /// Whether the talon's order matters; if not, this is the loose game.
    ordered: bool,
    loose: Option<Box<KlondikeSearch<'a>>>,
    lost: KeySet<u128>,
    /// Of the loose game, when it helps the ordered one.
    won: KeySet<u128>,
    members: Vec<Member>,
    children: Vec<Child>,
    /// A winning line, from its last step back.
    line: Vec<Step>,
    visited: u64,
    stop_at: u64,
    noise: usize,
    random: SplitMix,
}

impl<'a> KlondikeSearch<'a> {
    pub(super) fn new(deal: &'a KlondikeCards, ordered: bool) -> Self {
        let loose = ordered.then(|| Box::new(Self::new(deal, false)));
        Self {
            deal,
            ordered,
            loose,
            lost: KeySet::new(),
            won: KeySet::new(),
            members: Vec::new(),
            children: Vec::new(),
            line: Vec::new(),
            visited: 0,
            stop_at: 0,
            noise: 1,
            random: SplitMix::new(1),
        }
    }

    /// Restarts, with ever longer runs and a shaken order of moves, until the game is decided.
    pub(super) fn run(mut self, mut start: KlondikeState, budget: &mut Budget) -> (Decided, Vec<Step>) {
        let mut opening = Vec::new();
        self.send_up(&mut start, |step| opening.push(step));
        let mut nodes = FIRST_RUN;
        loop {
            let outcome = self.attempt(&start, nodes, budget);
            if outcome != Decided::Stopped || budget.is_spent() {
                return (outcome, opening.into_iter().chain(self.line.into_iter().rev()).collect());
            }
            if self.is_loosely_lost(&start, nodes, budget) {
                return (Decided::Lost, Vec::new());
            }
            nodes += nodes / 8;
            self.noise = NOISE;
        }
    }

    fn attempt(&mut self, state: &KlondikeState, nodes: u64, budget: &mut Budget) -> Decided {
        self.stop_at = self.visited + nodes;
        self.line.clear();
        self.visit(state, budget)
    }

    fn is_loosely_lost(&mut self, state: &KlondikeState, nodes: u64, budget: &mut Budget) -> bool {
        let Some(loose) = &mut self.loose else { return false };
        let mut state = state.taken_back(self.deal);
        loose.send_up(&mut state, drop);
        loose.attempt(&state, nodes, budget) == Decided::Lost
    }

    fn may_look_at_loose_game(&self) -> bool {
        self.visited > UNAIDED && self.loose.as_ref().is_some_and(|loose| loose.visited < LOOSE_SHARE * self.visited)
    }

    fn visit(&mut self, state: &KlondikeState, budget: &mut Budget) -> Decided {
        let key = state.key(self.deal, self.ordered);
        if self.lost.contains(&key) {
            return Decided::Lost;
        } else if state.is_won() || (!self.ordered && self.won.contains(&key)) {
            return Decided::Won;
        } else if self.visited >= self.stop_at || !budget.spend() {
            return Decided::Stopped;
        }
        self.visited += 1;
        let is_hopeless = self.may_look_at_loose_game() && self.is_loosely_lost(state, LOOSE_LOOK, budget);
        let outcome = if is_hopeless { Decided::Lost } else { self.visit_children(state, budget) };
        let known = match outcome {
            Decided::Lost => &mut self.lost,
            Decided::Won if !self.ordered => &mut self.won,
            _ => return outcome,
        };
        if known.len() >= MOST_KEYS {
            *known = KeySet::new();
        }
        known.insert(key);
        outcome
    }

    fn visit_children(&mut self, state: &KlondikeState, budget: &mut Budget) -> Decided {
        let (first_member, first_child) = (self.members.len(), self.children.len());
        self.expand(state);
        self.children[first_child..].sort_unstable_by_key(|child| -child.promise);
        let mut outcome = Decided::Lost;
        for index in first_child..self.children.len() {
            let child = self.children[index];
            outcome = self.visit(&self.after(child, drop), budget);
            if outcome == Decided::Won {
                self.record(child);
            }
            if outcome != Decided::Lost {
                break;
            }
        }
        self.members.truncate(first_member);
        self.children.truncate(first_child);
        outcome
    }

    /// The state that a child leads to. `settled` is told of the cards that go up after its step.
    fn after(&self, Child { member, step, .. }: Child, settled: impl FnMut(Step)) -> KlondikeState {
        let mut state = self.members[member].state;
        if let Some(reach) = self.reach(&state, step) {
            state.turn_to(reach);
        }
        state.apply(self.deal, step);
        self.send_up(&mut state, settled);
        state
    }

    /// `None` for a step that takes no drawing.
    fn reach(&self, from: &KlondikeState, step: Step) -> Option<Reach> {
        if self.ordered && step.card.meets(from.talon) { from.reach(self.deal, step.card) } else { None }
    }

    /// Sends up every free card that can go, which can be undone, and every safe card.
    fn send_up(&self, state: &mut KlondikeState, mut played: impl FnMut(Step)) {
        loop {
            let safe = state.safe();
            // In an ordered talon even a safe card must wait: taking it changes what later draws show.
            let from_talon = if self.ordered { CardSet::EMPTY } else { state.talon & safe };
            let from_columns = state.uncovered() & (state.free | (state.dealt & safe));
            let Some(card) = (state.next_up() & (from_columns | from_talon)).each().next() else { return };
            state.apply(self.deal, Step { card, up: true });
            played(Step { card, up: true });
        }
    }

    /// Walks the node's members and queues the progress that each allows. A move that the member
    /// before also allowed commutes with the step between them, and leads to the same node.
    fn expand(&mut self, state: &KlondikeState) {
        let first = self.members.len();
        self.members.push(Member { state: *state, from: None, progress: ByTarget::default() });
        if self.ordered
            && let Some(card) = state.spare_card(self.deal)
        {
            self.children.push(Child { member: first, step: Step { card, up: true }, promise: 0 });
            return;
        }
        let in_reach = if self.ordered { state.in_reach(self.deal) } else { CardSet::EMPTY };
        let mut index = first;
        while let Some(&Member { state, from, .. }) = self.members.get(index) {
            let (placeable, next_up, uncovered) = (state.placeable(), state.next_up(), state.uncovered());
            let may_come_down = state.foundation_tops() - state.safe();
            let wanted = wanted_from_talon(&state, may_come_down);
            // A safe card that can go up has the same effect on the talon there as in a column.
            let by_drawing = ByTarget { column: in_reach - (next_up & state.safe()), foundation: in_reach };
            let usable = if self.ordered { by_drawing } else { wanted };
            let progress = ByTarget {
                column: placeable & (state.dealt | usable.column),
                foundation: next_up & ((state.dealt & uncovered) | usable.foundation),
            };
            let known = from.map(|(earlier, _)| self.members[earlier].progress).unwrap_or_default();
            self.members[index].progress = progress;
            let new =
                ByTarget { column: progress.column - known.column, foundation: progress.foundation - known.foundation };
            for step in new.steps() {
                self.queue(&state, index, step, if step.up { wanted.foundation } else { wanted.column }, index > first);
            }
            let reversible =
                ByTarget { column: may_come_down & placeable, foundation: next_up & state.free & uncovered };
            for step in reversible.steps() {
                let mut next = state;
                next.apply(self.deal, step);
                if self.members[first..].iter().all(|member| member.state.up != next.up) {
                    self.members.push(Member { state: next, from: Some((index, step)), progress: ByTarget::default() });
                }
            }
            index += 1;
        }
    }

    fn queue(&mut self, from: &KlondikeState, member: usize, step: Step, wanted: CardSet, roundabout: bool) {
        let mut worth = usize::from(self.random.next_u64() as u16) * self.noise / 0x10000;
        worth += self.promise_of(from, step, wanted);
        if let Some(reach) = self.reach(from, step) {
            let turns_a_point = if from.redeals.is_some() { 1 } else { promise::FREE_TURNS_A_POINT };
            worth -= usize::from(reach.turns).min(promise::MOST_TURNS) / turns_a_point;
        }
        let detour = if roundabout { promise::ROUNDABOUT } else { 0 };
        self.children.push(Child { member, step, promise: worth as i32 - detour });
    }

    fn promise_of(&self, from: &KlondikeState, step: Step, wanted: CardSet) -> usize {
        if !step.card.meets(from.talon) {
            let bonus = if step.up { promise::GOES_UP } else { 0 };
            match usize::from(self.deal.depth(step.card)) {
                0 => promise::EMPTIES_COLUMN + bonus,
                buried => promise::TURNS_CARD_UP + promise::FOR_EACH_BURIED_CARD * buried + bonus,
            }
        } else if step.up && step.card.meets(from.safe()) {
            promise::SAFE_FROM_TALON
        } else if step.card.meets(wanted) {
            promise::WANTED_FROM_TALON
        } else {
            promise::IDLE_FROM_TALON
        }
    }

    /// Adds the steps that lead to a child, last first.
    fn record(&mut self, child: Child) {
        let (Child { member, step, .. }, mut settling) = (child, Vec::new());
        self.after(child, |step| settling.push(step));
        let approach = std::iter::successors(self.members[member].from, |&(earlier, _)| self.members[earlier].from);
        self.line.extend(settling.into_iter().rev().chain([step]).chain(approach.map(|(_, step)| step)));
    }
}

/// The talon cards that are needed now, in a column and on a foundation.
///
/// In the loose game a card loses nothing by waiting in the talon until the move that needs it. In a
/// column that is a card with no other place, or a covered twin that could go up; on a foundation, a
/// visible card further up its suit. Either need may pass through other talon cards.
pub(super) fn wanted_from_talon(state: &KlondikeState, may_come_down: CardSet) -> ByTarget {
    let scarce = state.talon - state.uncovered();
    let needy = (state.dealt | may_come_down).parents() | (state.visible() & state.next_up()).with_twins();
    ByTarget {
        column: chain(needy & scarce, |cards| cards.parents() & scarce),
        foundation: chain(state.visible().predecessors() & state.talon, |cards| cards.predecessors() & state.talon),
    }
}

/// `link`, and all that `next` leads to from it.
fn chain(mut link: CardSet, next: impl Fn(CardSet) -> CardSet) -> CardSet {
    let mut all = CardSet::EMPTY;
    while !link.is_empty() {
        all |= link;
        link = next(link);
    }
    all
}
