//! Where everything lies when a round is scored: every hand in its melds, beside the score sheet.

use egui::{Rect, Vec2, emath::GuiRounding, pos2, vec2};

use super::{
    hand_order,
    scene::{Scene, Tag, centred},
    spread::{self, OPEN_STEP, TIGHT_STEP, span},
    target::Target,
    viewer::{Screen, Viewer},
};
use crate::{
    games::Seat,
    ui::{animation::Sprite, art::Proportions, theme::felt},
};

impl Scene {
    pub(super) fn scored(viewer: Viewer<'_>, bounds: Rect, proportions: Proportions, pixels_per_point: f32) -> Self {
        let (mut scene, public) = (Self::empty(bounds), viewer.public());
        let (unit, seats, cards) = (scene.unit, public.setup.players.len(), public.hand_size.get());
        let inside = bounds.shrink(14.0 * unit);
        let (buttons, plate) = (if public.is_over() { 100.0 } else { 56.0 } * unit, 168.0 * unit);
        let wanted = vec2(
            ((70.0 + 92.0 * seats as f32) * unit).max(290.0 * unit),
            (public.setup.rounds() as f32 * 26.0 + 150.0) * unit + buttons,
        );
        let is_tall = inside.height() > inside.width() * 1.1;
        let (rows, side) = if is_tall {
            inside.split_top_bottom_at_y(inside.bottom() - wanted.y.min(inside.height() * 0.45))
        } else {
            inside.split_left_right_at_x(inside.right() - wanted.x.min(inside.width() * 0.4))
        };
        // Zoomed in, the sheet needs the whole height, so its buttons go under the hands.
        let is_cramped = !is_tall && wanted.y > side.height() + buttons;
        let (rows, foot) = rows.split_top_bottom_at_y(rows.bottom() - if is_cramped { buttons } else { 0.0 });
        let height = (rows.height() / seats as f32).min(inside.height() * 0.3);
        let space = rows.width() - plate - 16.0 * unit;
        let card_height = (height * 0.86).min(space / span(cards, TIGHT_STEP) * proportions.aspect).max(10.0);
        scene.card = vec2(card_height / proportions.aspect, card_height).round_to_pixels(pixels_per_point);
        let unused = (space - scene.card.x * span(cards, OPEN_STEP)).max(0.0) / 2.0;
        let side = side.translate(vec2(if is_tall { 0.0 } else { -unused }, 0.0));
        let width = if is_tall { side.width().min(wanted.x * 1.5) } else { side.width() };
        let area = centred(side.center(), width, wanted.y.min(side.height()));
        let (sheet, below) =
            if is_cramped { (area, foot) } else { area.split_top_bottom_at_y(area.bottom() - buttons) };
        scene.lay_sheet(viewer, sheet, below);

        // At the end of the game the rows are the standings.
        let mut order: Vec<Seat> = public.setup.seats().collect();
        if public.is_over() {
            order.sort_by_key(|&seat| public.total(seat));
        }
        for (place, seat) in order.into_iter().enumerate() {
            let top = rows.center().y + (place as f32 - seats as f32 / 2.0) * height;
            let row = Rect::from_min_size(pos2(rows.left() + unused, top), vec2(plate + space - 2.0 * unused, height));
            let (name, row) = row.split_left_right_at_x(row.left() + plate);
            scene.plates.push((
                seat,
                centred(name.center() - vec2(5.0 * unit, 0.0), plate - 10.0 * unit, (height - 6.0).min(54.0 * unit)),
            ));
            scene.lay_hand(viewer, seat, row, scene.card);
        }
        scene
    }

    fn lay_sheet(&mut self, viewer: Viewer<'_>, sheet: Rect, below: Rect) {
        let unit = self.unit;
        self.sheet = Some(sheet);
        if viewer.screen == Screen::Replay {
            return;
        }
        let width = sheet.width().min(260.0 * unit);
        self.buttons
            .push((Target::NextRound, centred(below.center_top() + vec2(0.0, 32.0 * unit), width, 42.0 * unit)));
        if viewer.public().is_over() {
            let offers = [Target::Statistics, Target::Review];
            let each = width / offers.len() as f32;
            for (index, &target) in offers.iter().enumerate() {
                let centre = below.center_top() + vec2(each * (index as f32 + 0.5) - width / 2.0, 79.0 * unit);
                self.buttons.push((target, centred(centre, each - 6.0 * unit, 34.0 * unit)));
            }
        }
    }

    /// The cards that count against a seat lie a little in shade, each with what it costs.
    fn lay_hand(&mut self, viewer: Viewer<'_>, seat: Seat, row: Rect, card: Vec2) {
        let size = viewer.public().hand_size;
        let mut groups = hand_order::in_melds(&viewer.view.known_hand(seat), size);
        let loose = groups.last().cloned().unwrap_or_default();
        groups.retain(|group| !group.is_empty());
        for placed in spread::along(&groups, card, row, false) {
            let mut sprite = Sprite::new(placed.card.id, Some(placed.card.face), placed.rect, seat.0 as u16);
            if loose.iter().any(|other| other.id == placed.card.id) {
                sprite.tint = felt::SHADE.lerp_to_gamma(egui::Color32::WHITE, 0.4);
                self.tags.push((
                    placed.rect.left_bottom() + vec2(card.x * 0.14, -card.y * 0.04),
                    Tag::Points(size.points(placed.card.face)),
                ));
            }
            self.sprites.push(sprite);
        }
    }
}
