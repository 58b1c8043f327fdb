//! A best-first search with a queue for each card of the stock. It tries only changes that bring a hand
//! nearer to melding, so it proves a loss only by counting: the hands are short of more cards than are left.

use super::{
    hands::{self, HandChoice, HandId, Hands},
    rules::{self, HANDS},
};
use crate::engine::{
    cards::Face,
    patience::{Action, Board, Move, PileId, Solution, Verdict},
    search::{
        Budget,
        best_first::{Puzzle, Seeker},
    },
};

/// A position here costs as much as so many of another game, since it judges new hands.
const WEIGHT: u64 = 30;
/// Beyond so many positions it finds few more wins.
const MOST_POSITIONS: u64 = 20_000;
/// A lost game is searched only for a low score.
const POSITIONS_WHEN_LOST: u64 = 1000;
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

pub(super) fn solve(board: &Board, budget: &mut Budget) -> Solution {
    let known = Hands::default();
    let stock = board.cards(PileId::STOCK).iter().rev().map(|card| card.face);
    let to_come: Vec<Face> = board.top(PileId::WASTE).into_iter().chain(stock).collect();
    let mut start = PackedSolitaire { known: &known, hands: known.of_board(board), to_come: &to_come };
    let is_lost = known.total(&start.hands).0 > to_come.len();
    let Some(overfull) = rules::overfull(board) else { return search(&start, Vec::new(), is_lost, budget) };

    let discards = known.discards(start.hands[overfull.index()], None);
    let least_short = known.standing(discards[0].1).short;
    let mut first = None;
    for &(thrown, left) in discards.iter().filter(|&&(_, left)| known.standing(left).short == least_short) {
        start.hands[overfull.index()] = left;
        let solution = search(&start, vec![Move::Action(Action::Discard(thrown))], is_lost, budget);
        if solution.verdict.is_winnable() {
            return solution;
        }
        first.get_or_insert(solution);
    }
    first.unwrap_or_else(|| Verdict::Unknown.into())
}

fn search(start: &PackedSolitaire<'_>, opening: Vec<Move>, is_lost: bool, budget: &mut Budget) -> Solution {
    let real = |line: Vec<HandChoice>| -> Vec<Move> {
        opening.iter().copied().chain(line.into_iter().flat_map(hands::moves_of)).collect()
    };
    if start.is_won() {
        return Verdict::Winnable(opening).into();
    }
    let most = if is_lost { POSITIONS_WHEN_LOST } else { MOST_POSITIONS };
    let seeker = Seeker { worth_of_end: Some(PackedSolitaire::worth), ..Seeker::UNBOUNDED };
    let (sought, best_end) = budget.lend(most, WEIGHT, |budget| seeker.seek_win_or_best_end(start, budget));
    let verdict = match sought.into_win() {
        Some(line) => Verdict::Winnable(real(line)),
        None if is_lost => Verdict::Unwinnable,
        None => Verdict::Unknown,
    };
    Solution { verdict, consolation: real(best_end) }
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
