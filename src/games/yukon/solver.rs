//! Yukon for the best-first search, blind to the order of the columns.

use super::{
    relaxed,
    rules::{COLUMNS, Yukon},
};
use crate::engine::{
    patience::{
        Board, Move,
        PileKind::Column,
        PositionOf, Verdict,
        solving::tableau::{self, Foundations, Pip, Tableau, between_columns, up_from},
    },
    search::{
        self, Budget,
        best_first::{self, Puzzle, Seeker},
    },
};

const DASH: usize = 1000;
const SWEEP: usize = 60_000;

/// What the estimate charges.
mod cost {
    pub(super) const CARD: i32 = 5;
    pub(super) const FACE_DOWN: i32 = 62;
    pub(super) const BREAK: i32 = 9;
    pub(super) const ON_LOWER_OF_SUIT: i32 = 3;
    pub(super) const BASE_NOT_KING: i32 = 15;
    /// For a card above one of the two that it could be moved to.
    pub(super) const ON_OWN_PARENT: i32 = 1;
    pub(super) const MOVE: i32 = 1;
}

#[derive(Clone)]
pub(super) struct PackedYukon {
    pub columns: Tableau<52, COLUMNS>,
    pub foundations: Foundations,
    /// It moves a card off its parent onto that parent's twin only to send the parent up.
    pub is_choosy: bool,
    /// Its face-down cards are blanks.
    pub is_blind: bool,
}

pub(super) fn solve(board: &Board, budget: &mut Budget) -> Verdict {
    let start = PackedYukon {
        columns: Tableau::of(board, column_cost),
        foundations: Foundations::of(board),
        is_choosy: true,
        is_blind: false,
    };
    let quick_win =
        best_first::dash(&start, budget, DASH).or_else(|| Seeker::within(SWEEP).seek_win(&start, budget).into_win());
    let verdict = match quick_win {
        Some(line) => Verdict::Winnable(line),
        None if relaxed::is_lost(&start.columns, start.foundations, budget) => Verdict::Unwinnable,
        None => Seeker::UNBOUNDED.decide(&start, &PackedYukon { is_choosy: false, ..start.clone() }, budget),
    };
    match verdict {
        Verdict::Winnable(line) => {
            let mut line = search::shorten(&start, line);
            tableau::choose_foundations(PositionOf::copy_of(&Yukon, board), &mut line);
            Verdict::Winnable(line)
        }
        other => other,
    }
}

pub(super) fn column_cost(cards: &[Pip], face_down: usize) -> i32 {
    let Some(&base) = cards.first() else { return 0 };
    let mut sum = cost::CARD * cards.len() as i32
        + cost::FACE_DOWN * face_down as i32
        + cost::BASE_NOT_KING * i32::from(base.rank() != 13);
    // The ranks met so far, as bits, by colour.
    let (mut lowest_of_suit, mut ranks) = ([u8::MAX; 4], [0_i32; 2]);
    for pair in cards.windows(2) {
        let (parent, card) = (pair[0], pair[1]);
        lowest_of_suit[parent.suit()] = lowest_of_suit[parent.suit()].min(parent.rank());
        ranks[usize::from(parent.is_red())] |= 1 << parent.rank();
        sum += cost::ON_LOWER_OF_SUIT * i32::from(card.rank() > lowest_of_suit[card.suit()]);
        if !card.alternates_on(parent) {
            sum += cost::BREAK + cost::ON_OWN_PARENT * (ranks[usize::from(!card.is_red())] >> (card.rank() + 1) & 1);
        }
    }
    sum
}

impl PackedYukon {
    /// Whether every card could go up if a card, once uncovered, stayed free to take any number of others.
    /// A card is uncovered only when the one right on it leaves, so what fails here fails in the real game.
    fn has_hope(&self) -> bool {
        let mut up = (0..4).fold(0, |all, suit| all | ((2_u64 << self.foundations.0[suit]) - 1) << (16 * suit));
        let (mut free, mut face_up, mut has_space) = (0, 0, false);
        for column in 0..COLUMNS {
            free |= self.columns.column(column).last().map_or(0, |&top| top.bit());
            face_up = self.columns.face_up(column).iter().fold(face_up, |all, &card| all | card.bit());
            has_space |= self.columns.column(column).is_empty();
        }
        loop {
            let before = (up, free, has_space);
            for column in 0..COLUMNS {
                let cards = self.columns.column(column);
                // A card cannot go onto one that it would have to carry.
                let mut load = 0;
                for (depth, &card) in cards.iter().enumerate().rev() {
                    up |= card.bit() & free & up << 1;

                    let has_place =
                        if card.rank() == 13 { has_space } else { card.alternating_parents() & free & !load != 0 };
                    let can_move = has_place && (face_up | free) & card.bit() != 0;
                    load = if can_move { 0 } else { load | card.bit() };
                    if can_move || up & card.bit() != 0 {
                        match depth.checked_sub(1) {
                            Some(below) => free |= cards[below].bit(),
                            None => has_space = true,
                        }
                    }
                }
            }
            if before == (up, free, has_space) {
                return up.count_ones() == 4 * 14;
            }
        }
    }

    /// Nothing is left that could be moved onto it, so it can only be in the way.
    fn safe_column(&self) -> Option<usize> {
        let is_safe =
            |card: Pip| self.foundations.accept(card) && card.rank() <= self.foundations.of_other_colour(card) + 1;
        (0..COLUMNS).find(|&column| is_safe(self.columns.top(column)))
    }
}

impl Puzzle for PackedYukon {
    type Move = Move;

    fn move_cost(&self) -> i32 {
        cost::MOVE
    }

    fn moves(&self, moves: &mut Vec<Move>) {
        if !self.is_blind && !self.has_hope() {
            return;
        }
        let tops = self.columns.tops();
        let empty_column = tops.iter().position(|&top| top == Pip::NONE);
        for from in 0..COLUMNS {
            if self.foundations.accept(tops[from]) {
                moves.push(up_from(Column.at(from)));
            }
            let face_up = self.columns.face_up(from);
            for (&card, count) in face_up.iter().rev().zip(1..) {
                let parent = face_up.iter().rev().nth(count).filter(|&&parent| card.alternates_on(parent));
                if self.is_choosy && parent.is_some_and(|&parent| !self.foundations.accept(parent)) {
                    continue;
                }
                for to in (0..COLUMNS).filter(|&to| to != from && card.alternates_on(tops[to])) {
                    moves.push(between_columns(from, to, count));
                }
                if let Some(to) = empty_column
                    && card.rank() == 13
                    && count < self.columns.column(from).len()
                {
                    moves.push(between_columns(from, to, count));
                }
            }
        }
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        let mut next = Some(chosen);
        while let Some(Move::Transfer(transfer)) = next {
            let from = transfer.from.index();
            if transfer.to.kind == Column {
                self.columns.transfer(from, transfer.to.index(), transfer.count());
                self.columns.refresh(transfer.to.index(), column_cost);
            } else {
                self.foundations.0[self.columns.top(from).suit()] += 1;
                self.columns.remove(from, 1);
            }
            self.columns.refresh(from, column_cost);
            played(transfer.into());
            next = self.safe_column().map(|column| up_from(Column.at(column)));
        }
    }

    fn is_won(&self) -> bool {
        self.foundations.are_full()
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        self.columns.write_key(key, false);
    }

    fn fingerprint(&self, _: &mut Vec<u8>) -> u64 {
        self.columns.hash()
    }

    fn estimate(&self) -> i32 {
        self.columns.cost()
    }

    fn queue(&self, depth: usize) -> usize {
        best_first::queue_by_depth(depth)
    }
}
