use std::ops::Range;

use super::{PileId, PileKind, Transfer};
use crate::cards::{Card, Face};

/// The piles of a patience. It moves whatever it is told to; the rules decide what may move.
///
/// All cards lie in one vector, pile after pile, so that a copy costs two allocations.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    cards: Vec<Card>,
    spans: Vec<Span>,
    /// Where the piles of each kind start in `spans`, and where the last kind ends.
    first_span: [u8; PileKind::COUNT + 1],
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
        let mut piles: Vec<PileId> =
            kinds.iter().flat_map(|&(kind, count)| (0..count).map(move |index| kind.at(index))).collect();
        piles.sort();
        Self {
            cards: Vec::new(),
            first_span: std::array::from_fn(|kind| piles.partition_point(|pile| (pile.kind as usize) < kind) as u8),
            spans: piles.into_iter().map(|pile| Span { pile, end: 0, face_down: 0 }).collect(),
        }
    }

    pub fn piles(&self) -> impl Iterator<Item = PileId> + Clone {
        self.spans.iter().map(|span| span.pile)
    }

    /// Every pile with its cards.
    pub fn contents(&self) -> impl Iterator<Item = (PileId, &[Card])> {
        let mut start = 0;
        self.spans
            .iter()
            .map(move |span| (span.pile, &self.cards[std::mem::replace(&mut start, span.end.into())..span.end.into()]))
    }

    pub fn piles_of(&self, kind: PileKind) -> impl Iterator<Item = PileId> + Clone + use<> {
        let count = self.first_span[kind as usize + 1] - self.first_span[kind as usize];
        (0..usize::from(count)).map(move |index| kind.at(index))
    }

    pub fn has(&self, pile: PileId) -> bool {
        self.slot(pile) < usize::from(self.first_span[pile.kind as usize + 1])
    }

    pub fn all_cards(&self) -> &[Card] {
        &self.cards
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
        self.piles_of(kind).map(|pile| self.len(pile)).sum()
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

    /// How many cards lie face down in the columns.
    pub fn hidden(&self) -> usize {
        self.spans.iter().map(|span| usize::from(span.face_down)).sum()
    }

    /// The length of the pile's face-up end in which each card `fits` on the one before it.
    pub fn run_length(&self, pile: PileId, fits: impl Fn(Face, Face) -> bool) -> usize {
        let face_up = &self.cards(pile)[self.face_down(pile)..];
        let joints = face_up.windows(2).rev().take_while(|pair| fits(pair[1].face, pair[0].face)).count();
        face_up.len().min(joints + 1)
    }

    pub fn push(&mut self, pile: PileId, card: Card) {
        let slot = self.slot(pile);
        self.cards.insert(usize::from(self.spans[slot].end), card);
        self.spans[slot..].iter_mut().for_each(|span| span.end += 1);
    }

    /// Adds a card to a column that has no face-up card yet.
    pub fn push_face_down(&mut self, pile: PileId, card: Card) {
        self.push(pile, card);
        let slot = self.slot(pile);
        self.spans[slot].face_down += 1;
    }

    pub fn pop(&mut self, pile: PileId) -> Option<Card> {
        let (slot, last) = (self.slot(pile), self.range(pile).next_back()?);
        self.spans[slot..].iter_mut().for_each(|span| span.end -= 1);
        Some(self.cards.remove(last))
    }

    /// Deals face up round the columns from the left.
    pub fn deal_round(&mut self, cards: Vec<Card>) {
        for (card, column) in cards.into_iter().zip(self.piles_of(PileKind::Column).cycle()) {
            self.push(column, card);
        }
    }

    pub fn transfer(&mut self, transfer: Transfer) {
        let (from, to, count) = (self.slot(transfer.from), self.slot(transfer.to), transfer.count());
        let (from_end, to_end) = (usize::from(self.spans[from].end), usize::from(self.spans[to].end));
        if from < to {
            self.cards[from_end - count..to_end].rotate_left(count);
            self.spans[from..to].iter_mut().for_each(|span| span.end -= count as u8);
        } else {
            self.cards[to_end..from_end].rotate_right(count);
            self.spans[to..from].iter_mut().for_each(|span| span.end += count as u8);
        }
    }

    /// Moves up to `count` cards one by one, which reverses them.
    pub fn turn_over(&mut self, from: PileId, to: PileId, count: usize) {
        for _ in 0..count.min(self.len(from)) {
            self.transfer(Transfer::one(from, to));
        }
    }

    /// Turns up every uncovered face-down card in the columns, and says how many there were.
    pub fn turn_up(&mut self) -> usize {
        let mut turned = 0;
        for column in self.piles_of(PileKind::Column) {
            if !self.is_empty(column) && self.face_down(column) == self.len(column) {
                let slot = self.slot(column);
                self.spans[slot].face_down -= 1;
                turned += 1;
            }
        }
        turned
    }

    fn slot(&self, pile: PileId) -> usize {
        usize::from(self.first_span[pile.kind as usize]) + pile.index()
    }

    fn range(&self, pile: PileId) -> Range<usize> {
        let slot = self.slot(pile);
        let start = slot.checked_sub(1).map_or(0, |before| self.spans[before].end);
        usize::from(start)..usize::from(self.spans[slot].end)
    }
}
