//! What a screen reader calls the things on the table. A face-down card's name gives nothing away.

use super::{Held, Target};
use crate::{
    patience::{
        PileId, PileKind, Position,
        layout::{EmptyMark, Layout, Outline},
    },
    text,
};

pub(super) fn name(position: &Position, layout: &Layout, target: Target, selection: Option<Held>) -> String {
    match target {
        Target::Button(action) => layout
            .buttons
            .iter()
            .find(|button| button.action == action)
            .map(|button| button.label.replace('\n', ", "))
            .unwrap_or_default(),
        Target::Pile(pile) => format!("{}, {}", text::capitalised(&pile.name()), pile_state(position, layout, pile)),
        Target::Card(pile, depth) => {
            let state = match layout.spot(pile).and_then(|spot| spot.outline) {
                _ if selection.is_some() && target.held(position) == selection => ", selected",
                Some(Outline::Movable) => ", movable",
                Some(Outline::Placed) => ", placed",
                None => "",
            };
            format!("{}, {}{state}", text::capitalised(&position.board().cards(pile)[depth].face.name()), pile.name())
        }
    }
}

fn pile_state(position: &Position, layout: &Layout, pile: PileId) -> String {
    let board = position.board();
    if position.is_closed(pile) {
        return "finished stack".into();
    }
    if !board.is_empty(pile) {
        return text::count(board.face_down(pile), "face-down card");
    }
    match layout.spot(pile).map(|spot| spot.empty) {
        Some(EmptyMark::Locked) => "locked".into(),
        Some(EmptyMark::Redeal) => "empty, turn the waste over".into(),
        Some(EmptyMark::Dead) if pile.kind == PileKind::Place => "dead gap".into(),
        Some(EmptyMark::Index(index)) => format!("empty, takes any {}", index.replace('A', "Ace").replace('K', "King")),
        Some(EmptyMark::Emblem(face)) => format!("empty, takes the {}", face.name()),
        _ => "empty".into(),
    }
}
