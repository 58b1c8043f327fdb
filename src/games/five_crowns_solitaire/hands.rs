//! The hands that a game may come to, each judged once, with the changes that bring it nearer to melding.

use std::{cell::RefCell, rc::Rc};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::rules::{self, DISCARDS, HANDS};
use crate::engine::{
    cards::{self, Face, without},
    games::five_crowns::{HandSize, Pool, penalty},
    patience::{Action, Board, Move, PileId, PileKind, Transfer},
};

pub(super) type HandId = u32;

#[derive(Clone, Copy)]
pub(super) struct Shortfall {
    /// The fewest cards that must change for it to meld. A turn changes one, so no fewer turns will do.
    pub short: u8,
    pub penalty: u16,
}

struct Known {
    faces: Vec<Face>,
    size: HandSize,
    standing: Shortfall,
}

/// A discard, and the hand that it leaves.
pub(super) type Exchange = (Face, HandId);

/// What to do with the card in play: a change to one of the hands, or `None` to discard it.
pub(super) type HandChoice = Option<(u8, Exchange)>;

type Gains = Rc<[Exchange]>;

#[derive(Default)]
pub(super) struct Hands {
    known: RefCell<Vec<Known>>,
    ids: RefCell<FxHashMap<Vec<Face>, HandId>>,
    gains: RefCell<FxHashMap<(HandId, Face), Gains>>,
}

/// The real moves of a choice.
pub(super) fn moves_of(choice: HandChoice) -> Vec<Move> {
    match choice {
        Some((hand, (thrown, _))) => vec![
            Transfer::one(PileId::WASTE, PileKind::Hand.at(hand.into())).into(),
            Move::Action(Action::Discard(thrown)),
        ],
        None => vec![Transfer::one(PileId::WASTE, DISCARDS).into()],
    }
}

impl Hands {
    /// With one card too many, a hand stands as after its best discard.
    pub(super) fn of_board(&self, board: &Board) -> [HandId; HANDS] {
        std::array::from_fn(|index| {
            let hand = PileKind::Hand.at(index);
            self.id(cards::faces(board.cards(hand)), rules::size_of(hand), None)
        })
    }

    /// The hands of one game have different lengths, but for one that is overfull.
    fn id(&self, mut faces: Vec<Face>, size: HandSize, short: Option<usize>) -> HandId {
        faces.sort_unstable();
        let key = if faces.len() == size.get() { faces.clone() } else { [&faces[..], &[Face::Flower]].concat() };
        *self.ids.borrow_mut().entry(key).or_insert_with(|| {
            let standing = Shortfall {
                short: short.unwrap_or_else(|| Pool::new(&faces, size).cards_short()) as u8,
                penalty: penalty(&faces, size) as u16,
            };
            let mut known = self.known.borrow_mut();
            known.push(Known { faces, size, standing });
            known.len() as HandId - 1
        })
    }

    pub(super) fn standing(&self, hand: HandId) -> Shortfall {
        self.known.borrow()[hand as usize].standing
    }

    fn with(&self, hand: HandId, card: Option<Face>) -> (Vec<Face>, HandSize) {
        let known = &self.known.borrow()[hand as usize];
        (known.faces.iter().copied().chain(card).collect(), known.size)
    }

    /// Every discard from a hand that takes `card`, or is overfull already, the best first.
    pub(super) fn discards(&self, hand: HandId, card: Option<Face>) -> Vec<Exchange> {
        let (faces, size) = self.with(hand, card);
        let mut changes: Vec<Exchange> =
            faces.iter().unique().map(|&thrown| (thrown, self.id(without(&faces, thrown), size, None))).collect();
        changes.sort_by_key(|&(_, left)| (self.standing(left).short, self.standing(left).penalty));
        changes
    }

    /// The ways in which a card leaves a hand one card less short, the lowest penalty first.
    pub(super) fn gains(&self, hand: HandId, card: Face) -> Gains {
        if let Some(known) = self.gains.borrow().get(&(hand, card)) {
            return Rc::clone(known);
        }
        let (faces, size) = self.with(hand, Some(card));
        let mut changes = Vec::new();
        if let Some(short) = usize::from(self.standing(hand).short).checked_sub(1)
            && let pool = Pool::new(&faces, size).with_wilds(short)
            && pool.melds()
        {
            for &thrown in faces.iter().unique().filter(|&&thrown| thrown != card) {
                if pool.without(thrown).melds() {
                    changes.push((thrown, self.id(without(&faces, thrown), size, Some(short))));
                }
            }
        }
        changes.sort_by_key(|&(_, left)| self.standing(left).penalty);
        Rc::clone(self.gains.borrow_mut().entry((hand, card)).or_insert(changes.into()))
    }

    /// Of all the hands together.
    pub(super) fn total(&self, hands: &[HandId]) -> (usize, usize) {
        let standings = hands.iter().map(|&hand| self.standing(hand));
        standings
            .fold((0, 0), |(short, penalty), one| (short + usize::from(one.short), penalty + usize::from(one.penalty)))
    }
}
