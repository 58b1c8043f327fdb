//! Frustration: four rows with four gaps, sorted by suit over as few rounds as possible.

use super::{
    Action, Board, PileId,
    PileKind::{self, Place},
    Rules,
    layout::{Button, EmptyMark, Layout, Outline, Spot},
};
use crate::{
    cards::{self, Card, DealNumber, Face, Rank, Suit, shuffle::SplitMix},
    notation::{Field, ReadError},
    options::Options,
    text,
};

const ROWS: usize = 4;

#[derive(Clone, Debug)]
struct Frustration {
    number: DealNumber,
    round: u32,
    /// What each placed card of each row was worth when it became placed.
    worth: [Vec<u32>; ROWS],
}

pub(crate) fn rules(_: &Options, number: DealNumber) -> Box<dyn Rules> {
    Box::new(Frustration { number, round: 1, worth: Default::default() })
}

/// The word for a final score.
pub(crate) fn rating(score: i32) -> &'static str {
    match score {
        421.. => "excellent",
        376.. => "very good",
        300.. => "fair",
        _ => "poor",
    }
}

/// Whether a gap here would take `face`.
fn takes(board: &Board, gap: PileId, face: Face) -> bool {
    match gap.row_and_column() {
        (_, 0) => face.rank() == Some(Rank::TWO),
        (row, column) => board.top(PileId::place(row, column - 1)).and_then(Face::successor) == Some(face),
    }
}

/// The cards that a gap here would take.
fn wanted(board: &Board, gap: PileId) -> Vec<Face> {
    match gap.row_and_column() {
        (_, 0) => Suit::STANDARD.map(|suit| Face::Standard(Rank::TWO, suit)).to_vec(),
        (row, column) => board.top(PileId::place(row, column - 1)).and_then(Face::successor).into_iter().collect(),
    }
}

fn placed_in_row(board: &Board, row: usize) -> usize {
    let places = (0..PileId::PLACES_IN_A_ROW).map(|column| PileId::place(row, column));
    places.take_while(|&place| board.top(place).is_some_and(|face| takes(board, place, face))).count()
}

fn movable(board: &Board) -> Vec<Face> {
    board.piles().filter(|&place| board.is_empty(place)).flat_map(|gap| wanted(board, gap)).collect()
}

impl Frustration {
    fn present_worth(&self) -> u32 {
        11_u32.saturating_sub(self.round)
    }

    /// Shuffles loose cards and four gaps into the empty places. The cards are sorted first, so
    /// that the outcome does not depend on where they lay.
    fn scatter(&self, board: &mut Board, mut loose: Vec<Card>) {
        loose.sort_by_key(|card| card.face);
        let mut entries: Vec<Option<Card>> = loose.into_iter().map(Some).chain([None; 4]).collect();
        SplitMix::for_deal(self.number, self.round).shuffle(&mut entries);
        let free: Vec<PileId> = board.piles().filter(|&place| board.is_empty(place)).collect();
        for (place, entry) in free.into_iter().zip(entries) {
            if let Some(card) = entry {
                board.push(place, card);
            }
        }
    }

    fn is_placed(&self, place: PileId) -> bool {
        let (row, column) = place.row_and_column();
        column < self.worth[row].len()
    }

    fn spot(&self, board: &Board, place: PileId, movable: &[Face]) -> Spot {
        let (row, column) = place.row_and_column();
        let mut spot = Spot::new(place, column as f32, row as f32);
        if let Some(face) = board.top(place) {
            spot.outline = if self.is_placed(place) {
                Some(Outline::Placed)
            } else {
                movable.contains(&face).then_some(Outline::Movable)
            };
            spot.traces = board
                .all_cards()
                .iter()
                .map(|card| card.face)
                .filter(|below| below.successor() == Some(face))
                .collect();
        } else {
            spot.traces = wanted(board, place);
            spot.empty = match spot.traces[..] {
                [] => EmptyMark::Dead,
                [face] => EmptyMark::Emblem(face),
                _ => EmptyMark::Index("2"),
            };
        }
        spot
    }
}

impl Rules for Frustration {
    fn piles(&self) -> &'static [(PileKind, usize)] {
        &[(Place, ROWS * PileId::PLACES_IN_A_ROW)]
    }

    fn deck(&self) -> Vec<Face> {
        cards::standard_deck().into_iter().filter(|face| face.rank() != Some(Rank::ACE)).collect()
    }

    fn deal(&mut self, board: &mut Board, deck: Vec<Card>, _: DealNumber) {
        self.scatter(board, deck);
    }

    fn liftable(&self, board: &Board, place: PileId) -> usize {
        board.len(place)
    }

    fn accepts(&self, board: &Board, _: PileId, cards: &[Card], to: PileId) -> bool {
        board.is_empty(to) && takes(board, to, cards[0].face)
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        if movable(board).is_empty() && !self.is_won(board) { vec![Action::Redeal] } else { Vec::new() }
    }

    fn act(&mut self, board: &mut Board, _: Action) {
        let loose = board
            .piles_of(Place)
            .filter(|&place| !self.is_placed(place))
            .filter_map(|place| board.pop(place))
            .collect();
        self.round += 1;
        self.scatter(board, loose);
    }

    fn settle(&mut self, board: &mut Board) {
        let present = self.present_worth();
        for (row, worth) in self.worth.iter_mut().enumerate() {
            worth.resize(placed_in_row(board, row), present);
        }
    }

    fn is_won(&self, _: &Board) -> bool {
        self.worth.iter().all(|row| row.len() == 12)
    }

    fn score(&self, _: &Board) -> Option<i32> {
        Some(self.worth.iter().flatten().sum::<u32>() as i32)
    }

    fn round(&self) -> Option<u32> {
        Some(self.round)
    }

    fn check_pile(&self, _: &Board, _: PileId) -> Result<(), String> {
        Ok(())
    }

    fn notes(&self) -> Vec<(String, String)> {
        let round = (self.round > 1).then(|| ("round".into(), self.round.to_string()));
        let rows = self.worth.iter().zip(1..).filter(|(worth, _)| worth.iter().any(|&points| points != 10));
        round.into_iter().chain(rows.map(|(worth, row)| (format!("worth{row}"), text::join(worth, " ")))).collect()
    }

    fn read_note(&mut self, _: &Board, field: &Field<'_>) -> Result<(), ReadError> {
        if field.key == "round" {
            self.round = field.number(1..=1_000_000)?;
            return Ok(());
        }
        let row = field.index_after("worth", ROWS).ok_or_else(|| field.unknown())?;
        let (worth, placed) = (field.numbers(0..=10)?, self.worth[row].len());
        if worth.len() != placed {
            return Err(field.error(format!(
                "r{} has {}, not {}",
                row + 1,
                text::count(placed, "placed card"),
                worth.len()
            )));
        }
        self.worth[row] = worth;
        Ok(())
    }

    fn layout(&self, board: &Board) -> Layout {
        let movable = movable(board);
        let label = "Next Round".into();
        Layout {
            spots: board.piles().map(|place| self.spot(board, place, &movable)).collect(),
            buttons: vec![Button {
                action: Action::Redeal,
                label,
                emblem: None,
                centre: (6.5, 4.25),
                size: (2.3, 0.38),
                key: None,
            }],
            counters: vec![("Round", self.round.to_string()), ("A card is worth", self.present_worth().to_string())],
            click_moves: true,
            ..Layout::new(13.0, 4.5)
        }
    }
}
