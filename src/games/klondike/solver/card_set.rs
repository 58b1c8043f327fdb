//! A set of the 52 cards in one word.
//!
//! ```text
//! bit   0  1  2  3    4  5  6  7    8  9 10 11   …
//! card  A♣ A♠ A♦ A♥   2♦ 2♥ 2♣ 2♠   3♣ 3♠ 3♦ 3♥  …
//! ```
//!
//! Twins, which share rank and colour, are neighbours. The colours change places from rank to rank,
//! so the two cards that a card may lie on are four bits above it and its twin.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::engine::cards::Face;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardSet(u64);

const ALL: u64 = (1 << 52) - 1;
/// The first of each two twins.
const FIRST_TWINS: u64 = ALL / 3;
/// The first two cards of each rank.
const FIRST_PAIRS: u64 = ALL / 5;
const RANK: u32 = 4;

impl CardSet {
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const ALL: Self = Self(ALL);
    pub(super) const ACES: Self = Self(0xf);
    pub(super) const KINGS: Self = Self(0xf << 48);

    pub(super) fn of(face: Face) -> Self {
        let Face::Standard(rank, suit) = face else { return Self::EMPTY };
        let rank = rank.get() - 1;
        let pair = u8::from(suit.is_red()) ^ (rank & 1);
        Self(1 << (rank * 4 + pair * 2 + suit as u8 / 2))
    }

    /// The card with this `index`.
    pub(super) fn at(index: u8) -> Self {
        Self(1 << index)
    }

    pub(super) fn bits(self) -> u64 {
        self.0
    }

    /// The place of a single card among the 52.
    pub(super) fn index(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Each card as a set of one, from the lowest.
    pub(super) fn each(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = rest & rest.wrapping_neg();
            rest ^= lowest;
            (lowest != 0).then_some(Self(lowest))
        })
    }

    pub(super) fn with_twins(self) -> Self {
        Self(((self.0 | self.0 >> 1) & FIRST_TWINS) * 3)
    }

    /// The cards whose twins are in the set too.
    fn whole_pairs(self) -> Self {
        Self((self.0 & self.0 >> 1 & FIRST_TWINS) * 3)
    }

    /// Of whole pairs, the cards that may lie on them.
    pub(super) fn children(self) -> Self {
        Self(self.0 >> RANK)
    }

    /// The cards that these may lie on.
    pub(super) fn parents(self) -> Self {
        Self(self.with_twins().0 << RANK)
    }

    /// The next higher cards of the same suits.
    pub(super) fn successors(self) -> Self {
        Self(self.0 << RANK).other_colour()
    }

    pub(super) fn predecessors(self) -> Self {
        Self(self.0 >> RANK).other_colour()
    }

    fn other_colour(self) -> Self {
        Self((self.0 & FIRST_PAIRS) << 2 | self.0 >> 2 & FIRST_PAIRS)
    }

    /// The pairs of twins of which more are in the set than have a card of `children` lying on them.
    pub(super) fn not_all_under(self, children: Self) -> Self {
        // Two bits a pair hold how many of it a set has.
        let counts = |set: Self| (set.0 & FIRST_TWINS) + (set.0 >> 1 & FIRST_TWINS);
        Self(counts(self) - (counts(children) << RANK)).with_twins()
    }

    /// With these cards up, those whose rank is at most 2 above both foundations of the other colour
    /// and 3 above those of their own.
    pub(super) fn safe_to_follow(self) -> Self {
        let reached = self.whole_pairs().other_colour().0;
        let within = |ranks: u32| Self(reached << (ranks * RANK) | ((1 << (ranks * RANK)) - 1));
        within(2) & within(3)
    }
}

impl BitOr for CardSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CardSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for CardSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Self> for CardSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}
