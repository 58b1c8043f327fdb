//! How Golf is listed, laid out and solved.

use std::sync::LazyLock;

use super::rules::{Golf, Kings};
use crate::{
    games::kit::{Better, Choice, Definition, DrawKey, GRADED_DEALS, Group, OneOption, Statistics},
    message::Phrase,
    patience::{
        Board, Guesser, Patience, PileId,
        PileKind::Column,
        Presentation, Solution,
        coach::{Judge, UpOrDown},
        layout::{Click, EmptyMark, Layout, Spot},
        solving::{
            Searchable,
            up_or_down::{self, Laid},
        },
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    group: Group::Quick,
    deal_choices: GRADED_DEALS,
    daily_deals: include_str!("../../../assets/daily/golf.txt"),
    draw_key: DrawKey::Draws,
    statistics: Statistics { better: Better::Lower, scores_depend_on: &["kings"], ..Statistics::BY_WINS_AND_SCORE },
    ..Definition::patience("golf", Phrase("golf"), Phrase("golf-blurb"))
};

pub const OPTIONS: OneOption<Kings> = OneOption(Kings::Queen, |kings| Box::new(Golf(kings)));

impl Choice for Kings {
    const KEY: &str = "kings";

    fn label(self) -> Phrase {
        match self {
            Self::Queen => Phrase("golf-queen"),
            Self::Stop => Phrase("golf-stop"),
            Self::Wrap => Phrase("golf-wrap"),
        }
    }
}

impl Presentation for Golf {
    fn layout(&self, board: &Board) -> Layout {
        const FOOT: f32 = 2.15;
        let mut layout = Layout::new(7.0, FOOT + 1.32);
        layout.add_row(board, Column, (0.0, 0.0), EmptyMark::Nothing, "");
        for spot in &mut layout.spots {
            spot.click = Click::PlayTo(PileId::WASTE);
        }
        layout.spots.push(Spot { empty: EmptyMark::Dead, ..Spot::new(PileId::STOCK, 2.5, FOOT) });
        layout.spots.push(Spot::new(PileId::WASTE, 3.5, FOOT));
        layout.count_stock(board);
        layout
    }
}

impl Searchable for Golf {
    fn work_left(&self, board: &Board) -> i32 {
        up_or_down::work_left(board)
    }
}

static JUDGE: LazyLock<Judge> = LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../assets/judges/golf.bin")));

fn laid(board: &Board) -> Vec<Laid> {
    let mut cards = Vec::new();
    for pile in board.piles_of(Column) {
        let mut covered_by = 0;
        for card in board.cards(pile).iter().rev() {
            cards.push(Laid { pile, face: card.face, covered_by });
            covered_by = 1 << (cards.len() - 1);
        }
    }
    cards
}

impl Patience for Golf {
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        up_or_down::solve(board, &laid(board), |waste, card| self.0.takes(waste, card), budget).into()
    }

    fn blindfold(&self, board: &Board) -> Option<Box<dyn Guesser>> {
        Some(Box::new(UpOrDown::new(board, &laid(board), |waste, card| self.0.takes(waste, card), &JUDGE)))
    }
}
