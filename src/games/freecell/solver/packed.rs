//! A position in a few words, blind to the order of columns and cells.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{
    super::rules::{COLUMNS, MOST_CELLS},
    card::{self, Code, CodeSet, SuitHeights, each_card},
    strata::{Headway, Strata},
    weights::FreeCellWeights,
};
use crate::engine::{
    patience::{
        PileId,
        PileKind::{Cell, Column, Foundation},
        Transfer,
    },
    search::best_first::{Crowding, MovePreview, Puzzle},
};

/// The places that a card can have, as digits of the key. A card that has gone up, or that still lies on one that it
/// does not fit, has 0. One on a parent has 1 or 2, by the parent's suit.
const IN_CELL: u32 = 3;
const FIRST_IN_COLUMN: u32 = 4;
const PLACES: u32 = 5;
/// A suit's word of the key has a digit for each rank from 2, and above those its foundation's height. An Ace needs
/// none, since it goes up as soon as it can move.
const DIGIT_OF_RANK: [u32; 16] = {
    let mut digits = [0; 16];
    let mut rank = 2;
    while rank <= 14 {
        digits[rank] = PLACES.pow(rank as u32 - 2);
        rank += 1;
    }
    digits
};
const DIGIT_OF_HEIGHT: u32 = DIGIT_OF_RANK[14];

#[derive(Clone)]
pub(super) struct PackedFreeCell<'a> {
    strata: &'a Strata,
    weights: &'a FreeCellWeights,
    /// The uncovered run of each column.
    runs: [CodeSet; COLUMNS],
    headway: Headway,
    cells: [Code; MOST_CELLS],
    /// These two are counted from the start of the search.
    key: [u32; 4],
    cost: i32,
    /// The cards that lie beneath the uncovered runs.
    buried: CodeSet,
    /// The cards that can go up next, and those of them that safely can.
    wanted: CodeSet,
    safe: CodeSet,
    cells_in_use: u8,
    columns_in_use: u8,
}

fn place_on(parent: Code) -> u32 {
    1 + parent.suit() as u32 % 2
}

fn length(run: CodeSet) -> usize {
    if run == 0 { 0 } else { Code::highest(run).rank() + 1 - Code::lowest(run).rank() }
}

impl<'a> PackedFreeCell<'a> {
    pub(super) fn new(strata: &'a Strata, weights: &'a FreeCellWeights) -> Self {
        let Strata { cells, start: headway, .. } = *strata;
        let uncovered: [_; COLUMNS] = std::array::from_fn(|column| strata.at(column, headway.depths[column]));
        Self {
            strata,
            weights,
            runs: uncovered.map(|stratum| stratum.run),
            headway,
            cells,
            key: [0; 4],
            cost: 0,
            buried: uncovered.iter().fold(0, |set, stratum| set | stratum.beneath),
            wanted: headway.heights.wanted(),
            safe: headway.heights.safe(),
            cells_in_use: cells.iter().filter(|&&card| card != Code::NONE).count() as u8,
            columns_in_use: uncovered.iter().filter(|stratum| stratum.run != 0).count() as u8,
        }
    }

    pub(super) fn weighed_by(&self, weights: &'a FreeCellWeights) -> Self {
        Self { weights, cost: 0, ..self.clone() }
    }

    /// Equal only for equal positions of one search.
    pub(super) fn exact_key(&self) -> [u32; 4] {
        self.key
    }

    pub(super) fn play_safe_cards(&mut self, mut played: impl FnMut(Transfer)) {
        while let Some(up) = self.safe_transfer() {
            self.make(up);
            played(up);
        }
    }

    /// A transfer to a foundation names that of the card's suit.
    fn safe_transfer(&self) -> Option<Transfer> {
        if self.safe & !self.buried == 0 {
            return None;
        }
        let up = |from: PileId, card: Code| Some(Transfer::one(from, Foundation.at(card.suit())));
        for (column, &run) in self.runs.iter().enumerate() {
            if run & run.wrapping_neg() & self.safe != 0 {
                return up(Column.at(column), Code::lowest(run));
            }
        }
        let cell = self.cells.iter().position(|card| card.bit() & self.safe != 0)?;
        up(Cell.at(cell), self.cells[cell])
    }

    fn make(&mut self, transfer: Transfer) {
        let (from, to) = (transfer.from.index(), transfer.to.index());
        let (cards, old_place) =
            if transfer.from.kind == Cell { self.take_from_cell(from) } else { self.lift(from, transfer.count()) };
        let head = Code::highest(cards);
        let new_place = match transfer.to.kind {
            Column => self.lay(to, cards),
            Cell => {
                self.cells[to] = head;
                self.cells_in_use += 1;
                self.cost += self.cost_in_cell(head);
                IN_CELL
            }
            _ => {
                self.headway.heights.0[head.suit()] += 1;
                self.wanted ^= cards | cards << 4;
                self.safe = self.headway.heights.safe();
                self.key[head.suit()] = self.key[head.suit()].wrapping_add(DIGIT_OF_HEIGHT);
                self.cost -= self.weights.card;
                0
            }
        };
        let change = new_place.wrapping_sub(old_place).wrapping_mul(DIGIT_OF_RANK[head.rank()]);
        self.key[head.suit()] = self.key[head.suit()].wrapping_add(change);
    }

    /// This and `lift` give the cards, and the place that the first of them had.
    fn take_from_cell(&mut self, cell: usize) -> (CodeSet, u32) {
        let card = std::mem::replace(&mut self.cells[cell], Code::NONE);
        self.cells_in_use -= 1;
        self.cost -= self.cost_in_cell(card);
        (card.bit(), IN_CELL)
    }

    fn end_of(&self, column: usize, count: usize) -> CodeSet {
        let run = self.runs[column];
        run & card::up_to_rank(Code::lowest(run).rank() + count - 1)
    }

    fn lift(&mut self, column: usize, count: usize) -> (CodeSet, u32) {
        let (run, depth) = (self.runs[column], self.headway.depths[column]);
        let cards = self.end_of(column, count);
        let head = Code::highest(cards);
        self.cost -= self.cost_in(column, cards);
        self.runs[column] = run ^ cards;
        if cards != run {
            return (cards, place_on(Code::lowest(run ^ cards)));
        }
        if depth == 0 {
            self.cost -= self.cost_as_base(head);
            self.columns_in_use -= 1;
            return (cards, FIRST_IN_COLUMN);
        }
        self.cost -= self.weights.break_in_run;
        self.headway.depths[column] = depth - 1;
        self.runs[column] = self.strata.at(column, depth - 1).run;
        self.buried ^= self.runs[column];
        (cards, 0)
    }

    /// Gives the place that the first of the cards now has.
    fn lay(&mut self, column: usize, cards: CodeSet) -> u32 {
        let run = self.runs[column];
        self.runs[column] = run | cards;
        self.cost += self.cost_in(column, cards);
        if run != 0 {
            return place_on(Code::lowest(run));
        }
        self.cost += self.cost_as_base(Code::highest(cards));
        self.columns_in_use += 1;
        FIRST_IN_COLUMN
    }

    /// What cards of a column's uncovered run cost for all that lies beneath that.
    fn cost_in(&self, column: usize, cards: CodeSet) -> i32 {
        let lowest = i32::from(self.strata.at(column, self.headway.depths[column]).lowest_beneath);
        // Only those above that rank are charged for, and a run has each rank between its ends.
        let (top, head) = (Code::lowest(cards).rank() as i32 - lowest, Code::highest(cards).rank() as i32 - lowest);
        let count = (head + 1 - top.max(1)).max(0);
        count * self.weights.over_lower + self.weights.height * count * (head + top.max(1)) / 2
    }

    /// What so many cards of a column's uncovered run cost for the wanted cards beneath that.
    fn cost_of_covering(&self, column: usize, count: usize) -> i32 {
        let covered = self.strata.at(column, self.headway.depths[column]).beneath & self.wanted;
        self.weights.over_wanted * count as i32 * covered.count_ones() as i32
    }

    fn cost_in_cell(&self, card: Code) -> i32 {
        self.weights.card_in_cell + self.weights.rank_in_cell * card.rank() as i32
    }

    fn cost_of_no_cell(&self, cells_in_use: u8) -> i32 {
        self.weights.no_cell_free * i32::from(usize::from(cells_in_use) == self.strata.cell_count)
    }

    fn cost_as_base(&self, card: Code) -> i32 {
        let weights = self.weights;
        weights.column_in_use + weights.low_base * (13 - card.rank() as i32)
    }

    fn cards_over_wanted(&self) -> usize {
        let strata = self.strata;
        let over = |card: Code| {
            let origin = strata.origins[card.index()];
            let column = usize::from(origin.column);
            let buried_over = strata.at(column, self.headway.depths[column]).count_beneath - origin.cards_beneath - 1;
            usize::from(buried_over) + length(self.runs[column])
        };
        each_card(self.wanted & self.buried).map(over).sum()
    }
}

impl Puzzle for PackedFreeCell<'_> {
    type Move = Transfer;

    fn move_cost(&self) -> i32 {
        self.weights.a_move
    }

    /// Part of a run goes to an empty column only one card at a time, and by way of a cell if one is free.
    fn moves(&self, moves: &mut Vec<Transfer>) {
        let cells = &self.cells[..self.strata.cell_count];
        let free_cell = cells.iter().position(|&card| card == Code::NONE);
        let empty_column = self.runs.iter().position(|&run| run == 0);
        let most = (cells.len() - usize::from(self.cells_in_use) + 1) << (COLUMNS - usize::from(self.columns_in_use));
        let (mut tops, mut column_of) = (0, [0_u8; 64]);
        for (&run, column) in self.runs.iter().zip(0..) {
            let top = run & run.wrapping_neg();
            tops |= top;
            column_of[Code::lowest(top).index()] = column;
        }
        let fitting = card::children(tops);
        let parents =
            |card: Code| each_card(tops & card.parents()).map(|top| Column.at(usize::from(column_of[top.index()])));

        for (cell, &card) in cells.iter().enumerate().filter(|(_, card)| **card != Code::NONE) {
            let from = Cell.at(cell);
            if self.wanted & card.bit() != 0 {
                moves.push(Transfer::one(from, Foundation.at(card.suit())));
            }
            if fitting & card.bit() != 0 {
                for to in parents(card) {
                    moves.push(Transfer::one(from, to));
                }
            }
            if let Some(to) = empty_column {
                moves.push(Transfer::one(from, Column.at(to)));
            }
        }
        for (column, &run) in self.runs.iter().enumerate().filter(|(_, run)| **run != 0) {
            let (from, top) = (Column.at(column), Code::lowest(run));
            if self.wanted & top.bit() != 0 {
                moves.push(Transfer::one(from, Foundation.at(top.suit())));
            }
            for card in each_card(run & fitting) {
                let count = card.rank() + 1 - top.rank();
                if count <= most {
                    for to in parents(card) {
                        moves.push(Transfer::new(from, to, count));
                    }
                }
            }
            if let Some(to) = empty_column {
                let (count, lies_on_others) = (length(run), self.headway.depths[column] > 0);
                if count > 1 && count <= most / 2 && lies_on_others {
                    moves.push(Transfer::new(from, Column.at(to), count));
                }
                if (count == 1 && lies_on_others) || (count > 1 && free_cell.is_none()) {
                    moves.push(Transfer::one(from, Column.at(to)));
                }
            }
            if let Some(cell) = free_cell {
                moves.push(Transfer::one(from, Cell.at(cell)));
            }
        }
    }

    fn play(&mut self, chosen: Transfer, mut played: impl FnMut(Transfer)) {
        self.make(chosen);
        played(chosen);
        self.play_safe_cards(played);
    }

    fn is_won(&self) -> bool {
        self.headway.heights == SuitHeights::FULL
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        key.extend(self.key.iter().flat_map(|word| word.to_le_bytes()));
    }

    fn fingerprint(&self, _: &mut Vec<u8>) -> u64 {
        FxBuildHasher.hash_one(self.key)
    }

    fn estimate(&self) -> i32 {
        self.cost + self.cost_of_no_cell(self.cells_in_use) + self.weights.over_wanted * self.cards_over_wanted() as i32
    }

    fn foresee(&self, transfer: Transfer) -> Option<MovePreview> {
        let (from, to) = (transfer.from.index(), transfer.to.index());
        let (mut change, mut cells_in_use, mut stays_in_area) = (0, self.cells_in_use, true);
        let cards = if transfer.from.kind == Cell {
            change -= self.cost_in_cell(self.cells[from]);
            cells_in_use -= 1;
            self.cells[from].bit()
        } else {
            let (cards, depth) = (self.end_of(from, transfer.count()), self.headway.depths[from]);
            let mut left = self.runs[from] ^ cards;
            change -= self.cost_in(from, cards) + self.cost_of_covering(from, transfer.count());
            if left == 0 && depth == 0 {
                change -= self.cost_as_base(Code::highest(cards));
            } else if left == 0 {
                change -= self.weights.break_in_run;
                stays_in_area = false;
                left = self.strata.at(from, depth - 1).run;
            }
            if left & self.safe != 0 {
                return None;
            }
            cards
        };
        match transfer.to.kind {
            Column if self.runs[to] == 0 => change += self.cost_as_base(Code::highest(cards)),
            Column => change += self.cost_in(to, cards) + self.cost_of_covering(to, transfer.count()),
            Cell => {
                change += self.cost_in_cell(Code::highest(cards));
                cells_in_use += 1;
            }
            _ => return None,
        }
        change += self.cost_of_no_cell(cells_in_use) - self.cost_of_no_cell(self.cells_in_use);
        Some(MovePreview { change, stays_in_area })
    }

    fn crowding(&self) -> Option<Crowding> {
        Some(Crowding { area: FxBuildHasher.hash_one(self.headway), cost: self.weights.crowding })
    }

    fn queue(&self, _: usize) -> usize {
        self.headway.depths.into_iter().map(usize::from).sum()
    }
}
