//! A low score for a game that cannot be won: a short best-first search with a queue for each card of the stock, over
//! the changes that bring a hand nearer to melding.

use super::{
    hands::{self, HandChoice, HandId, Hands},
    rules::{self, HANDS},
};
use crate::engine::{
    cards::Face,
    patience::{Action, Board, Move},
    search::{
        Budget,
        best_first::{Puzzle, Seeker},
    },
};

const POSITIONS: usize = 1000;
/// More than any penalty, so that a lower one is worth more.
const WORTH_OF_NO_PENALTY: usize = 10_000;

/// What the estimate charges.
mod cost {
    pub(super) const CARD_SHORT: i32 = 8;
    /// For each card by which a hand is short of more than the wilds to come.
    pub(super) const NOT_BY_WILDS: i32 = 10;
}

#[derive(Clone)]
struct PackedSolitaire<'a> {
    known: &'a Hands,
    hands: [HandId; HANDS],
    /// The card in play, and then the stock.
    to_come: &'a [Face],
}

pub(super) fn line(board: &Board, to_come: &[Face]) -> Vec<Move> {
    let known = Hands::default();
    let mut start = PackedSolitaire { known: &known, hands: known.of_board(board), to_come };
    let mut line = Vec::new();
    if let Some(overfull) = rules::overfull(board) {
        let (thrown, left) = known.discards(start.hands[overfull.index()], None)[0];
        start.hands[overfull.index()] = left;
        line.push(Move::Action(Action::Discard(thrown)));
    }
    let seeker = Seeker { worth_of_end: Some(PackedSolitaire::worth), ..Seeker::within(POSITIONS) };
    let (sought, best_end) = seeker.seek_win_or_best_end(&start, &mut Budget::positions(u64::MAX));
    line.extend(sought.into_win().unwrap_or(best_end).into_iter().flat_map(hands::moves_of));
    line
}

impl PackedSolitaire<'_> {
    fn worth(&self) -> usize {
        WORTH_OF_NO_PENALTY - self.known.total(&self.hands).1
    }
}

impl Puzzle for PackedSolitaire<'_> {
    type Move = HandChoice;

    fn move_cost(&self) -> i32 {
        0
    }

    fn moves(&self, moves: &mut Vec<HandChoice>) {
        let Some(&card) = self.to_come.first() else { return };
        moves.push(None);
        for (&hand, index) in self.hands.iter().zip(0..) {
            moves.extend(self.known.gains(hand, card).iter().map(|&change| Some((index, change))));
        }
    }

    fn play(&mut self, chosen: HandChoice, mut played: impl FnMut(HandChoice)) {
        played(chosen);
        self.to_come = &self.to_come[1..];
        if let Some((index, (_, left))) = chosen {
            self.hands[usize::from(index)] = left;
        }
    }

    fn is_won(&self) -> bool {
        self.known.total(&self.hands).0 == 0
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        key.extend(self.hands.iter().flat_map(|hand| hand.to_le_bytes()));
        key.push(self.to_come.len() as u8);
    }

    /// Every card is wild in the hand of its own rank.
    fn estimate(&self) -> i32 {
        let mut wilds = [0; 14];
        for rank in self.to_come.iter().filter_map(|card| card.rank()) {
            wilds[usize::from(rank.get())] += 1;
        }
        let charge = |(&hand, wilds): (&HandId, &i32)| {
            let short = i32::from(self.known.standing(hand).short);
            cost::CARD_SHORT * short + cost::NOT_BY_WILDS * (short - wilds).max(0)
        };
        self.hands.iter().zip(&wilds[3..]).map(charge).sum()
    }

    fn queue(&self, depth: usize) -> usize {
        depth
    }
}
