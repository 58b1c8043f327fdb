//! How Golf is listed, laid out and solved.

use std::sync::LazyLock;

use super::rules::{COLUMNS, Golf, Kings};
use crate::engine::{
    cards::notation::Line,
    games::kit::{Better, Choice, Definition, DrawKey, GRADED_DEALS, OneOption, Statistics, Topic, foreign},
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
    aim: Phrase("golf-aim"),
    lessons: &[(Topic::Build, Phrase("golf-lesson-build")), (Topic::Stock, Phrase("lesson-one-pass"))],
    guided_deal: 19,
    deal_choices: GRADED_DEALS,
    daily_deals: include_str!("../../../assets/daily/golf.txt"),
    par_margin_percent: 4,
    draw_key: DrawKey::Draws,
    statistics: Statistics { better: Better::Lower, scores_depend_on: &["kings"], ..Statistics::BY_WINS_AND_SCORE },
    foreign_board: Some(rewrite_pysol),
    ..Definition::patience("golf", Phrase("golf"), Phrase("golf-blurb"))
};

/// A board as PySolFC's tools print it, where the foundation is our waste.
fn rewrite_pysol(lines: &mut Vec<Line<'_>>) -> bool {
    let (Some(talon), Some(waste)) = (foreign::find(lines, foreign::TALON), foreign::waste_line(lines)) else {
        return false;
    };
    foreign::rename(&mut lines[talon], "stock");
    foreign::rename(&mut lines[waste], "waste");
    foreign::rewrite_columns(lines, COLUMNS);
    true
}

pub const OPTIONS: OneOption<Kings> = OneOption(Kings::Queen, |kings| Box::new(Golf(kings)));

impl Choice for Kings {
    const KEY: &str = "kings";
    const HEADING: Phrase = Phrase("heading-kings");

    fn label(self) -> Phrase {
        match self {
            Self::Queen => Phrase("golf-queen"),
            Self::Stop => Phrase("golf-stop"),
            Self::Wrap => Phrase("golf-wrap"),
        }
    }
}

/// With the stock and the waste so many cards down.
fn arranged(board: &Board, foot: f32) -> Layout {
    let mut layout = Layout { usual_fan: 4, ..Layout::new(7.0, foot + 1.32) };
    layout.add_row(board, Column, (0.0, 0.0), EmptyMark::Nothing, "");
    for spot in &mut layout.spots {
        spot.click = Click::PlayTo(PileId::WASTE);
    }
    layout.spots.push(Spot { empty: EmptyMark::Dead, ..Spot::new(PileId::STOCK, 2.5, foot) });
    layout.spots.push(Spot::new(PileId::WASTE, 3.5, foot));
    layout.count_stock(board);
    layout
}

impl Presentation for Golf {
    fn layout(&self, board: &Board) -> Layout {
        let mut layout = arranged(board, 2.15);
        layout.offer(arranged(board, 3.6));
        layout
    }
}

impl Searchable for Golf {
    fn work_left(&self, board: &Board) -> i32 {
        up_or_down::work_left(board)
    }
}

static JUDGE: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../assets/judges/golf.bin")).calibrated(0.5, 1.03));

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

    fn guesser(&self, board: &Board) -> Option<Box<dyn Guesser>> {
        Some(Box::new(UpOrDown::new(board, &laid(board), |waste, card| self.0.takes(waste, card), &JUDGE)))
    }
}
