//! Klondike as sets of cards.
//!
//! Two cards of one rank and colour are the same parent: a run on one can always hop to the other
//! if that is uncovered. So the state does not say which card lies on which, only which are *free*
//! (on a parent, or a King at the foot of a column) and which are still *dealt* (on the card that
//! they were dealt on).

use super::card_set::CardSet;
use crate::engine::{
    games::klondike::rules::Klondike,
    patience::{PileId, PileKind, PositionOf},
};

const COLUMNS: usize = 7;
const EVERY_THIRD: u64 = 0x9249_2492_4924_9249;

/// Where a card goes: a foundation, or else any column that takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub card: CardSet,
    pub up: bool,
}

/// What never changes during a search.
pub(super) struct KlondikeCards {
    /// The card that each was dealt on, and how many lie under it.
    under: [(CardSet, u8); 52],
    /// The waste from its buried card, then the stock from its next.
    talon: Vec<CardSet>,
    /// For each card of the talon, it and those before it.
    up_to: [CardSet; 52],
    pub draw: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KlondikeState {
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

impl KlondikeCards {
    /// `None` for a written position with a run buried under a stray card.
    pub(super) fn of(position: &PositionOf<Klondike>) -> Option<(Self, KlondikeState)> {
        let (rules, board) = (position.rules(), position.board());
        let cards = |pile| board.cards(pile).iter().map(|held| CardSet::of(held.face));
        let talon: Vec<CardSet> = cards(PileId::WASTE).chain(cards(PileId::STOCK).rev()).collect();
        let up = board.piles_of(PileKind::Foundation).flat_map(cards).collect();
        let mut state = KlondikeState::without_columns(
            up,
            talon.iter().copied().collect(),
            board.len(PileId::WASTE) as u8,
            rules.redeals_left(),
        );
        let (mut up_to, mut so_far) = ([CardSet::EMPTY; 52], CardSet::EMPTY);
        for &card in &talon {
            so_far |= card;
            up_to[card.index()] = so_far;
        }
        let mut deal = Self { under: [(CardSet::EMPTY, 0); 52], talon, up_to, draw: rules.options.draw.cards() };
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

    /// The cursors that drawing stops at on its way from one to the end of the talon, a bit for each.
    fn stops(&self, from: usize, end: usize) -> u64 {
        let every_draw = if self.draw == 1 { u64::MAX } else { EVERY_THIRD };
        every_draw << from | 1 << end
    }
}

impl KlondikeState {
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

    /// With redeals to spare, a cursor that the next pass also stops at is as good as the start.
    fn is_as_at_the_start(&self, deal: &KlondikeCards) -> bool {
        self.redeals.is_none() && deal.stops(0, self.talon.len()) >> self.cursor & 1 == 1
    }

    /// The talon's last card, if it can go up safely and at no cost to the reach of the others.
    /// Nothing follows it, so nothing shifts.
    pub(super) fn spare_card(&self, deal: &KlondikeCards) -> Option<CardSet> {
        let mut safe = (self.talon & self.next_up() & self.safe()).each();
        safe.find(|card| (self.talon - deal.up_to[card.index()]).is_empty() && self.is_as_at_the_start(deal))
    }

    /// With the talon's cards back in it as far as they can be lifted. The loose game could play them out
    /// again, so it loses nothing by this, and many states become one.
    pub(super) fn taken_back(mut self, deal: &KlondikeCards) -> Self {
        let whole_talon = deal.talon.last().map_or(CardSet::EMPTY, |last| deal.up_to[last.index()]);
        loop {
            let liftable = (self.free & self.uncovered()) | (self.foundation_tops() - self.safe());
            let Some(card) = (liftable & whole_talon).each().next() else { return self };
            self.free = self.free - card;
            self.up = self.up - card;
            self.talon |= card;
        }
    }

    /// Exact: no two different states have the same key.
    pub(super) fn key(&self, deal: &KlondikeCards, ordered: bool) -> u128 {
        let cursor = if !ordered || self.is_as_at_the_start(deal) { 0 } else { self.cursor };
        let redeals = if ordered { self.redeals.map_or(0, |left| left + 1) } else { 0 };
        // A card is up, in the talon, dealt or none of these, which takes a bit in each half.
        let high = (self.up | self.dealt).bits() | u64::from(cursor) << 52;
        let low = (self.talon | self.dealt).bits() | u64::from(redeals) << 52;
        u128::from(high) << 64 | u128::from(low)
    }

    /// The talon's cards that drawing can bring to the top of the waste.
    pub(super) fn in_reach(&self, deal: &KlondikeCards) -> CardSet {
        let count = self.talon.len();
        let next_pass = if self.redeals == Some(0) { 0 } else { deal.stops(0, count) };
        let stops = deal.stops(self.cursor.into(), count) | next_pass;
        let (mut in_reach, mut cursor) = (CardSet::EMPTY, 0);
        for &card in &deal.talon {
            cursor += u32::from(card.meets(self.talon));
            in_reach |= if stops >> cursor & 1 == 1 { card } else { CardSet::EMPTY };
        }
        in_reach & self.talon
    }

    /// `None` if drawing cannot bring this card of the talon to the top.
    pub(super) fn reach(&self, deal: &KlondikeCards, card: CardSet) -> Option<Reach> {
        let (count, here) = (self.talon.len(), usize::from(self.cursor));
        let cursor = (deal.up_to[card.index()] & self.talon).len();
        let draws = |cards: usize| if deal.draw == 1 { cards } else { cards.div_ceil(3) };
        let (turns, redeals) = if deal.stops(here, count) >> cursor & 1 == 1 {
            (draws(cursor - here), false)
        } else if self.redeals != Some(0) && deal.stops(0, count) >> cursor & 1 == 1 {
            (draws(count - here) + 1 + draws(cursor), true)
        } else {
            return None;
        };
        Some(Reach { cursor: cursor as u8, turns: turns as u8, redeals })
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

    pub(super) fn apply(&mut self, deal: &KlondikeCards, step: Step) {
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

    fn expose(&mut self, deal: &KlondikeCards, card: CardSet) {
        let is_king_at_foot = card.meets(CardSet::KINGS) && deal.depth(card) == 0;
        if is_king_at_foot {
            self.free |= card;
        } else {
            self.dealt |= card;
        }
    }
}
