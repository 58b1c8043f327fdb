//! How Forty Thieves is listed, laid out and solved.

use super::{model, rules::FortyThieves, solver};
use crate::engine::{
    cards::Rank,
    games::kit::{Definition, DrawKey, GRADED_DEALS, NoOptions, Topic},
    message::Phrase,
    patience::{
        Board, Guesser, Patience,
        PileKind::{self, Column, Foundation, Stock, Waste},
        Presentation, Rules, Solution, building,
        layout::{EmptyMark, Layout},
        solving::{self, Searchable},
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("forty-thieves-aim"),
    lessons: &[
        (Topic::Build, Phrase("forty-thieves-lesson-build")),
        (Topic::Up, Phrase("lesson-foundations")),
        (Topic::Stock, Phrase("forty-thieves-lesson-stock")),
        (Topic::EmptyColumn, Phrase("forty-thieves-lesson-empty-column")),
    ],
    guided_deal: 14,
    aliases: &["fortythieves", "40-thieves"],
    deal_choices: GRADED_DEALS,
    daily_deals: include_str!("../../../assets/daily/forty-thieves.txt"),
    automatic_moves: Some(false),
    draw_key: DrawKey::Draws,
    ..Definition::patience("forty-thieves", Phrase("forty-thieves"), Phrase("forty-thieves-blurb"))
};

pub const OPTIONS: NoOptions = NoOptions::Coded(|| Box::new(FortyThieves));

impl Presentation for FortyThieves {
    fn layout(&self, board: &Board) -> Layout {
        let mut layout = Layout::new(10.0, 4.2);
        layout.add_row(board, Stock, (0.0, 0.0), EmptyMark::Dead, "");
        layout.add_row(board, Waste, (1.0, 0.0), EmptyMark::Plain, "");
        layout.add_row(board, Foundation, (2.0, 0.0), EmptyMark::Rank(Rank::ACE), "");
        layout.add_row(board, Column, (0.0, 1.0), EmptyMark::Plain, "");
        layout.light_wanted_cards(board, &self.deck());
        layout.show_stocks_count();
        layout.offer(layout.folded(5, 3.0));
        layout
    }
}

impl Searchable for FortyThieves {
    /// A draw is progress too, since the stock never comes back.
    fn work_left(&self, board: &Board) -> i32 {
        solving::cards_to_play(self, board) + board.count(Stock) as i32
    }

    fn estimate(&self, board: &Board) -> i32 {
        const BREAK: i32 = 16;
        const COLUMN_IN_USE: i32 = 16;
        let breaks = building::breaks(board, building::follows_suit_down);
        self.work_left(board) + BREAK * breaks + COLUMN_IN_USE * building::columns_in_use(board)
    }

    fn are_interchangeable(&self, _: &Board, kind: PileKind) -> bool {
        matches!(kind, Column | Foundation)
    }
}

impl Patience for FortyThieves {
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        solver::solve(board, budget).into()
    }

    fn guesser(&self, board: &Board) -> Option<Box<dyn Guesser>> {
        Some(Box::new(model::of(board)))
    }
}
