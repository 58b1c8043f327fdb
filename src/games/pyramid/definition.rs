//! How Pyramid is listed, laid out and solved.

use super::{
    Options,
    rules::{self, HEAP, Pyramid, ROWS, TOTAL},
    solver,
};
use crate::engine::{
    games::kit::{Definition, DrawKey, GRADED_DEALS, PatienceOptions, Statistics, Topic},
    message,
    message::Phrase,
    patience::{
        Board, Patience, PileId,
        PileKind::Place,
        Presentation, Solution, building,
        layout::{Click, EmptyMark, Layout, Spot},
        solving::Searchable,
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("pyramid-aim"),
    lessons: &[
        (Topic::Build, Phrase("pyramid-lesson-build")),
        (Topic::Up, Phrase("pyramid-lesson-up")),
        (Topic::Stock, Phrase("pyramid-lesson-stock")),
    ],
    guided_deal: 19,
    deal_choices: GRADED_DEALS,
    daily_deals: include_str!("../../../assets/daily/pyramid.txt"),
    par_margin_percent: 5,
    draw_key: DrawKey::Draws,
    statistics: Statistics::BY_WINS_AND_SCORE,
    ..Definition::patience("pyramid", Phrase("pyramid"), Phrase("pyramid-blurb"))
};

/// From one row to the next, in cards.
const ROW_STEP: f32 = 0.46;

impl PatienceOptions for Options {
    fn rules(&self) -> Box<dyn Patience> {
        Box::new(Pyramid { options: *self, pass: 1 })
    }
}

/// A steeper pyramid, with the other piles under it.
fn for_a_tall_window(usual: &Layout, board: &Board) -> Layout {
    const STEEPER: f32 = 1.6;
    let foot = 1.4 + (ROWS - 1) as f32 * ROW_STEP * STEEPER;
    let mut tall = Layout { columns: 7.0, rows: foot + 1.2, ..usual.clone() };
    for spot in &mut tall.spots {
        spot.x -= 0.5;
        spot.y *= STEEPER;
    }
    for (pile, x) in [(PileId::STOCK, 1.5), (PileId::WASTE, 2.6), (HEAP, 4.5)] {
        tall.place(pile, x, foot);
    }
    tall.count_stock(board);
    tall
}

impl Presentation for Pyramid {
    fn layout(&self, board: &Board) -> Layout {
        let mut layout = Layout { shades_stuck: true, ..Layout::new(8.0, 1.0 + (ROWS - 1) as f32 * ROW_STEP) };
        let can_turn = building::stock_action(board, self.redeals_left()).is_some();
        layout.spots.push(Spot {
            empty: if can_turn { EmptyMark::Redeal } else { EmptyMark::Dead },
            ..Spot::new(PileId::STOCK, 0.0, 0.1)
        });
        layout.spots.push(Spot::new(PileId::WASTE, 1.1, 0.1));
        layout.spots.push(Spot { empty: EmptyMark::Number(TOTAL), ..Spot::new(HEAP, 7.0, 0.1) });
        for index in 0..ROWS {
            for (along, place) in rules::row(index).enumerate() {
                let x = 0.5 + along as f32 + (ROWS - 1 - index) as f32 / 2.0;
                let y = index as f32 * ROW_STEP;
                layout.spots.push(Spot { empty: EmptyMark::Nothing, ..Spot::new(Place.at(place), x, y) });
            }
        }
        for spot in &mut layout.spots {
            if rules::free_card(board, spot.pile).is_some_and(|face| building::rank_of(face) == TOTAL) {
                spot.click = Click::PlayTo(HEAP);
            }
        }
        let tall = for_a_tall_window(&layout, board);
        layout.count_stock(board);
        layout.offer(tall);
        if let Some(limit) = self.options.passes.limit() {
            layout.counters.push((Phrase("label-pass"), message!("so-many-of", count = self.pass, all = limit)));
        }
        layout
    }
}

impl Searchable for Pyramid {
    fn work_left(&self, board: &Board) -> i32 {
        const IN_PYRAMID: usize = 16;
        const IN_TALON: usize = 2;
        (IN_PYRAMID * board.count(Place) + IN_TALON * (board.len(PileId::STOCK) + board.len(PileId::WASTE))) as i32
    }

    fn write_state(&self, key: &mut Vec<u8>) {
        key.extend(self.redeals_left());
    }
}

impl Patience for Pyramid {
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        solver::solve(self, board, budget).into()
    }
}
