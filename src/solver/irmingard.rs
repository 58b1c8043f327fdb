//! Irmingard, on a compact copy of the game, with a queue for each deal from the stock.
//!
//! It leaves out moves that rarely help, so it can find wins but never proves a loss.

use super::{
    Budget, Verdict,
    best_first::{self, Puzzle},
};
use crate::{
    cards::Face,
    patience::{
        Move, PileId,
        PileKind::{Column, Foundation},
        Position, Transfer,
        irmingard::Irmingard,
    },
};

const COLUMNS: usize = 9;
/// More than play can pile up; a longer written column goes to the general solver.
const DEEPEST: usize = 32;

/// A card is its rank times 4 plus its suit, with the suit's lowest bit for its colour.
#[derive(Clone)]
struct Table<'a> {
    columns: [[u8; DEEPEST]; COLUMNS],
    lengths: [u8; COLUMNS],
    face_down: [u8; COLUMNS],
    /// The top card of each foundation, or 0.
    foundations: [u8; 8],
    /// In the order that it is dealt.
    stock: &'a [u8],
}

fn code(face: Face) -> u8 {
    match face {
        Face::Standard(rank, suit) => rank.get() * 4 + [0, 1, 3, 2][suit as usize % 4],
        _ => 0,
    }
}

fn fits(card: u8, parent: u8) -> bool {
    card / 4 + 1 == parent / 4 && (card ^ parent) & 1 == 1
}

/// `None` leaves the position to the general solver: it is another game, or has few enough moves to try them all.
pub(crate) fn solve(position: &Position, budget: &mut Budget) -> Option<Verdict> {
    position.rules_as::<Irmingard>()?;
    let board = position.board();
    let stock: Vec<u8> = board.cards(PileId::STOCK).iter().rev().map(|card| code(card.face)).collect();
    let mut table = Table {
        columns: [[0; DEEPEST]; COLUMNS],
        lengths: [0; COLUMNS],
        face_down: std::array::from_fn(|column| board.face_down(Column.at(column)) as u8),
        foundations: std::array::from_fn(|index| board.top(Foundation.at(index)).map_or(0, code)),
        stock: &stock,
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
    Some(best_first::lossy(&table, budget).verdict).filter(|verdict| *verdict != Verdict::Unwinnable)
}

impl Table<'_> {
    fn column(&self, column: usize) -> &[u8] {
        &self.columns[column][..usize::from(self.lengths[column])]
    }

    fn push(&mut self, column: usize, card: u8) {
        self.columns[column][usize::from(self.lengths[column])] = card;
        self.lengths[column] += 1;
    }

    fn foundation_for(&self, card: u8) -> Option<usize> {
        self.foundations.iter().position(|&top| if card < 8 { top == 0 } else { top + 4 == card })
    }

    /// The columns that take `count` cards led by `card`, with room kept for the deals to come.
    fn landings(&self, card: u8, count: usize) -> impl Iterator<Item = usize> {
        (0..COLUMNS).filter(move |&to| {
            let column = self.column(to);
            column.last().map_or(card / 4 == 13, |&top| fits(card, top))
                && column.len() + count + self.stock.len().div_ceil(COLUMNS) <= DEEPEST
        })
    }

    fn transfer(&mut self, transfer: Transfer) {
        let (from, to) = (transfer.from.index(), transfer.to.index());
        if transfer.from.kind == Foundation {
            let card = self.foundations[from];
            self.foundations[from] = if card < 8 { 0 } else { card - 4 };
            return self.push(to, card);
        }
        self.lengths[from] -= transfer.count() as u8;
        let start = usize::from(self.lengths[from]);
        if transfer.to.kind == Foundation {
            self.foundations[to] = self.columns[from][start];
        } else {
            (start..start + transfer.count()).for_each(|depth| self.push(to, self.columns[from][depth]));
        }
        self.face_down[from] = self.face_down[from].min(self.lengths[from].saturating_sub(1));
    }

    /// A card whose rank below is up on every foundation. Before the last deal even that can matter,
    /// but seldom enough for a search that only looks for wins.
    fn safe_transfer(&self) -> Option<Transfer> {
        let lowest = self.foundations.iter().min().map_or(0, |top| top / 4);
        (0..COLUMNS).find_map(|from| {
            let card = *self.column(from).last().filter(|&&card| card / 4 <= lowest + 2)?;
            Some(Transfer::one(Column.at(from), Foundation.at(self.foundation_for(card)?)))
        })
    }
}

impl Puzzle for Table<'_> {
    const MOVE_COST: i32 = 1;

    fn moves(&self, moves: &mut Vec<Move>) {
        for from in 0..COLUMNS {
            let cards = self.column(from);
            moves.extend(
                cards
                    .last()
                    .and_then(|&card| self.foundation_for(card))
                    .map(|to| Move::from(Transfer::one(Column.at(from), Foundation.at(to)))),
            );
            for depth in (usize::from(self.face_down[from])..cards.len()).rev() {
                let (count, on_parent) = (
                    cards.len() - depth,
                    depth > usize::from(self.face_down[from]) && fits(cards[depth], cards[depth - 1]),
                );
                let king_at_home = depth == 0 && cards[0] / 4 == 13;
                if !king_at_home
                    && (!on_parent || !self.stock.is_empty() || self.foundation_for(cards[depth - 1]).is_some())
                {
                    moves.extend(
                        self.landings(cards[depth], count)
                            .map(|to| Move::from(Transfer::new(Column.at(from), Column.at(to), count))),
                    );
                }
                if !on_parent {
                    break;
                }
            }
        }
        let lowest = self.foundations.iter().min().map_or(0, |top| top / 4);
        for (from, &card) in self.foundations.iter().enumerate().filter(|&(_, &card)| card / 4 > lowest + 2) {
            moves.extend(
                self.landings(card, 1).take(1).map(|to| Move::from(Transfer::one(Foundation.at(from), Column.at(to)))),
            );
        }
        moves.extend((!self.stock.is_empty()).then_some(Move::DRAW));
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        played(chosen);
        if let Some(transfer) = chosen.transfer() {
            self.transfer(transfer);
        } else {
            let (dealt, rest) = self.stock.split_at(self.stock.len().min(COLUMNS));
            dealt.iter().enumerate().for_each(|(column, &card)| self.push(column, card));
            self.stock = rest;
        }
        while let Some(transfer) = self.safe_transfer() {
            self.transfer(transfer);
            played(transfer.into());
        }
    }

    fn is_won(&self) -> bool {
        self.foundations.iter().all(|&top| top / 4 == 13)
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        for column in 0..COLUMNS {
            key.extend(self.column(column));
            key.push(128 + self.face_down[column]);
        }
        key.push(self.stock.len() as u8);
    }

    /// Counts the cards in the columns, the breaks in them, and the runs that bury lower cards.
    fn estimate(&self) -> i32 {
        let mut cost = 0;
        for column in 0..COLUMNS {
            let cards = self.column(column);
            cost += 4 * cards.len() as i32 + 6 * i32::from(self.face_down[column]);
            cost += cards.first().map_or(0, |&base| if base / 4 == 13 { 0 } else { 10 });
            let (mut lowest, mut buried) = (14, 0_u64);
            for (depth, &card) in cards.iter().enumerate() {
                if depth > 0 && !fits(card, cards[depth - 1]) {
                    let lower_of_suit = buried & (0x1111_1111_1111_1111 << (card % 4)) & ((1 << card) - 1);
                    cost += 10
                        + 2 * (i32::from(card / 4) - lowest).max(0)
                        + 4 * lower_of_suit.count_ones() as i32
                        + (14 - lowest);
                }
                lowest = lowest.min(i32::from(card / 4));
                buried |= 1 << card;
            }
        }
        cost
    }

    fn queue(&self, _: usize) -> usize {
        12 - self.stock.len().div_ceil(COLUMNS)
    }
}
