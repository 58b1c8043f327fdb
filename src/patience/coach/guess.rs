//! All that the fair hint is given.

use super::Explanation;
use crate::engine::{
    cards::{Card, Face},
    message::Message,
    patience::{Move, PileKind, PileView, Position, View},
};

/// A position made up from a view, with the unseen cards in a fixed order. There is no other way to make one, so
/// nothing that takes it can depend on a hidden card.
#[derive(Clone, Debug)]
pub struct Guess(pub(super) Position);

impl Guess {
    pub fn of(view: &View) -> Self {
        let mut unseen = unseen_faces(view);
        let mut board = view.rules.empty_board();
        for pile in &view.piles {
            let mut cards: Vec<Card> = Vec::new();
            for place in places_as_read(pile) {
                let seen = pile.cards[place];
                let face = seen.face.or_else(|| unseen.pop()).expect("the deck has a face for each card");
                cards.push(Card { id: seen.id, face });
            }
            if pile.id.kind == PileKind::Stock {
                cards.reverse();
            }
            board.fill(pile.id, &cards, pile.face_down);
        }
        Self(Position::copy_of(&*view.rules, &board))
    }

    /// What the first move of a legal line is for.
    pub fn explain(&self, line: &[Move]) -> Explanation {
        Explanation::of(&self.0, line)
    }

    /// A legal move as the table would name it.
    pub fn name(&self, chosen: Move) -> Message {
        self.0.name(chosen)
    }
}

/// A stock is read from its top, and any other pile from its buried card.
fn places_as_read(pile: &PileView) -> Vec<usize> {
    let places = 0..pile.cards.len();
    if pile.id.kind == PileKind::Stock { places.rev().collect() } else { places.collect() }
}

fn unseen_faces(view: &View) -> Vec<Face> {
    let mut faces = view.deck.clone();
    for pile in &view.piles {
        for seen in places_as_read(pile).into_iter().filter_map(|place| pile.cards[place].face) {
            if let Some(index) = faces.iter().position(|&face| face == seen) {
                faces.swap_remove(index);
            }
        }
    }
    // So that a move which shows nothing leads to the guess that was foreseen, whose plan is made already.
    faces.sort_unstable();
    faces
}
