//! What a screen reader calls the things on the table.

use super::target::{Held, Target};
use crate::{
    cards::{CardId, Face},
    message,
    message::{All, Describe, Message},
    patience::{
        PileKind, PileView, View,
        layout::{EmptyMark, Outline, Spot},
    },
    words,
};

pub(super) fn name(view: &View, target: Target, selection: Option<Held>, lit: &[CardId]) -> String {
    if let Target::Button(action) = target {
        let button = view.layout.buttons.iter().find(|button| button.action == action);
        return button
            .map(|button| words::list(words::say(&button.label).lines().map(str::to_owned)))
            .unwrap_or_default();
    }
    let Some((pile, spot)) = target.pile().and_then(|pile| view.pile(pile).zip(view.layout.spot(pile))) else {
        return String::new();
    };
    let face = match target {
        Target::Card(_, depth) => pile.cards[depth].face,
        _ => None,
    };
    let is_lit = matches!(target, Target::Card(_, depth) if lit.contains(&pile.cards[depth].id));
    let name = match (face, spot.outline) {
        (None, _) => message!("speech-pile", pile = pile.id, state = pile_state(pile, spot)),
        (Some(card), _) if selection.is_some() && target.held(view) == selection => {
            message!("speech-card-selected", card = card, pile = pile.id)
        }
        (Some(card), _) if is_lit => message!("speech-card-lit", card = card, pile = pile.id),
        (Some(card), _) if pile.id.kind == PileKind::Place && pile.liftable == 0 => {
            message!("speech-card-covered", card = card, pile = pile.id, by = All(covering(view, spot)))
        }
        (Some(card), Some(Outline::Movable)) => message!("speech-card-movable", card = card, pile = pile.id),
        (Some(card), Some(Outline::Placed)) => message!("speech-card-placed", card = card, pile = pile.id),
        (Some(card), None) => message!("speech-card", card = card, pile = pile.id),
    };
    words::capitalised(&words::say(&name))
}

/// The cards of the next row that lie on a place.
fn covering(view: &View, spot: &Spot) -> Vec<Message> {
    let places = || view.layout.spots.iter().filter(|other| other.pile.kind == PileKind::Place && other.y > spot.y);
    let next_row = places().map(|other| other.y).fold(f32::MAX, f32::min);
    let on_it = places().filter(|other| other.y <= next_row && (other.x - spot.x).abs() < 0.9);
    let name =
        |face: Option<Face>| face.map_or_else(|| message!("speech-face-down", count = 1), |face| face.describe());
    on_it.filter_map(|other| Some(name(view.end(other.pile, 1).first()?.face))).collect()
}

fn pile_state(pile: &PileView, spot: &Spot) -> Message {
    match spot.empty {
        _ if pile.is_closed => message!("speech-closed"),
        _ if !pile.cards.is_empty() => message!("speech-face-down", count = pile.face_down),
        EmptyMark::Locked => message!("speech-locked"),
        EmptyMark::Redeal => message!("speech-redeal"),
        EmptyMark::Dead if pile.id.kind == PileKind::Square => message!("speech-dead-gap"),
        EmptyMark::Rank(rank) => message!("speech-takes-any", rank = rank),
        EmptyMark::Number(number) => message!("speech-takes-any", rank = number),
        EmptyMark::Emblem(card) => message!("speech-takes", card = card),
        EmptyMark::Dead | EmptyMark::Plain | EmptyMark::Nothing => message!("speech-empty"),
    }
}
