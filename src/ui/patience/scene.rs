//! What a view puts on the table: cards to paint, places to press and places to drop.

use egui::Rect;

use super::{
    geometry::{Geometry, PileShape},
    target::{Held, Input, Target},
};
use crate::{
    patience::{
        Action, Move, PileId, PileKind, View,
        layout::{Click, EmptyMark, Fan, Layout, Outline},
    },
    ui::{
        animation::Sprite,
        art::Proportions,
        controls::{Drag, Gesture, Hotspot},
        theme::felt,
    },
};

/// The piles' places and the cards of a view as they lie at rest, for a picture of its table.
pub fn picture(view: &View, bounds: Rect, proportions: Proportions) -> (Vec<Rect>, Vec<Sprite>) {
    let geometry = Geometry::new(view, &view.layout, bounds, proportions, 1.0, 1.0);
    let wells = geometry.piles.iter().filter(|shape| shape.spot.empty != EmptyMark::Nothing);
    (wells.map(|shape| shape.base).collect(), sprites(&geometry, &view.layout))
}

pub(super) fn sprites(geometry: &Geometry<'_>, layout: &Layout) -> Vec<Sprite> {
    let mut sprites = Vec::with_capacity(geometry.piles.iter().map(|shape| shape.cards.len()).sum());
    for (shape, group) in geometry.piles.iter().zip(0..) {
        let pile = shape.pile;
        for (depth, (card, &rect)) in pile.cards.iter().zip(&shape.cards).enumerate() {
            let is_face_up = depth >= pile.face_down;
            let mut sprite = Sprite::new(card.id, if is_face_up { card.face } else { None }, rect, group);
            if pile.is_closed {
                sprite.trim.finished_set = card.face;
            }
            let may_stick = shape.spot.fan == Fan::Down || pile.id.kind == PileKind::Place;
            let is_stuck = is_face_up && may_stick && depth + pile.liftable < pile.cards.len();
            if is_stuck && layout.shades_stuck {
                sprite.tint = felt::SHADE;
            }
            if let Some(hand) = &shape.spot.hand {
                sprite.trim.wild = card.face.is_some_and(|face| face.rank().is_none_or(|rank| rank == hand.wild));
                sprite.trim.wild &= !hand.is_done;
            }
            if let Some(outline) = shape.spot.outline {
                let colour = if outline == Outline::Movable { felt::TARGET } else { felt::PLACED };
                sprite.trim.outline = Some(colour);
                sprite.trim.dashed = outline == Outline::Movable;
                sprite.tint = sprite.tint.lerp_to_gamma(colour, 0.16);
            }
            sprites.push(sprite);
        }
    }
    sprites
}

pub(super) fn hotspots(view: &View, layout: &Layout, geometry: &Geometry<'_>) -> Vec<Hotspot<Target>> {
    let has_draw_button = layout.buttons.iter().any(|button| button.action == Action::Draw);
    let mut spots = Vec::new();
    for shape in &geometry.piles {
        let (pile, count) = (shape.pile, shape.cards.len());
        if count == 0 && shape.spot.empty == EmptyMark::Nothing {
            continue;
        }
        let face_down = if pile.is_closed { count } else { pile.face_down };
        let is_buried = pile.id.kind == PileKind::Place && pile.liftable == 0;
        let spot = |target, rect| Hotspot { anchor: shape.base.center(), is_buried, ..Hotspot::new(target, rect) };
        if face_down == count {
            let is_button = has_draw_button && shape.spot.click == Click::Draw;
            let target = if is_button { Target::Button(Action::Draw) } else { Target::Pile(pile.id) };
            spots.push(spot(target, shape.base.union(shape.top())));
        } else if face_down > 0 && shape.spot.fan == Fan::Down {
            spots.push(spot(Target::Pile(pile.id), shape.base.with_max_y(shape.cards[face_down].top())));
        }
        for depth in (face_down..count).filter(|&depth| shape.visible(depth).area() > 0.0) {
            spots.push(Hotspot {
                draggable: count - depth <= pile.liftable,
                anchor: if shape.spot.hand.is_some() { shape.cards[depth].center() } else { shape.base.center() },
                ..spot(Target::Card(pile.id, depth), shape.visible(depth))
            });
        }
    }
    for (button, &rect) in layout.buttons.iter().zip(&geometry.buttons) {
        let target = Target::Button(button.action);
        if spots.iter().all(|spot| spot.target != target) {
            spots.push(Hotspot { enabled: view.is_legal(Move::Action(button.action)), ..Hotspot::new(target, rect) });
        }
    }
    spots
}

pub(super) fn input_of_drop(view: &View, geometry: &Geometry<'_>, drag: Drag<Target>) -> Input {
    if let Some((held, to)) = landing(view, geometry, drag) {
        return Input::Drop(held, to);
    }
    let mut others = geometry.piles.iter().filter(|shape| Some(shape.pile.id) != drag.target.pile());
    if others.any(|shape| shape.base.union(shape.top()).contains(drag.pointer)) {
        Input::DropOnCovered
    } else {
        Input::Gesture(Gesture::Drop(drag))
    }
}

/// Of the piles that take the dragged cards, the one that the leading card overlaps most. Failing
/// that, the pile that the player seems to mean, so that the refusal can say why.
pub(super) fn landing(view: &View, geometry: &Geometry<'_>, drag: Drag<Target>) -> Option<(Held, PileId)> {
    let held = drag.target.held(view)?;
    let card = Rect::from_min_size(drag.corner(), geometry.card);
    let overlap = |shape: &PileShape<'_>| {
        let area = match shape.spot.fan {
            // Only a column's uncovered end takes a card, and the cloth just below it.
            Fan::Down => shape.top().with_max_y(shape.top().bottom() + geometry.card.y),
            _ => shape.face(),
        };
        let shared = card.intersect(area);
        shared.is_positive().then(|| (shape.pile.id, shared.area()))
    };
    let larger = |a: &(PileId, f32), b: &(PileId, f32)| a.1.total_cmp(&b.1);
    let legal = view
        .targets(held.pile, held.count)
        .filter_map(|(pile, _)| geometry.pile(pile))
        .filter_map(overlap)
        .max_by(larger);
    let (pile, _) = legal.or_else(|| geometry.piles.iter().filter_map(overlap).max_by(larger))?;
    (pile != held.pile).then_some((held, pile))
}
