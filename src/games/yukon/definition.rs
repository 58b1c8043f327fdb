//! How Yukon is listed, laid out and solved.

use super::{
    blind,
    rules::{COLUMNS, Yukon},
    solver,
};
use crate::engine::{
    cards::{Rank, notation::Line},
    games::kit::{Definition, GRADED_DEALS, NoOptions, Topic, foreign},
    message::Phrase,
    patience::{
        Board, Guesser, Patience,
        PileKind::{self, Column, Foundation},
        Presentation, Rules, Solution, building,
        layout::{EmptyMark, Layout, Spot},
        solving::{self, Searchable},
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("yukon-aim"),
    lessons: &[
        (Topic::Build, Phrase("yukon-lesson-build")),
        (Topic::Up, Phrase("lesson-foundations")),
        (Topic::EmptyColumn, Phrase("lesson-kings-only")),
    ],
    guided_deal: 17,
    deal_choices: GRADED_DEALS,
    daily_deals: include_str!("../../../assets/daily/yukon.txt"),
    par_margin_percent: 25,
    automatic_moves: Some(false),
    foreign_board: Some(rewrite_pysol),
    ..Definition::patience("yukon", Phrase("yukon"), Phrase("yukon-blurb"))
};

/// A board as PySolFC's tools print it: a line for each column, with face-down cards and no talon.
fn rewrite_pysol(lines: &mut Vec<Line<'_>>) -> bool {
    let columns = foreign::card_lines(lines);
    let is_named = foreign::find(lines, &["game"]).is_some() && !columns.is_empty();
    let is_board = is_named || columns.iter().any(|&place| lines[place].text.contains('<'));
    if !is_board || foreign::has_own_start(lines) {
        return false;
    }
    foreign::rewrite_columns(lines, COLUMNS);
    foreign::rewrite_foundations(lines);
    true
}

pub const OPTIONS: NoOptions = NoOptions::Coded(|| Box::new(Yukon));

impl Presentation for Yukon {
    /// The foundations lie at the side, so that the columns have the whole height.
    fn layout(&self, board: &Board) -> Layout {
        const SIDE: f32 = COLUMNS as f32 + 0.25;
        let mut layout = Layout::new(SIDE + 1.0, 4.15);
        layout.add_row(board, Column, (0.0, 0.0), EmptyMark::Rank(Rank::KING), "");
        for pile in board.piles_of(Foundation) {
            layout.spots.push(Spot { empty: EmptyMark::Rank(Rank::ACE), ..Spot::new(pile, SIDE, pile.index() as f32) });
        }
        layout.light_wanted_cards(board, &self.deck());

        // In a tall window they lie above them.
        let mut tall = Layout { columns: COLUMNS as f32, ..layout.clone() };
        tall.lower_columns(1.0);
        for pile in board.piles_of(Foundation) {
            tall.place(pile, 3.0 + pile.index() as f32, 0.0);
        }
        layout.offer(tall);
        layout
    }
}

impl Searchable for Yukon {
    fn work_left(&self, board: &Board) -> i32 {
        solving::cards_to_play(self, board)
    }

    fn estimate(&self, board: &Board) -> i32 {
        const BREAK: i32 = 12;
        let joints = board.piles_of(Column).flat_map(|column| board.face_up(column).windows(2));
        let breaks = joints.filter(|pair| !building::alternates_down(pair[1].face, pair[0].face)).count();
        self.work_left(board) + BREAK * breaks as i32
    }

    fn are_interchangeable(&self, _: &Board, kind: PileKind) -> bool {
        matches!(kind, Column | Foundation)
    }
}

impl Patience for Yukon {
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        solver::solve(board, budget).into()
    }

    fn guesser(&self, board: &Board) -> Option<Box<dyn Guesser>> {
        Some(Box::new(blind::model(board)))
    }
}
