//! Columns as a few bytes, for solvers that copy a position millions of times.

use std::ops::Range;

use crate::engine::{
    cards::Face,
    patience::{Board, Move, PileId, PileKind, PositionOf, Rules, Transfer},
    search::best_first::Puzzle,
};

const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A standard card as a byte: its suit, then four bits of rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pip(u8);

impl Pip {
    pub const NONE: Self = Self(0);
    /// A card that has not been seen. It fits on nothing, and nothing fits on it.
    pub const BLANK: Self = Self(15);

    pub fn of(face: Face) -> Self {
        match face {
            Face::Standard(rank, suit) => Self::new(rank.get(), suit as usize),
            _ => Self::NONE,
        }
    }

    pub fn new(rank: u8, suit: usize) -> Self {
        Self((suit as u8) << 4 | rank)
    }

    pub fn rank(self) -> u8 {
        self.0 & 15
    }

    /// Clubs, diamonds, hearts and spades, from 0.
    pub fn suit(self) -> usize {
        usize::from(self.0 >> 4 & 3)
    }

    pub fn is_red(self) -> bool {
        matches!(self.suit(), 1 | 2)
    }

    /// In a set of cards, which has sixteen bits for each suit.
    pub fn bit(self) -> u64 {
        1 << (self.0 & 63)
    }

    /// The set of the two next higher cards of the other colour.
    pub fn alternating_parents(self) -> u64 {
        const BLACK: u64 = 1 | 1 << 48;
        const RED: u64 = 1 << 16 | 1 << 32;
        (if self.is_red() { BLACK } else { RED }) << (self.rank() + 1)
    }

    pub fn alternates_on(self, parent: Self) -> bool {
        self.alternating_parents() & parent.bit() != 0
    }

    pub fn follows_suit_on(self, parent: Self) -> bool {
        self.0 + 1 == parent.0
    }
}

/// The heights of one deck's foundations, by suit.
#[derive(Clone, Copy, Debug)]
pub struct Foundations(pub [u8; 4]);

impl Foundations {
    pub fn of(board: &Board) -> Self {
        let mut heights = [0; 4];
        for top in board.piles_of(PileKind::Foundation).filter_map(|pile| board.top(pile)).map(Pip::of) {
            heights[top.suit()] = top.rank();
        }
        Self(heights)
    }

    pub fn accept(self, card: Pip) -> bool {
        self.0[card.suit()] + 1 == card.rank()
    }

    /// The lower of the two foundations of the other colour.
    pub fn of_other_colour(self, card: Pip) -> u8 {
        let [clubs, diamonds, hearts, spades] = self.0;
        if card.is_red() { clubs.min(spades) } else { diamonds.min(hearts) }
    }

    pub fn are_full(self) -> bool {
        self.0 == [13; 4]
    }
}

/// What a solver charges for a column, of which so many cards lie face down.
pub type Cost = fn(&[Pip], usize) -> i32;

/// Each column's top, cost and hash are kept, and worked out again only when it changes.
#[derive(Clone, Debug)]
pub struct Tableau<const CARDS: usize, const COLUMNS: usize> {
    cards: [Pip; CARDS],
    ends: [u8; COLUMNS],
    face_down: [u8; COLUMNS],
    tops: [Pip; COLUMNS],
    costs: [i16; COLUMNS],
    hashes: [u64; COLUMNS],
}

impl<const CARDS: usize, const COLUMNS: usize> Tableau<CARDS, COLUMNS> {
    pub fn of(board: &Board, cost: Cost) -> Self {
        let mut tableau = Self {
            cards: [Pip::NONE; CARDS],
            ends: [0; COLUMNS],
            face_down: [0; COLUMNS],
            tops: [Pip::NONE; COLUMNS],
            costs: [0; COLUMNS],
            hashes: [0; COLUMNS],
        };
        for pile in board.piles_of(PileKind::Column) {
            for card in board.cards(pile) {
                tableau.push(pile.index(), Pip::of(card.face));
            }
            tableau.face_down[pile.index()] = board.face_down(pile) as u8;
            tableau.refresh(pile.index(), cost);
        }
        tableau
    }

    /// With blanks for the face-down cards.
    pub fn blindfolded(mut self, cost: Cost) -> Self {
        for column in 0..COLUMNS {
            let start = self.range(column).start;
            self.cards[start..start + usize::from(self.face_down[column])].fill(Pip::BLANK);
            self.refresh(column, cost);
        }
        self
    }

    /// It leaves the column to be refreshed.
    pub fn replace_top(&mut self, column: usize, card: Pip) {
        self.cards[usize::from(self.ends[column]) - 1] = card;
    }

    pub fn column(&self, column: usize) -> &[Pip] {
        &self.cards[self.range(column)]
    }

    pub fn face_up(&self, column: usize) -> &[Pip] {
        &self.column(column)[usize::from(self.face_down[column])..]
    }

    /// `Pip::NONE` for an empty column.
    pub fn top(&self, column: usize) -> Pip {
        self.tops[column]
    }

    pub fn tops(&self) -> [Pip; COLUMNS] {
        self.tops
    }

    pub fn card_count(&self) -> usize {
        usize::from(self.ends[COLUMNS - 1])
    }

    /// The face-up end of a column in which each card `fits` on the one before it.
    pub fn run(&self, column: usize, fits: impl Fn(Pip, Pip) -> bool) -> &[Pip] {
        let cards = self.face_up(column);
        let mut start = cards.len().saturating_sub(1);
        while start > 0 && fits(cards[start], cards[start - 1]) {
            start -= 1;
        }
        &cards[start..]
    }

    /// This and the next two leave their columns to be refreshed.
    pub fn push(&mut self, column: usize, card: Pip) {
        let (end, count) = (usize::from(self.ends[column]), self.card_count());
        self.cards.copy_within(end..count, end + 1);
        self.cards[end] = card;
        for end in &mut self.ends[column..] {
            *end += 1;
        }
    }

    pub fn remove(&mut self, column: usize, count: usize) {
        let (end, all) = (usize::from(self.ends[column]), self.card_count());
        self.cards.copy_within(end..all, end - count);
        for end in &mut self.ends[column..] {
            *end -= count as u8;
        }
    }

    pub fn transfer(&mut self, from: usize, to: usize, count: usize) {
        let (from_end, to_end) = (usize::from(self.ends[from]), usize::from(self.ends[to]));
        if from < to {
            self.cards[from_end - count..to_end].rotate_left(count);
            for end in &mut self.ends[from..to] {
                *end -= count as u8;
            }
        } else {
            self.cards[to_end..from_end].rotate_right(count);
            for end in &mut self.ends[to..from] {
                *end += count as u8;
            }
        }
    }

    /// Turns up the column's last card, and takes its new top, cost and hash.
    #[inline]
    pub fn refresh(&mut self, column: usize, cost: Cost) {
        let cards = &self.cards[self.range(column)];
        let face_down = self.face_down[column].min(cards.len().saturating_sub(1) as u8);
        let hash = cards
            .iter()
            .fold(u64::from(face_down), |hash, card| (hash.rotate_left(23) ^ u64::from(card.0)).wrapping_mul(MIXER));
        self.tops[column] = cards.last().copied().unwrap_or_default();
        self.costs[column] = cost(cards, face_down.into()) as i16;
        self.hashes[column] = hash ^ hash >> 29;
        self.face_down[column] = face_down;
    }

    pub fn cost(&self) -> i32 {
        self.costs.iter().copied().map(i32::from).sum()
    }

    /// The same for any order of the columns.
    pub fn hash(&self) -> u64 {
        self.hashes.iter().fold(0, |sum, &hash| sum.wrapping_add(hash))
    }

    pub fn hash_in_order(&self) -> u64 {
        self.hashes.iter().fold(0, |sum: u64, &hash| sum.rotate_left(7).wrapping_add(hash))
    }

    /// An exact key. If the columns' order does not matter, they are put into one of their own.
    pub fn write_key(&self, key: &mut Vec<u8>, order_matters: bool) {
        const END_OF_COLUMN: u8 = 64;
        let mut order: [usize; COLUMNS] = std::array::from_fn(|column| column);
        if !order_matters {
            order.sort_unstable_by_key(|&column| self.hashes[column]);
        }
        for column in order {
            key.extend(self.column(column).iter().map(|card| card.0));
            key.push(END_OF_COLUMN + self.face_down[column]);
        }
    }

    fn range(&self, column: usize) -> Range<usize> {
        let start = if column == 0 { 0 } else { self.ends[column - 1] };
        usize::from(start)..usize::from(self.ends[column])
    }
}

pub fn between_columns(from: usize, to: usize, count: usize) -> Move {
    Transfer::new(PileKind::Column.at(from), PileKind::Column.at(to), count).into()
}

/// To whichever foundation takes the card; `choose_foundations` finds out which.
pub fn up_from(from: PileId) -> Move {
    Transfer::one(from, PileKind::Foundation.at(0)).into()
}

/// The moves that a line makes, the forced ones included, each with its real foundation.
pub fn real_moves<R: Rules + ?Sized>(
    start: &impl Puzzle<Move = Move>,
    line: &[Move],
    position: &PositionOf<R>,
) -> Vec<Move> {
    let (mut puzzle, mut moves) = (start.clone(), Vec::new());
    for &chosen in line {
        puzzle.play(chosen, |played| moves.push(played));
    }
    choose_foundations(position.clone(), &mut moves);
    moves
}

/// How many blanks lie at the foot of a column, and the cards that follow them.
pub fn split_blanks(cards: &[Pip]) -> (usize, &[Pip]) {
    let blanks = cards.iter().take_while(|&&card| card == Pip::BLANK).count();
    (blanks, &cards[blanks..])
}

/// Gives each move to a foundation the one that really takes it.
pub fn choose_foundations<R: Rules + ?Sized>(mut position: PositionOf<R>, line: &mut [Move]) {
    for chosen in line {
        if let Move::Transfer(up) = chosen
            && up.to.kind == PileKind::Foundation
        {
            let takes = |&to: &PileId| position.is_legal(Transfer::one(up.from, to).into());
            up.to = position.board().piles_of(PileKind::Foundation).find(takes).unwrap_or(up.to);
        }
        if position.play(*chosen).is_err() {
            return;
        }
    }
}
