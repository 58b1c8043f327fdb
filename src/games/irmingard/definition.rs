//! How Irmingard is listed, laid out and solved.

use super::{
    blind,
    rules::{COLUMNS, Irmingard},
    solver,
};
use crate::engine::{
    cards::Rank,
    games::kit::{Definition, DrawKey, NoOptions, Topic},
    message,
    message::Phrase,
    patience::{
        Action, Board, Guesser, Patience, PileId,
        PileKind::{self, Column, Foundation, Stock},
        PositionOf, Presentation, Solution, Wording,
        layout::{Button, EmptyMark, Layout},
        solving::{self, Searchable, by_the_rules},
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("irmingard-aim"),
    lessons: &[
        (Topic::Build, Phrase("lesson-alternating")),
        (Topic::Up, Phrase("lesson-foundations")),
        (Topic::Stock, Phrase("irmingard-lesson-stock")),
        (Topic::EmptyColumn, Phrase("lesson-kings-only")),
    ],
    guided_deal: 12,
    daily_deals: include_str!("../../../assets/daily/irmingard.txt"),
    automatic_moves: Some(false),
    draw_key: DrawKey::Draws,
    ..Definition::patience("irmingard", Phrase("irmingard"), Phrase("irmingard-blurb"))
};

pub const OPTIONS: NoOptions = NoOptions::Coded(|| Box::new(Irmingard));

impl Presentation for Irmingard {
    fn wording(&self) -> Wording {
        Wording { action: Some(Phrase("irmingard-move-hit-me")), explain: None }
    }

    fn layout(&self, board: &Board) -> Layout {
        let mut layout = Layout { tints_liftable: true, ..Layout::new(9.0, 4.7) };
        layout.add_row(board, Stock, (0.0, 0.0), EmptyMark::Dead, "");
        layout.add_row(board, Foundation, (1.0, 0.0), EmptyMark::Rank(Rank::ACE), "");
        layout.add_row(board, Column, (0.0, 1.0), EmptyMark::Rank(Rank::KING), "");
        let deals = board.len(PileId::STOCK).div_ceil(COLUMNS);
        if deals > 0 {
            let label = message!("irmingard-hit-me", deals = deals);
            layout.buttons.push(Button {
                action: Action::Draw,
                label,
                emblem: None,
                centre: (0.5, 0.5),
                size: (0.8, 0.36),
                key: None,
            });
        }
        layout.offer(layout.folded(5, 3.2));
        layout
    }
}

impl Searchable for Irmingard {
    fn work_left(&self, board: &Board) -> i32 {
        solving::cards_to_play(self, board)
    }

    /// While the stock lasts, each column has its own cards to come.
    fn are_interchangeable(&self, board: &Board, kind: PileKind) -> bool {
        kind == Foundation || (kind == Column && board.is_empty(PileId::STOCK))
    }
}

impl Patience for Irmingard {
    fn guesser(&self, board: &Board) -> Option<Box<dyn Guesser>> {
        Some(Box::new(blind::model(board)?))
    }

    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        solver::solve(board, budget)
            .unwrap_or_else(|| by_the_rules::solve(PositionOf::copy_of(self, board), budget))
            .into()
    }
}
