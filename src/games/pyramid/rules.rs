//! The rules and the score of Pyramid.

use std::ops::Range;

use super::options::{Goal, Options};
use crate::engine::{
    cards::{
        self, Card, Face, Seed,
        notation::{Field, LineFault, Notes},
        shuffle,
    },
    message::Phrase,
    patience::{
        Action, Board, PileFault, PileId,
        PileKind::{Foundation, Place, Stock, Waste},
        Refusal, Rules, Traits, Transfer,
        building::{self, rank_of},
    },
};

pub(super) const ROWS: usize = 7;
pub(super) const PLACES: usize = 28;
/// What a pair adds up to, and a King by itself.
pub(super) const TOTAL: u8 = 13;
pub(super) const HEAP: PileId = Foundation.at(0);
const FOR_A_PAIR_OR_KING: i32 = 5;
/// For each empty row, from the top.
const ROW_BONUS: [i32; ROWS] = [500, 250, 150, 100, 75, 50, 25];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pyramid {
    pub options: Options,
    /// Counted from 1.
    pub pass: u32,
}

pub(super) fn row(index: usize) -> Range<usize> {
    let first = index * (index + 1) / 2;
    first..first + index + 1
}

/// The two places that lie on one, unless it is in the bottom row.
pub(super) fn covers(place: usize) -> Option<[usize; 2]> {
    let index = (0..ROWS - 1).find(|&index| row(index).contains(&place))?;
    Some([place + index + 1, place + index + 2])
}

/// The card of a pile, if it can be played.
pub(super) fn free_card(board: &Board, pile: PileId) -> Option<Face> {
    let is_free = match pile.kind {
        Place => covers(pile.index()).is_none_or(|both| both.iter().all(|&cover| board.is_empty(Place.at(cover)))),
        kind => kind != Foundation,
    };
    if is_free { board.top(pile) } else { None }
}

impl Pyramid {
    /// `None` when there is no limit.
    pub(super) fn redeals_left(&self) -> Option<u8> {
        self.options.passes.limit().map(|limit| (limit - self.pass) as u8)
    }
}

fn why_no_pair(board: &Board, one: PileId, other: PileId) -> Refusal {
    match [one, other].into_iter().find(|&pile| !board.has(pile) || free_card(board, pile).is_none()) {
        Some(pile) if !board.has(pile) => Refusal::NoSuchPile { pile },
        Some(pile) if board.is_empty(pile) => Refusal::TooFewCards { count: 0 },
        Some(HEAP) => Refusal::CannotLeave { pile: HEAP },
        Some(_) => Refusal::Covered,
        None => Refusal::own(Phrase("pyramid-needs-13")),
    }
}

impl Rules for Pyramid {
    fn empty_board(&self) -> Board {
        Board::new(&[(Place, PLACES), (Foundation, 1), (Stock, 1), (Waste, 1)])
    }

    fn deck(&self) -> Vec<Face> {
        cards::standard_deck()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        let mut faces = shuffle::microsoft(self.deck(), seed).into_iter();
        for (place, face) in (0..PLACES).zip(&mut faces) {
            board.add(Place.at(place), face);
        }
        board.deal_stock(faces);
    }

    /// The stock's next card lies face up.
    fn traits(&self) -> Traits {
        Traits { has_open_stock: true, ..Traits::USUAL }
    }

    fn pass(&self) -> u32 {
        self.pass
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        usize::from(free_card(board, pile).is_some())
    }

    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        match board.top(to) {
            _ if to == HEAP => Refusal::own(Phrase("pyramid-only-king")).unless(rank_of(cards[0].face) == TOTAL),
            Some(other) if self.liftable(board, to) > 0 && rank_of(other) + rank_of(cards[0].face) == TOTAL => {
                Err(Refusal::own(Phrase("pyramid-is-a-pair")))
            }
            Some(_) => Err(why_no_pair(board, from, to)),
            None => Err(Refusal::TakesNoCards { pile: to }),
        }
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        let free: Vec<(PileId, u8)> =
            board.piles().filter_map(|pile| Some((pile, rank_of(free_card(board, pile)?)))).collect();
        let mut actions = Vec::new();
        for (index, &(one, rank)) in free.iter().enumerate() {
            let partners = free[index + 1..].iter().filter(|(_, other_rank)| rank + other_rank == TOTAL);
            actions.extend(partners.map(|&(other, _)| Action::pair(one, other)));
        }
        actions.extend(building::stock_action(board, self.redeals_left()));
        actions
    }

    fn why_not(&self, board: &Board, action: Action) -> Refusal {
        match action {
            Action::Pair(one, other) => why_no_pair(board, one, other),
            _ => building::why_not_stock_action(board, action),
        }
    }

    fn act(&mut self, board: &mut Board, action: Action, _: Seed) {
        match action {
            Action::Pair(one, other) => {
                board.transfer(Transfer::one(one, HEAP));
                board.transfer(Transfer::one(other, HEAP));
            }
            Action::Redeal => {
                board.turn_over(PileId::WASTE, PileId::STOCK, usize::MAX);
                self.pass += 1;
            }
            _ => board.turn_over(PileId::STOCK, PileId::WASTE, 1),
        }
    }

    fn is_won(&self, board: &Board) -> bool {
        match self.options.goal {
            Goal::Pyramid => board.count(Place) == 0,
            Goal::All => board.len(HEAP) == board.all_cards().len(),
        }
    }

    fn score(&self, board: &Board) -> Option<i32> {
        let kings = board.cards(HEAP).iter().filter(|card| rank_of(card.face) == TOTAL).count();
        let pairs = (board.len(HEAP) - kings) / 2;
        let empty_rows = (0..ROWS).filter(|&index| row(index).all(|place| board.is_empty(Place.at(place))));
        Some(FOR_A_PAIR_OR_KING * (kings + pairs) as i32 + empty_rows.map(|index| ROW_BONUS[index]).sum::<i32>())
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        if pile.kind == Place && board.face_down(pile) > 0 {
            Err(PileFault::FaceDown)
        } else {
            building::check_place(board, pile)
        }
    }

    fn notes(&self) -> Notes {
        if self.pass > 1 { vec![("pass".into(), self.pass.to_string())] } else { Notes::new() }
    }

    fn read_note(&mut self, _: &Board, field: &Field<'_>) -> Result<(), LineFault> {
        if field.key != "pass" {
            return Err(field.unknown());
        }
        self.pass = field.number(1..=self.options.passes.limit().unwrap_or(1_000_000))?;
        Ok(())
    }
}
