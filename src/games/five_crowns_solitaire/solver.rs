//! Turns a sharing of the stock into moves.

use super::{
    hands, low_score, rules,
    sharing::{self, Share},
};
use crate::engine::{
    cards::{self, Face},
    games::five_crowns::{HandSize, Pool},
    patience::{Action, Board, Move, PileId, PileKind, Solution, Transfer, Verdict},
    search::{self, Budget, each_bit},
};

pub(super) fn solve(board: &Board, budget: &mut Budget) -> Solution {
    let stock = board.cards(PileId::STOCK).iter().rev().map(|card| card.face);
    let to_come: Vec<Face> = board.top(PileId::WASTE).into_iter().chain(stock).collect();
    let hands: Vec<(Vec<Face>, HandSize)> =
        board.piles_of(PileKind::Hand).map(|hand| (cards::faces(board.cards(hand)), rules::size_of(hand))).collect();
    let verdict = match sharing::decide(&hands, &to_come, budget) {
        search::Verdict::Winnable(shares) => return Verdict::Winnable(line(board, &hands, &to_come, &shares)).into(),
        search::Verdict::Unwinnable => Verdict::Unwinnable,
        search::Verdict::Unknown => Verdict::Unknown,
    };
    // Only a person has a use for it.
    let consolation = if budget.wants_short_line { low_score::line(board, &to_come) } else { Vec::new() };
    Solution { verdict, consolation }
}

fn line(board: &Board, hands: &[(Vec<Face>, HandSize)], to_come: &[Face], shares: &[Share]) -> Vec<Move> {
    let mut discards: Vec<_> =
        hands.iter().zip(shares).map(|((faces, size), &share)| discards(faces, *size, share, to_come)).collect();
    let mut line = Vec::new();
    if let Some(hand) = rules::overfull(board) {
        line.extend(discards[hand.index()].pop());
    }
    let last = shares.iter().filter_map(|share| share.checked_ilog2()).max();
    for place in 0..last.map_or(0, |last| last + 1) {
        if let Some(hand) = shares.iter().position(|share| share >> place & 1 == 1) {
            line.push(Transfer::one(PileId::WASTE, PileKind::Hand.at(hand)).into());
            line.extend(discards[hand].pop());
        } else {
            line.extend(hands::moves_of(None));
        }
    }
    line
}

/// The cards that a hand can do without once it has its share. The dearest is last, to go first.
fn discards(faces: &[Face], size: HandSize, share: Share, to_come: &[Face]) -> Vec<Move> {
    let mut pool = each_bit(share).fold(Pool::new(faces, size), |pool, place| pool.with(to_come[place]));
    let mut unneeded = Vec::new();
    for &face in faces {
        if pool.without(face).melds() {
            pool = pool.without(face);
            unneeded.push(face);
        }
    }
    unneeded.sort_by_key(|&face| size.points(face));
    unneeded.into_iter().map(|face| Move::Action(Action::Discard(face))).collect()
}
