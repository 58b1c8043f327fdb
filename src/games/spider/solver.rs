//! Spider for the best-first search, with a queue for each deal from the stock.

use super::rules::{COLUMNS, WHOLE_SUIT};
use crate::engine::{
    patience::{
        Board, Move, PileId, Verdict,
        solving::tableau::{Pip, Tableau, between_columns},
    },
    search::{
        self, Budget,
        best_first::{Puzzle, Seeker},
    },
};

/// What the estimate charges.
mod cost {
    pub(super) const FACE_DOWN: i32 = 21;
    /// For a card on one that is not the next higher, and more if that one is lower.
    pub(super) const BREAK: i32 = 22;
    pub(super) const ON_LOWER: i32 = 9;
    pub(super) const OTHER_SUIT: i32 = 65;
    pub(super) const COLUMN_IN_USE: i32 = 23;
    pub(super) const BASE_NOT_KING: i32 = 2;
    pub(super) const SUIT_NOT_GONE: i32 = 87;
    pub(super) const MOVE: i32 = 0;
}

#[derive(Clone)]
struct PackedSpider<'a> {
    columns: Tableau<104, COLUMNS>,
    /// The last is dealt first.
    stock: &'a [Pip],
    /// It splits a run of one suit only to make a longer one, or to fill a column before a deal.
    is_choosy: bool,
}

pub(super) fn solve(board: &Board, budget: &mut Budget) -> Verdict {
    let stock: Vec<Pip> = board.cards(PileId::STOCK).iter().map(|card| Pip::of(card.face)).collect();
    let choosy = PackedSpider { columns: Tableau::of(board, column_cost), stock: &stock, is_choosy: true };
    match Seeker::UNBOUNDED.decide(&choosy, &PackedSpider { is_choosy: false, ..choosy.clone() }, budget) {
        Verdict::Winnable(line) => Verdict::Winnable(search::shorten(&choosy, line)),
        other => other,
    }
}

fn column_cost(cards: &[Pip], face_down: usize) -> i32 {
    let Some(base) = cards.first() else { return 0 };
    let mut sum =
        cost::COLUMN_IN_USE + cost::BASE_NOT_KING * i32::from(base.rank() != 13) + cost::FACE_DOWN * face_down as i32;

    for pair in cards.windows(2) {
        let (parent, card) = (pair[0], pair[1]);
        if card.rank() + 1 != parent.rank() {
            sum += cost::BREAK + cost::ON_LOWER * i32::from(card.rank() > parent.rank());
        } else if card.suit() != parent.suit() {
            sum += cost::OTHER_SUIT;
        }
    }
    sum
}

impl PackedSpider<'_> {
    fn run(&self, column: usize) -> &[Pip] {
        self.columns.run(column, Pip::follows_suit_on)
    }

    /// Also refreshes the column.
    fn clear_whole_suits(&mut self, column: usize) {
        self.columns.refresh(column, column_cost);
        while self.columns.top(column).rank() == 1 && self.run(column).len() == WHOLE_SUIT {
            self.columns.remove(column, WHOLE_SUIT);
            self.columns.refresh(column, column_cost);
        }
    }

    fn to_empty_column(&self, from: usize, to: usize, moves: &mut Vec<Move>) {
        let (run, length) = (self.run(from).len(), self.columns.column(from).len());
        // While the stock lasts, each column has its own cards to come.
        if run > 0 && (run < length || !self.stock.is_empty()) {
            moves.push(between_columns(from, to, run));
        }
        let parts = match (self.is_choosy, self.stock.is_empty()) {
            (false, _) => run,
            (true, false) if run == length => run.min(2),
            (true, _) => 0,
        };
        moves.extend((1..parts).map(|count| between_columns(from, to, count)));
    }
}

impl Puzzle for PackedSpider<'_> {
    type Move = Move;

    fn move_cost(&self) -> i32 {
        cost::MOVE
    }

    fn moves(&self, moves: &mut Vec<Move>) {
        let tops = self.columns.tops();
        let runs: [usize; COLUMNS] = std::array::from_fn(|column| self.run(column).len());
        let first_empty = tops.iter().position(|&top| top == Pip::NONE);
        for (to, &parent) in tops.iter().enumerate() {
            for (from, &top) in tops.iter().enumerate().filter(|&(from, _)| runs[from] > 0) {
                let count = usize::from(parent.rank().saturating_sub(top.rank()));
                if parent == Pip::NONE && (Some(to) == first_empty || !(self.is_choosy || self.stock.is_empty())) {
                    self.to_empty_column(from, to, moves);
                } else if (1..=runs[from]).contains(&count) {
                    let makes_longer_run = top.suit() == parent.suit() && runs[to] + count > runs[from];
                    if count == runs[from] || makes_longer_run || !self.is_choosy {
                        moves.push(between_columns(from, to, count));
                    }
                }
            }
        }
        if !self.stock.is_empty() && (first_empty.is_none() || self.columns.card_count() < COLUMNS) {
            moves.push(Move::DRAW);
        }
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        played(chosen);
        if let Move::Transfer(transfer) = chosen {
            let (from, to) = (transfer.from.index(), transfer.to.index());
            self.columns.transfer(from, to, transfer.count());
            self.clear_whole_suits(from);
            self.clear_whole_suits(to);
            return;
        }
        for column in 0..COLUMNS {
            let Some((&card, rest)) = self.stock.split_last() else { break };
            self.stock = rest;
            self.columns.push(column, card);
            self.clear_whole_suits(column);
        }
    }

    fn is_won(&self) -> bool {
        self.columns.card_count() == 0 && self.stock.is_empty()
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        self.columns.write_key(key, !self.stock.is_empty());
        key.push(self.stock.len() as u8);
    }

    fn fingerprint(&self, _: &mut Vec<u8>) -> u64 {
        if self.stock.is_empty() { self.columns.hash() } else { self.columns.hash_in_order() ^ self.stock.len() as u64 }
    }

    fn estimate(&self) -> i32 {
        self.columns.cost() + cost::SUIT_NOT_GONE * ((self.columns.card_count() + self.stock.len()) / WHOLE_SUIT) as i32
    }

    fn queue(&self, _: usize) -> usize {
        self.stock.len().div_ceil(COLUMNS)
    }
}
