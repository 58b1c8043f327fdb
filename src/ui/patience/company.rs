//! The other people at one board: their pointers and the cards that they hold, and the player's own for them.

use egui::{Color32, Id, Pos2, Rect, Vec2, vec2};

use super::{
    geometry::Geometry,
    target::{Held, Target},
};
use crate::{
    games::Seat,
    net::protocol::Pointer,
    patience::View,
    ui::{
        animation::{Easel, Sprite},
        controls::Drag,
    },
};

/// A pointer glides from one report of it to the next.
const GLIDE_SECONDS: f32 = 0.09;

pub struct Companion<'a> {
    pub seat: Seat,
    pub name: String,
    pub colour: Color32,
    pub pointer: &'a Pointer,
}

impl Companion<'_> {
    fn tip(&self, easel: &Easel<'_>, geometry: &Geometry<'_>) -> Option<Pos2> {
        let pile = geometry.pile(self.pointer.pile.as_ref()?.parse().ok()?)?;
        let goal = easel.bounds.clamp(pile.base.min + Vec2::from(self.pointer.offset) * geometry.card);
        let glide = |axis: usize| {
            easel.painter.ctx().animate_value_with_time(
                Id::unique(("pointer", self.seat, axis)),
                goal[axis],
                GLIDE_SECONDS,
            )
        };
        Some(Pos2::new(glide(0), glide(1)))
    }

    /// Outlines what they hold, and puts it under their pointer if they drag it. The player's own drag comes first.
    pub(super) fn hold(&self, easel: &Easel<'_>, geometry: &Geometry<'_>, view: &View, sprites: &mut [Sprite]) {
        let located = self.pointer.holds.and_then(|card| view.locate(card));
        let Some(held) = located.and_then(|(pile, depth)| Target::Card(pile, depth).held(view)) else { return };
        let cards = view.end(held.pile, held.count);
        let corner =
            self.tip(easel, geometry).zip(self.pointer.grip).map(|(tip, grip)| tip - Vec2::from(grip) * geometry.card);
        let mut shift = None;
        for sprite in sprites.iter_mut().filter(|sprite| !sprite.held && cards.iter().any(|card| card.id == sprite.id))
        {
            sprite.trim.outline = Some(self.colour);
            sprite.trim.dashed = false;
            sprite.tint = Color32::WHITE.lerp_to_gamma(self.colour, 0.22);
            if let Some(corner) = corner {
                // The first card goes to the corner, and the others keep their distance from it.
                let shift = *shift.get_or_insert(corner - sprite.rect.min);
                sprite.rect = sprite.rect.translate(shift);
                sprite.held = true;
            }
        }
    }

    pub(super) fn paint(&self, easel: &Easel<'_>, geometry: &Geometry<'_>) {
        if let Some(tip) = self.tip(easel, geometry) {
            easel.pointer(tip, &self.name, self.colour);
        }
    }
}

/// `at` is where the player points, by pointer or by keyboard.
pub(super) fn own_pointer(
    geometry: &Geometry<'_>,
    view: &View,
    at: Option<Pos2>,
    held: Option<Held>,
    drag: Option<Drag<Target>>,
) -> Pointer {
    let in_cards = |points: Vec2| (points / geometry.card * 100.0).round() / 100.0;
    let distance = |at: Pos2, area: Rect| area.distance_sq_to_pos(at);
    let nearest = at.and_then(|at| {
        let shape = geometry
            .piles
            .iter()
            .min_by(|a, b| distance(at, a.base.union(a.top())).total_cmp(&distance(at, b.base.union(b.top()))))?;
        Some((shape.pile.id, in_cards(at - shape.base.min)))
    });
    Pointer {
        pile: nearest.map(|(pile, _)| pile.to_string()),
        offset: nearest.map_or(vec2(0.0, 0.0), |(_, offset)| offset).into(),
        holds: held.and_then(|held| Some(view.end(held.pile, held.count).first()?.id)),
        grip: drag.map(|drag| in_cards(drag.pointer - drag.corner()).into()),
    }
}
