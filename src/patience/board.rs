//! The piles of a patience. A board moves whatever it is told to; the rules decide what may move.

use std::ops::Range;

use super::{PileId, PileKind, Transfer};
use crate::engine::cards::{Card, CardId, Face};

/// All cards lie in one vector, pile after pile, so that a copy costs two allocations.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    cards: Vec<Card>,
    spans: Vec<Span>,
    /// Where the piles of each kind start in `spans`, and where the last kind ends.
    first_span: [u8; PileKind::COUNT + 1],
    /// The squares in a row of the grid, if there is one.
    grid_width: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Span {
    pile: PileId,
    end: u8,
    face_down: u8,
}

impl Board {
    /// An empty board with so many piles of each kind.
    pub fn new(kinds: &[(PileKind, usize)]) -> Self {
        let piles = kinds.iter().flat_map(|&(kind, count)| (0..count).map(move |index| kind.at(index)));
        Self::of(piles.collect(), 0)
    }

    /// An empty board of squares.
    pub fn grid(rows: usize, columns: usize) -> Self {
        let squares = (0..rows).flat_map(|row| (0..columns).map(move |column| PileId::square(row, column)));
        Self::of(squares.collect(), columns)
    }

    fn of(mut piles: Vec<PileId>, grid_width: usize) -> Self {
        piles.sort();
        Self {
            cards: Vec::new(),
            first_span: std::array::from_fn(|kind| piles.partition_point(|pile| (pile.kind as usize) < kind) as u8),
            spans: piles.into_iter().map(|pile| Span { pile, end: 0, face_down: 0 }).collect(),
            grid_width: grid_width as u8,
        }
    }

    pub fn piles(&self) -> impl Iterator<Item = PileId> + Clone {
        self.spans.iter().map(|span| span.pile)
    }

    /// Every pile with its cards.
    pub fn contents(&self) -> impl Iterator<Item = (PileId, &[Card])> {
        let mut start = 0;
        self.spans.iter().map(move |span| {
            let cards = &self.cards[start..usize::from(span.end)];
            start = usize::from(span.end);
            (span.pile, cards)
        })
    }

    /// The numbered piles of a kind. Squares are found by `piles`.
    pub fn piles_of(&self, kind: PileKind) -> impl Iterator<Item = PileId> + Clone + use<> {
        debug_assert_ne!(kind, PileKind::Square);
        let count = self.first_span[kind as usize + 1] - self.first_span[kind as usize];
        (0..usize::from(count)).map(move |index| kind.at(index))
    }

    pub fn grid_width(&self) -> usize {
        usize::from(self.grid_width)
    }

    pub fn has(&self, pile: PileId) -> bool {
        self.spans.get(self.slot(pile)).is_some_and(|span| span.pile == pile)
    }

    pub fn all_cards(&self) -> &[Card] {
        &self.cards
    }

    /// In the order of `all_cards`.
    pub(super) fn set_ids(&mut self, ids: &[CardId]) {
        for (card, &id) in self.cards.iter_mut().zip(ids) {
            card.id = id;
        }
    }

    /// Gives the first cards of a pile other faces.
    pub(super) fn set_buried_faces(&mut self, pile: PileId, faces: &[Face]) {
        let range = self.range(pile);
        for (card, &face) in self.cards[range].iter_mut().zip(faces) {
            card.face = face;
        }
    }

    /// From the buried card to the uncovered one.
    pub fn cards(&self, pile: PileId) -> &[Card] {
        &self.cards[self.range(pile)]
    }

    pub fn len(&self, pile: PileId) -> usize {
        self.range(pile).len()
    }

    pub fn is_empty(&self, pile: PileId) -> bool {
        self.len(pile) == 0
    }

    /// How many cards lie in all the piles of a kind.
    pub fn count(&self, kind: PileKind) -> usize {
        let start_of = |kind: usize| self.start(usize::from(self.first_span[kind]));
        start_of(kind as usize + 1) - start_of(kind as usize)
    }

    pub fn top(&self, pile: PileId) -> Option<Face> {
        self.cards(pile).last().map(|card| card.face)
    }

    /// The last `count` cards of a pile.
    pub fn end(&self, pile: PileId, count: usize) -> &[Card] {
        let cards = self.cards(pile);
        &cards[cards.len().saturating_sub(count)..]
    }

    /// The pile of the first card that `matches`, and how many cards cover it.
    pub fn locate(&self, matches: impl Fn(&Card) -> bool) -> Option<(PileId, usize)> {
        self.contents().find_map(|(pile, cards)| Some((pile, cards.iter().rev().position(&matches)?)))
    }

    pub fn face_down(&self, pile: PileId) -> usize {
        if pile.kind == PileKind::Stock { self.len(pile) } else { usize::from(self.spans[self.slot(pile)].face_down) }
    }

    pub fn face_up(&self, pile: PileId) -> &[Card] {
        &self.cards(pile)[self.face_down(pile)..]
    }

    /// How many cards lie face down outside the stock.
    pub fn hidden(&self) -> usize {
        self.spans.iter().map(|span| usize::from(span.face_down)).sum()
    }

    /// The length of the pile's face-up end in which each card `fits` on the one before it.
    pub fn run_length(&self, pile: PileId, fits: impl Fn(Face, Face) -> bool) -> usize {
        let face_up = self.face_up(pile);
        let joints = face_up.windows(2).rev().take_while(|pair| fits(pair[1].face, pair[0].face)).count();
        face_up.len().min(joints + 1)
    }

    /// Deals a new card. Its id is its place in the order of dealing.
    pub fn add(&mut self, pile: PileId, face: Face) {
        self.push(pile, Card { id: CardId(self.cards.len() as u8), face });
    }

    /// Deals a new card onto a pile that has no face-up card yet.
    pub fn add_face_down(&mut self, pile: PileId, face: Face) {
        self.add(pile, face);
        let slot = self.slot(pile);
        self.spans[slot].face_down += 1;
    }

    /// Deals face up round the columns from the left.
    pub fn deal_round(&mut self, faces: Vec<Face>) {
        for (face, column) in faces.into_iter().zip(self.piles_of(PileKind::Column).cycle()) {
            self.add(column, face);
        }
    }

    /// Makes a stock that is drawn in this order.
    pub fn deal_stock(&mut self, faces: impl DoubleEndedIterator<Item = Face>) {
        for face in faces.rev() {
            self.add(PileId::STOCK, face);
        }
    }

    /// Lays cards on an empty pile, so many of them face down.
    pub(super) fn fill(&mut self, pile: PileId, cards: &[Card], face_down: usize) {
        for &card in cards {
            self.push(pile, card);
        }
        if pile.kind != PileKind::Stock {
            let slot = self.slot(pile);
            self.spans[slot].face_down = face_down as u8;
        }
    }

    /// Puts back a card that `pop` took.
    pub fn push(&mut self, pile: PileId, card: Card) {
        let slot = self.slot(pile);
        self.cards.insert(usize::from(self.spans[slot].end), card);
        for span in &mut self.spans[slot..] {
            span.end += 1;
        }
    }

    pub fn pop(&mut self, pile: PileId) -> Option<Card> {
        let (slot, last) = (self.slot(pile), self.range(pile).next_back()?);
        for span in &mut self.spans[slot..] {
            span.end -= 1;
        }
        Some(self.cards.remove(last))
    }

    pub fn transfer(&mut self, transfer: Transfer) {
        let (from, to, count) = (self.slot(transfer.from), self.slot(transfer.to), transfer.count());
        let (from_end, to_end) = (usize::from(self.spans[from].end), usize::from(self.spans[to].end));
        if from < to {
            self.cards[from_end - count..to_end].rotate_left(count);
            for span in &mut self.spans[from..to] {
                span.end -= count as u8;
            }
        } else {
            self.cards[to_end..from_end].rotate_right(count);
            for span in &mut self.spans[to..from] {
                span.end += count as u8;
            }
        }
    }

    /// Moves up to `count` cards one by one, which reverses them.
    pub fn turn_over(&mut self, from: PileId, to: PileId, count: usize) {
        for _ in 0..count.min(self.len(from)) {
            self.transfer(Transfer::one(from, to));
        }
    }

    /// Turns up a pile's last card if it lies face down, and says whether it did.
    pub fn turn_up(&mut self, pile: PileId) -> bool {
        let (slot, length) = (self.slot(pile), self.len(pile));
        let turns = length > 0 && usize::from(self.spans[slot].face_down) == length;
        if turns {
            self.spans[slot].face_down -= 1;
        }
        turns
    }

    /// Turns up every uncovered card in the columns, and says how many lay face down.
    pub fn turn_up_columns(&mut self) -> usize {
        let mut turned = 0;
        for column in self.piles_of(PileKind::Column) {
            if self.turn_up(column) {
                turned += 1;
            }
        }
        turned
    }

    fn slot(&self, pile: PileId) -> usize {
        let first = usize::from(self.first_span[pile.kind as usize]);
        if pile.kind == PileKind::Square {
            let (row, column) = pile.row_and_column();
            return first + row * self.grid_width() + column;
        }
        first + pile.index()
    }

    fn start(&self, slot: usize) -> usize {
        slot.checked_sub(1).map_or(0, |before| usize::from(self.spans[before].end))
    }

    fn range(&self, pile: PileId) -> Range<usize> {
        let slot = self.slot(pile);
        self.start(slot)..usize::from(self.spans[slot].end)
    }
}
