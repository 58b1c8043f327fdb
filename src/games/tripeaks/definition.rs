//! How TriPeaks is listed, laid out and solved.

use std::sync::LazyLock;

use super::rules::{self, PLACES, TriPeaks};
use crate::engine::{
    games::kit::{Definition, DrawKey, GRADED_DEALS, NoOptions, Statistics, Topic},
    message,
    message::{Describe, Phrase, Verbatim},
    patience::{
        Board, Guesser, Patience, PileId,
        PileKind::Place,
        Presentation, Solution, building,
        coach::{Judge, UpOrDown},
        layout::{Caption, Click, EmptyMark, Layout, Spot},
        solving::{
            Searchable,
            up_or_down::{self, Laid},
        },
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("tripeaks-aim"),
    lessons: &[(Topic::Build, Phrase("tripeaks-lesson-build")), (Topic::Stock, Phrase("lesson-one-pass"))],
    guided_deal: 20,
    aliases: &["tri-peaks"],
    deal_choices: GRADED_DEALS,
    daily_deals: include_str!("../../../assets/daily/tripeaks.txt"),
    par_margin_percent: 4,
    draw_key: DrawKey::Draws,
    statistics: Statistics::BY_WINS_AND_SCORE,
    ..Definition::patience("tripeaks", Phrase("tripeaks"), Phrase("tripeaks-blurb"))
};

pub const OPTIONS: NoOptions = NoOptions::Coded(|| Box::new(TriPeaks::default()));

/// A place lies half a card above and to the right of its left cover.
fn corner(place: usize) -> (f32, f32) {
    match rules::left_cover(place).map(corner) {
        Some((x, y)) => (x + 0.5, y - 0.5),
        None => ((place + 10 - PLACES) as f32, 1.5),
    }
}

impl Presentation for TriPeaks {
    fn layout(&self, board: &Board) -> Layout {
        const FOOT: f32 = 2.75;
        let mut layout = Layout::new(10.0, FOOT + 1.2);
        for place in 0..PLACES {
            let (x, y) = corner(place);
            layout.spots.push(Spot {
                empty: EmptyMark::Nothing,
                click: Click::PlayTo(PileId::WASTE),
                ..Spot::new(Place.at(place), x, y)
            });
        }
        layout.spots.push(Spot { empty: EmptyMark::Dead, ..Spot::new(PileId::STOCK, 3.9, FOOT) });
        layout.spots.push(Spot::new(PileId::WASTE, 5.1, FOOT));
        layout.count_stock(board);
        if self.streak > 0 {
            let streak = message!("tripeaks-streak-of", count = self.streak, points = self.streak_paid());
            layout.captions.push(Caption { text: streak, centre: (7.7, FOOT + 0.38), is_bold: true });
        }
        if board.count(Place) > 0 {
            let next = message!("tripeaks-next-pays", points = self.next_card_pays());
            layout.captions.push(Caption { text: next, centre: (7.7, FOOT + 0.62), is_bold: false });
        }
        layout.counters.push((Phrase("tripeaks-streak"), Verbatim(self.streak).describe()));
        layout.offer(layout.stretched(1.7));
        layout
    }
}

impl Searchable for TriPeaks {
    fn work_left(&self, board: &Board) -> i32 {
        up_or_down::work_left(board)
    }
}

static JUDGE: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../assets/judges/tripeaks.bin")));

/// From the bottom row up, so that a card's covers come before it.
fn laid(board: &Board) -> Vec<Laid> {
    let (mut cards, mut bits) = (Vec::new(), [0; PLACES]);
    for place in (0..PLACES).rev() {
        let Some(face) = board.top(Place.at(place)) else { continue };
        bits[place] = 1 << cards.len();
        let covered_by = rules::left_cover(place).map_or(0, |left| bits[left] | bits[left + 1]);
        cards.push(Laid { pile: Place.at(place), face, covered_by });
    }
    cards
}

impl Patience for TriPeaks {
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        up_or_down::solve(board, &laid(board), building::are_neighbours_round, budget).into()
    }

    fn guesser(&self, board: &Board) -> Option<Box<dyn Guesser>> {
        Some(Box::new(UpOrDown::new(board, &laid(board), building::are_neighbours_round, &JUDGE)))
    }
}
