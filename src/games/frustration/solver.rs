//! Frustration within the present round, on a compact copy of the game.

use super::rules::{ROW_LENGTH, ROWS};
use crate::{
    cards::Face,
    patience::{Board, Move, PileId, Solution, Transfer, Verdict},
    search::{
        self, Budget,
        best_first::{self, Puzzle},
    },
};

const SQUARES: usize = ROWS * ROW_LENGTH;
const FULL_ROW: usize = ROW_LENGTH - 1;
/// A card is its suit times 16 plus its rank, so its successor is one more.
const GAP: u8 = 0;
const KING: u8 = 13;
const TWOS: [u8; 4] = [2, 18, 34, 50];
const LAST_QUEUE: usize = 250;

/// What the estimate charges.
mod cost {
    pub(super) const PLACED_CARD: i32 = -5;
    pub(super) const ON_PREDECESSOR: i32 = -1;
    pub(super) const COLUMN_TOO_FAR_LEFT: i32 = 2;
    pub(super) const GAP_AFTER_KING: i32 = 3;
    pub(super) const GAP_AFTER_GAP: i32 = 13;
    pub(super) const KING_IN_THE_WAY: i32 = 28;
}

#[derive(Clone)]
struct Grid([u8; SQUARES]);

/// A card's square, and a gap's.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Slide(u8, u8);

/// Where all 48 cannot be placed, the consolation places the most that were found and starts the next round.
pub(super) fn solve(board: &Board, budget: &mut Budget) -> Solution {
    let grid = Grid(std::array::from_fn(|index| match board.top(square(index as u8)) {
        Some(Face::Standard(rank, suit)) => suit as u8 * 16 + rank.get(),
        _ => GAP,
    }));
    let mut found = best_first::lossy(&grid, budget);
    if found.verdict == search::Verdict::Unwinnable {
        found.verdict = best_first::exact(&grid, budget).verdict;
    }
    let verdict = match found.verdict {
        search::Verdict::Winnable(slides) => return Verdict::Winnable(real_moves(&slides)).into(),
        search::Verdict::Unwinnable => Verdict::Unwinnable,
        search::Verdict::Unknown => Verdict::Unknown,
    };
    let mut consolation = real_moves(&found.consolation);
    consolation.push(Move::REDEAL);
    Solution { verdict, consolation }
}

fn square(index: u8) -> PileId {
    PileId::square(usize::from(index) / ROW_LENGTH, usize::from(index) % ROW_LENGTH)
}

fn real_moves(slides: &[Slide]) -> Vec<Move> {
    slides.iter().map(|&Slide(from, to)| Transfer::one(square(from), square(to)).into()).collect()
}

fn rank(card: u8) -> u8 {
    card % 16
}

fn placed(row: &[u8]) -> usize {
    let two_of_suit = row[0] - rank(row[0]) + 2;
    row.iter().zip(two_of_suit..).take_while(|&(&card, due)| card == due).count()
}

impl Puzzle for Grid {
    type Move = Slide;

    fn move_cost(&self) -> i32 {
        0
    }

    fn moves(&self, moves: &mut Vec<Slide>) {
        let mut square_of = [0; 64];
        for (index, &card) in self.0.iter().enumerate() {
            square_of[usize::from(card)] = index as u8;
        }
        for gap in (0..SQUARES).filter(|&index| self.0[index] == GAP) {
            let bring = |card: u8| Slide(square_of[usize::from(card)], gap as u8);
            if gap % ROW_LENGTH == 0 {
                moves.extend(TWOS.map(bring));
            } else if self.0[gap - 1] != GAP && rank(self.0[gap - 1]) != KING {
                moves.push(bring(self.0[gap - 1] + 1));
            }
        }
    }

    fn play(&mut self, chosen: Slide, mut played: impl FnMut(Slide)) {
        self.0.swap(chosen.0.into(), chosen.1.into());
        played(chosen);
    }

    fn is_won(&self) -> bool {
        self.0.chunks(ROW_LENGTH).all(|row| placed(row) == FULL_ROW)
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        key.extend(self.0);
    }

    fn estimate(&self) -> i32 {
        let mut sum = 0;
        for row in self.0.chunks(ROW_LENGTH) {
            let done = placed(row);
            sum += cost::PLACED_CARD * done as i32;
            for column in done..ROW_LENGTH {
                // The first column counts as following an Ace.
                let (card, left) = (row[column], if column == 0 { 1 } else { row[column - 1] });
                if card != GAP {
                    sum += cost::COLUMN_TOO_FAR_LEFT * (i32::from(rank(card)) - 2 - column as i32).max(0);
                    sum += cost::ON_PREDECESSOR * i32::from(card == left + 1);
                    sum += cost::KING_IN_THE_WAY * i32::from(rank(card) == KING && column < FULL_ROW);
                } else if rank(left) == KING && done < FULL_ROW {
                    sum += cost::GAP_AFTER_KING;
                } else if left == GAP {
                    sum += cost::GAP_AFTER_GAP;
                }
            }
        }
        sum
    }

    fn queue(&self, depth: usize) -> usize {
        depth.min(LAST_QUEUE)
    }

    fn consolation(&self) -> Option<usize> {
        Some(self.0.chunks(ROW_LENGTH).map(placed).sum())
    }
}
