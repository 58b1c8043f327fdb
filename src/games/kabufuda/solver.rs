//! Kabufuda, on a compact copy of the game.

use super::{cost, rules::Kabufuda};
use crate::engine::{
    patience::{
        Board, Move, PileId,
        PileKind::{Cell, Column},
        Transfer, Verdict, building,
        solving::stack::{self, Stack},
    },
    search::{
        Budget,
        best_first::{self, Puzzle},
    },
};

const SET: usize = 4;

#[derive(Clone)]
struct PackedKabufuda {
    columns: [Stack; 8],
    cells: [Stack; 4],
    cells_open_at_first: u8,
    /// Equal cards are never parted, which loses a win now and then.
    is_choosy: bool,
}

/// `None` leaves a position with a very long column to the general solver.
pub(super) fn solve(rules: &Kabufuda, board: &Board, budget: &mut Budget) -> Option<Verdict> {
    let complete = PackedKabufuda {
        columns: Stack::all_of(board, Column, building::rank_of, fits, SET)?,
        cells: Stack::all_of(board, Cell, building::rank_of, fits, SET)?,
        cells_open_at_first: rules.cells_open_at_first as u8,
        is_choosy: false,
    };
    Some(stack::solve(&PackedKabufuda { is_choosy: true, ..complete }, &complete, PackedKabufuda::key, budget))
}

fn fits(card: u8, parent: u8) -> bool {
    card == parent
}

fn is_finished(pile: Stack) -> bool {
    pile.len() == SET && pile.run(fits) == SET
}

impl PackedKabufuda {
    fn key(&self) -> stack::StackKey {
        Stack::key(self.columns, self.cells)
    }

    fn pile(&mut self, pile: PileId) -> &mut Stack {
        if pile.kind == Cell { &mut self.cells[pile.index()] } else { &mut self.columns[pile.index()] }
    }

    /// Cells open from the left, so the first empty one is open if any is.
    fn open_cell(&self) -> Option<usize> {
        let cell = self.cells.iter().position(|cell| cell.is_empty())?;
        let finished = self.columns.iter().chain(&self.cells[..cell]).filter(|&&pile| is_finished(pile)).count();
        (cell < usize::from(self.cells_open_at_first) + finished).then_some(cell)
    }

    fn add_moves_from(&self, from: PileId, pile: Stack, open_cell: Option<usize>, moves: &mut Vec<Move>) {
        let (card, run) = (pile.top(), pile.run(fits));
        let empty_column = self.columns.iter().position(|column| column.is_empty());
        let fewest = if self.is_choosy { run } else { 1 };
        for count in fewest..=run {
            let mut add = |to: PileId| moves.push(Transfer::new(from, to, count).into());
            for (to, column) in self.columns.iter().enumerate() {
                let only_shifts = from.kind == Column && count == pile.len();
                if (column.top() == card && Column.at(to) != from) || (Some(to) == empty_column && !only_shifts) {
                    add(Column.at(to));
                }
            }
            let cell = match count {
                1 | SET if from.kind == Column => open_cell,
                3 => self.cells.iter().position(|&cell| cell == Stack::of(card)),
                _ => None,
            };
            if let Some(to) = cell {
                add(Cell.at(to));
            }
        }
    }
}

impl Puzzle for PackedKabufuda {
    type Move = Move;

    fn move_cost(&self) -> i32 {
        1
    }

    fn moves(&self, moves: &mut Vec<Move>) {
        let open_cell = self.open_cell();
        for (kind, piles) in [(Column, &self.columns[..]), (Cell, &self.cells[..])] {
            for (index, &pile) in piles.iter().enumerate() {
                if !pile.is_empty() && !is_finished(pile) {
                    self.add_moves_from(kind.at(index), pile, open_cell, moves);
                }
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
        self.columns.iter().chain(&self.cells).all(|&pile| pile.is_empty() || is_finished(pile))
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        key.extend(self.key().into_iter().flat_map(u64::to_le_bytes));
    }

    fn fingerprint(&self, _: &mut Vec<u8>) -> u64 {
        Stack::fingerprint(&self.columns, &self.cells)
    }

    fn estimate(&self) -> i32 {
        let mut sum = cost::UNFINISHED_CELL * self.cells.iter().filter(|cell| cell.len() == 1).count() as i32;
        for &column in self.columns.iter().filter(|&&column| !column.is_empty() && !is_finished(column)) {
            sum += cost::UNFINISHED_COLUMN + cost::BREAK * column.breaks(fits);
        }
        sum
    }

    fn queue(&self, depth: usize) -> usize {
        best_first::queue_by_depth(depth)
    }
}
