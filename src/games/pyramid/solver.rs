//! A complete search in which every step takes a pair, and drawing is only the way to reach it.
//!
//! Two things are taken for granted. A King that can leave never helps by staying. And with the same cards
//! left, an earlier point in the passes is never worse, since one can draw on to any later point.

use rustc_hash::FxHashMap;

use super::{
    options::Goal,
    rules::{self, HEAP, PLACES, Pyramid, TOTAL},
};
use crate::engine::{
    cards::CardId,
    patience::{Action, Board, Move, PileId, PileKind::Place, PositionOf, Transfer, Verdict, building::rank_of},
    search::{Budget, each_bit},
};

/// So that the process stays under 256 MB.
const MOST_REMEMBERED: usize = 3_500_000;

/// Cards are bits: the pyramid's first, and then the waste's and the stock's in the order of a pass.
type PlaceSet = u64;

/// A point in the passes. `next` is the bit from which the stock's card is looked for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Time {
    redeals: u8,
    next: u8,
}

struct PyramidSearch<'a> {
    ids: Vec<CardId>,
    /// Of each card: all that must leave before it is free, and all that it could ever pair with.
    buried_under: Vec<PlaceSet>,
    partners: Vec<PlaceSet>,
    pyramid: PlaceSet,
    /// What has to leave.
    goal: PlaceSet,
    /// `None` is no limit, and then time does not matter.
    redeals: Option<u8>,
    /// The earliest time at which each set of cards has been tried.
    tried: FxHashMap<PlaceSet, Time>,
    pairs: Vec<[usize; 2]>,
    budget: &'a mut Budget,
}

pub(super) fn solve(rules: &Pyramid, board: &Board, budget: &mut Budget) -> Verdict {
    let (mut search, start) = PyramidSearch::new(rules, board, budget);
    let all = (1 << search.ids.len()) - 1;
    match search.wins(all, start) {
        Some(true) => {
            real_moves(PositionOf::copy_of(rules, board), &search).map_or(Verdict::Unknown, Verdict::Winnable)
        }
        Some(false) => Verdict::Unwinnable,
        None => Verdict::Unknown,
    }
}

impl<'a> PyramidSearch<'a> {
    /// Kings are left out: whatever covers one in the pyramid covers what it covers too.
    fn new(rules: &Pyramid, board: &Board, budget: &'a mut Budget) -> (Self, Time) {
        let (mut cards, mut buried_under) = (Vec::new(), Vec::new());
        let mut with_covers = [0; PLACES];
        for place in (0..PLACES).rev() {
            let Some(card) = board.cards(Place.at(place)).first() else { continue };
            with_covers[place] = rules::covers(place).map_or(0, |[left, right]| with_covers[left] | with_covers[right]);
            if rank_of(card.face) != TOTAL {
                buried_under.push(with_covers[place]);
                with_covers[place] |= 1 << cards.len();
                cards.push(*card);
            }
        }
        let pyramid = (1 << cards.len()) - 1;
        cards.extend(board.cards(PileId::WASTE).iter().filter(|card| rank_of(card.face) != TOTAL));
        let start = Time { redeals: 0, next: cards.len() as u8 };
        cards.extend(board.cards(PileId::STOCK).iter().rev().filter(|card| rank_of(card.face) != TOTAL));
        buried_under.resize(cards.len(), 0);
        let can_pair = |one: usize, other: usize| {
            let is_stacked = buried_under[one] >> other & 1 == 1 || buried_under[other] >> one & 1 == 1;
            rank_of(cards[one].face) + rank_of(cards[other].face) == TOTAL && !is_stacked
        };
        let partners_of =
            |one: usize| (0..cards.len()).filter(|&other| can_pair(one, other)).fold(0, |set, other| set | 1 << other);
        let search = Self {
            ids: cards.iter().map(|card| card.id).collect(),
            partners: (0..cards.len()).map(partners_of).collect(),
            buried_under,
            pyramid,
            goal: if rules.options.goal == Goal::All { PlaceSet::MAX } else { pyramid },
            redeals: rules.redeals_left(),
            tried: FxHashMap::default(),
            pairs: Vec::new(),
            budget,
        };
        (search, start)
    }

    /// `None` if it had to stop.
    fn wins(&mut self, left: PlaceSet, now: Time) -> Option<bool> {
        if left & self.goal == 0 {
            return Some(true);
        } else if self.tried.get(&left).is_some_and(|&earliest| earliest <= now) || !self.can_all_pair(left) {
            return Some(false);
        } else if !self.budget.spend() {
            return None;
        } else if self.tried.len() > MOST_REMEMBERED {
            // Forgetting only costs time, since no line comes back to the same cards.
            self.tried.clear();
        }
        self.tried.insert(left, now);
        let mut steps = self.steps(left, now);
        // The pyramid's cards first, and the earliest of those.
        steps.sort_unstable_by_key(|&([one, _], time)| (self.pyramid >> one & 1 == 0, time));
        for (pair, time) in steps {
            self.pairs.push(pair);
            if self.wins(left & !(1 << pair[0] | 1 << pair[1]), time)? {
                return Some(true);
            }
            self.pairs.pop();
        }
        Some(false)
    }

    /// Cards with the same few partners, or fewer, must not outnumber them.
    fn can_all_pair(&self, left: PlaceSet) -> bool {
        let touched = self.pairs.last().map_or(left, |&[one, other]| self.partners[one] | self.partners[other]);
        each_bit(left & self.goal & touched).all(|card| {
            let partners = self.partners[card] & left;
            let rivals =
                each_bit(left & self.goal & touched).filter(|&rival| self.partners[rival] & left & !partners == 0);
            rivals.count() <= partners.count_ones() as usize
        })
    }

    /// Each pair that can be taken next, with the earliest time after it.
    fn steps(&self, left: PlaceSet, now: Time) -> Vec<([usize; 2], Time)> {
        let talon = left & !self.pyramid;
        let free = each_bit(left & self.pyramid)
            .filter(|&card| self.buried_under[card] & left == 0)
            .fold(0, |set, card| set | 1 << card);
        let waste_top = each_bit(talon & ((1 << now.next) - 1)).last();
        let mut steps = Vec::with_capacity(16);
        for one in each_bit(free) {
            steps.extend(
                each_bit(self.partners[one] & free).filter(|&other| other > one).map(|other| ([one, other], now)),
            );
            for other in each_bit(self.partners[one] & talon) {
                let time = if Some(other) == waste_top { Some(now) } else { self.when_on_stock(other, now) };
                steps.extend(time.map(|time| ([one, other], time)));
            }
        }
        // With no limit of passes, every card is within reach without clearing others away.
        if self.redeals.is_some() || self.goal != self.pyramid {
            for (one, other) in each_bit(talon)
                .zip(each_bit(talon).skip(1))
                .filter(|&(one, other)| self.partners[one] >> other & 1 == 1)
            {
                steps.extend(self.when_on_stock(other, now).map(|time| ([one, other], time)));
            }
        }
        steps
    }

    fn when_on_stock(&self, card: usize, now: Time) -> Option<Time> {
        let Some(most) = self.redeals else { return Some(now) };
        let time = Time { redeals: now.redeals + u8::from(card < usize::from(now.next)), next: card as u8 };
        (time.redeals <= most).then_some(time)
    }
}

/// Draws until each pair is in reach, and takes the Kings on the way.
fn real_moves(mut position: PositionOf<Pyramid>, search: &PyramidSearch<'_>) -> Option<Vec<Move>> {
    let mut line = Vec::new();
    let mut pairs = search.pairs.iter().peekable();
    while !position.is_won() {
        let board = position.board();
        let king = board.piles().find(|&pile| rules::free_card(board, pile).is_some_and(|face| rank_of(face) == TOTAL));
        let uncovered =
            |card: usize| board.locate(|held| held.id == search.ids[card]).filter(|&(_, covering)| covering == 0);
        let pair = pairs.peek().and_then(|&&[one, other]| Some(Action::pair(uncovered(one)?.0, uncovered(other)?.0)));
        let next = match (king, pair) {
            (Some(pile), _) => Transfer::one(pile, HEAP).into(),
            (None, Some(pair)) => {
                pairs.next();
                Move::Action(pair)
            }
            (None, None) => position.stock_move()?,
        };
        position.play(next).ok()?;
        line.push(next);
    }
    Some(line)
}
