//! How Klondike is listed, laid out and solved.

use super::{Options, pysol, rules::Klondike, solver};
use crate::engine::{
    cards::Rank,
    games::kit::{Definition, DrawKey, Figure, GRADED_DEALS, OtherDaily, PatienceOptions, Statistics, Topic},
    message,
    message::Phrase,
    patience::{
        Board, Guesser, Patience, PileId,
        PileKind::{self, Column, Foundation, Stock},
        PositionOf, Presentation, Rules, Solution,
        layout::{EmptyMark, Fan, Layout, Spot},
        solving::{self, Searchable, by_the_rules},
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("klondike-aim"),
    lessons: &[
        (Topic::Build, Phrase("lesson-alternating")),
        (Topic::Up, Phrase("lesson-foundations")),
        (Topic::Stock, Phrase("klondike-lesson-stock")),
        (Topic::EmptyColumn, Phrase("lesson-kings-only")),
    ],
    guided_deal: 9,
    aliases: &["solitaire", "patience", "solitar", "solitario"],
    deal_choices: GRADED_DEALS,
    daily_deals: include_str!("../../../assets/daily/klondike.txt"),
    par_margin_percent: 30,
    other_dailies: &[OtherDaily {
        id: "klondike-draw-3",
        title: Phrase("klondike-daily-draw-3"),
        options: "draw=3",
        deals: include_str!("../../../assets/daily/klondike-draw-3.txt"),
    }],
    automatic_moves: Some(false),
    draw_key: DrawKey::Draws,
    foreign_board: Some(pysol::rewrite),
    statistics: Statistics {
        figures: &[Figure::Won, Figure::WinRate, Figure::BestScore, Figure::Bank(Phrase("klondike-bank"))],
        scores_depend_on: &["scoring"],
        may_be_timed: true,
        ..Statistics::BY_WINS
    },
    ..Definition::patience("klondike", Phrase("klondike"), Phrase("klondike-blurb"))
};

impl PatienceOptions for Options {
    fn rules(&self) -> Box<dyn Patience> {
        Box::new(Klondike::new(*self))
    }
}

impl Presentation for Klondike {
    fn layout(&self, board: &Board) -> Layout {
        let stock_mark = if self.actions(board).is_empty() { EmptyMark::Dead } else { EmptyMark::Redeal };
        let mut layout = Layout::new(7.0, 3.75);
        layout.add_row(board, Stock, (0.0, 0.0), stock_mark, "");
        layout.add_row(board, Foundation, (3.0, 0.0), EmptyMark::Rank(Rank::ACE), "");
        layout.add_row(board, Column, (0.0, 1.0), EmptyMark::Rank(Rank::KING), "");
        layout.spots.push(Spot { fan: Fan::Right(self.options.draw.cards()), ..Spot::new(PileId::WASTE, 1.0, 0.0) });
        layout.show_stocks_count();
        if let Some(limit) = self.options.passes.limit() {
            layout.counters.push((Phrase("label-pass"), message!("so-many-of", count = self.pass, all = limit)));
        }
        layout
    }
}

impl Searchable for Klondike {
    fn work_left(&self, board: &Board) -> i32 {
        solving::cards_to_play(self, board)
    }

    fn are_interchangeable(&self, _: &Board, kind: PileKind) -> bool {
        matches!(kind, Column | Foundation)
    }

    fn write_state(&self, key: &mut Vec<u8>) {
        key.extend(self.redeals_left());
    }
}

impl Patience for Klondike {
    fn guesser(&self, board: &Board) -> Option<Box<dyn Guesser>> {
        Some(Box::new(solver::BlindTable::of(self, board)?))
    }

    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        let position = PositionOf::copy_of(self, board);
        solver::solve(&position, budget).unwrap_or_else(|| by_the_rules::solve(position, budget)).into()
    }
}
