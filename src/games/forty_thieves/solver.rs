//! Forty Thieves for the best-first search, with a queue for each card of the stock.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::rules::{COLUMNS, FortyThieves};
use crate::engine::{
    patience::{
        Board, Move, PileId,
        PileKind::{Column, Foundation},
        PositionOf, Transfer, Verdict,
        solving::tableau::{self, Pip, Tableau, between_columns, up_from},
    },
    search::{
        self, Budget,
        best_first::{Puzzle, Seeker},
    },
};

/// What the estimate charges.
mod cost {
    pub(super) const CARD: i32 = 18;
    pub(super) const BREAK: i32 = 5;
    pub(super) const ON_LOWER_OF_SUIT: i32 = 1;
    pub(super) const COLUMN_IN_USE: i32 = 136;
    /// These three are in sixteenths, for each rank by which the card is below a King.
    pub(super) const LOW_BASE: i32 = 2;
    pub(super) const LOW_UNDER_BREAK: i32 = 60;
    pub(super) const LOW_IN_WASTE: i32 = 86;
    pub(super) const IN_WASTE: i32 = 84;
    /// For a card in the waste above a lower one of its suit, above its twin, and right on a lower card.
    pub(super) const OVER_OWN_SUIT: i32 = 7;
    pub(super) const OVER_TWIN: i32 = 2;
    pub(super) const OVER_LOWER: i32 = 16;
    pub(super) const NO_EMPTY_COLUMN: i32 = 6;
    pub(super) const MOVE: i32 = 3;
}

#[derive(Clone)]
pub(super) struct PackedFortyThieves<Talon> {
    pub columns: Tableau<104, COLUMNS>,
    /// The waste from its buried card, and then the stock as it is drawn.
    pub talon: Talon,
    /// Which of the talon's cards lie on the waste, as bits, and how many have been drawn.
    pub waste: u128,
    pub drawn: u8,
    pub waste_cost: i32,
    /// The heights of each suit's two foundations.
    pub foundations: [[u8; 2]; 4],
    /// It splits a run only to send up the card under the split.
    is_choosy: bool,
}

pub(super) fn start<Talon: AsRef<[Pip]>>(board: &Board, talon: Talon) -> PackedFortyThieves<Talon> {
    let mut start = PackedFortyThieves {
        columns: Tableau::of(board, column_cost),
        talon,
        waste: 0,
        drawn: 0,
        waste_cost: 0,
        foundations: [[0; 2]; 4],
        is_choosy: true,
    };
    for _ in board.cards(PileId::WASTE) {
        start.draw();
    }
    for top in board.piles_of(Foundation).filter_map(|pile| board.top(pile)).map(Pip::of) {
        start.foundations[top.suit()][0] = top.rank();
        start.foundations[top.suit()].sort_unstable();
    }
    start
}

pub(super) fn solve(board: &Board, budget: &mut Budget) -> Verdict {
    let cards = board.cards(PileId::WASTE).iter().chain(board.cards(PileId::STOCK).iter().rev());
    let talon: Vec<Pip> = cards.map(|card| Pip::of(card.face)).collect();
    let start = start(board, &talon[..]);
    let verdict = Seeker::UNBOUNDED.decide(&start, &PackedFortyThieves { is_choosy: false, ..start.clone() }, budget);
    let Verdict::Winnable(line) = verdict else { return verdict };
    let mut line = search::shorten(&start, line);
    tableau::choose_foundations(PositionOf::copy_of(&FortyThieves, board), &mut line);
    Verdict::Winnable(line)
}

fn below_king(card: Pip) -> i32 {
    13 - i32::from(card.rank())
}

fn column_cost(cards: &[Pip], _: usize) -> i32 {
    let Some(&base) = cards.first() else { return 0 };
    let mut whole = cost::COLUMN_IN_USE + cost::CARD * cards.len() as i32;
    let mut sixteenths = cost::LOW_BASE * below_king(base);
    let (mut lowest, mut lowest_of_suit) = (base, [u8::MAX; 4]);
    for pair in cards.windows(2) {
        let (parent, card) = (pair[0], pair[1]);
        lowest_of_suit[parent.suit()] = lowest_of_suit[parent.suit()].min(parent.rank());
        if parent.rank() < lowest.rank() {
            lowest = parent;
        }
        whole += cost::ON_LOWER_OF_SUIT * i32::from(card.rank() > lowest_of_suit[card.suit()]);
        if !card.follows_suit_on(parent) {
            whole += cost::BREAK;
            sixteenths += cost::LOW_UNDER_BREAK * below_king(lowest);
        }
    }
    whole + sixteenths / 16
}

impl<Talon: AsRef<[Pip]>> PackedFortyThieves<Talon> {
    /// What a card costs on top of the waste as it is now.
    fn cost_in_waste(&self, card: Pip) -> i32 {
        let mut sum = cost::IN_WASTE + cost::LOW_IN_WASTE * below_king(card) / 16;
        sum += cost::OVER_LOWER * i32::from(self.waste != 0 && self.waste_top().rank() < card.rank());
        let mut buried = self.waste;
        while buried != 0 {
            let other = self.talon.as_ref()[buried.trailing_zeros() as usize];
            buried &= buried - 1;
            sum += cost::OVER_TWIN * i32::from(other == card)
                + cost::OVER_OWN_SUIT * i32::from(other.suit() == card.suit() && other.rank() < card.rank());
        }
        sum
    }

    pub(super) fn take_from_waste(&mut self) {
        let card = self.waste_top();
        self.waste ^= 1 << self.waste.ilog2();
        self.waste_cost -= self.cost_in_waste(card);
    }

    pub(super) fn draw(&mut self) {
        self.waste_cost += self.cost_in_waste(self.talon.as_ref()[usize::from(self.drawn)]);
        self.waste |= 1 << self.drawn;
        self.drawn += 1;
    }

    pub(super) fn waste_top(&self) -> Pip {
        self.waste.checked_ilog2().map_or(Pip::NONE, |index| self.talon.as_ref()[index as usize])
    }

    fn can_go_up(&self, card: Pip) -> bool {
        card != Pip::NONE && self.foundations[card.suit()].contains(&(card.rank() - 1))
    }

    /// Both foundations of its suit have reached the rank below, so nothing is left to lie on it.
    fn safe_pile(&self) -> Option<PileId> {
        let is_safe = |card: Pip| self.foundations[card.suit()][0] + 1 == card.rank();
        let column = (0..COLUMNS).find(|&column| is_safe(self.columns.top(column)));
        column.map(|column| Column.at(column)).or_else(|| is_safe(self.waste_top()).then_some(PileId::WASTE))
    }

    fn make(&mut self, transfer: Transfer) {
        let (from, to) = (transfer.from.index(), transfer.to.index());
        let card = if transfer.from == PileId::WASTE { self.waste_top() } else { self.columns.top(from) };
        match (transfer.from.kind, transfer.to.kind) {
            (Column, Column) => self.columns.transfer(from, to, transfer.count()),
            (Column, _) => self.columns.remove(from, 1),
            (_, Column) => self.columns.push(to, card),
            _ => {}
        }
        if transfer.from == PileId::WASTE {
            self.take_from_waste();
        } else {
            self.columns.refresh(from, column_cost);
        }
        if transfer.to.kind == Column {
            self.columns.refresh(to, column_cost);
        } else {
            // The higher one first, which keeps the two in order.
            let pair = &mut self.foundations[card.suit()];
            pair[usize::from(pair[1] + 1 == card.rank())] += 1;
        }
    }
}

impl<Talon: AsRef<[Pip]> + Clone> Puzzle for PackedFortyThieves<Talon> {
    type Move = Move;

    fn move_cost(&self) -> i32 {
        cost::MOVE
    }

    /// Part of a run goes to an empty column only card by card, which reaches all that moving it whole would.
    fn moves(&self, moves: &mut Vec<Move>) {
        let (tops, waste_top) = (self.columns.tops(), self.waste_top());
        let empty_column = tops.iter().position(|&top| top == Pip::NONE);
        let most = 1 << tops.iter().filter(|&&top| top == Pip::NONE).count();
        if self.can_go_up(waste_top) {
            moves.push(up_from(PileId::WASTE));
        }
        if waste_top != Pip::NONE {
            for to in (0..COLUMNS).filter(|&to| waste_top.follows_suit_on(tops[to])).chain(empty_column) {
                moves.push(Transfer::one(PileId::WASTE, Column.at(to)).into());
            }
        }
        for (from, &top) in tops.iter().enumerate().filter(|(_, top)| **top != Pip::NONE) {
            let (run, length) = (self.columns.run(from, Pip::follows_suit_on).len(), self.columns.column(from).len());
            if self.can_go_up(top) {
                moves.push(up_from(Column.at(from)));
            }
            let cards = self.columns.column(from);
            let may_take = |count: usize| count == run || !self.is_choosy || self.can_go_up(cards[length - count - 1]);
            for (to, parent) in tops.iter().enumerate().filter(|(_, parent)| parent.suit() == top.suit()) {
                let count = usize::from(parent.rank().saturating_sub(top.rank()));
                if (1..=run.min(most)).contains(&count) && may_take(count) {
                    moves.push(between_columns(from, to, count));
                }
            }
            if let Some(to) = empty_column
                && length > 1
            {
                if may_take(1) {
                    moves.push(between_columns(from, to, 1));
                }
                if run > 1 && run <= most / 2 && run < length {
                    moves.push(between_columns(from, to, run));
                }
            }
        }
        if usize::from(self.drawn) < self.talon.as_ref().len() {
            moves.push(Move::DRAW);
        }
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        let mut next = Some(chosen);
        while let Some(chosen) = next {
            match chosen {
                Move::Transfer(transfer) => self.make(transfer),
                Move::Action(_) => self.draw(),
            }
            played(chosen);
            next = self.safe_pile().map(up_from);
        }
    }

    fn is_won(&self) -> bool {
        self.foundations == [[13; 2]; 4]
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        self.columns.write_key(key, false);
        key.extend(self.waste.to_le_bytes());
        key.push(self.drawn);
    }

    fn fingerprint(&self, _: &mut Vec<u8>) -> u64 {
        self.columns.hash() ^ FxBuildHasher.hash_one((self.waste, self.drawn))
    }

    fn estimate(&self) -> i32 {
        let is_crowded = (0..COLUMNS).all(|column| !self.columns.column(column).is_empty());
        self.columns.cost() + self.waste_cost + cost::NO_EMPTY_COLUMN * i32::from(is_crowded)
    }

    fn queue(&self, _: usize) -> usize {
        self.drawn.into()
    }
}
