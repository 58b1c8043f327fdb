//! FreeCell for the best-first search, blind to the order of columns and cells.

use super::rules::{COLUMNS, FreeCell};
use crate::engine::{
    patience::{
        Board, Move, PileId,
        PileKind::{Cell, Column, Foundation},
        PositionOf, Transfer, Verdict,
        solving::tableau::{self, Foundations, Pip, Tableau, between_columns, up_from},
    },
    search::{
        self, Budget,
        best_first::{Puzzle, Seeker},
    },
};

/// The positions of the first, greedy search, and of the one for a line that a person is to follow.
const DASH: usize = 700;
const POLISH: usize = 30_000;
const LAST_QUEUE: usize = 30;

/// What the estimate charges.
mod cost {
    pub(super) const CARD: i32 = 5;
    pub(super) const BREAK: i32 = 58;
    pub(super) const ON_LOWER: i32 = 11;
    /// For each rank by which a card is above the lowest one under it.
    pub(super) const HEIGHT: i32 = 1;
    pub(super) const COLUMN_IN_USE: i32 = 67;
    /// For each rank by which a column's first card is below a King.
    pub(super) const LOW_BASE: i32 = 1;
    pub(super) const CARD_IN_CELL: i32 = 69;
    pub(super) const NO_CELL_FREE: i32 = 61;
    pub(super) const MOVE: i32 = 28;
    pub(super) const MOVE_FOR_A_PERSON: i32 = 72;
}

#[derive(Clone)]
struct PackedFreeCell {
    columns: Tableau<52, COLUMNS>,
    cells: [Pip; 4],
    cell_count: u8,
    foundations: Foundations,
    move_cost: u8,
    /// Of what each card lies on, counted from the start of the search.
    hash: u64,
}

pub(super) fn solve(rules: &FreeCell, board: &Board, budget: &mut Budget) -> Verdict {
    let mut cells = [Pip::NONE; 4];
    for cell in board.piles_of(Cell) {
        cells[cell.index()] = board.top(cell).map_or(Pip::NONE, Pip::of);
    }
    let start = PackedFreeCell {
        columns: Tableau::of(board, column_cost),
        cells,
        cell_count: rules.0 as u8,
        foundations: Foundations::of(board),
        move_cost: cost::MOVE as u8,
        hash: 0,
    };
    let foreseeing = |seeker| Seeker { foresee: Some(PackedFreeCell::foresee), ..seeker };
    let verdict = match foreseeing(Seeker::dash(DASH)).seek_win(&start, budget).into_win() {
        Some(line) => Verdict::Winnable(line),
        None => foreseeing(Seeker::UNBOUNDED).decide(&start, &start, budget),
    };
    let mut line = match verdict {
        Verdict::Winnable(line) => line,
        other => return other,
    };
    if budget.wants_short_line {
        let thrifty = PackedFreeCell { move_cost: cost::MOVE_FOR_A_PERSON as u8, ..start.clone() };
        let careful = foreseeing(Seeker::dash(POLISH)).seek_win(&thrifty, budget).into_win();
        line = search::shorten(&start, careful.filter(|careful| careful.len() < line.len()).unwrap_or(line));
    }
    tableau::choose_foundations(PositionOf::copy_of(rules, board), &mut line);
    Verdict::Winnable(line)
}

fn column_cost(cards: &[Pip], _: usize) -> i32 {
    cost_on(&[], cards)
}

/// What it adds to a column to lay these cards on it.
fn cost_on(column: &[Pip], cards: &[Pip]) -> i32 {
    let mut lowest = column.iter().fold(13, |lowest, card| card.rank().min(lowest));
    let (mut parent, mut sum) = (column.last().copied(), 0);
    for &card in cards {
        sum += cost::CARD
            + match parent {
                None => cost::COLUMN_IN_USE + cost::LOW_BASE * (13 - i32::from(card.rank())),
                Some(parent) => {
                    cost::BREAK * i32::from(!card.alternates_on(parent))
                        + cost::ON_LOWER * i32::from(card.rank() > lowest)
                        + cost::HEIGHT * i32::from(card.rank().saturating_sub(lowest))
                }
            };
        parent = Some(card);
        lowest = lowest.min(card.rank());
    }
    sum
}

impl PackedFreeCell {
    /// The cards that stay and those that go.
    fn split(&self, transfer: Transfer) -> (&[Pip], &[Pip]) {
        let from = transfer.from.index();
        let cards = if transfer.from.kind == Cell { &self.cells[from..=from] } else { self.columns.column(from) };
        cards.split_at(cards.len() - transfer.count())
    }

    fn hash_after(&self, transfer: Transfer) -> u64 {
        let (staying, going) = self.split(transfer);
        let card = going[0];
        let place = |pile: PileId, parent: Pip| match pile.kind {
            Column => card.hash_on(parent),
            // No card really lies on itself.
            Cell => card.hash_on(card),
            _ => 0,
        };
        let new_parent = if transfer.to.kind == Column { self.columns.top(transfer.to.index()) } else { Pip::NONE };
        self.hash ^ place(transfer.from, staying.last().copied().unwrap_or_default()) ^ place(transfer.to, new_parent)
    }

    fn cards_in_cells(&self) -> usize {
        self.cells.iter().filter(|&&card| card != Pip::NONE).count()
    }

    fn cost_of_cells(&self, in_use: usize) -> i32 {
        cost::CARD_IN_CELL * in_use as i32 + cost::NO_CELL_FREE * i32::from(in_use == self.cells().len())
    }

    fn cells(&self) -> &[Pip] {
        &self.cells[..usize::from(self.cell_count)]
    }

    /// Whatever could lie on it could go up instead, and so could whatever could lie on those.
    fn is_safe(&self, card: Pip) -> bool {
        let (rank, other_colour) = (card.rank(), self.foundations.of_other_colour(card));
        self.foundations.accept(card)
            && (rank <= other_colour + 1
                || (rank <= other_colour + 2 && rank <= self.foundations.of_twin_suit(card) + 3))
    }

    fn safe_pile(&self) -> Option<PileId> {
        let column = (0..COLUMNS).find(|&column| self.is_safe(self.columns.top(column)));
        column
            .map(|column| Column.at(column))
            .or_else(|| Some(Cell.at(self.cells.iter().position(|&card| self.is_safe(card))?)))
    }

    fn make(&mut self, transfer: Transfer) {
        self.hash = self.hash_after(transfer);
        let (from, to) = (transfer.from.index(), transfer.to.index());
        let card =
            if transfer.from.kind == Cell { std::mem::take(&mut self.cells[from]) } else { self.columns.top(from) };
        match (transfer.from.kind, transfer.to.kind) {
            (Column, Column) => self.columns.transfer(from, to, transfer.count()),
            (_, Column) => self.columns.push(to, card),
            (_, Cell) => self.cells[to] = card,
            _ => self.foundations.0[card.suit()] += 1,
        }
        if transfer.from.kind == Column {
            if transfer.to.kind != Column {
                self.columns.remove(from, 1);
            }
            self.columns.refresh(from, column_cost);
        }
        if transfer.to.kind == Column {
            self.columns.refresh(to, column_cost);
        }
    }
}

impl Puzzle for PackedFreeCell {
    type Move = Move;

    fn move_cost(&self) -> i32 {
        self.move_cost.into()
    }

    /// Part of a run never goes to an empty column: that is the same as its cards going one by one.
    fn moves(&self, moves: &mut Vec<Move>) {
        let tops = self.columns.tops();
        let (free_cell, empty_column) =
            (self.cells().iter().position(|&card| card == Pip::NONE), tops.iter().position(|&top| top == Pip::NONE));
        let empty = |cards: &[Pip]| cards.iter().filter(|&&card| card == Pip::NONE).count();
        let most = (empty(self.cells()) + 1) << empty(&tops);
        let uncovered = tops.iter().fold(0, |set, top| set | top.bit());
        let parents = |card: Pip| {
            let columns = if card.alternating_parents() & uncovered == 0 { 0 } else { COLUMNS };
            (0..columns).filter(move |&to| card.alternates_on(tops[to]))
        };
        for (cell, &card) in self.cells().iter().enumerate().filter(|(_, card)| **card != Pip::NONE) {
            if self.foundations.accept(card) {
                moves.push(up_from(Cell.at(cell)));
            }
            for to in parents(card).chain(empty_column) {
                moves.push(Transfer::one(Cell.at(cell), Column.at(to)).into());
            }
        }
        for (from, &top) in tops.iter().enumerate().filter(|(_, top)| **top != Pip::NONE) {
            let run = self.columns.run(from, Pip::alternates_on);
            if self.foundations.accept(top) {
                moves.push(up_from(Column.at(from)));
            }
            for (&card, count) in run.iter().rev().zip(1..=most) {
                for to in parents(card) {
                    moves.push(between_columns(from, to, count));
                }
            }
            if let Some(to) = empty_column {
                let length = self.columns.column(from).len();
                if run.len() > 1 && run.len() <= most / 2 && run.len() < length {
                    moves.push(between_columns(from, to, run.len()));
                }
                if length > 1 {
                    moves.push(between_columns(from, to, 1));
                }
            }
            if let Some(cell) = free_cell {
                moves.push(Transfer::one(Column.at(from), Cell.at(cell)).into());
            }
        }
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        let mut next = Some(chosen);
        while let Some(Move::Transfer(transfer)) = next {
            self.make(transfer);
            played(transfer.into());
            // Unless a foundation grew, only the card just uncovered can have become safe.
            let safe = match (transfer.from.kind, transfer.to.kind) {
                (_, Foundation) => self.safe_pile(),
                (Column, _) => self.is_safe(self.columns.top(transfer.from.index())).then_some(transfer.from),
                _ => None,
            };
            next = safe.map(up_from);
        }
    }

    fn is_won(&self) -> bool {
        self.foundations.are_full()
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        self.columns.write_key(key, false);
        key.extend(self.foundations.0);
    }

    fn fingerprint(&self, _: &mut Vec<u8>) -> u64 {
        self.hash
    }

    fn estimate(&self) -> i32 {
        self.columns.cost() + self.cost_of_cells(self.cards_in_cells())
    }

    fn queue(&self, depth: usize) -> usize {
        (depth / 4).min(LAST_QUEUE)
    }
}

impl PackedFreeCell {
    fn foresee(&self, chosen: Move) -> Option<(u64, i32)> {
        let transfer = chosen.transfer()?;
        let (staying, going) = self.split(transfer);
        if transfer.to.kind == Foundation || staying.last().is_some_and(|&uncovered| self.is_safe(uncovered)) {
            return None;
        }
        let (mut columns, mut in_cells) = (self.columns.cost(), self.cards_in_cells());
        match transfer.from.kind {
            Cell => in_cells -= 1,
            _ => columns -= cost_on(staying, going),
        }
        match transfer.to.kind {
            Cell => in_cells += 1,
            _ => columns += cost_on(self.columns.column(transfer.to.index()), going),
        }
        Some((self.hash_after(transfer), columns + self.cost_of_cells(in_cells)))
    }
}
