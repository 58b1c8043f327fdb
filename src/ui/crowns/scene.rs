//! Where everything lies on the Five Crowns table while a round is played.

use egui::{Pos2, Rect, Vec2, emath::GuiRounding, pos2, vec2};
use strum::VariantArray;

use super::{
    hand_order, names,
    spread::{self, Placed, TIGHT_STEP, span},
    target::{Input, Target},
    viewer::{Screen, Viewer},
};
use crate::{
    cards::{Card, CardId},
    games::{
        Seat,
        five_crowns::{Phase, View},
    },
    play::Sort,
    ui::{
        animation::Sprite,
        art::Proportions,
        controls::{Drag, Hotspot},
        theme::felt,
    },
};

/// The groups of sprites, besides the viewer's hand, which goes by its seat.
const FIRST_FAN: u16 = 50;
const STOCK: u16 = 100;
const DISCARDS: u16 = 101;
const LAID_DOWN: u16 = 102;
/// Of the cards in hand: the size of another seat's, of those laid down, and of the piles.
const FAN_SCALE: f32 = 0.36;
const LAID_SCALE: f32 = 0.62;
const PILE_SCALE: f32 = 0.92;

pub(super) struct Scene {
    /// What sizes of text and spacing are multiplied by.
    pub unit: f32,
    pub card: Vec2,
    /// The inlay in the middle of the table.
    pub middle: Rect,
    pub stock: Rect,
    pub discards: Rect,
    /// Each seat's name plate.
    pub plates: Vec<(Seat, Rect)>,
    /// The round and its wild rank.
    pub round: Rect,
    /// What to do now.
    pub prompt: Rect,
    /// Where the viewer's name stands, under the hand.
    pub own_plate: Option<Rect>,
    /// What lies in place of a covered hand.
    pub cover: Option<Rect>,
    pub buttons: Vec<(Target, Rect)>,
    pub sheet: Option<Rect>,
    pub sprites: Vec<Sprite>,
    /// Small notes on cards: the one just drawn, and what each loose one costs.
    pub tags: Vec<(Pos2, Tag)>,
    /// The viewer's cards from left to right.
    pub hand: Vec<Placed>,
}

#[derive(Clone, Copy)]
pub(super) enum Tag {
    New,
    Points(u32),
}

pub(super) fn centred(centre: Pos2, width: f32, height: f32) -> Rect {
    Rect::from_center_size(centre, vec2(width, height))
}

impl Scene {
    pub(super) fn empty(bounds: Rect) -> Self {
        Self {
            unit: (bounds.width() / if bounds.height() > bounds.width() { 680.0 } else { 900.0 })
                .min(bounds.height() / 640.0)
                .max(0.8),
            card: Vec2::ZERO,
            middle: Rect::NOTHING,
            stock: centred(bounds.center(), 0.0, 0.0),
            discards: Rect::NOTHING,
            plates: Vec::new(),
            round: Rect::NOTHING,
            prompt: Rect::NOTHING,
            own_plate: None,
            cover: None,
            buttons: Vec::new(),
            sheet: None,
            sprites: Vec::new(),
            tags: Vec::new(),
            hand: Vec::new(),
        }
    }

    pub(super) fn in_play(
        viewer: Viewer<'_>,
        groups: &[Vec<Card>],
        bounds: Rect,
        proportions: Proportions,
        pixels_per_point: f32,
    ) -> Self {
        let (mut scene, view) = (Self::empty(bounds), viewer.view);
        let (unit, public) = (scene.unit, &view.public);
        let sized = |height: f32| vec2(height / proportions.aspect, height).round_to_pixels(pixels_per_point);
        // People who pass the screen round all keep a place at the top, whoever's turn it is.
        let seats: Vec<Seat> = if viewer.is_passed_round() {
            public.setup.seats().collect()
        } else {
            (1..public.setup.players.len()).map(|after| public.setup.seat_after(view.seat, after)).collect()
        };
        let is_tall = bounds.height() > bounds.width() * 1.1;
        let seat_rows = if is_tall { seats.len().div_ceil(3) } else { 1 };
        let (plate, bar, inside) = (54.0 * unit, 50.0 * unit, bounds.shrink(10.0 * unit));

        let cards = public.hand_size.get() + 1;
        let hand_rows = if is_tall && cards > 7 { 2 } else { 1 };
        let fan_scale = if viewer.screen == Screen::Replay { 0.5 } else { FAN_SCALE };
        let laid = if public.gone_out.is_some() { LAID_SCALE + 0.1 } else { 0.0 };
        let heights = seat_rows as f32 * fan_scale * 1.15 + laid + PILE_SCALE + 0.34 + hand_rows as f32 * 1.12;
        let widest = (inside.width() / span(cards.div_ceil(hand_rows), TIGHT_STEP)).min(inside.width() / 4.6);
        let card = sized(
            ((inside.height() - seat_rows as f32 * plate - bar) / heights).min(widest * proportions.aspect).max(20.0),
        );
        scene.card = card;

        let (top, rest) =
            inside.split_top_bottom_at_y(inside.top() + seat_rows as f32 * (plate + card.y * fan_scale * 1.15));
        let (rest, bar) = rest.split_top_bottom_at_y(rest.bottom() - bar);
        let (rest, hand) = rest.split_top_bottom_at_y(rest.bottom() - hand_rows as f32 * 1.12 * card.y);
        let middle = centred(
            rest.center(),
            rest.width().min(card.x * 9.0),
            rest.height().min(card.y * (laid + PILE_SCALE + 0.7)) - 8.0 * unit,
        );
        let (laid_row, piles) = middle.split_top_bottom_at_y(middle.top() + card.y * laid);
        scene.middle = middle;
        scene.lay_piles(view, piles, sized(card.y * PILE_SCALE));
        for (row, seats) in seats.chunks(seats.len().div_ceil(seat_rows)).enumerate() {
            let height = top.height() / seat_rows as f32;
            scene.seat_row(
                viewer,
                seats,
                Rect::from_min_size(top.min + vec2(0.0, height * row as f32), vec2(top.width(), height)),
                sized((card.y * fan_scale).round()),
            );
        }
        if let Some(seat) = public.gone_out {
            let row = laid_row.shrink2(vec2(card.x * 0.4, 0.0)).translate(vec2(0.0, card.y * 0.05));
            scene.lay_down(
                view,
                seat,
                row,
                sized((card.y * LAID_SCALE).min(row.width() / span(cards, TIGHT_STEP) * proportions.aspect).round()),
            );
        }
        scene.seat_viewer(viewer, groups, hand, hand_rows);
        scene.lay_bar(viewer, bar);
        scene
    }

    fn lay_piles(&mut self, view: &View, area: Rect, card: Vec2) {
        let (unit, centre) = (self.unit, area.center() - vec2(0.0, 7.0 * self.unit));
        let pile = |side: f32| Rect::from_center_size((centre + vec2(side * card.x * 0.62, 0.0)).round(), card);
        let width = (area.width() / 2.0 - card.x * 1.12 - 24.0 * unit).min(250.0 * unit);
        let beside = |side: f32| {
            centred(area.center() + vec2(side * (area.width() / 4.0 + card.x * 0.53), 0.0), width, 112.0 * unit)
        };
        self.stock = pile(-1.0);
        self.discards = pile(1.0);
        self.round = beside(-1.0);
        self.prompt = beside(1.0);
        let layer = (card.x / 110.0).max(1.0);
        for (depth, &id) in view.stock.iter().enumerate() {
            self.sprites.push(Sprite::new(
                id,
                None,
                self.stock.translate(Vec2::splat(-layer * (depth / 12) as f32)),
                STOCK,
            ));
        }
        let count = view.public.discards.len();
        for (depth, card) in view.public.discards.iter().enumerate() {
            // The pile looks thrown, but its top card lies square to be read.
            let angle = if (2..=4).contains(&(count - depth)) { f32::from(card.id.0 % 7) * 0.03 - 0.09 } else { 0.0 };
            self.sprites.push(Sprite { angle, ..Sprite::new(card.id, Some(card.face), self.discards, DISCARDS) });
        }
    }

    fn seat_row(&mut self, viewer: Viewer<'_>, seats: &[Seat], area: Rect, card: Vec2) {
        let (view, space) = (viewer.view, area.width() / seats.len() as f32);
        let width = (space - 6.0).min(280.0 * self.unit);
        for (index, &seat) in seats.iter().enumerate() {
            let x = area.left() + space * (index as f32 + 0.5);
            let plate = Rect::from_min_size(pos2(x - width / 2.0, area.top() + 2.0), vec2(width, 50.0 * self.unit));
            self.plates.push((seat, plate));
            if view.public.gone_out == Some(seat) || (seat == view.seat && viewer.sees) {
                continue;
            }
            let mut hand = view.hands[seat.0].clone();
            if viewer.screen == Screen::Replay {
                hand = hand_order::in_melds(&view.known_hand(seat), view.public.hand_size)
                    .concat()
                    .into_iter()
                    .map(|card| card.seen_if(true))
                    .collect();
            }
            let step = ((space.min(width * 1.6) - card.x * 1.4) / hand.len() as f32).min(card.x * 0.5);
            for (index, held) in hand.iter().enumerate() {
                let offset = index as f32 - (hand.len() - 1) as f32 / 2.0;
                let angle = -offset / hand.len() as f32 * 0.3;
                let centre = pos2(x + offset * step, plate.bottom() + card.y * (0.64 - angle * angle * 3.0));
                let face = if viewer.screen == Screen::Replay { held.face } else { None };
                self.sprites.push(Sprite {
                    angle,
                    is_private: true,
                    ..Sprite::new(held.id, face, Rect::from_center_size(centre, card), FIRST_FAN + seat.0 as u16)
                });
            }
        }
    }

    fn lay_down(&mut self, view: &View, seat: Seat, row: Rect, card: Vec2) {
        let mut melds = hand_order::in_melds(&view.known_hand(seat), view.public.hand_size);
        melds.retain(|meld| !meld.is_empty());
        for placed in spread::along(&melds, card, row, true) {
            self.sprites.push(Sprite::new(placed.card.id, Some(placed.card.face), placed.rect, LAID_DOWN));
        }
    }

    fn seat_viewer(&mut self, viewer: Viewer<'_>, groups: &[Vec<Card>], area: Rect, rows: usize) {
        let (view, unit) = (viewer.view, self.unit);
        if viewer.is_covered() {
            let cover =
                centred(area.center(), area.width().min(520.0 * unit), (170.0 * unit).min(area.height() + 40.0 * unit));
            let cover = cover.translate(vec2(0.0, (area.top() - cover.top()).max(0.0)));
            let button = centred(cover.center_bottom() - vec2(0.0, 30.0 * unit), 210.0 * unit, 40.0 * unit);
            self.cover = Some(cover);
            self.buttons.push((Target::Reveal, button));
        }
        if !viewer.sees || view.public.gone_out == Some(view.seat) {
            return;
        }
        let area = area.translate(vec2(0.0, self.card.y * 0.03));
        self.hand = if rows == 2 {
            spread::in_two_rows(groups, self.card, area)
        } else {
            spread::along(groups, self.card, area, true)
        };
        let spare = viewer.going_out().map(|card| card.id);
        let drawn = if viewer.must(Phase::Discard) { view.hand().last().map(|card| card.id) } else { None };
        for &Placed { card, rect, .. } in &self.hand {
            let mut sprite = Sprite::new(card.id, Some(card.face), rect, view.seat.0 as u16);
            if spare == Some(card.id) {
                sprite.trim.outline = Some(felt::TARGET);
                sprite.trim.dashed = true;
            }
            // Sorted into the hand, the card just drawn would otherwise be lost to sight.
            if drawn == Some(card.id) {
                sprite.rect = rect.translate(vec2(0.0, (-0.06 * rect.height()).round()));
                self.tags.push((sprite.rect.left_top() + vec2(rect.width() * 0.16, -13.0 * unit), Tag::New));
            }
            self.sprites.push(sprite);
        }
        let may_go_out =
            spare.is_some() || (!viewer.help.melds && viewer.must(Phase::Discard) && view.public.gone_out.is_none());
        if may_go_out {
            self.buttons.push((
                Target::GoOut,
                centred(
                    self.prompt.center_bottom() - vec2(0.0, 24.0 * unit),
                    self.prompt.width() - 16.0 * unit,
                    42.0 * unit,
                ),
            ));
        }
    }

    fn lay_bar(&mut self, viewer: Viewer<'_>, area: Rect) {
        let unit = self.unit;
        let mut targets = Vec::new();
        if viewer.sees && viewer.screen != Screen::Replay {
            let sorts = Sort::VARIANTS.iter().filter(|&&sort| sort != Sort::Melds || viewer.help.melds);
            targets.extend(sorts.map(|&sort| Target::Sort(sort)));
            targets.extend([Target::Gap, Target::Hide]);
        }
        if viewer.screen != Screen::Replay {
            targets.push(Target::Scores);
        }
        // Each button's share of the bar follows the length of its label, which differs by language.
        let share_of = |target| 0.35 + 0.13 * names::button_label(viewer, target).chars().count().max(4) as f32;
        let tools: Vec<(Target, f32)> = targets.into_iter().map(|target| (target, share_of(target))).collect();
        let bar = centred(area.center() + vec2(0.0, 5.0 * unit), area.width().min(900.0 * unit), 36.0 * unit);
        let shares: f32 = tools.iter().map(|tool| tool.1).sum();
        let share = (bar.width() * 0.6 / shares.max(1.0)).min(68.0 * unit);
        let (plate, mut rest) = bar.split_left_right_at_x(bar.right() - share * shares);
        if viewer.sees {
            self.own_plate = Some(plate);
        }
        for (target, shares) in tools {
            let (own, others) = rest.split_left_right_at_x(rest.left() + share * shares);
            self.buttons.push((target, own.with_min_x(own.left() + 5.0 * unit)));
            rest = others;
        }
    }

    pub(super) fn hotspots(&self, viewer: Viewer<'_>) -> Vec<Hotspot<Target>> {
        let is_urgent = |button: &&(Target, Rect)| matches!(button.0, Target::Reveal | Target::NextRound);
        let mut spots: Vec<_> = self
            .buttons
            .iter()
            .filter(is_urgent)
            .map(|&(target, rect)| Hotspot { is_default: true, ..Hotspot::new(target, rect) })
            .collect();
        if self.sheet.is_none() {
            let draggable = viewer.must(Phase::Draw);
            spots.extend(
                [(Target::Stock, self.stock), (Target::Discards, self.discards)]
                    .map(|(target, rect)| Hotspot { draggable, ..Hotspot::new(target, rect) }),
            );
        }
        for (index, placed) in self.hand.iter().enumerate() {
            let covering = self.hand.get(index + 1).filter(|next| next.rect.intersects(placed.rect.shrink(1.0)));
            let showing = covering.map_or(placed.rect, |next| placed.rect.with_max_x(next.rect.left()));
            // The card just drawn stands higher than its place.
            let lying = self.sprites.iter().find(|sprite| sprite.id == placed.card.id);
            let showing = lying.map_or(showing, |sprite| showing.with_min_y(sprite.rect.top()));
            spots.push(Hotspot { draggable: true, ..Hotspot::new(Target::Card(placed.card.id), showing) });
        }
        for &(target, rect) in self.buttons.iter().filter(|button| !is_urgent(button)) {
            // Level with the piles, so that Down from them passes it by.
            let anchor =
                if target == Target::GoOut { pos2(rect.center().x, self.stock.center().y) } else { rect.center() };
            spots.push(Hotspot { anchor, ..Hotspot::new(target, rect) });
        }
        for &(seat, rect) in &self.plates {
            spots.push(Hotspot::new(Target::Seat(seat), rect));
        }
        if let Some(rect) = self.own_plate
            && !viewer.is_passed_round()
        {
            spots.push(Hotspot::new(Target::Seat(viewer.view.seat), rect));
        }
        spots
    }

    pub(super) fn input_of_drop(&self, drag: Drag<Target>) -> Input {
        let card = Rect::from_min_size(drag.corner(), self.card);
        let in_hand = self.hand.first().is_some_and(|first| card.center().y > first.rect.top() - self.card.y * 0.1);
        let held: Option<CardId> = if let Target::Card(id) = drag.target { Some(id) } else { None };
        if let Some(id) = held
            && self
                .go_out_button()
                .is_some_and(|button| !in_hand && card.intersects(button) && !card.intersects(self.discards))
        {
            return Input::DropOnGoOut(id);
        }
        Input::Drop {
            target: drag.target,
            on_discards: !in_hand && card.intersects(self.discards),
            place: if in_hand { spread::placing(&self.hand, held, card) } else { None },
        }
    }

    pub(super) fn go_out_button(&self) -> Option<Rect> {
        self.buttons.iter().find(|button| button.0 == Target::GoOut).map(|button| button.1)
    }

    pub(super) fn hand_centre(&self) -> Pos2 {
        self.hand.iter().fold(Rect::NOTHING, |all, placed| all.union(placed.rect)).center()
    }
}
