//! A short pile in one word, for the solvers of the open puzzles.

use crate::engine::{
    cards::Face,
    patience::{Board, Move, PileKind, Verdict},
    search::{
        Budget, Sought,
        best_first::{self, Puzzle, Seeker},
        proves_loss,
    },
};

const BITS: usize = 5;
const CAPACITY: usize = 64 / BITS;
/// Most deals are won within this many positions of a plain best-first search.
const DASH: usize = 500;
/// A deal that outlasts this many positions is likely to be lost.
const BEFORE_A_PROOF: usize = 100_000;

/// A whole table, exactly.
pub type StackKey = [u64; 4];

/// Each card is a code from 1 to 31, and the uncovered one is in the lowest bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stack(u64);

impl Stack {
    pub const EMPTY: Self = Self(0);

    /// The piles of a kind. `None` if one could outgrow its word, where a run has at most `longest_run` cards.
    pub fn all_of<const PILES: usize>(
        board: &Board,
        kind: PileKind,
        code: fn(Face) -> u8,
        fits: fn(u8, u8) -> bool,
        longest_run: usize,
    ) -> Option<[Self; PILES]> {
        let mut stacks = [Self::EMPTY; PILES];
        for (stack, pile) in stacks.iter_mut().zip(board.piles_of(kind)) {
            for card in board.cards(pile) {
                *stack = stack.with(Self::of(code(card.face)), 1);
            }
            if board.len(pile) > CAPACITY || stack.len() - stack.run(fits) + longest_run > CAPACITY {
                return None;
            }
        }
        Some(stacks)
    }

    pub const fn of(card: u8) -> Self {
        Self(card as u64)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        (64 - self.0.leading_zeros() as usize).div_ceil(BITS)
    }

    /// 0 if there is none.
    pub fn top(self) -> u8 {
        (self.0 % (1 << BITS)) as u8
    }

    /// The card that leads the last `count`.
    pub fn leading(self, count: usize) -> u8 {
        self.without(count - 1).top()
    }

    /// From the uncovered card down.
    pub fn cards(self) -> impl Iterator<Item = u8> {
        let rests = std::iter::successors(Some(self), |rest| Some(rest.without(1)));
        rests.map(Self::top).take_while(|&card| card != 0)
    }

    /// How many cards at the end each fit on the one before.
    pub fn run(self, fits: impl Fn(u8, u8) -> bool) -> usize {
        let (mut length, mut rest) = (usize::from(!self.is_empty()), self);
        while !rest.without(1).is_empty() && fits(rest.top(), rest.leading(2)) {
            length += 1;
            rest = rest.without(1);
        }
        length
    }

    /// How many cards do not fit on the one before.
    pub fn breaks(self, fits: impl Fn(u8, u8) -> bool) -> i32 {
        let joints = self.cards().zip(self.without(1).cards());
        joints.map(|(card, parent)| i32::from(!fits(card, parent))).sum()
    }

    pub fn without(self, count: usize) -> Self {
        Self(self.0 >> (BITS * count))
    }

    /// With the last `count` cards of another pile on it.
    pub fn with(self, other: Self, count: usize) -> Self {
        Self(self.0 << (BITS * count) | (other.0 % (1 << (BITS * count))))
    }

    /// The same for any order of the columns, and of the cells.
    pub fn fingerprint(columns: &[Self], cells: &[Self]) -> u64 {
        let scatter = |word: u64| {
            let product =
                u128::from(word ^ 0x2545_f491_4f6c_dd1d) * u128::from(word.rotate_left(32) ^ 0x9e37_79b9_7f4a_7c15);
            (product >> 64) as u64 ^ product as u64
        };
        let words = columns.iter().map(|column| column.0).chain(cells.iter().map(|cell| !cell.0));
        words.map(scatter).fold(0, u64::wrapping_add)
    }

    /// The same for any order of the columns, and of the cells, and otherwise different. It takes five bits
    /// a card and four a pile, which is enough for 40 cards in 14 piles.
    pub fn key<const COLUMNS: usize, const CELLS: usize>(columns: [Self; COLUMNS], cells: [Self; CELLS]) -> StackKey {
        const LENGTH_BITS: usize = 4;
        let (mut words, mut at) = ([0; 5], 0);
        let mut add = |pile: Self| {
            let shifted = u128::from(pile.0 << LENGTH_BITS | pile.len() as u64) << (at % 64);
            words[at / 64] |= shifted as u64;
            words[at / 64 + 1] = (shifted >> 64) as u64;
            at += LENGTH_BITS + BITS * pile.len();
        };
        sorted(columns).into_iter().for_each(&mut add);
        sorted(cells).into_iter().for_each(&mut add);
        [words[0], words[1], words[2], words[3]]
    }
}

/// Each pile's place is the count of those that go before it. Unlike a sort, that has no branch to mispredict.
fn sorted<const PILES: usize>(piles: [Stack; PILES]) -> [Stack; PILES] {
    let mut in_order = [Stack::EMPTY; PILES];
    for (index, pile) in piles.iter().enumerate() {
        let earlier = piles[..index].iter().filter(|&other| other <= pile).count();
        let later = piles[index + 1..].iter().filter(|&other| other < pile).count();
        in_order[earlier + later] = *pile;
    }
    in_order
}

/// `choosy` may leave out moves, and `complete` leaves out none that could matter.
pub fn solve<P: Puzzle<Move = Move>>(
    choosy: &P,
    complete: &P,
    key: impl Fn(&P) -> StackKey,
    budget: &mut Budget,
) -> Verdict {
    if let Some(line) = best_first::dash(choosy, budget, DASH) {
        return Verdict::Winnable(line);
    }
    if let Sought::Win(line) = Seeker::within(BEFORE_A_PROOF).seek_win(choosy, budget) {
        return Verdict::Winnable(line);
    }
    if proves_loss(complete, key, budget) {
        return Verdict::Unwinnable;
    }
    Seeker::UNBOUNDED.decide(choosy, complete, budget)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Forty cards in eight columns.
    fn full_table() -> [Stack; 8] {
        let card = |place: usize| Stack::of((place % 31 + 1) as u8);
        std::array::from_fn(|column| (0..5).fold(Stack::EMPTY, |pile, row| pile.with(card(5 * column + row), 1)))
    }

    #[test]
    fn a_key_ignores_the_order_of_the_columns() {
        let mut reversed = full_table();
        reversed.reverse();
        assert_eq!(Stack::key(reversed, [Stack::EMPTY; 4]), Stack::key(full_table(), [Stack::EMPTY; 4]));
    }

    #[test]
    fn a_key_changes_with_every_card_of_a_full_table() {
        let cells = [Stack::EMPTY; 4];
        for (column, bit) in itertools::iproduct!(0..8, 0..5 * BITS) {
            let mut changed = full_table();
            changed[column].0 ^= 1 << bit;
            assert_ne!(Stack::key(changed, cells), Stack::key(full_table(), cells), "column {column}, bit {bit}");
        }
    }

    #[test]
    fn a_key_tells_a_cell_from_a_column() {
        let card = Stack::of(7);
        assert_ne!(Stack::key([card], [Stack::EMPTY]), Stack::key([Stack::EMPTY], [card]));
    }
}
