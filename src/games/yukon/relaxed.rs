//! An easier Yukon, for proofs. It forgets on which of two twins a moved card lies, and lets a card go onto
//! one that it carries. Every real move is a move of this game or changes nothing in it, so what is lost
//! here is lost, and there are far fewer positions to try.

use rustc_hash::FxHashSet;

use super::rules::COLUMNS;
use crate::engine::{
    patience::solving::tableau::{Foundations, Pip, Tableau},
    search::Budget,
};

const MOST_REMEMBERED: usize = 1_500_000;
const KINGS: u64 = 0x2000_2000_2000_2000;

/// Sets of cards, as `Pip::bit` makes them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RelaxedState {
    in_play: u64,
    /// Those that still lie where they were dealt, on no parent that shows.
    unmoved: u64,
    /// Those with no unmoved card on them.
    open: u64,
}

struct RelaxedSearch<'a> {
    /// Each card with the one that it lay on, if any.
    cards: Vec<(Pip, Option<Pip>)>,
    face_up: u64,
    bases: u64,
    seen: FxHashSet<RelaxedState>,
    budget: &'a mut Budget,
}

/// `false` says nothing, and neither does a search that had to stop.
pub(super) fn is_lost(columns: &Tableau<52, COLUMNS>, foundations: Foundations, budget: &mut Budget) -> bool {
    let mut search = RelaxedSearch { cards: Vec::new(), face_up: 0, bases: 0, seen: FxHashSet::default(), budget };
    let mut start = RelaxedState { in_play: 0, unmoved: 0, open: 0 };
    for column in 0..COLUMNS {
        search.face_up |= columns.face_up(column).iter().fold(0, |set, card| set | card.bit());
        let mut below: Option<Pip> = None;
        for &card in columns.column(column) {
            search.cards.push((card, below));
            if below.is_none() {
                search.bases |= card.bit();
            }
            start.in_play |= card.bit();
            start.open |= card.bit();
            if !below.is_some_and(|below| card.alternates_on(below) && search.face_up & below.bit() != 0) {
                start.unmoved |= card.bit();
                start.open &= !below.map_or(0, Pip::bit);
            }
            below = Some(card);
        }
    }
    !search.may_win(start, foundations)
}

impl RelaxedState {
    /// Whether one of these open cards has no moved card on it.
    fn has_room_on(self, twins: u64, children: u64) -> bool {
        (self.open & twins).count_ones() > (self.in_play & !self.unmoved & children).count_ones()
    }

    fn after_leaving(self, card: Pip, below: Option<Pip>) -> Self {
        let uncovered = if self.unmoved & card.bit() == 0 { 0 } else { below.map_or(0, Pip::bit) };
        Self { unmoved: self.unmoved & !card.bit(), open: self.open | uncovered, ..self }
    }
}

fn twins(card: Pip) -> u64 {
    card.bit() | Pip::new(card.rank(), 3 - card.suit()).bit()
}

impl RelaxedSearch<'_> {
    fn may_win(&mut self, state: RelaxedState, foundations: Foundations) -> bool {
        if state.in_play == 0 || !self.budget.spend() || self.seen.len() > MOST_REMEMBERED {
            return true;
        }
        if !self.seen.insert(state) {
            return false;
        }
        let can_go_up = |card: Pip| {
            foundations.accept(card)
                && state.open & card.bit() != 0
                && state.has_room_on(twins(card), card.alternating_parents() >> 2)
        };
        let is_safe = |card: Pip| card.rank() <= foundations.of_other_colour(card) + 1;
        if let Some(safe) = self.cards.iter().position(|&(card, _)| can_go_up(card) && is_safe(card)) {
            return self.may_win_by_sending_up(safe, state, foundations);
        }
        for index in 0..self.cards.len() {
            let (card, below) = self.cards[index];
            if self.can_move(card, state) && self.may_win(state.after_leaving(card, below), foundations) {
                return true;
            }
        }
        for index in 0..self.cards.len() {
            let (card, _) = self.cards[index];
            if can_go_up(card) && self.may_win_by_sending_up(index, state, foundations) {
                return true;
            }
        }
        false
    }

    fn can_move(&self, card: Pip, state: RelaxedState) -> bool {
        if state.unmoved & (self.face_up | state.open) & card.bit() == 0 {
            return false;
        }
        if card.rank() < 13 {
            return state.has_room_on(card.alternating_parents(), twins(card));
        }
        let columns_in_use = (state.unmoved & self.bases) | (state.in_play & !state.unmoved & KINGS);
        self.bases & card.bit() == 0 && (columns_in_use.count_ones() as usize) < COLUMNS
    }

    fn may_win_by_sending_up(&mut self, index: usize, state: RelaxedState, mut foundations: Foundations) -> bool {
        let (card, below) = self.cards[index];
        let mut next = state.after_leaving(card, below);
        next.in_play &= !card.bit();
        next.open &= !card.bit();
        foundations.0[card.suit()] += 1;
        self.may_win(next, foundations)
    }
}
