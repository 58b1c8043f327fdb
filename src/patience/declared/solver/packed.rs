//! A position as the card that each card lies on. Moving a run changes one byte, and those bytes are a key in which
//! the order of the columns and of the cells plays no part.

use std::cell::Cell;

use super::{
    Ground,
    ground::{CardNumber, Cards, MOST_CARDS, each_card},
    step::{Origin, SolverStep, Target},
};
use crate::engine::patience::{
    Board, PileKind,
    declared::{FollowsRuleSet, FoundationRule, RuleSet, StockUse, safety::Heights},
};

/// What a card lies on, if not on another. The first is also the top of an empty column.
pub(super) const CLOTH: u8 = MOST_CARDS as u8;
const IN_CELL: u8 = CLOTH + 1;
pub(super) const UP: u8 = CLOTH + 2;
/// In the stock, the waste or the reserve, whose order never changes.
const WAITING: u8 = CLOTH + 3;
/// Added to what a card lies on.
pub(super) const FACE_DOWN: u8 = 128;

const MOST_COLUMNS: usize = *RuleSet::COLUMNS.end() as usize;

#[derive(Clone)]
pub struct Packed<'a> {
    pub(super) ground: &'a Ground,
    pub(super) under: [u8; MOST_CARDS],
    pub(super) tops: [u8; MOST_COLUMNS],
    /// What each column costs, for as long as neither it nor a foundation changes.
    pub(super) costs: [Cell<Option<u16>>; MOST_COLUMNS],
    pub(super) in_cells: Cards,
    pub(super) heights: Heights,
    /// How many cards are not up yet.
    pub(super) left: u8,
    pub(super) in_reserve: u8,
    /// In stock and waste together, and in the waste.
    pub(super) in_talon: u8,
    pub(super) in_waste: u8,
    /// `None` is no limit.
    pub(super) redeals_left: Option<u8>,
    /// It leaves out moves that seldom matter, so it can find a win but never prove a loss.
    pub(super) is_choosy: bool,
}

impl<'a> Packed<'a> {
    pub fn new(ground: &'a Ground, game: &impl FollowsRuleSet, board: &Board) -> Self {
        let mut packed = Self {
            ground,
            under: [WAITING; MOST_CARDS],
            tops: [CLOTH; MOST_COLUMNS],
            costs: Default::default(),
            in_cells: 0,
            heights: Heights::of(board),
            left: (board.all_cards().len() - board.count(PileKind::Foundation)) as u8,
            in_reserve: ground.reserve.len() as u8,
            in_talon: ground.talon.len() as u8,
            in_waste: board.count(PileKind::Waste) as u8,
            redeals_left: ground.rules.redeals_left(game.redeals()),
            is_choosy: false,
        };
        for (pile, cards) in &ground.piles {
            for (depth, &card) in cards.iter().enumerate() {
                match pile.kind {
                    PileKind::Column => {
                        packed.lay(card, card, pile.index());
                        packed.under[usize::from(card)] |= if depth < board.face_down(*pile) { FACE_DOWN } else { 0 };
                    }
                    PileKind::Cell => packed.park(card),
                    PileKind::Foundation => packed.under[usize::from(card)] = UP,
                    _ => {}
                }
            }
        }
        packed
    }

    pub fn choosy(self) -> Self {
        Self { is_choosy: true, ..self }
    }

    pub(super) fn columns(&self) -> &[u8] {
        &self.tops[..usize::from(self.ground.rules.columns)]
    }

    pub(super) fn below(&self, card: CardNumber) -> u8 {
        self.under[usize::from(card)] & !FACE_DOWN
    }

    pub(super) fn is_face_down(&self, card: CardNumber) -> bool {
        self.under[usize::from(card)] & FACE_DOWN != 0
    }

    /// The waste from its buried card, and then the stock.
    pub(super) fn talon(&self) -> impl Iterator<Item = CardNumber> {
        self.ground.talon.iter().copied().filter(|&card| self.under[usize::from(card)] == WAITING)
    }

    pub(super) fn reserve_top(&self) -> Option<CardNumber> {
        Some(self.ground.reserve[usize::from(self.in_reserve.checked_sub(1)?)])
    }

    pub(super) fn awaits_a_deal(&self) -> bool {
        self.in_talon > 0 && self.ground.rules.deals_to_columns()
    }

    pub(super) fn goes_up(&self, card: CardNumber) -> bool {
        let (facts, rules) = (self.ground.of(card), &self.ground.rules);
        let [taller, shorter] = self.heights.0[usize::from(facts.suit)];
        (taller + 1 == facts.level || (rules.decks == 2 && shorter + 1 == facts.level))
            && rules.foundations != FoundationRule::WholeSuits
    }

    /// Whether a card that the player has not seen is now face up.
    pub fn shows_unseen(&self) -> bool {
        let is_shown = |card: CardNumber| {
            self.under[usize::from(card)] != WAITING && !self.is_face_down(card) || self.reserve_top() == Some(card)
        };
        each_card(self.ground.unseen).any(is_shown)
    }

    /// One step, with what the rules make follow.
    pub(super) fn make(&mut self, SolverStep { card, from, to }: SolverStep) {
        let mut last = card;
        match from {
            Origin::Stock => return self.deal(),
            Origin::Column { column, .. } => {
                let below = self.below(card);
                last = std::mem::replace(&mut self.tops[usize::from(column)], below);
            }
            Origin::Cell => self.in_cells &= !(1 << card),
            Origin::Reserve => self.in_reserve -= 1,
            Origin::Waste { under, redeals, .. } => {
                self.in_talon -= 1;
                self.in_waste = under;
                self.redeals_left = self.redeals_left.map(|left| left - redeals);
            }
            Origin::Foundation => {
                let facts = self.ground.of(card);
                self.heights.change(facts.suit.into(), facts.level, facts.level - 1);
                self.left += 1;
                self.costs = Default::default();
            }
        }
        match to {
            Target::Column(column) => self.lay(card, last, column.into()),
            Target::Cell => {
                while last != card {
                    let below = self.below(last);
                    self.park(last);
                    last = below;
                }
                self.park(card);
            }
            Target::Up => self.send_up(card),
        }
        // From the left, as the rules do it.
        match (from, to) {
            (Origin::Column { column: one, .. }, Target::Column(other)) => {
                self.settle(one.min(other).into());
                self.settle(one.max(other).into());
            }
            (Origin::Column { column, .. }, _) | (_, Target::Column(column)) => self.settle(column.into()),
            _ => {}
        }
    }

    /// A step that can be made at once and loses no win. A fair search leaves these to the player.
    pub(super) fn safe_step(&self) -> Option<SolverStep> {
        let rules = &self.ground.rules;
        if self.ground.unseen != 0 || !rules.may_have_safe_cards(self.in_talon.into(), self.in_reserve.into()) {
            return None;
        }
        let is_safe = |card: CardNumber| {
            let facts = self.ground.of(card);
            self.goes_up(card) && rules.is_safe(self.heights, facts.level, facts.suit.into())
        };
        let up = |card, from| Some(SolverStep { card, from, to: Target::Up });
        for (&top, column) in self.columns().iter().zip(0..) {
            if top != CLOTH && is_safe(top) {
                return up(top, Origin::Column { column, count: 1 });
            }
        }
        if let Some(card) = each_card(self.in_cells).find(|&card| is_safe(card)) {
            return up(card, Origin::Cell);
        }
        if self.in_cells != 0 && self.rejoins_at_once() {
            for (&top, column) in self.columns().iter().zip(0..) {
                if let Some(card) = each_card(self.ground.of(top).children & self.in_cells).next() {
                    return Some(SolverStep { card, from: Origin::Cell, to: Target::Column(column) });
                }
            }
        }
        up(self.reserve_top().filter(|&card| is_safe(card))?, Origin::Reserve)
    }

    /// With no limit on passes, a waste that ends where a fresh pass would stop offers the cards that a fresh pass does.
    pub(super) fn telling_waste(&self) -> u8 {
        let draws = if self.ground.rules.stock == StockUse::DrawThree { 3 } else { 1 };
        let is_in_step = self.in_waste.is_multiple_of(draws) || self.in_waste == self.in_talon;
        if is_in_step && self.redeals_left.is_none() { 0 } else { self.in_waste }
    }

    /// The cards from `first` to `last`.
    fn lay(&mut self, first: CardNumber, last: CardNumber, column: usize) {
        self.under[usize::from(first)] = std::mem::replace(&mut self.tops[column], last);
    }

    fn park(&mut self, card: CardNumber) {
        self.under[usize::from(card)] = IN_CELL;
        self.in_cells |= 1 << card;
    }

    fn send_up(&mut self, card: CardNumber) {
        let facts = self.ground.of(card);
        self.under[usize::from(card)] = UP;
        self.heights.change(facts.suit.into(), facts.level - 1, facts.level);
        self.left -= 1;
        self.costs = Default::default();
    }

    fn deal(&mut self) {
        let ground = self.ground;
        let stock = &ground.talon[ground.talon.len() - usize::from(self.in_talon)..];
        for (column, &card) in stock.iter().take(ground.rules.columns.into()).enumerate() {
            self.lay(card, card, column);
            self.in_talon -= 1;
        }
        for column in 0..ground.rules.columns.into() {
            self.settle(column);
        }
    }

    fn settle(&mut self, column: usize) {
        self.costs[column].set(None);
        while self.tops[column] != CLOTH {
            let top = self.tops[column];
            self.under[usize::from(top)] &= !FACE_DOWN;
            if self.ground.rules.foundations != FoundationRule::WholeSuits || !self.ends_whole_suit(top) {
                return;
            }
            for _ in 0..13 {
                let card = self.tops[column];
                self.tops[column] = self.below(card);
                self.send_up(card);
            }
        }
        if let Some(card) = self.reserve_top() {
            self.in_reserve -= 1;
            self.lay(card, card, column);
        }
    }

    fn ends_whole_suit(&self, mut card: CardNumber) -> bool {
        let suit = self.ground.of(card).suit;
        for level in 1..=13 {
            if card == CLOTH || self.is_face_down(card) {
                return false;
            }
            let facts = self.ground.of(card);
            if facts.level != level || facts.suit != suit {
                return false;
            }
            card = self.below(card);
        }
        true
    }
}
