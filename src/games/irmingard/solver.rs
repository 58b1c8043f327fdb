//! Irmingard, on a compact copy of the game, with a queue for each deal from the stock.
//!
//! It leaves out moves that rarely help, so it can find wins but never proves a loss.

use super::rules::COLUMNS;
use crate::engine::{
    cards::Face,
    patience::{
        Board, Move, PileId,
        PileKind::{Column, Foundation},
        Transfer, Verdict,
    },
    search::{
        Budget, Sought,
        best_first::{Puzzle, Seeker},
    },
};

/// A search that starts badly seldom recovers, so many short ones win more deals than a long one.
const FIRST_ATTEMPT: usize = 3000;
/// More than play can pile up; a longer written column goes to the general solver.
const DEEPEST: usize = 32;
const ACE: u8 = 1;
const KING: u8 = 13;
/// One bit for each rank of the first suit, in a set with a bit for each card.
const ONE_SUIT: u64 = 0x1111_1111_1111_1111;

/// What the estimate charges.
mod cost {
    pub(super) const MOVE: i32 = 12;
    pub(super) const CARD_IN_COLUMN: i32 = 39;
    pub(super) const FACE_DOWN_CARD: i32 = 43;
    pub(super) const COLUMN_WITHOUT_KING: i32 = 26;
    pub(super) const BREAK: i32 = 27;
    pub(super) const BREAK_ON_BREAK: i32 = 5;
    pub(super) const RANK_ABOVE_BURIED: i32 = 11;
    pub(super) const BURIED_OF_OWN_SUIT: i32 = 10;
    pub(super) const KING_ON_CARDS: i32 = 12;
    pub(super) const VARIATION: i32 = 17;
}

/// A card is its rank times 4 plus its suit, with the suit's lowest bit for its colour.
#[derive(Clone)]
pub(super) struct PackedIrmingard<'a> {
    pub columns: [[u8; DEEPEST]; COLUMNS],
    pub lengths: [u8; COLUMNS],
    pub face_down: [u8; COLUMNS],
    /// The top card of each foundation, or 0.
    pub foundations: [u8; 8],
    /// In the order that it is dealt.
    pub stock: &'a [u8],
    /// Makes some cards dearer to leave out of place, so that each attempt goes another way.
    variation: u64,
}

pub(super) fn code(face: Face) -> u8 {
    match face {
        Face::Standard(rank, suit) => rank.get() * 4 + [0, 1, 3, 2][suit as usize % 4],
        _ => 0,
    }
}

pub(super) fn rank(card: u8) -> u8 {
    card / 4
}

pub(super) fn fits(card: u8, parent: u8) -> bool {
    rank(card) + 1 == rank(parent) && (card ^ parent) & 1 == 1
}

/// `None` leaves the position to the general solver: a column is too long, or there are few enough moves to try them all.
pub(super) fn solve(board: &Board, budget: &mut Budget) -> Option<Verdict> {
    let stock: Vec<u8> = board.cards(PileId::STOCK).iter().rev().map(|card| code(card.face)).collect();
    let table = PackedIrmingard::of(board, &stock)?;
    let mut positions = FIRST_ATTEMPT;
    for attempt in 0..u64::MAX {
        let variation = attempt.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        match Seeker::within(positions).seek_win(&PackedIrmingard { variation, ..table.clone() }, budget) {
            Sought::Win(line) => return Some(Verdict::Winnable(line)),
            Sought::RanDry => return None,
            Sought::OutOfBudget if budget.is_spent() => break,
            Sought::OutOfBudget => positions = positions.saturating_add(positions / 12),
        }
    }
    Some(Verdict::Unknown)
}

impl<'a> PackedIrmingard<'a> {
    /// `None` if a column is too long.
    pub(super) fn of(board: &Board, stock: &'a [u8]) -> Option<Self> {
        let mut table = Self {
            columns: [[0; DEEPEST]; COLUMNS],
            lengths: [0; COLUMNS],
            face_down: std::array::from_fn(|column| board.face_down(Column.at(column)) as u8),
            foundations: std::array::from_fn(|index| board.top(Foundation.at(index)).map_or(0, code)),
            stock,
            variation: 0,
        };
        for column in 0..COLUMNS {
            let cards = board.cards(Column.at(column));
            if cards.len() + stock.len().div_ceil(COLUMNS) > DEEPEST {
                return None;
            }
            for card in cards {
                table.push(column, code(card.face));
            }
        }
        Some(table)
    }

    pub(super) fn column(&self, column: usize) -> &[u8] {
        &self.columns[column][..usize::from(self.lengths[column])]
    }

    fn push(&mut self, column: usize, card: u8) {
        self.columns[column][usize::from(self.lengths[column])] = card;
        self.lengths[column] += 1;
    }

    pub(super) fn foundation_for(&self, card: u8) -> Option<usize> {
        self.foundations.iter().position(|&top| if rank(card) == ACE { top == 0 } else { top + 4 == card })
    }

    /// The columns that take `count` cards led by `card`, with room kept for the deals to come.
    fn landings(&self, card: u8, count: usize) -> impl Iterator<Item = usize> {
        (0..COLUMNS).filter(move |&to| {
            let column = self.column(to);
            column.last().map_or(rank(card) == KING, |&top| fits(card, top))
                && column.len() + count + self.stock.len().div_ceil(COLUMNS) <= DEEPEST
        })
    }

    fn transfer(&mut self, transfer: Transfer) {
        let (from, to) = (transfer.from.index(), transfer.to.index());
        if transfer.from.kind == Foundation {
            let card = self.foundations[from];
            self.foundations[from] = if rank(card) == ACE { 0 } else { card - 4 };
            self.push(to, card);
            return;
        }
        self.lengths[from] -= transfer.count() as u8;
        let start = usize::from(self.lengths[from]);
        if transfer.to.kind == Foundation {
            self.foundations[to] = self.columns[from][start];
        } else {
            for depth in start..start + transfer.count() {
                self.push(to, self.columns[from][depth]);
            }
        }
        self.face_down[from] = self.face_down[from].min(self.lengths[from].saturating_sub(1));
    }

    /// The rank up to which a card is hardly ever needed in a column.
    fn safe_rank(&self) -> u8 {
        self.foundations.iter().min().map_or(0, |&top| rank(top)) + 2
    }

    /// Before the last deal even such a card can matter, but seldom enough for a search that only looks for wins.
    pub(super) fn safe_transfer(&self) -> Option<Transfer> {
        let safe_rank = self.safe_rank();
        (0..COLUMNS).find_map(|from| {
            let card = *self.column(from).last().filter(|&&card| rank(card) <= safe_rank)?;
            Some(Transfer::one(Column.at(from), Foundation.at(self.foundation_for(card)?)))
        })
    }

    /// Counts a column's cards, its breaks, and what each break buries.
    fn cost_of(&self, column: usize) -> i32 {
        let cards = self.column(column);
        let Some(&base) = cards.first() else { return 0 };
        let mut sum = cost::CARD_IN_COLUMN * cards.len() as i32
            + cost::FACE_DOWN_CARD * i32::from(self.face_down[column])
            + cost::COLUMN_WITHOUT_KING * i32::from(rank(base) != KING);
        let (mut buried, mut breaks) = (0_u64, 0);
        for &[under, card] in cards.array_windows() {
            buried |= 1 << under;
            if fits(card, under) {
                continue;
            }
            let lowest = buried.trailing_zeros() as i32 / 4;
            let lower_of_suit = buried & (ONE_SUIT << (card % 4)) & ((1 << card) - 1);
            sum += cost::BREAK
                + cost::BREAK_ON_BREAK * breaks
                + cost::RANK_ABOVE_BURIED * (i32::from(rank(card)) - lowest).max(0)
                + cost::BURIED_OF_OWN_SUIT * lower_of_suit.count_ones() as i32
                + cost::KING_ON_CARDS * i32::from(rank(card) == KING)
                + cost::VARIATION * (self.variation >> card & 3) as i32;
            breaks += 1;
        }
        sum
    }

    fn add_moves_from(&self, from: usize, moves: &mut Vec<Move>) {
        let (cards, face_down) = (self.column(from), usize::from(self.face_down[from]));
        if let Some(to) = cards.last().and_then(|&card| self.foundation_for(card)) {
            moves.push(Transfer::one(Column.at(from), Foundation.at(to)).into());
        }
        for depth in (face_down..cards.len()).rev() {
            let count = cards.len() - depth;
            let is_on_parent = depth > face_down && fits(cards[depth], cards[depth - 1]);
            let is_king_at_foot = depth == 0 && rank(cards[0]) == KING;
            let may_help = !is_on_parent || !self.stock.is_empty() || self.foundation_for(cards[depth - 1]).is_some();
            if may_help && !is_king_at_foot {
                for to in self.landings(cards[depth], count) {
                    moves.push(Transfer::new(Column.at(from), Column.at(to), count).into());
                }
            }
            if !is_on_parent {
                break;
            }
        }
    }
}

impl Puzzle for PackedIrmingard<'_> {
    type Move = Move;

    fn move_cost(&self) -> i32 {
        cost::MOVE
    }

    fn moves(&self, moves: &mut Vec<Move>) {
        for from in 0..COLUMNS {
            self.add_moves_from(from, moves);
        }
        let safe_rank = self.safe_rank();
        for (from, &card) in self.foundations.iter().enumerate() {
            if rank(card) > safe_rank
                && let Some(to) = self.landings(card, 1).next()
            {
                moves.push(Transfer::one(Foundation.at(from), Column.at(to)).into());
            }
        }
        if !self.stock.is_empty() {
            moves.push(Move::DRAW);
        }
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        played(chosen);
        if let Some(transfer) = chosen.transfer() {
            self.transfer(transfer);
        } else {
            let (dealt, rest) = self.stock.split_at(self.stock.len().min(COLUMNS));
            for (column, &card) in dealt.iter().enumerate() {
                self.push(column, card);
            }
            self.stock = rest;
        }
        while let Some(transfer) = self.safe_transfer() {
            self.transfer(transfer);
            played(transfer.into());
        }
    }

    fn is_won(&self) -> bool {
        self.foundations.iter().all(|&top| rank(top) == KING)
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        for column in 0..COLUMNS {
            key.extend(self.column(column));
            key.push(128 + self.face_down[column]);
        }
        key.push(self.stock.len() as u8);
    }

    fn estimate(&self) -> i32 {
        (0..COLUMNS).map(|column| self.cost_of(column)).sum()
    }

    fn queue(&self, _: usize) -> usize {
        const MOST_DEALS: usize = 12;
        MOST_DEALS - self.stock.len().div_ceil(COLUMNS)
    }
}
