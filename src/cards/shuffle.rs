//! The shuffles behind deal numbers. Their output is frozen: a change here would deal other cards
//! for a saved game, which is why none comes from `rand`. A secret shuffles through ChaCha20.

use rand::{Rng, SeedableRng, rngs::ChaCha20Rng};

use super::{DealNumber, Secret, Seed};

/// Cardroom's own order. `occasion` tells a game's shuffles apart.
pub fn own<T>(items: &mut [T], seed: Seed, occasion: u32) {
    match seed {
        Seed::Numbered(number) => SplitMix::for_deal(number, occasion).shuffle(items),
        Seed::Secret(Secret(key)) => {
            let mut generator = ChaCha20Rng::from_seed(key);
            generator.set_stream(occasion.into());
            fisher_yates(items, || generator.next_u64());
        }
    }
}

fn fisher_yates<T>(items: &mut [T], mut next: impl FnMut() -> u64) {
    for last in (1..items.len()).rev() {
        items.swap(last, uniform_below(last + 1, &mut next));
    }
}

/// Outputs past the last whole multiple of `bound` are drawn again.
fn uniform_below(bound: usize, mut next: impl FnMut() -> u64) -> usize {
    let bound = bound as u64;
    let limit = u64::MAX - u64::MAX % bound;
    loop {
        let output = next();
        if output < limit {
            return (output % bound) as usize;
        }
    }
}

/// The order of PySolFC's and Microsoft's numbered deals.
pub fn microsoft<T>(mut deck: Vec<T>, seed: Seed) -> Vec<T> {
    let Seed::Numbered(number) = seed else {
        own(&mut deck, seed, 0);
        return deck;
    };
    let mut state = number.get();
    let mut dealt = Vec::with_capacity(deck.len());
    while !deck.is_empty() {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011) & 0x7fff_ffff;
        let card = deck.swap_remove((state >> 16) as usize % deck.len());
        dealt.push(card);
    }
    dealt
}

/// The order of szsol's, exasol's and kabusol's numbered games, for a deck in the order of their ids.
pub fn glibc<T>(mut deck: Vec<T>, seed: Seed) -> Vec<T> {
    let Seed::Numbered(number) = seed else {
        own(&mut deck, seed, 0);
        return deck;
    };
    deck.reverse();
    let size = deck.len();
    for (place, output) in glibc_rand(number, size - 1).enumerate() {
        deck.swap(place, place + output as usize % (size - place));
    }
    deck
}

/// The first `count` outputs of glibc's `rand`.
fn glibc_rand(seed: DealNumber, count: usize) -> impl Iterator<Item = u32> {
    const DISCARDED: usize = 344;
    let mut terms = vec![seed.get()];
    for i in 1..DISCARDED + count {
        terms.push(match i {
            ..=30 => (16_807 * u64::from(terms[i - 1]) % 0x7fff_ffff) as u32,
            31..=33 => terms[i - 31],
            _ => terms[i - 31].wrapping_add(terms[i - 3]),
        });
    }
    terms.into_iter().skip(DISCARDED).map(|term| term >> 1)
}

/// The `SplitMix64` generator, for shuffles with no outside numbering and for repeatable searches.
#[derive(Clone, Debug)]
pub struct SplitMix(u64);

impl SplitMix {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The generator for one of a deal's shuffles; `occasion` tells them apart.
    pub fn for_deal(number: DealNumber, occasion: u32) -> Self {
        Self(u64::from(occasion) << 32 | u64::from(number.get()))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Uniform in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        uniform_below(bound, || self.next_u64())
    }

    /// Uniform in `0.0..1.0`.
    pub fn fraction(&mut self) -> f32 {
        (self.next_u64() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        fisher_yates(items, || self.next_u64());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generators_match_their_published_outputs() {
        assert_eq!(glibc_rand(DealNumber::FIRST, 2).collect::<Vec<_>>(), [1_804_289_383, 846_930_886]);
        assert_eq!(SplitMix::new(0).next_u64(), 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn every_order_is_about_as_likely() {
        let mut counts = std::collections::HashMap::new();
        for number in 1..=6000 {
            let mut items = [0, 1, 2];
            SplitMix::for_deal(DealNumber::wrapping(number), 0).shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
