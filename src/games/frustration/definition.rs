//! How Frustration is listed, laid out, judged and solved.

use super::{
    rules::{self, Frustration},
    solver,
};
use crate::engine::{
    cards::{Face, Rank},
    games::kit::{
        ANY_DEAL, AdviceWords, Adviser, DealChoice, Definition, DrawKey, Figure, Headline, NoOptions, ScoreBand,
        Statistics, Topic,
    },
    message,
    message::{Describe, Phrase, Verbatim},
    patience::{
        Action, Board, Patience, PileId, Presentation, Solution, Wording,
        layout::{Button, Click, EmptyMark, Layout, Outline, Spot},
        solving::Searchable,
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("frustration-aim"),
    lessons: &[(Topic::Build, Phrase("frustration-lesson-build")), (Topic::Stock, Phrase("frustration-lesson-stock"))],
    guided_deal: 1,
    victory: Phrase("frustration-victory"),
    deal_choices: &[ANY_DEAL, (DealChoice::Winnable, Phrase("frustration-perfect-deals"))],
    daily_deals: include_str!("../../../assets/daily/frustration.txt"),
    par_margin_percent: 80,
    draw_key: DrawKey::Draws,
    adviser: Adviser::Round,
    advice_words: AdviceWords {
        to_win: Phrase("frustration-to-win"),
        second_best: Phrase("frustration-second-best"),
        winnable: Phrase("frustration-winnable"),
        lost: Phrase("frustration-lost"),
        briefly_winnable: Phrase("frustration-briefly-winnable"),
        briefly_lost: Phrase("frustration-briefly-lost"),
    },
    statistics: Statistics {
        headline: Headline::MeanScore { perfect: 480 },
        figures: &[
            Figure::BestScore,
            Figure::MeanScore,
            Figure::ScoreBand,
            Figure::FewestRounds,
            Figure::MeanRounds,
            Figure::Finished,
        ],
        grade: Some(grade),
        ..Statistics::BY_WINS
    },
    ..Definition::patience("frustration", Phrase("frustration"), Phrase("frustration-blurb"))
};

pub const OPTIONS: NoOptions = NoOptions::Coded(|| Box::new(Frustration::new()));

fn grade(score: i32) -> ScoreBand {
    match score {
        421.. => ScoreBand { id: "excellent", label: Phrase("frustration-excellent"), is_praised: true },
        376.. => ScoreBand { id: "very good", label: Phrase("frustration-very-good"), is_praised: true },
        300.. => ScoreBand { id: "fair", label: Phrase("frustration-fair"), is_praised: false },
        _ => ScoreBand { id: "poor", label: Phrase("frustration-poor"), is_praised: false },
    }
}

impl Frustration {
    fn spot(&self, board: &Board, square: PileId, movable: &[Face]) -> Spot {
        let (row, column) = square.row_and_column();
        let mut spot = Spot::new(square, column as f32, row as f32);
        let Some(face) = board.top(square) else {
            let wanted = rules::wanted(board, square);
            spot.empty = match wanted[..] {
                [] => EmptyMark::Dead,
                [face] => EmptyMark::Emblem(face),
                _ => EmptyMark::Rank(Rank::TWO),
            };
            spot.click = Click::PointOut(wanted);
            return spot;
        };
        if !self.is_placed(square) && movable.contains(&face) {
            spot.outline = Some(Outline::Movable);
            spot.click = Click::Move;
        } else {
            spot.outline = self.is_placed(square).then_some(Outline::Placed);
            let faces = board.all_cards().iter().map(|card| card.face);
            spot.click = Click::PointOut(faces.filter(|below| below.successor() == Some(face)).collect());
        }
        spot
    }
}

impl Presentation for Frustration {
    fn layout(&self, board: &Board) -> Layout {
        let movable = rules::movable(board);
        let label = message!("frustration-next-round");
        let mut layout = Layout {
            spots: board.piles().map(|square| self.spot(board, square, &movable)).collect(),
            buttons: vec![Button {
                action: Action::Redeal,
                label,
                emblem: None,
                centre: (6.5, 4.25),
                size: (2.3, 0.38),
                key: None,
            }],
            counters: vec![
                (Phrase("frustration-round"), Verbatim(self.round).describe()),
                (Phrase("frustration-worth"), Verbatim(self.present_worth()).describe()),
            ],
            ..Layout::new(13.0, 4.5)
        };

        // In a tall window each row runs on over two lines.
        let mut tall = Layout { columns: 7.0, rows: 9.5, ..layout.clone() };
        for spot in &mut tall.spots {
            let (row, column) = spot.pile.row_and_column();
            spot.x = (column % 7) as f32 + if column < 7 { 0.0 } else { 1.0 };
            spot.y = 2.3 * row as f32 + (column / 7) as f32;
        }
        tall.buttons[0].centre = (3.5, 9.25);
        layout.offer(tall);
        layout
    }

    fn wording(&self) -> Wording {
        Wording { action: Some(Phrase("frustration-start-round")), explain: None }
    }
}

impl Searchable for Frustration {
    fn work_left(&self, board: &Board) -> i32 {
        board.piles().filter(|&square| !self.is_placed(square)).count() as i32
    }
}

impl Patience for Frustration {
    /// The verdict is whether this round can place all 48.
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        solver::solve(board, budget)
    }
}
