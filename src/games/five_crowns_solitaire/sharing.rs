//! Decides a game by sharing out the stock.
//!
//! A hand can take any card and throw any other, so the order of the stock does not matter. All that does is which
//! cards each hand gets. The game can be won just if every hand can be given a share that lets it meld, and no card is
//! in two shares.

use crate::engine::{
    cards::Face,
    games::five_crowns::{HandSize, Pool},
    search::{Budget, Verdict, each_bit},
};

/// Cards still to come, by their places in the stock.
pub(super) type Share = u64;

/// A try that leaves out the larger shares gives way to the next after so many steps.
const STEPS_OF_A_TRY: u64 = 20_000;

/// The shares that let one hand meld, and hold no card that it could do without.
struct Needs {
    pool: Pool,
    /// The smallest first.
    shares: Vec<Share>,
    /// All the shares of fewer cards than this are listed.
    next_size: usize,
}

impl Needs {
    fn least(&self) -> usize {
        self.shares.first().map_or(self.next_size, |share| share.count_ones() as usize)
    }

    fn list_next_size(&mut self, to_come: &[Face], budget: &mut Budget) {
        self.list(self.pool, 0, self.next_size, to_come, budget);
        self.next_size += 1;
    }

    /// Lists each way to add `missing` later cards to `share`, with which the hand has `pool`.
    fn list(&mut self, pool: Pool, share: Share, missing: usize, to_come: &[Face], budget: &mut Budget) {
        if !budget.spend() || !pool.with_wilds(missing).melds() {
            return;
        }
        if missing == 0 {
            if !self.has_part_of(share) {
                self.shares.push(share);
            }
            return;
        }
        let first = share.checked_ilog2().map_or(0, |last| last as usize + 1);
        for place in first..to_come.len() {
            self.list(pool.with(to_come[place]), share | 1 << place, missing - 1, to_come, budget);
        }
    }

    fn has_part_of(&self, share: Share) -> bool {
        let mut smaller = self.shares.iter().take_while(|known| known.count_ones() < share.count_ones());
        smaller.any(|known| known & !share == 0)
    }
}

/// A win gives each hand's share.
pub(super) fn decide(hands: &[(Vec<Face>, HandSize)], to_come: &[Face], budget: &mut Budget) -> Verdict<Share> {
    let mut needs: Vec<Needs> = hands
        .iter()
        .map(|(faces, size)| Needs { pool: Pool::new(faces, *size), shares: Vec::new(), next_size: 0 })
        .collect();
    let spare = |needs: &[Needs]| to_come.len().checked_sub(needs.iter().map(Needs::least).sum());
    // Each hand's smallest shares, which alone may be more than the stock holds.
    while let Some(hand) = needs.iter().position(|hand| hand.shares.is_empty()) {
        needs[hand].list_next_size(to_come, budget);
        if budget.is_spent() {
            return Verdict::Unknown;
        } else if spare(&needs).is_none() {
            return Verdict::Unwinnable;
        }
    }
    let spare = spare(&needs).unwrap_or_default();
    // No share can exceed its hand's smallest by more than the cards to spare, so the last try is complete.
    for extra in 0..=spare {
        let lists: Vec<(usize, Vec<Share>)> = needs.iter().map(|hand| hand.shares.clone()).enumerate().collect();
        let mut given = vec![0; hands.len()];
        let steps = if extra == spare { u64::MAX } else { STEPS_OF_A_TRY << extra };
        if budget.lend(steps, 1, |budget| give(&lists, &mut given, budget)) {
            return Verdict::Winnable(given);
        }
        if extra < spare {
            for hand in &mut needs {
                hand.list_next_size(to_come, budget);
            }
        }
        if budget.is_spent() {
            return Verdict::Unknown;
        }
    }
    Verdict::Unwinnable
}

/// Gives each listed hand one of its shares, beginning with the hand that has the fewest.
fn give(lists: &[(usize, Vec<Share>)], given: &mut [Share], budget: &mut Budget) -> bool {
    let Some((hand, shares)) = lists.iter().min_by_key(|(_, shares)| shares.len()) else { return true };
    let useful = lists.iter().flat_map(|(_, shares)| shares).fold(0, |set, share| set | share);
    let needed: u32 = lists.iter().filter_map(|(_, shares)| shares.first()).map(|share| share.count_ones()).sum();
    if needed > useful.count_ones() {
        return false;
    }
    let prices = prices(lists.iter().filter(|(other, _)| other != hand).map(|(_, shares)| &shares[..]));
    let mut shares = shares.clone();
    shares.sort_by_cached_key(|&share| each_bit(share).map(|place| prices[place]).sum::<usize>());
    for share in shares {
        if !budget.spend() {
            return false;
        }
        given[*hand] = share;
        let left = |shares: &[Share]| shares.iter().copied().filter(|other| other & share == 0).collect();
        let rest: Vec<(usize, Vec<Share>)> =
            lists.iter().filter(|(other, _)| other != hand).map(|(other, shares)| (*other, left(shares))).collect();
        if give(&rest, given, budget) {
            return true;
        }
    }
    false
}

/// A card is dearer the more of the hands' smallest shares hold it.
fn prices<'a>(lists: impl Iterator<Item = &'a [Share]>) -> [usize; Share::BITS as usize] {
    const WANTED_BY_ONE_HAND: usize = 1 << 20;
    let mut prices = [WANTED_BY_ONE_HAND / 8; Share::BITS as usize];
    for shares in lists {
        let smallest = shares.partition_point(|share| share.count_ones() == shares[0].count_ones());
        for place in shares[..smallest].iter().copied().flat_map(each_bit) {
            prices[place] += WANTED_BY_ONE_HAND / smallest;
        }
    }
    prices
}
