//! The rules and the score of TriPeaks.

use crate::engine::{
    cards::{
        self, Card, Face, Seed,
        notation::{Field, LineFault, Notes},
        shuffle,
    },
    patience::{
        Action, Board, PileFault, PileId,
        PileKind::{Place, Stock, Waste},
        Refusal, Rules, Transfer, building,
    },
};

pub(super) const PLACES: usize = 28;
const PEAKS: usize = 3;
const PEAK_BONUS: [u32; PEAKS] = [500, 1000, 5000];
/// The cards of a streak pay one, three, five times this, and so on.
const FIRST_OF_A_STREAK: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct TriPeaks {
    points: u32,
    /// The cards played since the last draw.
    pub streak: u32,
}

/// The left one of the two places that lie on this one, unless it is in the bottom row.
pub(super) fn left_cover(place: usize) -> Option<usize> {
    match place {
        0..3 => Some(3 + 2 * place),
        3..9 => Some(9 + (place - 3) + (place - 3) / 2),
        9..18 => Some(place + 9),
        _ => None,
    }
}

fn is_free(board: &Board, place: usize) -> bool {
    left_cover(place).is_none_or(|left| board.is_empty(Place.at(left)) && board.is_empty(Place.at(left + 1)))
}

impl TriPeaks {
    pub(super) fn next_card_pays(&self) -> u32 {
        FIRST_OF_A_STREAK * (2 * self.streak + 1)
    }

    /// The sum of what its cards have paid.
    pub(super) fn streak_paid(&self) -> u32 {
        FIRST_OF_A_STREAK * self.streak * self.streak
    }
}

impl Rules for TriPeaks {
    fn empty_board(&self) -> Board {
        Board::new(&[(Place, PLACES), (Stock, 1), (Waste, 1)])
    }

    fn deck(&self) -> Vec<Face> {
        cards::standard_deck()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        let mut faces = shuffle::microsoft(self.deck(), seed).into_iter();
        for (place, face) in (0..PLACES).zip(&mut faces) {
            board.add_face_down(Place.at(place), face);
        }
        board.deal_stock(faces);
        self.act(board, Action::Draw, seed);
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        if pile.kind == Place && is_free(board, pile.index()) { board.len(pile) } else { 0 }
    }

    fn accepts(&self, board: &Board, _: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        building::waste_accepts(board, cards[0].face, to, building::are_neighbours_round)
    }

    fn act(&mut self, board: &mut Board, _: Action, _: Seed) {
        board.turn_over(PileId::STOCK, PileId::WASTE, 1);
        self.streak = 0;
    }

    fn moved(&mut self, board: &mut Board, transfer: Transfer) {
        self.points += self.next_card_pays();
        self.streak += 1;
        if transfer.from.index() < PEAKS {
            let cleared = (0..PEAKS).filter(|&peak| board.is_empty(Place.at(peak))).count();
            self.points += PEAK_BONUS[cleared - 1];
        }
    }

    fn apply_consequences(&mut self, board: &mut Board) {
        for place in 0..PLACES {
            if is_free(board, place) {
                board.turn_up(Place.at(place));
            }
        }
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Place) == 0
    }

    fn score(&self, _: &Board) -> Option<i32> {
        Some(self.points as i32)
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        building::check_place(board, pile)
    }

    fn notes(&self) -> Notes {
        let both = [("score", self.points), ("streak", self.streak)];
        both.into_iter().filter(|&(_, value)| value > 0).map(|(key, value)| (key.into(), value.to_string())).collect()
    }

    fn read_note(&mut self, _: &Board, field: &Field<'_>) -> Result<(), LineFault> {
        match field.key.as_str() {
            "score" => self.points = field.number(0..=10_000_000)?,
            "streak" => self.streak = field.number(0..=1000)?,
            _ => return Err(field.unknown()),
        }
        Ok(())
    }
}
