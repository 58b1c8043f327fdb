//! What a position puts on the table: cards to paint, places to press and places to drop.

use egui::Rect;

use super::{
    Target,
    geometry::{Geometry, PileShape},
};
use crate::{
    patience::{
        Action, Move, PileId, PileKind, Position, Transfer,
        layout::{Fan, Layout, Outline},
    },
    ui::{
        art::Proportions,
        controls::{Drag, Hotspot},
        stage::Sprite,
        theme::felt,
    },
};

/// The piles' places and the cards of a position as they lie at rest, for a picture of its table.
pub(crate) fn picture(position: &Position, bounds: Rect, proportions: Proportions) -> (Vec<Rect>, Vec<Sprite>) {
    let geometry = Geometry::new(position, &position.layout(), bounds, proportions, 1.0);
    (geometry.piles.iter().map(|shape| shape.base).collect(), sprites(position, &geometry))
}

pub(crate) fn sprites(position: &Position, geometry: &Geometry) -> Vec<Sprite> {
    let board = position.board();
    let mut sprites = Vec::with_capacity(board.all_cards().len());
    for (shape, group) in geometry.piles.iter().zip(0..) {
        let (pile, closed) = (shape.spot.pile, position.is_closed(shape.spot.pile));
        for (depth, (card, &rect)) in board.cards(pile).iter().zip(&shape.cards).enumerate() {
            let mut sprite =
                Sprite::new(card.id, (!closed && depth >= board.face_down(pile)).then_some(card.face), rect, group);
            sprite.trim.sealed = closed && depth + 1 == shape.cards.len();
            sprite.trim.dashed = shape.spot.outline == Some(Outline::Movable);
            sprite.trim.outline =
                shape.spot.outline.map(|outline| if outline == Outline::Movable { felt::TARGET } else { felt::PLACED });
            sprite.tint = sprite.trim.outline.map_or(sprite.tint, |colour| sprite.tint.lerp_to_gamma(colour, 0.16));
            sprites.push(sprite);
        }
    }
    sprites
}

pub(crate) fn hotspots(position: &Position, layout: &Layout, geometry: &Geometry) -> Vec<Hotspot<Target>> {
    let mut spots = Vec::new();
    for shape in &geometry.piles {
        let (pile, count) = (shape.spot.pile, shape.cards.len());
        let face_down = if position.is_closed(pile) { count } else { position.board().face_down(pile) };
        let spot = |target, rect| Hotspot { anchor: shape.base.center(), ..Hotspot::new(target, rect) };
        let has_own_button =
            pile.kind == PileKind::Stock && layout.buttons.iter().any(|button| button.action == Action::Draw);
        if face_down == count {
            let whole = spot(Target::Pile(pile), shape.base.union(shape.top()));
            spots.push(if has_own_button { Hotspot { target: Target::Button(Action::Draw), ..whole } } else { whole });
        } else if face_down > 0 {
            spots.push(spot(Target::Pile(pile), shape.base.with_max_y(shape.cards[face_down].top())));
        }
        for depth in (face_down..count).filter(|&depth| shape.visible(depth).area() > 0.0) {
            let target = Target::Card(pile, depth);
            spots.push(Hotspot { draggable: target.held(position).is_some(), ..spot(target, shape.visible(depth)) });
        }
    }
    for (button, &rect) in layout.buttons.iter().zip(&geometry.buttons) {
        let target = Target::Button(button.action);
        if spots.iter().all(|spot| spot.target != target) {
            spots.push(Hotspot {
                enabled: position.is_legal(Move::Action(button.action)),
                ..Hotspot::new(target, rect)
            });
        }
    }
    spots
}

/// Of the piles that take the dragged cards, the one that the leading card overlaps most.
pub(crate) fn landing(position: &Position, geometry: &Geometry, drag: Drag<Target>) -> Option<Transfer> {
    let held = drag.target.held(position)?;
    let card = Rect::from_min_size(drag.corner(), geometry.card);
    let overlap = |pile: PileId| {
        let area = |shape: &PileShape| match shape.spot.fan {
            // Only a column's uncovered end takes a card, and the cloth just below it.
            Fan::Down => shape.top().with_max_y(shape.top().bottom() + geometry.card.y),
            _ => shape.top(),
        };
        geometry
            .pile(pile)
            .map(|shape| card.intersect(area(shape)))
            .filter(Rect::is_positive)
            .map_or(0.0, |shared| shared.area())
    };
    let best = position.transfers(held.pile, held.count).max_by(|a, b| overlap(a.to).total_cmp(&overlap(b.to)))?;
    (overlap(best.to) > 0.0).then_some(best)
}
