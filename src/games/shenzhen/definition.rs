//! How Shenzhen is listed, laid out and solved.

use super::{
    cost, rows,
    rules::{self, NUMBERS, Shenzhen},
    solver,
};
use crate::engine::{
    cards::{Dragon, Face, Rank},
    games::kit::{CardKind, Definition, GRADED_DEALS, NoOptions, Topic},
    message,
    message::Phrase,
    patience::{
        Action, Board, Patience,
        PileKind::{self, Cell, Column, Flower, Foundation},
        PositionOf, Presentation, Rules, Solution, building,
        layout::{Button, EmptyMark, Layout},
        solving::{self, Searchable, by_the_rules},
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("shenzhen-aim"),
    lessons: &[
        (Topic::Build, Phrase("shenzhen-lesson-build")),
        (Topic::Up, Phrase("shenzhen-lesson-up")),
        (Topic::Cell, Phrase("shenzhen-lesson-cell")),
        (Topic::Collect, Phrase("shenzhen-lesson-collect")),
        (Topic::EmptyColumn, Phrase("lesson-any-card")),
    ],
    guided_deal: 15,
    aliases: &["szsol"],
    deal_choices: GRADED_DEALS,
    daily_deals: include_str!("../../../assets/daily/shenzhen.txt"),
    automatic_moves: Some(true),
    cards: CardKind::Own,
    foreign_board: Some(rows::rewrite),
    ..Definition::patience("shenzhen", Phrase("shenzhen"), Phrase("shenzhen-blurb"))
};

pub const OPTIONS: NoOptions = NoOptions::Coded(|| Box::new(Shenzhen));

impl Presentation for Shenzhen {
    fn layout(&self, board: &Board) -> Layout {
        let mut layout = Layout { usual_fan: 9, ..Layout::new(8.0, 3.85) };
        layout.add_row(board, Cell, (0.0, 0.0), EmptyMark::Plain, "123");
        layout.add_row(board, Flower, (3.8, 0.0), EmptyMark::Emblem(Face::Flower), "");
        layout.add_row(board, Foundation, (5.0, 0.0), EmptyMark::Number(1), "890");
        layout.add_row(board, Column, (0.0, 1.0), EmptyMark::Plain, "WERTYUIO");
        for (dragon, key) in Dragon::ALL.into_iter().zip("456".chars()) {
            layout.buttons.push(Button {
                action: Action::Collect(dragon),
                label: message!("shenzhen-collect", colour = dragon),
                emblem: Some(Face::Dragon(dragon)),
                centre: (3.4, 0.19 + 0.31 * f32::from(dragon as u8)),
                size: (0.56, 0.3),
                key: Some(key),
            });
        }
        let mut narrow = layout.clone();
        for flower in narrow.spots.iter_mut().filter(|spot| spot.pile.kind == Flower) {
            flower.x = 4.0;
        }
        layout.offer(narrow.folded(4, 2.7));
        layout
    }
}

impl Searchable for Shenzhen {
    fn work_left(&self, board: &Board) -> i32 {
        solving::cards_to_play(self, board)
    }

    fn estimate(&self, board: &Board) -> i32 {
        const DRAGON_RANK: u8 = 10;
        let mut sum = cost::NUMBER_NOT_UP * (NUMBERS - board.count(Foundation)) as i32;
        sum += cost::BREAK * building::breaks(board, rules::fits);
        for cell in board.piles_of(Cell).filter(|&cell| !self.is_closed(board, cell)) {
            sum += cost::DRAGONS_AT_LARGE + cost::CARD_IN_CELL * board.len(cell) as i32;
        }
        for column in board.piles_of(Column).filter(|&column| !board.is_empty(column)) {
            sum += cost::COLUMN_IN_USE;
            let mut lowest = u8::MAX;
            for card in board.cards(column) {
                let rank = card.face.rank().map_or(DRAGON_RANK, Rank::get);
                sum += cost::ON_A_LOWER_CARD * i32::from(rank > lowest);
                lowest = lowest.min(rank);
            }
        }
        sum
    }

    fn are_interchangeable(&self, _: &Board, kind: PileKind) -> bool {
        matches!(kind, Column | Cell | Foundation)
    }
}

impl Patience for Shenzhen {
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        solver::solve(board, budget)
            .unwrap_or_else(|| by_the_rules::solve(PositionOf::copy_of(self, board), budget))
            .into()
    }
}
