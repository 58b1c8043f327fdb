//! How Pasyans is listed, laid out and solved.

use super::{
    cost,
    rules::{self, Pasyans},
    solver,
};
use crate::engine::{
    cards::{Face, Rank},
    games::kit::{CardKind, Definition, GRADED_DEALS, NoOptions, Topic},
    message::Phrase,
    patience::{
        Board, Patience,
        PileKind::{self, Cell, Column},
        PositionOf, Presentation, Solution, building,
        layout::{EmptyMark, Layout},
        solving::{self, Searchable, by_the_rules},
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("pasyans-aim"),
    lessons: &[
        (Topic::Build, Phrase("pasyans-lesson-build")),
        (Topic::Cell, Phrase("pasyans-lesson-cell")),
        (Topic::EmptyColumn, Phrase("pasyans-lesson-empty-column")),
    ],
    guided_deal: 17,
    deal_choices: GRADED_DEALS,
    aliases: &["exasol", "exapunks", "пасьянс"],
    short_title: Phrase("pasyans-short"),
    daily_deals: include_str!("../../../assets/daily/pasyans.txt"),
    cards: CardKind::Russian,
    ..Definition::patience("pasyans", Phrase("pasyans"), Phrase("pasyans-blurb"))
};

pub const OPTIONS: NoOptions = NoOptions::Coded(|| Box::new(Pasyans));

impl Presentation for Pasyans {
    fn layout(&self, board: &Board) -> Layout {
        let mut layout = Layout { usual_fan: 6, ..Layout::new(9.0, 3.75) };
        layout.add_row(board, Cell, (4.0, 0.0), EmptyMark::Plain, "P");
        layout.add_row(board, Column, (0.0, 1.0), EmptyMark::Plain, "QWERTYUIO");

        // In a wide window the cell lies beside the columns, and in a tall one it is the tenth of two rows.
        let mut wide = Layout { usual_fan: 6, ..Layout::new(10.25, 2.9) };
        wide.add_row(board, Cell, (9.25, 0.0), EmptyMark::Plain, "P");
        wide.add_row(board, Column, (0.0, 0.0), EmptyMark::Plain, "QWERTYUIO");
        let mut tall = wide.folded(5, 2.9);
        tall.place(Cell.at(0), 4.0, 2.9);
        layout.offer(wide);
        layout.offer(Layout { rows: 5.8, ..tall });
        layout
    }
}

impl Searchable for Pasyans {
    fn work_left(&self, board: &Board) -> i32 {
        solving::cards_to_play(self, board)
    }

    fn estimate(&self, board: &Board) -> i32 {
        let mut sum =
            cost::BREAK * building::breaks(board, rules::fits) + cost::CARD_IN_CELL * board.count(Cell) as i32;
        for base in board.piles_of(Column).filter_map(|column| board.cards(column).first()) {
            let may_stay = rules::is_face(base.face) || base.face.rank() == Some(Rank::TEN);
            sum += if may_stay { cost::GOOD_BASE } else { cost::BAD_BASE };
        }
        sum
    }

    fn are_interchangeable(&self, _: &Board, kind: PileKind) -> bool {
        matches!(kind, Column | Cell)
    }

    /// Faces differ only by suit, and numbers only by rank and colour.
    fn code(&self, face: Face) -> u8 {
        match face {
            Face::Standard(_, suit) if rules::is_face(face) => 1 + suit as u8,
            Face::Standard(rank, suit) => rank.get() * 2 + u8::from(suit.is_red()),
            _ => 0,
        }
    }
}

impl Patience for Pasyans {
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        solver::solve(board, budget)
            .unwrap_or_else(|| by_the_rules::solve(PositionOf::copy_of(self, board), budget))
            .into()
    }
}
