//! Spider with a blank for each unseen card, and a quick estimate of how it stands.

use super::rules::{COLUMNS, Suits, WHOLE_SUIT};
use crate::engine::{
    patience::{
        Board, Move, PileId,
        solving::tableau::{self, Pip, Tableau, between_columns},
    },
    search::best_first::Puzzle,
};

/// What the estimate charges, and what it credits. They were tuned together by play, by paired random changes.
mod cost {
    pub(super) const FACE_DOWN: i32 = 115;
    pub(super) const COLUMN_WITH_FACE_DOWN: i32 = 25;
    /// A card on a parent of another suit has used up a place, and must move again.
    pub(super) const OTHER_SUIT: i32 = 50;
    pub(super) const ON_NO_HIGHER: i32 = 28;
    pub(super) const ACE_ON_TOP: i32 = 22;
    pub(super) const SUIT_NOT_GONE: i32 = 1450;
    pub(super) const DEAL: i32 = 380;
    pub(super) const MOVE: i32 = 2;
}

mod credit {
    pub(super) const IN_SUIT: i32 = 47;
    /// For each card that is already in the run.
    pub(super) const LONG_RUN: i32 = 4;
    /// Times the square of a column's breaks, which are best kept in one place.
    pub(super) const BREAKS_TOGETHER: i32 = 4;
    pub(super) const KING_AT_FOOT: i32 = 10;
    pub(super) const RANK_ON_TOP: i32 = 22;
    /// By their number.
    pub(super) const EMPTY_COLUMNS: [i32; 4] = [0, 280, 400, 420];
}

#[derive(Clone)]
pub(super) struct BlindSpider {
    pub columns: Tableau<104, COLUMNS>,
    pub stock: u8,
    pub suits: Suits,
    /// The last move was a deal, whose cards are not on the columns until they have faces.
    pub is_dealt_on: bool,
}

impl BlindSpider {
    pub(super) fn of(board: &Board, suits: Suits) -> Self {
        let columns = Tableau::of(board, column_cost).blindfolded(column_cost);
        Self { columns, stock: board.len(PileId::STOCK) as u8, suits, is_dealt_on: false }
    }

    pub(super) fn tops_that_are(&self, card: Pip) -> usize {
        self.columns.tops().iter().filter(|&&top| top == card).count()
    }

    pub(super) fn suits_left(&self) -> usize {
        (self.columns.card_count() + usize::from(self.stock)) / WHOLE_SUIT
    }

    /// By the empty columns and the blanks on top, between which it is for the judge to choose.
    pub(super) fn kind(&self) -> usize {
        let (empty, blanks) = (self.tops_that_are(Pip::NONE).min(3), self.tops_that_are(Pip::BLANK).min(2));
        if self.is_dealt_on { 0 } else { 1 + empty + 4 * blanks }
    }

    fn run(&self, column: usize) -> usize {
        if self.columns.top(column) == Pip::BLANK { 0 } else { self.columns.run(column, Pip::follows_suit_on).len() }
    }

    pub(super) fn settle(&mut self, column: usize) {
        self.columns.refresh(column, column_cost);
        if self.columns.top(column).rank() == 1 && self.run(column) == WHOLE_SUIT {
            self.columns.remove(column, WHOLE_SUIT);
            self.columns.refresh(column, column_cost);
        }
    }
}

fn column_cost(cards: &[Pip], _: usize) -> i32 {
    let (hidden, seen) = tableau::split_blanks(cards);
    // A blank on top is as good as turned.
    let face_down = hidden.saturating_sub(usize::from(seen.is_empty())) as i32;
    let mut sum = cost::FACE_DOWN * face_down + cost::COLUMN_WITH_FACE_DOWN * face_down.min(1);
    let (Some(base), Some(top)) = (seen.first(), seen.last()) else { return sum };
    let (mut run, mut breaks) = (0, 0);
    for &[parent, card] in seen.array_windows() {
        if card.follows_suit_on(parent) {
            sum -= credit::IN_SUIT + credit::LONG_RUN * run;
            run += 1;
            continue;
        }
        run = 0;
        if card.rank() + 1 == parent.rank() {
            sum += cost::OTHER_SUIT;
        } else {
            breaks += 1;
            sum += cost::ON_NO_HIGHER * i32::from(card.rank() >= parent.rank());
        }
    }
    sum + cost::ACE_ON_TOP * i32::from(top.rank() == 1)
        - credit::BREAKS_TOGETHER * breaks * breaks
        - credit::KING_AT_FOOT * i32::from(hidden == 0 && base.rank() == 13)
}

impl Puzzle for BlindSpider {
    type Move = Move;

    fn move_cost(&self) -> i32 {
        cost::MOVE
    }

    /// A run of one suit is split only to make a longer one, or to fill a column before a deal.
    fn moves(&self, moves: &mut Vec<Move>) {
        let tops = self.columns.tops();
        let runs: [usize; COLUMNS] = std::array::from_fn(|column| self.run(column));
        let first_empty = tops.iter().position(|&top| top == Pip::NONE);
        let may_deal = self.stock > 0;
        for (from, &top) in tops.iter().enumerate().filter(|&(from, _)| runs[from] > 0) {
            for (to, &parent) in tops.iter().enumerate() {
                let count = usize::from(parent.rank().saturating_sub(top.rank()));
                if count == 0 || count > runs[from] || runs[to] == 0 {
                    continue;
                }
                if count == runs[from] || (top.suit() == parent.suit() && runs[to] + count > runs[from]) {
                    moves.push(between_columns(from, to, count));
                }
            }
            if let Some(to) = first_empty {
                if runs[from] < self.columns.column(from).len() {
                    moves.push(between_columns(from, to, runs[from]));
                } else if may_deal && runs[from] > 1 {
                    moves.push(between_columns(from, to, 1));
                }
            }
        }
        if may_deal && (first_empty.is_none() || self.columns.card_count() < COLUMNS) {
            moves.push(Move::DRAW);
        }
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        played(chosen);
        if let Move::Transfer(transfer) = chosen {
            let (from, to) = (transfer.from.index(), transfer.to.index());
            self.columns.transfer(from, to, transfer.count());
            self.settle(from);
            self.settle(to);
        } else {
            self.is_dealt_on = true;
        }
    }

    fn is_won(&self) -> bool {
        self.columns.card_count() == 0 && self.stock == 0
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        self.columns.write_key(key, false);
        key.extend([self.stock, self.is_dealt_on.into()]);
    }

    /// Any unseen card is as likely in one column as in another, so their order does not matter.
    fn fingerprint(&self, _: &mut Vec<u8>) -> u64 {
        self.columns.hash() ^ u64::from(self.stock) << 1 ^ u64::from(self.is_dealt_on)
    }

    fn estimate(&self) -> i32 {
        const ACE_TO_KING: u16 = 0x3ffe;
        let ranks = self.columns.tops().iter().fold(0, |ranks, top| ranks | 1 << top.rank()) & ACE_TO_KING;
        self.columns.cost() + cost::SUIT_NOT_GONE * self.suits_left() as i32 + cost::DEAL * i32::from(self.is_dealt_on)
            - credit::RANK_ON_TOP * ranks.count_ones() as i32
            - credit::EMPTY_COLUMNS[self.tops_that_are(Pip::NONE).min(3)]
    }

    fn queue(&self, _: usize) -> usize {
        0
    }
}
