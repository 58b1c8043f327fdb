//! Cards as small numbers, and sets of them as the bits of a word.

use crate::engine::{
    cards::{Face, Suit},
    search::each_bit,
};

pub(super) type CodeSet = u64;

/// One bit of each rank.
const A_SUIT: CodeSet = 0x1111_1111_1111_1111;
const BLACK: CodeSet = A_SUIT * 0b0011;
const RED: CodeSet = A_SUIT * 0b1100;

/// The two halves of the deck, of which neither builds on the other.
pub(super) const HALVES: [CodeSet; 2] = [0x3c3c_3c3c_3c3c_3c3c, 0xc3c3_c3c3_c3c3_c3c3];

/// Four times its rank, plus its suit. The black suits come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Code(u8);

impl Code {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn new(rank: usize, suit: usize) -> Self {
        Self((4 * rank + suit) as u8)
    }

    pub(super) fn of(face: Face) -> Self {
        let Face::Standard(rank, suit) = face else { return Self::NONE };
        let suit = match suit {
            Suit::Clubs => 0,
            Suit::Spades => 1,
            Suit::Diamonds => 2,
            _ => 3,
        };
        Self::new(rank.get().into(), suit)
    }

    /// `NONE` if the set is empty.
    pub(super) fn lowest(set: CodeSet) -> Self {
        Self(set.trailing_zeros() as u8 % 64)
    }

    /// The set is not empty.
    pub(super) fn highest(set: CodeSet) -> Self {
        Self(set.ilog2() as u8)
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0 & 63)
    }

    pub(super) fn rank(self) -> usize {
        self.index() / 4
    }

    pub(super) fn suit(self) -> usize {
        self.index() % 4
    }

    pub(super) fn bit(self) -> CodeSet {
        1 << self.index()
    }

    /// The two cards that it can be built on.
    pub(super) fn parents(self) -> CodeSet {
        0b11 << (4 * (self.rank() + 1) + (!self.suit() & 2))
    }

    /// The cards of its own suit that can only go up after it.
    fn followers(self) -> CodeSet {
        A_SUIT << (self.index() + 4)
    }
}

pub(super) fn up_to_rank(rank: usize) -> CodeSet {
    (16 << (4 * rank)) - 1
}

/// All that can be built on a card of the set.
pub(super) fn children(set: CodeSet) -> CodeSet {
    let with_twins = ((set | set >> 1) & (A_SUIT * 0b0101)) * 0b11;
    (with_twins & BLACK) >> 2 | (with_twins & RED) >> 6
}

/// Of the two parents of each card, that of the first suit. The other is the next bit.
pub(super) fn first_parents(set: CodeSet) -> CodeSet {
    let pairs = (set | set >> 1) & (A_SUIT * 0b0101);
    (pairs & BLACK) << 6 | (pairs & RED) << 2
}

pub(super) fn each_card(set: CodeSet) -> impl Iterator<Item = Code> {
    each_bit(set).map(|index| Code(index as u8))
}

/// The heights of the foundations, by suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct SuitHeights(pub [u8; 4]);

impl SuitHeights {
    pub(super) const FULL: Self = Self([13; 4]);

    pub(super) fn not_up(self) -> CodeSet {
        (0..4).fold(0, |set, suit| set | Code::new(self.0[suit].into(), suit).followers()) & up_to_rank(13)
    }

    /// The cards that can go up next. That after a King is no real card.
    pub(super) fn wanted(self) -> CodeSet {
        (0..4).fold(0, |set, suit| set | Code::new(usize::from(self.0[suit]) + 1, suit).bit())
    }

    /// Those of them on which nothing that is left can be built.
    pub(super) fn childless(self) -> CodeSet {
        let [clubs, spades, diamonds, hearts] = self.0.map(usize::from);
        let (black, red) = (clubs.min(spades), diamonds.min(hearts));
        self.wanted() & (BLACK & up_to_rank(red + 1) | RED & up_to_rank(black + 1))
    }

    /// Those of them that are not needed below: whatever could lie on one could go up instead, and so could
    /// whatever could lie on that.
    pub(super) fn safe(self) -> CodeSet {
        let mut safe = 0;
        for suit in 0..4 {
            let (twin, other_colour) = (self.0[suit ^ 1], self.0[suit ^ 2].min(self.0[suit ^ 3]));
            let highest_safe = (twin + 3).clamp(other_colour + 1, other_colour + 2);
            safe |= (A_SUIT << suit) & up_to_rank(highest_safe.min(13).into());
        }
        safe & self.wanted()
    }
}
