//! Pasyans, on a compact copy of the game.

use super::{cost, rules::Pasyans};
use crate::engine::{
    patience::{
        Board, Move, PileId,
        PileKind::{Cell, Column},
        Transfer, Verdict,
        solving::{
            Searchable,
            stack::{self, Stack},
        },
    },
    search::{
        Budget,
        best_first::{self, Puzzle},
    },
};

const FACES_IN_A_SET: usize = 4;
const NUMBERS_IN_A_RUN: usize = 5;
/// A face's code is its suit, from 1 to this. A number's is twice its rank, and one more if it is red.
const LAST_FACE: u8 = 4;
const BLACK_TEN: u8 = 20;

#[derive(Clone)]
struct PackedPasyans {
    columns: [Stack; 9],
    cell: [Stack; 1],
    /// Runs are never parted, which loses a win now and then.
    is_choosy: bool,
}

/// `None` leaves a position with a very long column to the general solver.
pub(super) fn solve(board: &Board, budget: &mut Budget) -> Option<Verdict> {
    let code = |face| Pasyans.code(face);
    let complete = PackedPasyans {
        columns: Stack::all_of(board, Column, code, fits, NUMBERS_IN_A_RUN)?,
        cell: Stack::all_of(board, Cell, code, fits, 1)?,
        is_choosy: false,
    };
    Some(stack::solve(&PackedPasyans { is_choosy: true, ..complete }, &complete, PackedPasyans::key, budget))
}

fn fits(card: u8, parent: u8) -> bool {
    parent == if card <= LAST_FACE { card } else { (card + 2) ^ 1 }
}

fn is_one_run_of(column: Stack, length: usize) -> bool {
    column.len() == length && column.run(fits) == length
}

fn is_closed(column: Stack) -> bool {
    column.top() <= LAST_FACE && is_one_run_of(column, FACES_IN_A_SET)
}

impl PackedPasyans {
    fn key(&self) -> stack::StackKey {
        Stack::key(self.columns, [])
    }

    fn pile(&mut self, pile: PileId) -> &mut Stack {
        if pile.kind == Cell { &mut self.cell[0] } else { &mut self.columns[pile.index()] }
    }

    fn add_moves_from(&self, from: PileId, pile: Stack, moves: &mut Vec<Move>) {
        let run = pile.run(fits);
        let empty_column = self.columns.iter().position(|column| column.is_empty());
        let fewest = if self.is_choosy { run } else { 1 };
        for count in fewest..=run {
            let (card, only_shifts) = (pile.leading(count), from.kind == Column && count == pile.len());
            for (to, column) in self.columns.iter().enumerate() {
                if (fits(card, column.top()) && Column.at(to) != from) || (Some(to) == empty_column && !only_shifts) {
                    moves.push(Transfer::new(from, Column.at(to), count).into());
                }
            }
            if count == 1 && self.cell[0].is_empty() {
                moves.push(Transfer::one(from, Cell.at(0)).into());
            }
        }
    }
}

impl Puzzle for PackedPasyans {
    type Move = Move;

    fn move_cost(&self) -> i32 {
        1
    }

    fn moves(&self, moves: &mut Vec<Move>) {
        let piles = self.columns.iter().enumerate().map(|(index, column)| (Column.at(index), column));
        for (from, &pile) in piles.chain([(Cell.at(0), &self.cell[0])]) {
            if !pile.is_empty() && !is_closed(pile) {
                self.add_moves_from(from, pile, moves);
            }
        }
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        played(chosen);
        let Some(transfer) = chosen.transfer() else { return };
        let (from, to) = (*self.pile(transfer.from), *self.pile(transfer.to));
        *self.pile(transfer.from) = from.without(transfer.count());
        *self.pile(transfer.to) = to.with(from, transfer.count());
    }

    fn is_won(&self) -> bool {
        let is_done =
            |&column: &Stack| column.is_empty() || is_closed(column) || is_one_run_of(column, NUMBERS_IN_A_RUN);
        self.cell[0].is_empty() && self.columns.iter().all(is_done)
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        key.extend(self.key().into_iter().flat_map(u64::to_le_bytes));
    }

    fn fingerprint(&self, _: &mut Vec<u8>) -> u64 {
        Stack::fingerprint(&self.columns, &[])
    }

    fn estimate(&self) -> i32 {
        let mut sum = cost::CARD_IN_CELL * self.cell[0].len() as i32;
        for &column in self.columns.iter().filter(|column| !column.is_empty()) {
            let base = column.leading(column.len());
            let may_stay = base <= LAST_FACE || base >= BLACK_TEN;
            sum += cost::BREAK * column.breaks(fits) + if may_stay { cost::GOOD_BASE } else { cost::BAD_BASE };
        }
        sum
    }

    fn queue(&self, depth: usize) -> usize {
        best_first::queue_by_depth(depth)
    }
}
