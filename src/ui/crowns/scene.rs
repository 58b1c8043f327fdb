//! Where everything lies on the Five Crowns table, in play and when a round is scored.

use egui::{Pos2, Rect, Vec2, emath::GuiRounding, pos2, vec2};
use strum::VariantArray;

use super::{
    hand_order::{self, Sort},
    target::{Input, Target},
    viewer::{Screen, Viewer},
};
use crate::{
    cards::{Card, CardId},
    games::{
        Seat,
        five_crowns::{Phase, View},
    },
    ui::{
        art::Proportions,
        controls::{Drag, Hotspot},
        stage::Sprite,
        theme::felt,
    },
};

const STOCK: u16 = 100;
const DISCARDS: u16 = 101;

pub(super) struct Scene {
    /// What sizes of text and spacing are multiplied by.
    pub unit: f32,
    pub card: Vec2,
    pub stock: Rect,
    pub discards: Rect,
    /// Each seat's name plate.
    pub plates: Vec<(Seat, Rect)>,
    /// The round and its wild rank.
    pub round: Rect,
    /// What to do now.
    pub prompt: Rect,
    pub buttons: Vec<(Target, Rect)>,
    pub sheet: Option<Rect>,
    pub sprites: Vec<Sprite>,
    /// The viewer's cards from left to right.
    pub hand: Vec<(CardId, Rect)>,
}

/// In card widths: from one card to the next, and from a group's last card to the next group.
const OPEN_STEP: f32 = 0.62;
const TIGHT_STEP: f32 = 0.27;
const GROUP_STEP: f32 = 1.16;

fn centred(centre: Pos2, width: f32, height: f32) -> Rect {
    Rect::from_center_size(centre, vec2(width, height))
}

/// The most card widths that so many cards take at a given step, in as many groups as they can make.
fn span(cards: usize, step: f32) -> f32 {
    let gaps = (cards / 3).min(cards - 1);
    1.0 + gaps as f32 * GROUP_STEP + (cards - 1 - gaps) as f32 * step
}

/// Spreads groups of cards along `row`, as openly as it allows, and returns each card's place.
fn spread(groups: &[Vec<Card>], card: Vec2, row: Rect, centre: bool) -> Vec<(Card, Rect)> {
    let overlaps = groups.iter().map(|group| group.len() - 1).sum::<usize>() as f32;
    let fixed = card.x * (1.0 + groups.len().saturating_sub(1) as f32 * GROUP_STEP);
    let step = ((row.width() - fixed) / overlaps.max(1.0)).min(card.x * OPEN_STEP);
    let width = fixed + overlaps * step;
    let mut x = if centre { row.center().x - width / 2.0 } else { row.left() };
    let mut places = Vec::new();
    for group in groups {
        for &held in group {
            places.push((held, Rect::from_min_size(pos2(x, row.center().y - card.y / 2.0).round(), card)));
            x += step;
        }
        x += card.x * GROUP_STEP - step;
    }
    places
}

impl Scene {
    pub(super) fn new(
        viewer: Viewer<'_>,
        groups: &[Vec<Card>],
        bounds: Rect,
        proportions: Proportions,
        pixels_per_point: f32,
    ) -> Self {
        let view = viewer.view;
        let unit = (bounds.width() / 1000.0).min(bounds.height() / 620.0).max(0.8);
        let sized = |height: f32| vec2(height / proportions.aspect, height).round_to_pixels(pixels_per_point);
        let widest = (bounds.width() - 32.0 * unit) / span(view.public.hand_size.get() + 1, TIGHT_STEP);
        let card = sized((bounds.height() * 0.235).min(bounds.width() * 0.185).min(widest * proportions.aspect));
        let middle = bounds.lerp_inside(vec2(0.5, 0.47));
        let pile = |side: f32| Rect::from_center_size((middle + vec2(side * card.x * 0.66, 0.0)).round(), card);
        let beside = |side: f32| {
            let width = (bounds.width() / 2.0 - card.x * 1.16 - 36.0 * unit).min(240.0 * unit);
            centred(middle + vec2(side * (card.x * 1.16 + 24.0 * unit + width / 2.0), 0.0), width, 104.0 * unit)
        };
        let mut scene = Self {
            unit,
            card,
            stock: pile(-1.0),
            discards: pile(1.0),
            plates: Vec::new(),
            round: beside(-1.0),
            prompt: beside(1.0),
            buttons: Vec::new(),
            sheet: None,
            sprites: Vec::new(),
            hand: Vec::new(),
        };
        if view.public.phase == Phase::Scored {
            scene.lay_out_hands(view, bounds, sized);
        } else {
            scene.lay_piles(view);
            let scale = if viewer.screen == Screen::Replay { 0.52 } else { 0.36 };
            scene.seat_opponents(view, bounds, sized((card.y * scale).round()));
            scene.seat_viewer(viewer, groups, bounds);
        }
        if viewer.screen == Screen::Replay {
            scene.buttons.clear();
        }
        for sprite in &mut scene.sprites {
            sprite.trim.wild = sprite.face.is_some_and(|face| view.public.hand_size.is_wild(face));
        }
        scene
    }

    fn lay_piles(&mut self, view: &View) {
        let layer = (self.card.x / 110.0).max(1.0);
        for (depth, &id) in view.stock.iter().enumerate() {
            self.sprites.push(Sprite::new(
                id,
                None,
                self.stock.translate(Vec2::splat(-layer * (depth / 12) as f32)),
                STOCK,
            ));
        }
        self.stock = self.sprites.last().map_or(self.stock, |top| top.rect);
        let count = view.public.discards.len();
        for (depth, card) in view.public.discards.iter().enumerate() {
            // The pile looks thrown, but its top card lies square to be read.
            let angle = if (2..=4).contains(&(count - depth)) { f32::from(card.id.0 % 7) * 0.03 - 0.09 } else { 0.0 };
            self.sprites.push(Sprite { angle, ..Sprite::new(card.id, Some(card.face), self.discards, DISCARDS) });
        }
    }

    fn seat_opponents(&mut self, view: &View, bounds: Rect, card: Vec2) {
        let seats = view.public.setup.players.len();
        let room = (bounds.width() - 12.0) / (seats - 1) as f32;
        let width = (room - 8.0).min(250.0 * self.unit);
        for after in 1..seats {
            let seat = view.public.setup.seat_after(view.seat, after);
            let x = bounds.left() + 6.0 + room * (after as f32 - 0.5);
            // Those to the sides sit lower, round the table's curve.
            let curve = ((x - bounds.center().x) / bounds.width()).powi(2) * 130.0 * self.unit;
            let plate = Rect::from_min_size(
                pos2(x - width / 2.0, bounds.top() + 10.0 * self.unit + curve),
                vec2(width, 74.0 * self.unit),
            );
            self.plates.push((seat, plate));
            let mut hand = view.hands[seat.0].clone();
            if hand.iter().all(|card| card.face.is_some()) {
                hand = hand_order::in_melds(&view.known_hand(seat), view.public.hand_size)
                    .concat()
                    .into_iter()
                    .map(|card| card.seen_if(true))
                    .collect();
            }
            let step = ((width - card.x * 1.5) / hand.len() as f32).min(card.x * 0.42);
            for (index, held) in hand.iter().enumerate() {
                let offset = index as f32 - (hand.len() - 1) as f32 / 2.0;
                let angle = -offset * step / card.x * 0.12;
                let centre = pos2(x + offset * step, plate.bottom() + card.y * (0.62 - angle * angle * 2.8));
                self.sprites.push(Sprite {
                    angle,
                    ..Sprite::new(held.id, held.face, Rect::from_center_size(centre, card), seat.0 as u16)
                });
            }
        }
    }

    fn seat_viewer(&mut self, viewer: Viewer<'_>, groups: &[Vec<Card>], bounds: Rect) {
        let unit = self.unit;
        let bar = centred(
            pos2(bounds.center().x, bounds.bottom() - 27.0 * unit),
            (bounds.width() - 24.0).min(660.0 * unit),
            36.0 * unit,
        );
        let row = centred(
            pos2(bar.center().x, bar.top() - 12.0 * unit - self.card.y / 2.0),
            bounds.width() - 32.0 * unit,
            self.card.y,
        );
        // Face down, even the gaps between melds would tell.
        let plain = [groups.concat()];
        let spare = viewer.going_out().map(|card| card.face);
        let drawn = viewer.view.hand().last().filter(|_| viewer.must(Phase::Discard)).map(|card| card.id);
        for (card, rect) in spread(if viewer.sees { groups } else { &plain }, self.card, row, true) {
            let mut sprite = Sprite::new(card.id, viewer.sees.then_some(card.face), rect, viewer.view.seat.0 as u16);
            if spare == Some(card.face) {
                sprite.trim.outline = Some(felt::TARGET);
                sprite.trim.dashed = true;
            }
            // Sorted into the hand, the card just drawn would otherwise be lost to sight.
            if Some(card.id) == drawn {
                sprite.rect = rect.translate(vec2(0.0, (-0.06 * rect.height()).round()));
                sprite.trim.outline = sprite.trim.outline.or(Some(felt::PLACED));
            }
            self.sprites.push(sprite);
            self.hand.push((card.id, rect));
        }

        let (plate, sorts) = bar.split_left_right_at_x(bar.right() - if viewer.sees { 240.0 * unit } else { 0.0 });
        self.plates.push((viewer.view.seat, plate));
        for (index, &sort) in Sort::VARIANTS.iter().enumerate().filter(|_| viewer.sees) {
            self.buttons.push((
                Target::Sort(sort),
                centred(sorts.left_center() + vec2((index as f32 * 80.0 + 44.0) * unit, 0.0), 73.0 * unit, 34.0 * unit),
            ));
        }
        let action = if viewer.is_covered() { Some(Target::Reveal) } else { spare.map(|_| Target::GoOut) };
        let under_prompt = centred(
            self.prompt.center_bottom() - vec2(0.0, 27.0 * unit),
            self.prompt.width() - 24.0 * unit,
            36.0 * unit,
        );
        if let Some(target) = action {
            self.buttons.push((target, under_prompt));
        }
    }

    /// Every hand in its melds, one row a seat, beside the score sheet.
    fn lay_out_hands(&mut self, view: &View, bounds: Rect, sized: impl Fn(f32) -> Vec2) {
        let (unit, seats) = (self.unit, view.public.setup.players.len());
        let inside = bounds.shrink(14.0 * unit);
        let sheet_width = ((70.0 + 58.0 * seats as f32) * unit).max(270.0 * unit).min(inside.width() * 0.42);
        let (cards, height) =
            (view.public.hand_size.get(), (inside.height() / seats as f32).min(inside.height() * 0.3));
        let room = inside.width() - sheet_width - 160.0 * unit;
        let card = sized((height * 0.86).min(room / span(cards, TIGHT_STEP) * self.card.y / self.card.x).round());
        let used = centred(
            inside.center(),
            sheet_width + 160.0 * unit + room.min(card.x * span(cards, OPEN_STEP)),
            inside.height(),
        );
        let (rows, side) = used.split_left_right_at_x(used.right() - sheet_width);
        let sheet = centred(
            side.center() - vec2(0.0, 28.0 * unit),
            side.width(),
            ((view.public.setup.rounds() as f32 * 26.0 + 170.0) * unit).min(side.height() - 56.0 * unit),
        );
        self.sheet = Some(sheet);
        self.buttons.push((
            Target::NextRound,
            centred(
                sheet.center_bottom() + vec2(0.0, 32.0 * unit),
                (sheet.width() * 0.8).min(220.0 * unit),
                42.0 * unit,
            ),
        ));

        for seat in view.public.setup.seats() {
            let top = rows.center().y + (seat.0 as f32 - seats as f32 / 2.0) * height;
            let (plate, row) = Rect::from_min_size(pos2(rows.left(), top), vec2(rows.width() - 24.0 * unit, height))
                .split_left_right_at_x(rows.left() + 136.0 * unit);
            self.plates.push((
                seat,
                centred(
                    plate.center() - vec2(6.0 * unit, 0.0),
                    plate.width() - 12.0 * unit,
                    (height - 6.0).min(62.0 * unit),
                ),
            ));
            let mut groups = hand_order::in_melds(&view.known_hand(seat), view.public.hand_size);
            let left = groups.last().cloned().unwrap_or_default();
            groups.retain(|group| !group.is_empty());
            for (held, rect) in spread(&groups, card, row, false) {
                let mut sprite = Sprite::new(held.id, Some(held.face), rect, seat.0 as u16);
                if left.iter().any(|loose| loose.id == held.id) {
                    sprite.trim.outline = (card.y > 90.0).then_some(felt::MISTAKE);
                    sprite.trim.dashed = true;
                    sprite.tint = egui::Color32::from_rgb(255, 214, 204);
                }
                self.sprites.push(sprite);
            }
        }
    }

    pub(super) fn hotspots(&self, viewer: Viewer<'_>) -> Vec<Hotspot<Target>> {
        let mut spots = Vec::new();
        let draws = viewer.must(Phase::Draw);
        let urgent = |button: &&(Target, Rect)| matches!(button.0, Target::Reveal | Target::NextRound);
        spots.extend(
            self.buttons
                .iter()
                .filter(urgent)
                .map(|&(target, rect)| Hotspot { is_default: true, ..Hotspot::new(target, rect) }),
        );
        if self.sheet.is_none() {
            spots.extend(
                [(Target::Stock, self.stock), (Target::Discards, self.discards)]
                    .map(|(target, rect)| Hotspot { draggable: draws, ..Hotspot::new(target, rect) }),
            );
        }
        for (index, &(id, rect)) in self.hand.iter().enumerate().filter(|_| viewer.sees) {
            let covered_from = self.hand.get(index + 1).map_or(rect.right(), |next| next.1.left().min(rect.right()));
            spots.push(Hotspot { draggable: true, ..Hotspot::new(Target::Card(id), rect.with_max_x(covered_from)) });
        }
        spots.extend(
            self.buttons.iter().filter(|button| !urgent(button)).map(|&(target, rect)| Hotspot::new(target, rect)),
        );
        spots.extend(self.plates.iter().map(|&(seat, rect)| Hotspot::new(Target::Seat(seat), rect)));
        spots
    }

    pub(super) fn drop(&self, drag: Drag<Target>) -> Input {
        let card = Rect::from_min_size(drag.corner(), self.card);
        let in_hand = self.hand.first().is_some_and(|(_, first)| card.center().y > first.top() - self.card.y * 0.3);
        let others_to_the_left = self
            .hand
            .iter()
            .filter(|&&(id, rect)| Target::Card(id) != drag.target && rect.left() < card.left())
            .count();
        Input::Drop {
            target: drag.target,
            on_discards: !in_hand && card.intersects(self.discards),
            place: in_hand.then_some(others_to_the_left),
        }
    }

    pub(super) fn hand_centre(&self) -> Pos2 {
        self.hand.iter().fold(Rect::NOTHING, |all, card| all.union(card.1)).center()
    }
}
