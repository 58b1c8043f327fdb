//! How Kabufuda is listed, laid out and solved.

use super::{
    Difficulty, cost,
    rules::{self, Kabufuda, STACKS},
    solver,
};
use crate::engine::{
    games::kit::{CardKind, Definition, DrawKey, Figure, GRADED_DEALS, PatienceOptions, Statistics, Topic},
    message,
    message::Phrase,
    patience::{
        Board, Patience,
        PileKind::{self, Cell, Column},
        PositionOf, Presentation, Rules, Solution, building,
        layout::{EmptyMark, Layout},
        solving::{self, Searchable, by_the_rules},
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("kabufuda-aim"),
    lessons: &[
        (Topic::Build, Phrase("kabufuda-lesson-build")),
        (Topic::Cell, Phrase("kabufuda-lesson-cell")),
        (Topic::EmptyColumn, Phrase("kabufuda-lesson-empty-column")),
    ],
    guided_deal: 19,
    deal_choices: GRADED_DEALS,
    aliases: &["kabusol"],
    daily_deals: include_str!("../../../assets/daily/kabufuda.txt"),
    draw_key: DrawKey::CyclesDifficulty,
    cards: CardKind::Own,
    statistics: Statistics {
        figures: &[Figure::Won, Figure::WinRate, Figure::RecordWins(Phrase("kabufuda-expert-wins"))],
        ..Statistics::BY_WINS
    },
    ..Definition::patience("kabufuda", Phrase("kabufuda"), Phrase("kabufuda-blurb"))
};

impl PatienceOptions for Difficulty {
    fn rules(&self) -> Box<dyn Patience> {
        Box::new(Kabufuda { cells_open_at_first: self.open_cells() })
    }
}

impl Presentation for Kabufuda {
    fn layout(&self, board: &Board) -> Layout {
        let mut layout = Layout { usual_fan: 7, ..Layout::new(8.0, 3.6) };
        layout.add_row(board, Cell, (2.0, 0.0), EmptyMark::Plain, "2345");
        layout.add_row(board, Column, (0.0, 1.0), EmptyMark::Plain, "WERTYUIO");
        for spot in layout.spots.iter_mut().filter(|spot| self.is_locked(board, spot.pile)) {
            spot.empty = EmptyMark::Locked;
        }
        let stacks = message!("so-many-of", count = rules::stacks(board), all = STACKS);
        layout.counters.push((Phrase("kabufuda-stacks"), stacks));
        let mut narrow = layout.clone();
        for cell in narrow.spots.iter_mut().filter(|spot| spot.pile.kind == Cell) {
            cell.x -= 2.0;
        }
        layout.offer(narrow.folded(4, 2.5));
        layout
    }
}

impl Searchable for Kabufuda {
    fn work_left(&self, board: &Board) -> i32 {
        solving::cards_to_play(self, board)
    }

    fn estimate(&self, board: &Board) -> i32 {
        let mut sum = cost::BREAK * building::breaks(board, |card, parent| card == parent);
        for pile in board.piles().filter(|&pile| !board.is_empty(pile) && !self.is_closed(board, pile)) {
            sum += if pile.kind == Cell { cost::UNFINISHED_CELL } else { cost::UNFINISHED_COLUMN };
        }
        sum
    }

    /// Cells open from the left, so the first empty one is open if any is.
    fn are_interchangeable(&self, _: &Board, kind: PileKind) -> bool {
        matches!(kind, Column | Cell)
    }
}

impl Patience for Kabufuda {
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        solver::solve(self, board, budget)
            .unwrap_or_else(|| by_the_rules::solve(PositionOf::copy_of(self, board), budget))
            .into()
    }
}
