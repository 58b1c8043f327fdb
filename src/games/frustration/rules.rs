//! The rules and the score of Frustration.

use itertools::Itertools;

use crate::engine::{
    cards::{
        self, Card, Face, Rank, Seed, Suit,
        notation::{Field, LineFault, Notes},
        shuffle,
    },
    message,
    message::Phrase,
    patience::{Action, Board, PileFault, PileId, Refusal, Rules, Traits},
};

pub(super) const ROWS: usize = 4;
pub(super) const ROW_LENGTH: usize = 13;
/// What a card is worth in the first round.
const FULL_WORTH: u32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Frustration {
    pub round: u32,
    /// What each placed card of each row was worth when it became placed.
    worth: [Vec<u32>; ROWS],
}

/// Whether a gap here would take `face`.
fn takes(board: &Board, gap: PileId, face: Face) -> Result<(), Refusal> {
    let (row, column) = gap.row_and_column();
    if column == 0 {
        return Refusal::own(Phrase("frustration-needs-two")).unless(face.rank() == Some(Rank::TWO));
    }
    match board.top(PileId::square(row, column - 1)).and_then(Face::successor) {
        Some(next) => Refusal::own(Phrase("frustration-wrong-card")).unless(face == next),
        None => Err(Refusal::own(Phrase("frustration-dead-gap"))),
    }
}

/// The cards that a gap here would take.
pub(super) fn wanted(board: &Board, gap: PileId) -> Vec<Face> {
    match gap.row_and_column() {
        (_, 0) => Suit::STANDARD.map(|suit| Face::Standard(Rank::TWO, suit)).to_vec(),
        (row, column) => board.top(PileId::square(row, column - 1)).and_then(Face::successor).into_iter().collect(),
    }
}

pub(super) fn movable(board: &Board) -> Vec<Face> {
    gaps(board).into_iter().flat_map(|gap| wanted(board, gap)).collect()
}

fn gaps(board: &Board) -> Vec<PileId> {
    board.piles().filter(|&square| board.is_empty(square)).collect()
}

fn placed_in_row(board: &Board, row: usize) -> usize {
    let squares = (0..ROW_LENGTH).map(|column| PileId::square(row, column));
    squares.take_while(|&square| board.top(square).is_some_and(|face| takes(board, square, face).is_ok())).count()
}

impl Frustration {
    pub(super) fn new() -> Self {
        Self { round: 1, worth: Default::default() }
    }

    pub(super) fn present_worth(&self) -> u32 {
        (FULL_WORTH + 1).saturating_sub(self.round)
    }

    pub(super) fn is_placed(&self, square: PileId) -> bool {
        let (row, column) = square.row_and_column();
        column < self.worth[row].len()
    }

    /// Shuffles loose cards, which must be sorted by face, and four gaps into the empty squares.
    fn scatter<T>(&self, board: &Board, loose: Vec<T>, seed: Seed) -> Vec<(PileId, T)> {
        let mut entries: Vec<Option<T>> = loose.into_iter().map(Some).collect();
        entries.resize_with(entries.len() + ROWS, || None);
        shuffle::own(&mut entries, seed, self.round);
        gaps(board).into_iter().zip(entries).filter_map(|(square, entry)| Some((square, entry?))).collect()
    }
}

impl Rules for Frustration {
    fn empty_board(&self) -> Board {
        Board::grid(ROWS, ROW_LENGTH)
    }

    fn deck(&self) -> Vec<Face> {
        cards::standard_deck().into_iter().filter(|face| face.rank() != Some(Rank::ACE)).collect()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        for (square, face) in self.scatter(board, self.deck(), seed) {
            board.add(square, face);
        }
    }

    fn liftable(&self, board: &Board, square: PileId) -> usize {
        board.len(square)
    }

    fn accepts(&self, board: &Board, _: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        Refusal::own(Phrase("frustration-no-gap")).unless(board.is_empty(to))?;
        takes(board, to, cards[0].face)
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        if movable(board).is_empty() && !self.is_won(board) { vec![Action::Redeal] } else { Vec::new() }
    }

    fn why_not(&self, _: &Board, action: Action) -> Refusal {
        if action == Action::Redeal { Refusal::own(Phrase("frustration-still-moves")) } else { Refusal::NotInThisGame }
    }

    fn traits(&self) -> Traits {
        Traits { plays_in_rounds: true, ..Traits::USUAL }
    }

    fn act(&mut self, board: &mut Board, _: Action, seed: Seed) {
        let unplaced: Vec<PileId> = board.piles().filter(|&square| !self.is_placed(square)).collect();
        let mut loose = Vec::new();
        for square in unplaced {
            if let Some(card) = board.pop(square) {
                loose.push(card);
            }
        }
        // So that the outcome does not depend on where they lay.
        loose.sort_by_key(|card| card.face);
        self.round += 1;
        for (square, card) in self.scatter(board, loose, seed) {
            board.push(square, card);
        }
    }

    fn apply_consequences(&mut self, board: &mut Board) {
        let present = self.present_worth();
        for (row, worth) in self.worth.iter_mut().enumerate() {
            worth.resize(placed_in_row(board, row), present);
        }
    }

    fn is_won(&self, _: &Board) -> bool {
        self.worth.iter().all(|row| row.len() == ROW_LENGTH - 1)
    }

    fn score(&self, _: &Board) -> Option<i32> {
        Some(self.worth.iter().flatten().sum::<u32>() as i32)
    }

    fn pass(&self) -> u32 {
        self.round
    }

    fn check_pile(&self, _: &Board, _: PileId) -> Result<(), PileFault> {
        Ok(())
    }

    fn notes(&self) -> Notes {
        let mut notes = Notes::new();
        if self.round > 1 {
            notes.push(("round".into(), self.round.to_string()));
        }
        for (worth, row) in self.worth.iter().zip(1..) {
            if worth.iter().any(|&points| points != FULL_WORTH) {
                notes.push((format!("worth{row}"), worth.iter().join(" ")));
            }
        }
        notes
    }

    fn read_note(&mut self, _: &Board, field: &Field<'_>) -> Result<(), LineFault> {
        if field.key == "round" {
            self.round = field.number(1..=1_000_000)?;
            return Ok(());
        }
        let row = field.index_after("worth", ROWS).ok_or_else(|| field.unknown())?;
        let (worth, placed) = (field.numbers(0..=FULL_WORTH)?, self.worth[row].len());
        if worth.len() != placed {
            return Err(field.fault(&message!(
                "frustration-worth-count",
                row = (row + 1),
                placed = placed,
                found = worth.len()
            )));
        }
        self.worth[row] = worth;
        Ok(())
    }
}
