//! Klondike as sets of cards.
//!
//! Two cards of one rank and colour are the same parent: a run on one can always hop to the other
//! if that is uncovered. So the state does not say which card lies on which, only which are *free*
//! (on a parent, or a King at the foot of a column) and which are still *dealt* (on the card that
//! they were dealt on).

use crate::{
    cards::Face,
    patience::{PileId, PileKind, Position, klondike::Klondike},
};

/// One bit a card, four to a rank. Twins are neighbours, and a card's parents are four bits up.
pub(crate) type Cards = u64;

const ALL: Cards = (1 << 52) - 1;
const KINGS: Cards = 0xf << 48;
const EVEN: Cards = ALL / 3;
const LOW_PAIRS: Cards = ALL / 5;

pub(crate) fn card(face: Face) -> Cards {
    let Face::Standard(rank, suit) = face else { return 0 };
    let rank = rank.get() - 1;
    1 << (rank * 4 + 2 * (u8::from(suit.is_red()) ^ (rank & 1)) + suit as u8 / 2)
}

pub(crate) fn each(mut cards: Cards) -> impl Iterator<Item = Cards> {
    std::iter::from_fn(move || {
        let lowest = cards & cards.wrapping_neg();
        cards ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

fn swap_pairs(cards: Cards) -> Cards {
    (cards & LOW_PAIRS) << 2 | cards >> 2 & LOW_PAIRS
}

pub(crate) fn successors(cards: Cards) -> Cards {
    swap_pairs(cards << 4)
}

pub(crate) fn predecessors(cards: Cards) -> Cards {
    swap_pairs(cards >> 4)
}

pub(crate) fn with_twins(cards: Cards) -> Cards {
    ((cards | cards >> 1) & EVEN) * 3
}

/// How many of each pair of twins are in the set, in two bits a pair.
fn pair_counts(cards: Cards) -> Cards {
    (cards & EVEN) + (cards >> 1 & EVEN)
}

/// Where a card goes: a foundation, or else any column that takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub card: Cards,
    pub up: bool,
}

/// What never changes during a search.
pub(crate) struct Deal {
    /// The card that each was dealt on, and how many lie under it.
    under: [(Cards, u8); 52],
    /// The waste from its buried card, then the stock from its next.
    talon: Vec<Cards>,
    pub draw: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub up: Cards,
    /// The face-up card of each column that is still where it was dealt.
    pub dealt: Cards,
    pub free: Cards,
    pub talon: Cards,
    /// How many of the talon lie in the waste.
    cursor: u8,
    /// `None` is no limit.
    pub redeals: Option<u8>,
}

/// How a talon card is reached: the cursor once it is on top, and the draws and redeals that takes.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    cursor: u8,
    pub turns: u8,
    redeals: bool,
}

impl Deal {
    /// `None` for another game, and for a written position with a run buried under a stray card.
    pub(crate) fn of(position: &Position) -> Option<(Self, State)> {
        let (rules, board) = (position.rules_as::<Klondike>()?, position.board());
        let cards = |pile| board.cards(pile).iter().map(|held| card(held.face));
        let talon: Vec<Cards> = cards(PileId::WASTE).chain(cards(PileId::STOCK).rev()).collect();
        let mut state = State {
            up: board.piles_of(PileKind::Foundation).flat_map(cards).sum(),
            dealt: 0,
            free: 0,
            talon: talon.iter().sum(),
            cursor: board.len(PileId::WASTE) as u8,
            redeals: position.rules().redeals_left().map(|left| left as u8),
        };
        let mut deal = Self { under: [(0, 0); 52], talon, draw: rules.draw_size() };
        for column in board.piles_of(PileKind::Column).filter(|&column| !board.is_empty(column)) {
            let column_cards: Vec<Cards> = cards(column).collect();
            let (dealt, free) = column_cards.split_at(column_cards.len() + 1 - position.liftable(column));
            for (depth, pair) in dealt.windows(2).enumerate() {
                if depth >= board.face_down(column) && with_twins(pair[1]) << 4 & pair[0] != 0 {
                    return None;
                }
                deal.under[pair[1].trailing_zeros() as usize] = (pair[0], depth as u8 + 1);
            }
            state.free |= free.iter().sum::<Cards>();
            state.expose(&deal, dealt[dealt.len() - 1]);
        }
        Some((deal, state))
    }

    pub(crate) fn depth(&self, card: Cards) -> u8 {
        self.under[card.trailing_zeros() as usize].1
    }
}

impl State {
    pub(crate) fn is_won(&self) -> bool {
        self.up == ALL
    }

    pub(crate) fn visible(&self) -> Cards {
        self.dealt | self.free
    }

    /// The cards that are uncovered, or can be by a hop, with their twins.
    pub(crate) fn uncovered(&self) -> Cards {
        with_twins(pair_counts(self.visible()) - (pair_counts(self.free & !KINGS) << 4))
    }

    /// The cards for which some column has a place.
    pub(crate) fn placeable(&self) -> Cards {
        self.uncovered() >> 4 | if (self.dealt | self.free & KINGS).count_ones() < 7 { KINGS } else { 0 }
    }

    pub(crate) fn next_up(&self) -> Cards {
        (successors(self.up) | 0xf) & !self.up
    }

    pub(crate) fn foundation_tops(&self) -> Cards {
        self.up & !predecessors(self.up)
    }

    /// Cards that lose nothing by being up: whatever could lie on them, and on that, could go up
    /// instead. The rank is at most 2 above both foundations of the other colour and 3 above those of its own.
    pub(crate) fn safe(&self) -> Cards {
        let both_up = swap_pairs((self.up & self.up >> 1 & EVEN) * 3);
        (both_up << 8 | 0xff) & (both_up << 12 | 0xfff)
    }

    /// Exact: no two different states have the same key.
    pub(crate) fn key(&self, deal: &Deal, ordered: bool) -> u128 {
        // With redeals to spare, a cursor that the next pass also stops at is as good as the start.
        let repeats = usize::from(self.cursor) % deal.draw == 0 || u32::from(self.cursor) == self.talon.count_ones();
        let cursor = if !ordered || (self.redeals.is_none() && repeats) { 0 } else { self.cursor };
        let redeals = self.redeals.filter(|_| ordered).map_or(0, |left| left + 1);
        u128::from(self.up | self.dealt | u64::from(cursor) << 52) << 64
            | u128::from(self.talon | self.dealt | u64::from(redeals) << 52)
    }

    /// Shows `visit` each talon card that drawing can bring to the top of the waste.
    pub(crate) fn reachable(&self, deal: &Deal, mut visit: impl FnMut(Cards, Reach)) {
        let (count, here, draw) = (self.talon.count_ones() as usize, usize::from(self.cursor), deal.draw);
        let stops_at = |cursor: usize, from: usize| {
            cursor >= from && (cursor == count || if draw == 1 { true } else { (cursor - from).is_multiple_of(3) })
        };
        for (&card, cursor) in deal.talon.iter().filter(|&&card| card & self.talon != 0).zip(1..) {
            if stops_at(cursor, here) {
                visit(
                    card,
                    Reach { cursor: cursor as u8, turns: (cursor - here).div_ceil(draw) as u8, redeals: false },
                );
            } else if self.redeals != Some(0) && stops_at(cursor, 0) {
                visit(
                    card,
                    Reach {
                        cursor: cursor as u8,
                        turns: ((count - here).div_ceil(draw) + 1 + cursor.div_ceil(draw)) as u8,
                        redeals: true,
                    },
                );
            }
        }
    }

    pub(crate) fn reach(&self, deal: &Deal, wanted: Cards) -> Option<Reach> {
        let mut found = None;
        self.reachable(deal, |card, reach| found = found.or((card == wanted).then_some(reach)));
        found
    }

    /// Turns the talon to a card that is about to be played from it.
    pub(crate) fn turn_to(&mut self, reach: Reach) {
        self.cursor = reach.cursor - 1;
        self.redeals = self.redeals.map(|left| left - u8::from(reach.redeals));
    }

    /// Whether a step is legal, if its card is not in the talon or can be reached there.
    pub(crate) fn allows(&self, step: Step) -> bool {
        let able = if step.up {
            self.next_up() & (self.talon | self.visible() & self.uncovered())
        } else {
            self.placeable() & (self.talon | self.dealt | self.foundation_tops())
        };
        step.card & able != 0
    }

    pub(crate) fn apply(&mut self, deal: &Deal, step: Step) {
        let (card, was_dealt) = (step.card, step.card & self.dealt != 0);
        (self.up, self.dealt, self.free, self.talon) =
            (self.up & !card, self.dealt & !card, self.free & !card, self.talon & !card);
        *(if step.up { &mut self.up } else { &mut self.free }) |= card;
        if was_dealt {
            self.expose(deal, deal.under[card.trailing_zeros() as usize].0);
        }
    }

    fn expose(&mut self, deal: &Deal, card: Cards) {
        let king_at_foot = card & KINGS != 0 && deal.depth(card) == 0;
        *(if king_at_foot { &mut self.free } else { &mut self.dealt }) |= card;
    }
}
