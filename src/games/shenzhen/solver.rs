//! Shenzhen, on a compact copy of the game.

use super::{
    cost,
    rules::{NUMBERS, Shenzhen},
};
use crate::engine::{
    cards::{Dragon, Face},
    patience::{
        Action, Board, Move, PileId,
        PileKind::{Cell, Column, Foundation},
        PositionOf, Rules, Transfer, Verdict,
        solving::{
            stack::{self, Stack},
            tableau,
        },
    },
    search::{
        Budget,
        best_first::{self, Puzzle},
        each_bit,
    },
};

/// A number's code is ten times its suit plus its rank. The dragons take the tens between, and the flower the last code.
const DRAGONS: [u8; 3] = [10, 20, 30];
const FLOWER: u8 = 31;
const CODES: usize = 32;
const CLOSED: Stack = Stack::of(FLOWER);
/// From a 9 to a 2, since a 1 goes up at once.
const LONGEST_RUN: usize = 8;

#[derive(Clone)]
struct PackedShenzhen {
    columns: [Stack; 8],
    /// One that has collected its dragons holds the flower's code, which fits nowhere.
    cells: [Stack; 3],
    /// By suit.
    heights: [u8; 3],
    /// Runs are parted only to some end, which loses a win now and then.
    is_choosy: bool,
}

/// Where cards can go. A set of columns has a bit for each.
struct Places {
    /// By a card's code, the columns on whose last card it fits.
    columns_for: [u8; CODES],
    /// Only the first, since the others are no different.
    empty_column: u8,
    empty_cell: Option<usize>,
}

/// `None` leaves a position with a very long column to the general solver.
pub(super) fn solve(board: &Board, budget: &mut Budget) -> Option<Verdict> {
    let mut complete = PackedShenzhen {
        columns: Stack::all_of(board, Column, code, fits, LONGEST_RUN)?,
        cells: Stack::all_of(board, Cell, code, fits, 1)?,
        heights: [0; 3],
        is_choosy: false,
    };
    for cell in board.piles_of(Cell).filter(|&cell| Shenzhen.is_closed(board, cell)) {
        complete.cells[cell.index()] = CLOSED;
    }
    for top in board.piles_of(Foundation).filter_map(|pile| board.top(pile)).map(code) {
        complete.heights[suit(top)] = rank(top);
    }
    let mut line = Vec::new();
    complete.send_up_safe_cards(|played| line.push(played));
    if !complete.is_won() {
        match stack::solve(&PackedShenzhen { is_choosy: true, ..complete }, &complete, PackedShenzhen::key, budget) {
            Verdict::Winnable(rest) => line.extend(rest),
            other => return Some(other),
        }
    }
    tableau::choose_foundations(PositionOf::copy_of(&Shenzhen, board), &mut line);
    Some(Verdict::Winnable(line))
}

fn code(face: Face) -> u8 {
    match face {
        Face::Tile(rank, suit) => 10 * suit as u8 + rank.get(),
        Face::Dragon(dragon) => DRAGONS[dragon as usize],
        _ => FLOWER,
    }
}

/// 0 for all but the numbers.
fn rank(card: u8) -> u8 {
    if card == FLOWER { 0 } else { card % 10 }
}

fn suit(card: u8) -> usize {
    usize::from(card / 10)
}

fn fits(card: u8, parent: u8) -> bool {
    rank(card) != 0 && rank(card) + 1 == rank(parent) && card + 1 != parent
}

impl PackedShenzhen {
    fn key(&self) -> stack::StackKey {
        Stack::key(self.columns, self.cells)
    }

    fn pile(&mut self, pile: PileId) -> &mut Stack {
        if pile.kind == Cell { &mut self.cells[pile.index()] } else { &mut self.columns[pile.index()] }
    }

    /// The columns and cells that have a card to move.
    fn sources(&self) -> impl Iterator<Item = (PileId, Stack)> {
        let columns = self.columns.iter().enumerate().map(|(index, &column)| (Column.at(index), column));
        let cells = self.cells.iter().enumerate().map(|(index, &cell)| (Cell.at(index), cell));
        columns.chain(cells).filter(|&(_, pile)| !pile.is_empty() && pile != CLOSED)
    }

    fn goes_up(&self, card: u8) -> bool {
        rank(card) != 0 && self.heights[suit(card)] + 1 == rank(card)
    }

    fn take(&mut self, from: PileId, count: usize) {
        let rest = self.pile(from).without(count);
        *self.pile(from) = if rest.top() == FLOWER { rest.without(1) } else { rest };
    }

    fn send_up(&mut self, from: PileId) {
        let card = self.pile(from).top();
        self.heights[suit(card)] += 1;
        self.take(from, 1);
    }

    /// A safe card can be a parent only to cards that could go up themselves, and nothing comes back down.
    fn send_up_safe_cards(&mut self, mut played: impl FnMut(Move)) {
        loop {
            let safe_rank = (self.heights.into_iter().min().unwrap_or(0) + 1).max(2);
            let is_safe = |card| rank(card) <= safe_rank && self.goes_up(card);
            let Some((from, _)) = self.sources().find(|(_, pile)| is_safe(pile.top())) else { return };
            self.send_up(from);
            played(tableau::up_from(from));
        }
    }

    /// Where these dragons would go, if they can be collected.
    fn collecting_cell(&self, dragon: u8) -> Option<usize> {
        let showing = self.columns.iter().chain(&self.cells).filter(|pile| pile.top() == dragon).count();
        if showing < 4 {
            return None;
        }
        self.cells.iter().position(|cell| cell.is_empty() || cell.top() == dragon)
    }

    fn collect(&mut self, dragon: u8) {
        let Some(cell) = self.collecting_cell(dragon) else { return };
        for (from, _) in self.clone().sources().filter(|(_, pile)| pile.top() == dragon) {
            self.take(from, 1);
        }
        self.cells[cell] = CLOSED;
    }

    fn places(&self) -> Places {
        let mut columns_for = [0; CODES];
        for (index, column) in self.columns.iter().enumerate() {
            let top = column.top();
            if rank(top) > 1 {
                for other_suit in (0..3).filter(|&other| other != suit(top)) {
                    columns_for[10 * other_suit + usize::from(rank(top) - 1)] |= 1 << index;
                }
            }
        }
        Places {
            columns_for,
            empty_column: self.columns.iter().position(|column| column.is_empty()).map_or(0, |index| 1 << index),
            empty_cell: self.cells.iter().position(|cell| cell.is_empty()),
        }
    }

    fn add_moves_from(&self, from: PileId, pile: Stack, places: &Places, moves: &mut Vec<Move>) {
        if self.goes_up(pile.top()) {
            moves.push(tableau::up_from(from));
        }
        let run = pile.run(fits);
        for count in 1..=run {
            if self.is_choosy && count < run && !self.goes_up(pile.leading(count + 1)) {
                continue;
            }
            let (card, only_shifts) = (pile.leading(count), from.kind == Column && count == pile.len());
            let columns = places.columns_for[usize::from(card)] | if only_shifts { 0 } else { places.empty_column };
            for to in each_bit(columns.into()) {
                moves.push(Transfer::new(from, Column.at(to), count).into());
            }
            if count == 1
                && from.kind == Column
                && let Some(to) = places.empty_cell
            {
                moves.push(Transfer::one(from, Cell.at(to)).into());
            }
        }
    }
}

impl Puzzle for PackedShenzhen {
    type Move = Move;

    fn move_cost(&self) -> i32 {
        1
    }

    fn moves(&self, moves: &mut Vec<Move>) {
        for dragon in Dragon::ALL {
            if self.collecting_cell(DRAGONS[dragon as usize]).is_some() {
                moves.push(Move::Action(Action::Collect(dragon)));
            }
        }
        let places = self.places();
        for (from, pile) in self.sources() {
            self.add_moves_from(from, pile, &places, moves);
        }
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        played(chosen);
        match chosen {
            Move::Action(Action::Collect(dragon)) => self.collect(DRAGONS[dragon as usize]),
            Move::Action(_) => {}
            Move::Transfer(transfer) if transfer.to.kind == Foundation => self.send_up(transfer.from),
            Move::Transfer(transfer) => {
                let (from, to) = (*self.pile(transfer.from), *self.pile(transfer.to));
                *self.pile(transfer.to) = to.with(from, transfer.count());
                self.take(transfer.from, transfer.count());
                // Only the card just uncovered can have become safe.
                let uncovered = self.pile(transfer.from).top();
                if !self.goes_up(uncovered) {
                    return;
                }
            }
        }
        self.send_up_safe_cards(played);
    }

    fn is_won(&self) -> bool {
        self.heights == [9; 3] && self.cells == [CLOSED; 3]
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        key.extend(self.key().into_iter().flat_map(u64::to_le_bytes));
    }

    fn fingerprint(&self, _: &mut Vec<u8>) -> u64 {
        Stack::fingerprint(&self.columns, &self.cells)
    }

    fn estimate(&self) -> i32 {
        const DRAGON_RANK: u8 = 10;
        let mut sum = cost::NUMBER_NOT_UP * (NUMBERS as i32 - i32::from(self.heights.iter().sum::<u8>()));
        for cell in self.cells.into_iter().filter(|&cell| cell != CLOSED) {
            sum += cost::DRAGONS_AT_LARGE + cost::CARD_IN_CELL * i32::from(!cell.is_empty());
        }
        for column in self.columns.into_iter().filter(|column| !column.is_empty()) {
            sum += cost::COLUMN_IN_USE;
            let (mut lowest, mut parent) = (u8::MAX, 0);
            for count in (1..=column.len()).rev() {
                let card = column.leading(count);
                let height = if rank(card) == 0 { DRAGON_RANK } else { rank(card) };
                sum += cost::BREAK * i32::from(parent != 0 && !fits(card, parent));
                sum += cost::ON_A_LOWER_CARD * i32::from(height > lowest);
                lowest = lowest.min(height);
                parent = card;
            }
        }
        sum
    }

    fn queue(&self, depth: usize) -> usize {
        best_first::queue_by_depth(depth)
    }
}
