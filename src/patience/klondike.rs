//! Klondike: seven columns, a stock turned one or three cards at a time, four foundations.

use std::time::Duration;

use super::{
    Action, Board, PileId,
    PileKind::{self, Column, Foundation, Stock, Waste},
    Rules, Transfer, building,
    layout::{EmptyMark, Fan, Layout, Spot},
};
use crate::{
    cards::{self, Card, DealNumber, Face, shuffle},
    notation::{Field, ReadError},
    options::{OptionSpec, Options, Values},
};

pub(crate) const OPTIONS: &[OptionSpec] = &[
    OptionSpec { key: "draw", values: Values::OneOf(&[("1", "Draw 1"), ("3", "Draw 3")]) },
    OptionSpec {
        key: "passes",
        values: Values::OneOf(&[("unlimited", "Unlimited passes"), ("1", "One pass"), ("3", "Three passes")]),
    },
    OptionSpec {
        key: "scoring",
        values: Values::OneOf(&[("standard", "Standard scoring"), ("vegas", "Vegas scoring"), ("none", "No scoring")]),
    },
];

pub(crate) const PRESETS: &[(&str, &str)] = &[
    ("Draw 1", "draw=1 passes=unlimited scoring=standard"),
    ("Draw 3", "draw=3 passes=unlimited scoring=standard"),
    ("Vegas, draw 1", "draw=1 passes=1 scoring=vegas"),
    ("Vegas, draw 3", "draw=3 passes=3 scoring=vegas"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scoring {
    Standard,
    Vegas,
    None,
}

#[derive(Clone, Debug)]
pub(crate) struct Klondike {
    draw: usize,
    most_passes: Option<u32>,
    scoring: Scoring,
    pass: u32,
    points: i32,
}

pub(crate) fn rules(options: &Options, _: DealNumber) -> Box<dyn Rules> {
    let scoring = match options.get("scoring") {
        "vegas" => Scoring::Vegas,
        "none" => Scoring::None,
        _ => Scoring::Standard,
    };
    let draw = if options.get("draw") == "3" { 3 } else { 1 };
    Box::new(Klondike { draw, most_passes: options.get("passes").parse().ok(), scoring, pass: 1, points: 0 })
}

impl Klondike {
    pub(crate) fn draw_size(&self) -> usize {
        self.draw
    }

    fn earn(&mut self, points: i32) {
        if self.scoring == Scoring::Standard {
            self.points = (self.points + points).max(0);
        }
    }
}

impl Rules for Klondike {
    fn piles(&self) -> &'static [(PileKind, usize)] {
        &[(Column, 7), (Foundation, 4), (Stock, 1), (Waste, 1)]
    }

    fn deck(&self) -> Vec<Face> {
        cards::standard_deck()
    }

    fn deal(&mut self, board: &mut Board, deck: Vec<Card>, number: DealNumber) {
        let mut cards = shuffle::microsoft(deck, number).into_iter();
        let rows = (1..7).chain([0]).flat_map(|leftmost| (leftmost..7).rev());
        for (column, card) in rows.zip(&mut cards) {
            board.push_face_down(Column.at(column), card);
        }
        cards.rev().for_each(|card| board.push(PileId::STOCK, card));
        self.act(board, Action::Draw);
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        building::alternating_liftable(board, pile)
    }

    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> bool {
        building::alternating_accepts(board, from, cards, to)
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        if !board.is_empty(PileId::STOCK) {
            vec![Action::Draw]
        } else if !board.is_empty(PileId::WASTE) && self.redeals_left() != Some(0) {
            vec![Action::Redeal]
        } else {
            Vec::new()
        }
    }

    fn act(&mut self, board: &mut Board, action: Action) {
        if action == Action::Draw {
            return board.turn_over(PileId::STOCK, PileId::WASTE, self.draw);
        }
        board.turn_over(PileId::WASTE, PileId::STOCK, usize::MAX);
        self.pass += 1;
        match self.draw {
            1 => self.earn(-100),
            _ if self.pass >= 4 => self.earn(-20),
            _ => {}
        }
    }

    fn moved(&mut self, board: &mut Board, transfer: Transfer) {
        self.earn(match (transfer.from.kind, transfer.to.kind) {
            (_, Foundation) => 10,
            (Waste, _) => 5,
            (Foundation, _) => -15,
            _ => 0,
        });
        self.earn(5 * board.turn_up() as i32);
    }

    fn settle(&mut self, board: &mut Board) {
        board.turn_up();
    }

    fn redeals_left(&self) -> Option<u32> {
        self.most_passes.map(|most| most - self.pass)
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Foundation) == 52
    }

    fn is_safe(&self, board: &Board, from: PileId, face: Face) -> bool {
        let Face::Standard(rank, suit) = face else { return false };
        // Taking a card from a draw-3 waste changes which cards the next pass shows.
        !(from.kind == Waste && self.draw == 3)
            && (rank.get() <= 2
                || building::foundations_at(board, rank.get() - 1, |other| other.is_red() != suit.is_red()) == 2)
    }

    fn score(&self, board: &Board) -> Option<i32> {
        match self.scoring {
            Scoring::Standard => Some(self.points),
            Scoring::Vegas => Some(5 * board.count(Foundation) as i32 - 52),
            Scoring::None => None,
        }
    }

    fn timed_score(&self, board: &Board, time: Duration) -> Option<i32> {
        let seconds = time.as_secs().min(1 << 30) as i32;
        let bonus = if self.is_won(board) && seconds > 30 { 700_000 / seconds } else { 0 };
        (self.scoring == Scoring::Standard).then(|| (self.points - seconds / 10 * 2).max(0) + bonus)
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), String> {
        building::check_foundation(board, pile)
    }

    fn notes(&self) -> Vec<(String, String)> {
        let pass = (self.pass > 1).then(|| ("pass".into(), self.pass.to_string()));
        let score = (self.points > 0).then(|| ("score".into(), self.points.to_string()));
        pass.into_iter().chain(score).collect()
    }

    fn read_note(&mut self, _: &Board, field: &Field<'_>) -> Result<(), ReadError> {
        match field.key.as_str() {
            "pass" => self.pass = field.number(1..=self.most_passes.unwrap_or(1_000_000))?,
            "score" if self.scoring == Scoring::Standard => self.points = field.number(0..=1_000_000)? as i32,
            _ => return Err(field.unknown()),
        }
        Ok(())
    }

    fn layout(&self, board: &Board) -> Layout {
        let stock_mark = if self.actions(board).is_empty() { EmptyMark::Dead } else { EmptyMark::Redeal };
        let mut layout = Layout::new(7.0, 3.75)
            .row(board, Stock, (0.0, 0.0), stock_mark, "")
            .row(board, Foundation, (3.0, 0.0), EmptyMark::Index("A"), "")
            .row(board, Column, (0.0, 1.0), EmptyMark::Index("K"), "");
        layout.spots.push(Spot { fan: Fan::Right(self.draw), ..Spot::new(PileId::WASTE, 1.0, 0.0) });
        layout.counters.extend(self.most_passes.map(|most| ("Pass", format!("{} of {most}", self.pass))));
        layout
    }
}
