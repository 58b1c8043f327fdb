//! A hand packed into bits, and the exact search for the fewest points left out of melds.
//!
//! Only sets of runs are searched. What they leave is best put into books by a closed form, since a
//! book cares only how many cards of a rank there are. Two exchanges keep the search small:
//! a run never uses a wild in place of a card that is still free (the two could swap places), and
//! spare wilds need no search, because any meld can take them (a full run by splitting in two).

use super::HandSize;
use crate::engine::cards::{Face, Rank, Suit};

const RANKS: u32 = 11;
/// Bits for each suit in a set of cards.
const LANE: u32 = 12;
/// The lowest bit of each rank's four-bit counter.
const COUNTER_ONES: u64 = 0x111_1111_1111;

/// A card that is not wild, as its bit's index in a set of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Natural(u32);

impl Natural {
    fn of(rank: Rank, suit: Suit) -> Self {
        Self(suit as u32 * LANE + u32::from(rank.get()) - 3)
    }

    fn counter(self) -> u64 {
        1 << (self.0 % LANE * 4)
    }

    fn face(self) -> Option<Face> {
        Some(Face::Standard(Rank::new((self.0 % LANE) as u8 + 3)?, Suit::WITH_STARS[(self.0 / LANE) as usize]))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Hand {
    once: u64,
    twice: u64,
    /// Four bits a rank: how many of it the hand holds.
    counters: u64,
    wilds: u32,
}

/// The natural cards of the runs that reach the lowest penalty, and the ranks left out of books.
#[derive(Clone, Debug, Default)]
pub(super) struct MeldPlan {
    pub runs: Vec<Vec<Face>>,
    pub unmelded_ranks: Vec<Rank>,
}

impl Hand {
    pub(super) fn new(faces: &[Face], size: HandSize) -> Self {
        faces.iter().fold(Self::default(), |hand, &face| hand.with(face, size))
    }

    pub(super) fn with(mut self, face: Face, size: HandSize) -> Self {
        match face {
            Face::Standard(rank, suit) if !size.is_wild(face) => {
                let card = Natural::of(rank, suit);
                self.twice |= self.once & 1 << card.0;
                self.once |= 1 << card.0;
                self.counters += card.counter();
                self
            }
            _ => self.with_wild(),
        }
    }

    pub(super) fn with_wild(self) -> Self {
        Self { wilds: self.wilds + 1, ..self }
    }

    /// The hand less a card that it holds.
    pub(super) fn without(self, face: Face, size: HandSize) -> Self {
        match face {
            Face::Standard(rank, suit) if !size.is_wild(face) => self.remove(Natural::of(rank, suit)),
            _ => Self { wilds: self.wilds - 1, ..self },
        }
    }

    /// Each different natural card once.
    pub(super) fn naturals(self) -> impl Iterator<Item = Face> {
        bits(self.once).filter_map(|index| Natural(index).face())
    }

    /// The fewest points of natural cards that must stay out of melds.
    pub(super) fn loose_points(self) -> u32 {
        self.least(|rest| points(unbooked(rest.counters, rest.wilds)))
    }

    /// As `loose_points`, after the best discard.
    pub(super) fn loose_points_after_discard(self) -> u32 {
        self.least(|rest| {
            let held = (rest.counters | rest.counters >> 1 | rest.counters >> 2 | rest.counters >> 3) & COUNTER_ONES;
            let by_rank = bits(held).map(|bit| points(unbooked(rest.counters - (1 << bit), rest.wilds)));
            by_rank.min().unwrap_or(if rest.wilds > 0 { 0 } else { u32::MAX })
        })
    }

    /// Whether just `count` of its cards can meld wholly. A long meld can be cut down to three cards, so it is enough
    /// that so many or more lie in no more melds than they could fill.
    pub(super) fn can_meld_exactly(self, count: u32) -> bool {
        let naturals = |hand: Self| hand.once.count_ones() + hand.twice.count_ones();
        let all = naturals(self) + self.wilds;
        self.visit_run_sets(0, MeldsLeft(count / 3), &mut |rest, MeldsLeft(books)| {
            all - naturals(rest) + booked_cards(rest.counters, rest.wilds, books) >= count
        })
    }

    pub(super) fn plan(self) -> MeldPlan {
        let (mut best, mut best_runs, mut best_loose) = (u32::MAX, Runs::default(), 0);
        self.visit_run_sets(0, Runs::default(), &mut |rest, runs| {
            let loose = unbooked(rest.counters, rest.wilds);
            if points(loose) < best {
                best = points(loose);
                best_runs = runs;
                best_loose = loose;
            }
            best == 0
        });
        let runs = best_runs.sets[..best_runs.count]
            .iter()
            .map(|&set| bits(set).filter_map(|index| Natural(index).face()).collect());
        MeldPlan {
            runs: runs.collect(),
            unmelded_ranks: bits(best_loose).filter_map(|bit| Rank::new(bit as u8 / 4 + 3)).collect(),
        }
    }

    fn least(self, cost: impl Fn(Self) -> u32) -> u32 {
        let mut best = u32::MAX;
        self.visit_run_sets(0, (), &mut |rest, ()| {
            best = best.min(cost(rest));
            best == 0
        });
        best
    }

    fn remove(mut self, card: Natural) -> Self {
        let bit = 1 << card.0;
        self.once &= !bit | self.twice;
        self.twice &= !bit;
        self.counters -= card.counter();
        self
    }

    /// Shows `visit` what is left by every set of runs that start at `lowest` or above, until it says to stop.
    fn visit_run_sets<T: Trail>(self, lowest: u32, trail: T, visit: &mut impl FnMut(Self, T) -> bool) -> bool {
        if visit(self, trail) {
            return true;
        } else if trail.is_full() {
            return false;
        }
        let in_reach = (1..=self.wilds.min(RANKS) + 1).fold(0, |near, distance| near | self.once >> distance);
        for start in bits(self.once & in_reach & u64::MAX << lowest) {
            let above = self.once & u64::MAX << (start + 1) & ((1 << (start / LANE * LANE + RANKS)) - 1);
            let (mut rest, mut run) = (self.remove(Natural(start)), 1_u64 << start);
            for end in bits(above) {
                rest = rest.remove(Natural(end));
                run |= 1 << end;
                let gaps = end - start + 1 - run.count_ones();
                if gaps > self.wilds {
                    break;
                }
                let needed = gaps.max(3_u32.saturating_sub(run.count_ones()));
                if needed <= self.wilds
                    && (Self { wilds: self.wilds - needed, ..rest }).visit_run_sets(start, trail.and(run), visit)
                {
                    return true;
                }
            }
        }
        false
    }
}

/// What a search remembers of the runs that it has chosen.
trait Trail: Copy {
    fn and(self, run: u64) -> Self;

    fn is_full(self) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
struct MeldsLeft(u32);

impl Trail for MeldsLeft {
    fn and(self, _: u64) -> Self {
        Self(self.0 - 1)
    }

    fn is_full(self) -> bool {
        self.0 == 0
    }
}

impl Trail for () {
    fn and(self, _: u64) {}
}

#[derive(Clone, Copy, Default)]
struct Runs {
    /// Fourteen cards make four melds at most.
    sets: [u64; 4],
    count: usize,
}

impl Trail for Runs {
    fn and(mut self, run: u64) -> Self {
        self.sets[self.count] = run;
        self.count += 1;
        self
    }
}

/// The counters of the cards that stay out of books when the wilds are spent best: one wild
/// completes a pair and two a single card, the highest first.
fn unbooked(counters: u64, wilds: u32) -> u64 {
    let few = !(counters >> 2 | counters >> 3) & COUNTER_ONES;
    let singles = counters & !(counters >> 1) & few;
    let mut pairs = counters >> 1 & !counters & few;
    let drop_highest = |set: u64| set.checked_ilog2().map_or(0, |bit| set ^ 1 << bit);
    let mut best = singles | pairs << 1;
    for spare in (0..=wilds).rev() {
        let left = (0..spare / 2).fold(singles, |set, _| drop_highest(set)) | pairs << 1;
        if wilds < 2 || points(left) < points(best) {
            best = left;
        }
        if pairs == 0 {
            break;
        }
        pairs = drop_highest(pairs);
    }
    best
}

/// The most natural cards that so many books can hold. The larger a book is, the fewer wilds it takes.
fn booked_cards(counters: u64, wilds: u32, books: u32) -> u32 {
    let few = !(counters >> 2 | counters >> 3) & COUNTER_ONES;
    let (singles, pairs) = (counters & !(counters >> 1) & few, counters >> 1 & !counters & few);
    let held = (counters | counters >> 1 | !few) & COUNTER_ONES;
    let mut whole = [0; RANKS as usize];
    let mut whole_count = 0;
    for bit in bits(held & !singles & !pairs) {
        whole[whole_count] = (counters >> bit & 15) as u32;
        whole_count += 1;
    }
    whole[..whole_count].sort_unstable();
    let in_whole_books: u32 = whole[..whole_count].iter().rev().take(books as usize).sum();
    let books = books.saturating_sub(whole_count as u32);
    let of_pairs = pairs.count_ones().min(books).min(wilds);
    let of_singles = singles.count_ones().min(books - of_pairs).min((wilds - of_pairs) / 2);
    in_whole_books + 2 * of_pairs + of_singles
}

/// The face value of the cards in counters of at most 2.
fn points(counters: u64) -> u32 {
    bits(counters).map(|bit| (bit / 4 + 3) << (bit % 4)).sum()
}

fn bits(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest)
    })
}
