//! The rules and the scores of Klondike.

use std::time::Duration;

use super::options::{Draw, Options, Scoring};
use crate::engine::{
    cards::{
        self, Card, Face, Seed,
        notation::{Field, LineFault, Notes},
        shuffle,
    },
    patience::{
        Action, Board, PileFault, PileId,
        PileKind::{Column, Foundation, Stock, Waste},
        Refusal, Rules, TimedScore, Traits, Transfer, building,
    },
};

/// Standard scoring.
mod points {
    pub(super) const TO_FOUNDATION: i32 = 10;
    pub(super) const FROM_WASTE: i32 = 5;
    pub(super) const FROM_FOUNDATION: i32 = -15;
    pub(super) const TURNED_UP: i32 = 5;
    pub(super) const REDEAL_DRAWING_ONE: i32 = -100;
    /// Charged from the pass after `FREE_PASSES_DRAWING_THREE`.
    pub(super) const REDEAL_DRAWING_THREE: i32 = -20;
    pub(super) const FREE_PASSES_DRAWING_THREE: u32 = 3;
    pub(super) const EVERY_TEN_SECONDS: i32 = -2;
    /// Divided by the seconds of a win that took longer than `TOO_QUICK_SECONDS`.
    pub(super) const TIME_BONUS: i32 = 700_000;
    pub(super) const TOO_QUICK_SECONDS: i32 = 30;
}

const VEGAS_STAKE: i32 = 52;
const VEGAS_FOR_A_CARD: i32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Klondike {
    pub options: Options,
    /// Counted from 1.
    pub pass: u32,
    points: i32,
}

impl Klondike {
    pub(super) fn new(options: Options) -> Self {
        Self { options, pass: 1, points: 0 }
    }

    /// `None` when there is no limit.
    pub(super) fn redeals_left(&self) -> Option<u8> {
        self.options.passes.limit().map(|limit| (limit - self.pass) as u8)
    }

    fn earn(&mut self, points: i32) {
        if self.options.scoring == Scoring::Standard {
            self.points = (self.points + points).max(0);
        }
    }
}

fn timed_score(score: i32, is_won: bool, time: Duration) -> i32 {
    let seconds = time.as_secs().min(1 << 30) as i32;
    let bonus = if is_won && seconds > points::TOO_QUICK_SECONDS { points::TIME_BONUS / seconds } else { 0 };
    (score + seconds / 10 * points::EVERY_TEN_SECONDS).max(0) + bonus
}

impl Rules for Klondike {
    fn traits(&self) -> Traits {
        let timed_score = (self.options.scoring == Scoring::Standard).then_some(timed_score as TimedScore);
        Traits { draws_to_waste: true, is_graded_by_wins: true, timed_score, ..Traits::USUAL }
    }
    fn empty_board(&self) -> Board {
        Board::new(&[(Column, 7), (Foundation, 4), (Stock, 1), (Waste, 1)])
    }

    fn deck(&self) -> Vec<Face> {
        cards::standard_deck()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        let mut faces = shuffle::microsoft(self.deck(), seed).into_iter();
        let columns = (1..7).chain([0]).flat_map(|leftmost| (leftmost..7).rev());
        for (column, face) in columns.zip(&mut faces) {
            board.add_face_down(Column.at(column), face);
        }
        board.deal_stock(faces);
        self.act(board, Action::Draw, seed);
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        building::alternating_liftable(board, pile)
    }

    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        building::alternating_accepts(board, from, cards, to)
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        Vec::from_iter(building::stock_action(board, self.redeals_left()))
    }

    fn why_not(&self, board: &Board, action: Action) -> Refusal {
        building::why_not_stock_action(board, action)
    }

    fn act(&mut self, board: &mut Board, action: Action, _: Seed) {
        if action == Action::Draw {
            board.turn_over(PileId::STOCK, PileId::WASTE, self.options.draw.cards());
            return;
        }
        board.turn_over(PileId::WASTE, PileId::STOCK, usize::MAX);
        self.pass += 1;
        match self.options.draw {
            Draw::One => self.earn(points::REDEAL_DRAWING_ONE),
            Draw::Three if self.pass > points::FREE_PASSES_DRAWING_THREE => self.earn(points::REDEAL_DRAWING_THREE),
            Draw::Three => {}
        }
    }

    fn moved(&mut self, board: &mut Board, transfer: Transfer) {
        self.earn(match (transfer.from.kind, transfer.to.kind) {
            (_, Foundation) => points::TO_FOUNDATION,
            (Waste, _) => points::FROM_WASTE,
            (Foundation, _) => points::FROM_FOUNDATION,
            _ => 0,
        });
        let turned = board.turn_up_columns();
        self.earn(points::TURNED_UP * turned as i32);
    }

    fn apply_consequences(&mut self, board: &mut Board) {
        board.turn_up_columns();
    }

    fn pass(&self) -> u32 {
        self.pass
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Foundation) == 52
    }

    fn is_safe(&self, board: &Board, from: PileId, face: Face) -> bool {
        let Face::Standard(rank, suit) = face else { return false };
        // Taking a card from a draw-3 waste changes which cards the next pass shows.
        if from.kind == Waste && self.options.draw == Draw::Three {
            return false;
        }
        if rank.get() <= 2 {
            return true;
        }
        // A card of the other colour may have to come back down, to carry one of this colour's other suit.
        building::foundations_near(board, rank, 1, 2, |other| other.is_red() != suit.is_red())
            && building::foundations_near(board, rank, 3, 1, |other| other.is_red() == suit.is_red() && other != suit)
    }

    fn score(&self, board: &Board) -> Option<i32> {
        match self.options.scoring {
            Scoring::Standard => Some(self.points),
            Scoring::Vegas => Some(VEGAS_FOR_A_CARD * board.count(Foundation) as i32 - VEGAS_STAKE),
            Scoring::None => None,
        }
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        building::check_foundation(board, pile)
    }

    fn notes(&self) -> Notes {
        let mut notes = Notes::new();
        if self.pass > 1 {
            notes.push(("pass".into(), self.pass.to_string()));
        }
        if self.points > 0 {
            notes.push(("score".into(), self.points.to_string()));
        }
        notes
    }

    fn read_note(&mut self, _: &Board, field: &Field<'_>) -> Result<(), LineFault> {
        match field.key.as_str() {
            "pass" => self.pass = field.number(1..=self.options.passes.limit().unwrap_or(1_000_000))?,
            "score" if self.options.scoring == Scoring::Standard => self.points = field.number(0..=1_000_000)? as i32,
            _ => return Err(field.unknown()),
        }
        Ok(())
    }
}
