//! How FreeCell is listed, laid out and solved.

use super::{
    boards,
    rules::{Cells, FreeCell},
    solver, standard_moves,
};
use crate::engine::{
    cards::Rank,
    games::kit::{Choice, Definition, GRADED_DEALS, OneOption, Topic},
    message::Phrase,
    patience::{
        Board, Patience,
        PileKind::{self, Cell, Column, Foundation},
        Presentation, Rules, Solution, building,
        layout::{EmptyMark, Layout},
        solving::{self, Searchable},
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("freecell-aim"),
    lessons: &[
        (Topic::Build, Phrase("lesson-alternating")),
        (Topic::Up, Phrase("lesson-foundations")),
        (Topic::Cell, Phrase("freecell-lesson-cell")),
        (Topic::EmptyColumn, Phrase("lesson-any-card")),
    ],
    guided_deal: 1,
    aliases: &["free-cell"],
    deal_label: Phrase("freecell-number"),
    deal_choices: GRADED_DEALS,
    daily_deals: include_str!("../../../assets/daily/freecell.txt"),
    automatic_moves: Some(true),
    foreign_board: Some(boards::rewrite),
    is_foreign_line: boards::is_own_line,
    foreign_moves: Some(standard_moves::read),
    ..Definition::patience("freecell", Phrase("freecell"), Phrase("freecell-blurb"))
};

pub const OPTIONS: OneOption<Cells> = OneOption(Cells::Four, |cells| Box::new(FreeCell(cells)));

impl Choice for Cells {
    const KEY: &str = "cells";
    const HEADING: Phrase = Phrase("heading-cells");

    fn label(self) -> Phrase {
        match self {
            Self::Four => Phrase("freecell-4"),
            Self::Three => Phrase("freecell-3"),
            Self::Two => Phrase("freecell-2"),
            Self::One => Phrase("freecell-1"),
        }
    }
}

impl Presentation for FreeCell {
    fn layout(&self, board: &Board) -> Layout {
        let mut layout = Layout { click_brings_longest_run: true, ..Layout::new(8.0, 4.1) };
        layout.add_row(board, Cell, (0.0, 0.0), EmptyMark::Plain, "1234");
        layout.add_row(board, Foundation, (4.0, 0.0), EmptyMark::Rank(Rank::ACE), "7890");
        layout.add_row(board, Column, (0.0, 1.0), EmptyMark::Plain, "WERTYUIO");
        layout.light_wanted_cards(board, &self.deck());
        layout.offer(layout.folded(4, 2.9));
        layout
    }
}

impl Searchable for FreeCell {
    fn work_left(&self, board: &Board) -> i32 {
        solving::cards_to_play(self, board)
    }

    fn estimate(&self, board: &Board) -> i32 {
        const BREAK: i32 = 16;
        const CARD_IN_CELL: i32 = 14;
        2 * self.work_left(board)
            + BREAK * building::breaks(board, building::alternates_down)
            + CARD_IN_CELL * board.count(Cell) as i32
    }

    fn are_interchangeable(&self, _: &Board, kind: PileKind) -> bool {
        matches!(kind, Column | Cell | Foundation)
    }
}

impl Patience for FreeCell {
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        solver::solve(board, budget).into()
    }
}
