//! Frustration, within the present round.

use super::{
    Budget, Solution, Verdict,
    best_first::{self, Puzzle},
};
use crate::{
    cards::Face,
    patience::{Move, PileKind, Position, Transfer},
};

const PLACES: usize = 52;
const ROW: usize = 13;
/// A card is its suit times 16 plus its rank, so its successor is one more.
const GAP: u8 = 0;
const KING: u8 = 13;

#[derive(Clone)]
struct Grid([u8; PLACES]);

pub(crate) fn solve(position: &Position, budget: &mut Budget) -> Option<Solution> {
    let board = position.board();
    let card = |place| match board.top(PileKind::Place.at(place)) {
        Some(Face::Standard(rank, suit)) => suit as u8 * 16 + rank.get(),
        _ => GAP,
    };
    let grid = (board.piles_of(PileKind::Place).count() == PLACES).then(|| Grid(std::array::from_fn(card)))?;
    let mut solution = best_first::lossy(&grid, budget);
    if solution.verdict == Verdict::Unwinnable {
        solution.verdict = best_first::exact(&grid, budget).verdict;
    }
    Some(solution)
}

fn placed(row: &[u8]) -> usize {
    row.iter().zip(0..).take_while(|&(&card, column)| card == (row[0] & 0xf0) + 2 + column).count()
}

impl Puzzle for Grid {
    const MOVE_COST: i32 = 0;

    fn moves(&self, moves: &mut Vec<Move>) {
        let mut place_of = [0; 64];
        self.0.iter().enumerate().for_each(|(place, &card)| place_of[usize::from(card)] = place as u8);
        for gap in (0..PLACES).filter(|&place| self.0[place] == GAP) {
            let mut bring = |card: u8| {
                moves.push(
                    Transfer::one(PileKind::Place.at(place_of[usize::from(card)].into()), PileKind::Place.at(gap))
                        .into(),
                )
            };
            if gap % ROW == 0 {
                [2, 18, 34, 50].into_iter().for_each(bring);
            } else if self.0[gap - 1] != GAP && self.0[gap - 1] % 16 != KING {
                bring(self.0[gap - 1] + 1);
            }
        }
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        if let Some(transfer) = chosen.transfer() {
            self.0.swap(transfer.from.index(), transfer.to.index());
            played(chosen);
        }
    }

    fn is_won(&self) -> bool {
        self.0.chunks(ROW).all(|row| placed(row) == 12)
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        key.extend(self.0);
    }

    /// Rewards placed cards, cards near their own column and Kings at the right; fears dead gaps.
    fn estimate(&self) -> i32 {
        let mut cost = 0;
        for row in self.0.chunks(ROW) {
            let done = placed(row);
            cost -= 5 * done as i32;
            for column in done..ROW {
                let (card, left) = (row[column], if column == 0 { 1 } else { row[column - 1] });
                let rank = i32::from(card % 16);
                if card == GAP {
                    cost += if left % 16 == KING && done < 12 {
                        3
                    } else if left == GAP {
                        13
                    } else {
                        0
                    };
                } else {
                    let off = rank - 2 - column as i32;
                    cost += 2 * off.max(0) - i32::from(card == left + 1);
                    cost += if card % 16 == KING && column < 12 { 28 } else { 0 };
                }
            }
        }
        cost
    }

    fn queue(&self, depth: usize) -> usize {
        depth.min(250)
    }

    fn consolation(&self) -> Option<usize> {
        Some(self.0.chunks(ROW).map(placed).sum())
    }
}
