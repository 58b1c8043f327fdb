//! How Spider is listed, laid out and solved.

use super::{
    model,
    rules::{COLUMNS, Spider, Suits, WHOLE_SUIT},
    solver,
};
use crate::engine::{
    games::kit::{Choice, Definition, DrawKey, GRADED_DEALS, OneOption, OtherDaily, Statistics, Topic},
    message,
    message::{Describe, Phrase, Verbatim},
    patience::{
        Board, Guesser, Patience, PileId,
        PileKind::{self, Column, Foundation},
        Presentation, Solution, Wording,
        building::{self, rank_of},
        layout::{Caption, EmptyMark, Fan, Layout, Spot},
        solving::{self, Searchable},
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("spider-aim"),
    lessons: &[
        (Topic::Build, Phrase("spider-lesson-build")),
        (Topic::Stock, Phrase("spider-lesson-stock")),
        (Topic::EmptyColumn, Phrase("lesson-any-card")),
    ],
    guided_deal: 15,
    deal_choices: GRADED_DEALS,
    daily_deals: include_str!("../../../assets/daily/spider.txt"),
    other_dailies: &[
        OtherDaily {
            id: "spider-2",
            title: Phrase("spider-daily-2"),
            options: "suits=2",
            deals: include_str!("../../../assets/daily/spider-2.txt"),
        },
        OtherDaily {
            id: "spider-4",
            title: Phrase("spider-daily-4"),
            options: "suits=4",
            deals: include_str!("../../../assets/daily/spider-4.txt"),
        },
    ],
    draw_key: DrawKey::Draws,
    statistics: Statistics { scores_depend_on: &["suits"], rows_by: Some("suits"), ..Statistics::BY_WINS_AND_SCORE },
    ..Definition::patience("spider", Phrase("spider"), Phrase("spider-blurb"))
};

pub const OPTIONS: OneOption<Suits> = OneOption(Suits::One, |suits| Box::new(Spider::new(suits)));

impl Choice for Suits {
    const KEY: &str = "suits";
    const HEADING: Phrase = Phrase("heading-suits");

    fn label(self) -> Phrase {
        match self {
            Self::One => Phrase("spider-1"),
            Self::Two => Phrase("spider-2"),
            Self::Four => Phrase("spider-4"),
        }
    }
}

impl Presentation for Spider {
    /// The stock and the finished suits lie at the side, so that the columns have the whole height.
    fn layout(&self, board: &Board) -> Layout {
        const SIDE: f32 = COLUMNS as f32 + 0.25;
        let mut layout = Layout { shades_stuck: true, ..Layout::new(SIDE + 1.0, 4.5) };
        layout.add_row(board, Column, (0.0, 0.0), EmptyMark::Plain, "");
        layout.spots.push(Spot {
            fan: Fan::Packets(COLUMNS),
            empty: EmptyMark::Dead,
            ..Spot::new(PileId::STOCK, SIDE, 0.0)
        });
        for pile in board.piles_of(Foundation) {
            let empty = if pile.index() == 0 { EmptyMark::Plain } else { EmptyMark::Nothing };
            layout.spots.push(Spot { empty, ..Spot::new(pile, SIDE, 1.75 + 0.22 * pile.index() as f32) });
        }
        let deals = board.len(PileId::STOCK).div_ceil(COLUMNS);
        layout.captions.push(Caption {
            text: message!("spider-deals-left", count = deals),
            centre: (SIDE + 0.5, 1.52),
            is_bold: false,
        });
        layout.counters.push((Phrase("label-suits-done"), Verbatim(board.count(Foundation) / WHOLE_SUIT).describe()));

        // In a tall window they lie above two rows of five.
        let mut tall = layout.folded(5, 3.5);
        tall.lower_columns(1.0);
        tall.place(PileId::STOCK, 0.0, 0.0);
        for pile in board.piles_of(Foundation) {
            tall.place(pile, 2.2 + 1.8 / 7.0 * pile.index() as f32, 0.0);
        }
        for spot in tall.spots.iter_mut().filter(|spot| spot.pile == PileId::STOCK) {
            spot.fan = Fan::Thick;
        }
        tall.captions[0].centre = (1.55, 0.5);
        layout.offer(tall);
        layout
    }

    fn wording(&self) -> Wording {
        Wording { action: Some(Phrase("move-deal")), explain: None }
    }
}

impl Searchable for Spider {
    /// Joining cards of one suit is progress too. Only face-up cards are looked at.
    fn work_left(&self, board: &Board) -> i32 {
        const BREAK: i32 = 10;
        const OTHER_SUIT: i32 = 4;
        let joints = board.piles_of(Column).flat_map(|column| board.face_up(column).windows(2));
        let charge = |parent, card| {
            if building::follows_suit_down(card, parent) {
                0
            } else if rank_of(card) + 1 == rank_of(parent) {
                OTHER_SUIT
            } else {
                BREAK
            }
        };
        solving::cards_to_play(self, board) + joints.map(|pair| charge(pair[0].face, pair[1].face)).sum::<i32>()
    }

    fn estimate(&self, board: &Board) -> i32 {
        // A deal is the last resort, so the cards in the stock are not charged for.
        const IN_STOCK: i32 = 12;
        // Without this, joining two runs would be worth no more than splitting one into an empty column.
        const COLUMN_IN_USE: i32 = 6;
        let work_on_table = self.work_left(board) - IN_STOCK * board.len(PileId::STOCK) as i32;
        2 * work_on_table + COLUMN_IN_USE * building::columns_in_use(board)
    }

    fn are_interchangeable(&self, board: &Board, kind: PileKind) -> bool {
        kind == Foundation || (kind == Column && board.is_empty(PileId::STOCK))
    }
}

impl Patience for Spider {
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        solver::solve(board, budget).into()
    }

    fn guesser(&self, board: &Board) -> Option<Box<dyn Guesser>> {
        Some(Box::new(model::BlindSpider::of(board, self.suits)))
    }
}
