//! A patience that is nothing but its rule set.

use super::{FollowsRuleSet, FoundationRule, RuleSet, lookahead::Lookahead, solver};
use crate::engine::{
    message::Phrase,
    patience::{
        Board, Guesser, Patience,
        PileKind::{self, Cell, Column, Foundation, Reserve, Stock},
        PositionOf, Presentation, Solution, Wording, building,
        layout::Layout,
        solving::{self, Searchable},
    },
    search::Budget,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Declared {
    rules: RuleSet,
    redeals: u32,
}

impl Declared {
    /// The rule set has passed its check.
    pub fn new(rules: RuleSet) -> Self {
        Self { rules, redeals: 0 }
    }
}

impl FollowsRuleSet for Declared {
    fn rule_set(&self) -> RuleSet {
        self.rules
    }

    fn redeals(&self) -> u32 {
        self.redeals
    }

    fn set_redeals(&mut self, count: u32) {
        self.redeals = count;
    }

    fn has_checked_chances(&self) -> bool {
        false
    }
}

impl Presentation for Declared {
    fn layout(&self, board: &Board) -> Layout {
        super::layout::of(self, board)
    }

    fn wording(&self) -> Wording {
        Wording { action: self.rules.deals_to_columns().then_some(Phrase("move-deal")), explain: None }
    }
}

impl Declared {
    /// Where one face-up card of a column lies on another: how many do not fit, and how many fit in another suit.
    fn flaws(&self, board: &Board) -> (i32, i32) {
        let (mut breaks, mut of_other_suit) = (0, 0);
        for pair in board.piles_of(Column).flat_map(|column| board.face_up(column).windows(2)) {
            if !self.rules.fits(pair[1].face, pair[0].face) {
                breaks += 1;
            } else if pair[1].face.suit() != pair[0].face.suit() {
                of_other_suit += 1;
            }
        }
        (breaks, of_other_suit)
    }
}

impl Searchable for Declared {
    /// Where whole suits leave, joining the cards of a suit is progress too.
    fn work_left(&self, board: &Board) -> i32 {
        const BREAK: i32 = 10;
        const OTHER_SUIT: i32 = 4;
        const IN_RESERVE: i32 = 4;
        let cards = solving::cards_to_play(self, board) + IN_RESERVE * board.count(Reserve) as i32;
        if self.rules.foundations != FoundationRule::WholeSuits {
            return cards;
        }
        let (breaks, of_other_suit) = self.flaws(board);
        cards + BREAK * breaks + OTHER_SUIT * of_other_suit
    }

    fn estimate(&self, board: &Board) -> i32 {
        const BREAK: i32 = 12;
        const CARD_IN_CELL: i32 = 14;
        const COLUMN_IN_USE: i32 = 6;
        // A deal is the last resort, so the cards that it brings are not charged for.
        const TO_BE_DEALT: i32 = 12;
        let to_be_dealt = if self.rules.deals_to_columns() { board.count(Stock) as i32 } else { 0 };
        2 * (self.work_left(board) - TO_BE_DEALT * to_be_dealt)
            + BREAK * self.flaws(board).0
            + CARD_IN_CELL * board.count(Cell) as i32
            + COLUMN_IN_USE * building::columns_in_use(board)
    }

    fn are_interchangeable(&self, board: &Board, kind: PileKind) -> bool {
        let awaits_a_deal = self.rules.deals_to_columns() && board.count(Stock) > 0;
        matches!(kind, Cell | Foundation) || (kind == Column && !awaits_a_deal)
    }

    fn write_state(&self, key: &mut Vec<u8>) {
        key.extend(self.rules.redeals_left(self.redeals));
    }
}

impl Patience for Declared {
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        solver::solve(&PositionOf::copy_of(self, board), budget).into()
    }

    fn guesser(&self, board: &Board) -> Option<Box<dyn Guesser>> {
        Some(Box::new(Lookahead::new(self, board)))
    }
}
