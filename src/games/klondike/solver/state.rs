//! Klondike as sets of cards.
//!
//! Two cards of one rank and colour are the same parent: a run on one can always hop to the other
//! if that is uncovered. So the state does not say which card lies on which, only which are *free*
//! (on a parent, or a King at the foot of a column) and which are still *dealt* (on the card that
//! they were dealt on).

use super::card_set::CardSet;
use crate::{
    games::klondike::rules::Klondike,
    patience::{PileId, PileKind, PositionOf},
};

const COLUMNS: usize = 7;

/// Where a card goes: a foundation, or else any column that takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub card: CardSet,
    pub up: bool,
}

/// What never changes during a search.
pub(super) struct Deal {
    /// The card that each was dealt on, and how many lie under it.
    under: [(CardSet, u8); 52],
    /// The waste from its buried card, then the stock from its next.
    talon: Vec<CardSet>,
    pub draw: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub up: CardSet,
    /// The face-up card of each column that is still where it was dealt.
    pub dealt: CardSet,
    pub free: CardSet,
    pub talon: CardSet,
    /// How many of the talon lie in the waste.
    cursor: u8,
    /// `None` is no limit.
    pub redeals: Option<u8>,
}

/// How a talon card is reached: the cursor once it is on top, and the draws and redeals that takes.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    cursor: u8,
    pub turns: u8,
    redeals: bool,
}

impl Deal {
    /// `None` for a written position with a run buried under a stray card.
    pub(super) fn of(position: &PositionOf<Klondike>) -> Option<(Self, State)> {
        let (rules, board) = (position.rules(), position.board());
        let cards = |pile| board.cards(pile).iter().map(|held| CardSet::of(held.face));
        let talon: Vec<CardSet> = cards(PileId::WASTE).chain(cards(PileId::STOCK).rev()).collect();
        let up = board.piles_of(PileKind::Foundation).flat_map(cards).collect();
        let mut state = State::without_columns(
            up,
            talon.iter().copied().collect(),
            board.len(PileId::WASTE) as u8,
            rules.redeals_left(),
        );
        let mut deal = Self { under: [(CardSet::EMPTY, 0); 52], talon, draw: rules.options.draw.cards() };
        for column in board.piles_of(PileKind::Column).filter(|&column| !board.is_empty(column)) {
            let column_cards: Vec<CardSet> = cards(column).collect();
            let (dealt, free) = column_cards.split_at(column_cards.len() + 1 - position.liftable(column));
            for (depth, &[below, above]) in dealt.array_windows().enumerate() {
                if depth >= board.face_down(column) && above.parents().meets(below) {
                    return None;
                }
                deal.under[above.index()] = (below, depth as u8 + 1);
            }
            state.free |= free.iter().copied().collect();
            state.expose(&deal, dealt[dealt.len() - 1]);
        }
        Some((deal, state))
    }

    pub(super) fn depth(&self, card: CardSet) -> u8 {
        self.under[card.index()].1
    }
}

impl State {
    pub(super) fn without_columns(up: CardSet, talon: CardSet, cursor: u8, redeals: Option<u8>) -> Self {
        Self { up, dealt: CardSet::EMPTY, free: CardSet::EMPTY, talon, cursor, redeals }
    }
    pub(super) fn is_won(&self) -> bool {
        self.up == CardSet::ALL
    }

    pub(super) fn visible(&self) -> CardSet {
        self.dealt | self.free
    }

    /// The cards that are uncovered, or can be by a hop, with their twins.
    pub(super) fn uncovered(&self) -> CardSet {
        self.visible().not_all_under(self.free - CardSet::KINGS)
    }

    pub(super) fn columns_in_use(&self) -> usize {
        let one_of_each_column = self.dealt | (self.free & CardSet::KINGS);
        one_of_each_column.len()
    }

    /// The cards for which some column has a place.
    pub(super) fn placeable(&self) -> CardSet {
        let kings = if self.columns_in_use() < COLUMNS { CardSet::KINGS } else { CardSet::EMPTY };
        self.uncovered().children() | kings
    }

    pub(super) fn next_up(&self) -> CardSet {
        (self.up.successors() | CardSet::ACES) - self.up
    }

    pub(super) fn foundation_tops(&self) -> CardSet {
        self.up - self.up.predecessors()
    }

    /// Cards that lose nothing by being up: whatever could lie on them, and on that, could go up instead.
    pub(super) fn safe(&self) -> CardSet {
        self.up.safe_to_follow()
    }

    /// Exact: no two different states have the same key.
    pub(super) fn key(&self, deal: &Deal, ordered: bool) -> u128 {
        // With redeals to spare, a cursor that the next pass also stops at is as good as the start.
        let here = usize::from(self.cursor);
        let repeats = here % deal.draw == 0 || here == self.talon.len();
        let cursor = if !ordered || (self.redeals.is_none() && repeats) { 0 } else { self.cursor };
        let redeals = if ordered { self.redeals.map_or(0, |left| left + 1) } else { 0 };
        // A card is up, in the talon, dealt or none of these, which takes a bit in each half.
        let high = (self.up | self.dealt).bits() | u64::from(cursor) << 52;
        let low = (self.talon | self.dealt).bits() | u64::from(redeals) << 52;
        u128::from(high) << 64 | u128::from(low)
    }

    /// Shows `visit` each talon card that drawing can bring to the top of the waste.
    pub(super) fn reachable(&self, deal: &Deal, mut visit: impl FnMut(CardSet, Reach)) {
        let (count, here, draw) = (self.talon.len(), usize::from(self.cursor), deal.draw);
        let stops_at = |cursor: usize, from: usize| {
            cursor >= from && (cursor == count || draw == 1 || (cursor - from).is_multiple_of(3))
        };
        for (&card, cursor) in deal.talon.iter().filter(|card| card.meets(self.talon)).zip(1..) {
            if stops_at(cursor, here) {
                let turns = (cursor - here).div_ceil(draw);
                visit(card, Reach { cursor: cursor as u8, turns: turns as u8, redeals: false });
            } else if self.redeals != Some(0) && stops_at(cursor, 0) {
                let turns = (count - here).div_ceil(draw) + 1 + cursor.div_ceil(draw);
                visit(card, Reach { cursor: cursor as u8, turns: turns as u8, redeals: true });
            }
        }
    }

    pub(super) fn reach(&self, deal: &Deal, wanted: CardSet) -> Option<Reach> {
        let mut found = None;
        self.reachable(deal, |card, reach| {
            if card == wanted {
                found = Some(reach);
            }
        });
        found
    }

    /// Turns the talon to a card that is about to be played from it.
    pub(super) fn turn_to(&mut self, reach: Reach) {
        self.cursor = reach.cursor - 1;
        self.redeals = self.redeals.map(|left| left - u8::from(reach.redeals));
    }

    /// Whether a step is legal, if its card is not in the talon or can be reached there.
    pub(super) fn allows(&self, step: Step) -> bool {
        let able = if step.up {
            self.next_up() & (self.talon | (self.visible() & self.uncovered()))
        } else {
            self.placeable() & (self.talon | self.dealt | self.foundation_tops())
        };
        step.card.meets(able)
    }

    pub(super) fn apply(&mut self, deal: &Deal, step: Step) {
        let was_dealt = step.card.meets(self.dealt);
        self.carry(step);
        if was_dealt {
            self.expose(deal, deal.under[step.card.index()].0);
        }
    }

    /// Moves the step's card, and leaves what lay under it unexposed.
    pub(super) fn carry(&mut self, Step { card, up }: Step) {
        self.up = self.up - card;
        self.dealt = self.dealt - card;
        self.free = self.free - card;
        self.talon = self.talon - card;
        if up {
            self.up |= card;
        } else {
            self.free |= card;
        }
    }

    fn expose(&mut self, deal: &Deal, card: CardSet) {
        let is_king_at_foot = card.meets(CardSet::KINGS) && deal.depth(card) == 0;
        if is_king_at_foot {
            self.free |= card;
        } else {
            self.dealt |= card;
        }
    }
}
