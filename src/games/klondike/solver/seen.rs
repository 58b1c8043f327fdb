//! Klondike as its player knows it: the solver's sets of cards, without those not yet seen.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{
    card_set::CardSet,
    search::wanted_from_talon,
    state::{KlondikeState, Step},
};
use crate::engine::{
    games::klondike::rules::Klondike,
    patience::{Board, PileId, PileKind, Rules, coach::Pack},
    search::best_first::Puzzle,
};

/// As many as a deal leaves for the stock.
const LONGEST_TALON: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeenChoice {
    Play(Step),
    /// Draws on to cards not yet seen.
    Look,
}

/// What is about to be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Uncovered {
    Nothing,
    /// A column's card, with so many under it.
    Column(u8),
    Stock,
}

#[derive(Clone)]
pub struct SeenKlondike {
    /// Its talon is the seen cards of the talon.
    pub(super) state: KlondikeState,
    /// How many cards lie face down under each dealt one, by its index.
    pub(super) depths: [u8; 52],
    /// The indices of the talon's seen cards, from the waste's buried one. The unseen ones follow them.
    order: [u8; LONGEST_TALON],
    pub(super) unseen_in_stock: u8,
    /// How many of the talon lie in the waste.
    pub(super) cursor: u8,
    pub(super) draw: u8,
    pub(super) news: Uncovered,
}

impl SeenKlondike {
    /// `None` for a written position that no deal leads to.
    pub fn of(rules: &Klondike, board: &Board) -> Option<Self> {
        let cards = |pile| board.cards(pile).iter().map(|card| CardSet::of(card.face));
        let seen_in_stock = if rules.pass > 1 { board.len(PileId::STOCK) } else { 0 };
        let talon: Vec<CardSet> = cards(PileId::WASTE).chain(cards(PileId::STOCK).rev().take(seen_in_stock)).collect();
        if board.len(PileId::WASTE) + board.len(PileId::STOCK) > LONGEST_TALON {
            return None;
        }
        let up = board.piles_of(PileKind::Foundation).flat_map(cards).collect();
        let mut table = Self {
            state: KlondikeState::without_columns(up, talon.iter().copied().collect(), 0, rules.redeals_left()),
            depths: [0; 52],
            order: std::array::from_fn(|place| talon.get(place).map_or(0, |card| card.index() as u8)),
            unseen_in_stock: (board.len(PileId::STOCK) - seen_in_stock) as u8,
            cursor: board.len(PileId::WASTE) as u8,
            draw: rules.options.draw.cards() as u8,
            news: Uncovered::Nothing,
        };
        for column in board.piles_of(PileKind::Column) {
            let face_down = board.face_down(column);
            if face_down + rules.liftable(board, column) != board.len(column) {
                return None;
            }
            let mut face_up = cards(column).skip(face_down);
            if let Some(first) = face_up.next() {
                table.expose(first, face_down as u8);
            }
            table.state.free |= face_up.collect();
        }
        table.rewind();
        Some(table)
    }

    pub(super) fn talon(&self) -> &[u8] {
        &self.order[..self.state.talon.len()]
    }

    pub(super) fn is_ordered(&self) -> bool {
        self.draw > 1 || self.state.redeals.is_some()
    }

    /// Drawing three with no limit, the order of the stock decides the game and costs nothing to learn.
    fn looks_first(&self) -> bool {
        self.unseen_in_stock > 0 && self.draw > 1 && self.state.redeals.is_none()
    }

    /// With redeals to spare, a cursor that the next pass also stops at is as good as the start.
    fn rewind(&mut self) {
        let repeats = self.cursor.is_multiple_of(self.draw) || usize::from(self.cursor) == self.state.talon.len();
        if repeats && self.state.redeals.is_none() && self.unseen_in_stock == 0 {
            self.cursor = 0;
        }
    }

    fn expose(&mut self, card: CardSet, depth: u8) {
        if depth == 0 && card.meets(CardSet::KINGS) {
            self.state.free |= card;
        } else {
            self.state.dealt |= card;
            self.depths[card.index()] = depth;
        }
    }

    fn stops_at(&self, cursor: usize, from: usize) -> bool {
        cursor >= from && (self.draw == 1 || cursor == self.state.talon.len() || (cursor - from).is_multiple_of(3))
    }

    /// The talon's cards that drawing brings to the top of the waste: in this pass, and in the next.
    pub(super) fn in_reach(&self) -> (CardSet, CardSet) {
        let (mut now, mut next_pass) = (CardSet::EMPTY, CardSet::EMPTY);
        for (&card, cursor) in self.talon().iter().zip(1..) {
            if self.stops_at(cursor, self.cursor.into()) {
                now |= CardSet::at(card);
            } else if self.state.redeals != Some(0) && self.stops_at(cursor, 0) {
                next_pass |= CardSet::at(card);
            }
        }
        (now, next_pass)
    }

    /// `None` if a step is not legal.
    pub(super) fn after<'a>(&self, line: impl IntoIterator<Item = &'a SeenChoice>) -> Option<Self> {
        let mut table = self.clone();
        for &chosen in line {
            let SeenChoice::Play(step) = chosen else { return None };
            let (now, next_pass) =
                if step.card.meets(table.state.talon) { table.in_reach() } else { (step.card, CardSet::EMPTY) };
            let is_in_reach = step.card.meets(now) || (step.card.meets(next_pass) && table.unseen_in_stock == 0);
            // The state does not know of the column that is about to turn a card up, and would take it for empty.
            let may_lack_room = table.news != Uncovered::Nothing
                && !step.up
                && step.card.meets(CardSet::KINGS)
                && table.state.columns_in_use() >= 6;
            if !is_in_reach || may_lack_room || !table.state.allows(step) {
                return None;
            }
            table.play(chosen, drop);
        }
        Some(table)
    }

    pub(super) fn keeps_all_that(&self, other: &Self) -> bool {
        let reach = |table: &Self| table.in_reach().0 | table.in_reach().1;
        let has_the_passes = self.state.redeals.is_none() || self.cursor == other.cursor;
        self.state == other.state && has_the_passes && (reach(other) - reach(self)).is_empty()
    }

    pub(super) fn hash(&self) -> u64 {
        let KlondikeState { up, dealt, free, talon, redeals, .. } = self.state;
        let mut hash = FxBuildHasher.hash_one((self.cursor, redeals, self.news, self.unseen_in_stock));
        for set in [up, dealt, free, talon] {
            let spread = (hash ^ set.bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            hash = spread ^ spread >> 29;
        }
        hash
    }

    pub(super) fn take_news(&mut self, pack: &mut Pack<'_>) {
        if let Uncovered::Column(depth) = self.news {
            self.expose(CardSet::of(pack.draw()), depth);
        } else {
            let count = if self.looks_first() { self.unseen_in_stock } else { self.draw.min(self.unseen_in_stock) };
            for _ in 0..count {
                let card = CardSet::of(pack.draw());
                self.order[self.state.talon.len()] = card.index() as u8;
                self.state.talon |= card;
            }
            self.unseen_in_stock -= count;
            self.cursor = self.state.talon.len() as u8;
            self.rewind();
        }
        self.news = Uncovered::Nothing;
    }

    fn take_from_talon(&mut self, card: CardSet) {
        let place = self.talon().iter().position(|&index| usize::from(index) == card.index()).unwrap_or_default();
        if !self.stops_at(place + 1, self.cursor.into()) {
            self.state.redeals = self.state.redeals.map(|left| left - 1);
        }
        self.order.copy_within(place + 1.., place);
        self.cursor = place as u8;
        self.state.talon = self.state.talon - card;
        self.rewind();
    }
}

impl Puzzle for SeenKlondike {
    type Move = SeenChoice;

    fn move_cost(&self) -> i32 {
        0
    }

    fn moves(&self, moves: &mut Vec<SeenChoice>) {
        let state = &self.state;
        let (now, next_pass) = self.in_reach();
        let in_reach = if self.unseen_in_stock > 0 { now } else { now | next_pass };
        let liftable = state.visible() & state.uncovered();
        let harmless = if self.is_ordered() { liftable } else { liftable | in_reach };
        if let Some(card) = (state.next_up() & state.safe() & harmless).each().next() {
            moves.push(SeenChoice::Play(Step { card, up: true }));
            return;
        }
        if self.unseen_in_stock > 0 {
            moves.push(SeenChoice::Look);
        }
        if self.looks_first() {
            return;
        }
        let may_come_down = state.foundation_tops() - state.safe();
        let (mut for_columns, mut for_foundations) = (in_reach, in_reach);
        if !self.is_ordered() && self.unseen_in_stock == 0 && self.depths.iter().any(|&depth| depth > 0) {
            let wanted = wanted_from_talon(state, may_come_down);
            for_columns = wanted.column;
            for_foundations = wanted.foundation;
        }
        let down = state.placeable() & (state.dealt | may_come_down | for_columns);
        let up = state.next_up() & (liftable | for_foundations);
        moves.extend(down.each().map(|card| SeenChoice::Play(Step { card, up: false })));
        moves.extend(up.each().map(|card| SeenChoice::Play(Step { card, up: true })));
    }

    fn play(&mut self, chosen: SeenChoice, mut played: impl FnMut(SeenChoice)) {
        played(chosen);
        let SeenChoice::Play(step) = chosen else {
            self.news = Uncovered::Stock;
            return;
        };
        if step.card.meets(self.state.talon) {
            self.take_from_talon(step.card);
        }
        if let Some(rest) = std::mem::take(&mut self.depths[step.card.index()]).checked_sub(1) {
            self.news = Uncovered::Column(rest);
        }
        self.state.carry(step);
    }

    fn is_won(&self) -> bool {
        self.state.is_won()
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        key.extend(self.hash().to_le_bytes());
    }

    fn estimate(&self) -> i32 {
        (3 * self.state.talon.len() + 52 - self.state.up.len()) as i32
    }

    fn queue(&self, _: usize) -> usize {
        0
    }
}
