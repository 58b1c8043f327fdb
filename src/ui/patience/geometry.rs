//! Fits a game's layout to the window: where every pile, card and button lies, in points.

use egui::{Pos2, Rect, Vec2, emath::GuiRounding, pos2, vec2};

use crate::{
    patience::{
        PileId, PileView, View,
        layout::{Fan, Layout, Spot},
    },
    ui::art::Proportions,
};

/// Gaps between piles, in card widths.
const LEAST_GAP: f32 = 0.12;
const WIDEST_GAP: f32 = 0.42;
const ROW_GAP: f32 = 0.17;
/// How much of a fanned card shows, in card heights.
const FACE_DOWN_STEP: f32 = 0.085;
const TIGHTEST_FACE_DOWN_STEP: f32 = 0.04;
const FACE_UP_STEP: f32 = 0.285;
const LOOSEST_FACE_UP_STEP: f32 = 0.58;
const LOOSEST_FACE_DOWN_STEP: f32 = 0.3;
/// A table with more than so many times the height that its game needs is not filled from the top.
const ROOMIEST: f32 = 1.75;
const PACKET_STEP: f32 = 0.11;

pub(super) struct PileShape<'a> {
    pub spot: &'a Spot,
    pub pile: &'a PileView,
    pub base: Rect,
    pub cards: Vec<Rect>,
}

impl PileShape<'_> {
    pub(super) fn top(&self) -> Rect {
        self.cards.last().copied().unwrap_or(self.base)
    }

    /// Where cards are put on it: its top card, or all of a hand.
    pub(super) fn face(&self) -> Rect {
        if self.spot.hand.is_some() { self.base.union(self.top()) } else { self.top() }
    }

    /// The last `count` cards together.
    pub(super) fn end(&self, count: usize) -> Rect {
        self.cards.iter().rev().take(count).fold(self.top(), |all, card| all.union(*card))
    }

    /// The part of a card that the next one leaves showing.
    pub(super) fn visible(&self, depth: usize) -> Rect {
        let card = self.cards[depth];
        match self.cards.get(depth + 1) {
            Some(next) if self.spot.fan == Fan::Down => card.with_max_y(next.top()),
            Some(next) => card.with_max_x(next.left().clamp(card.left(), card.right())),
            None => card,
        }
    }
}

pub(super) struct Geometry<'a> {
    pub card: Vec2,
    pub piles: Vec<PileShape<'a>>,
    pub buttons: Vec<Rect>,
    pub captions: Vec<Pos2>,
    /// The least of a card's height that shows its index.
    readable: f32,
    usual_fan: f32,
}

fn card_width(layout: &Layout, bounds: Rect, proportions: Proportions) -> f32 {
    let across = layout.columns + (layout.columns + 1.0) * LEAST_GAP;
    let down = layout.rows * proportions.aspect + (layout.rows.min(4.0) + 1.0) * ROW_GAP * 0.6;
    let down = down + (layout.rows - 5.0).max(0.0) * ROW_GAP;
    (bounds.width() / across).min(bounds.height() / down).max(4.0)
}

/// The game's usual arrangement, unless another gives clearly larger cards, or as large ones and more room.
pub(super) fn best_arrangement(usual: &Layout, bounds: Rect, proportions: Proportions) -> &Layout {
    let mut best = usual;
    for other in &usual.others {
        let gain = card_width(other, bounds, proportions) / card_width(best, bounds, proportions);
        let keeps_its_rows_whole = other.columns >= best.columns;
        if gain > 1.12 || (gain > 0.99 && keeps_its_rows_whole && other.rows > best.rows) {
            best = other;
        }
    }
    best
}

impl<'a> Geometry<'a> {
    pub(super) fn new(
        view: &'a View,
        layout: &'a Layout,
        bounds: Rect,
        proportions: Proportions,
        pixels_per_point: f32,
        scale: f32,
    ) -> Self {
        let width = card_width(layout, bounds, proportions) * scale;
        let card = vec2(width, width * proportions.aspect).round_to_pixels(pixels_per_point);

        let fans = layout.spots.iter().any(|spot| spot.fan == Fan::Down);
        let spare = (bounds.width() - layout.columns * card.x) / (layout.columns + 1.0);
        let gap =
            if fans { vec2(spare.min(card.x * WIDEST_GAP), card.x * ROW_GAP) } else { Vec2::splat(card.x * LEAST_GAP) };
        let pitch = card + gap;
        let size = pitch * vec2(layout.columns, layout.rows) - gap;
        let ends_in_fans =
            layout.spots.iter().any(|spot| spot.fan == Fan::Down && layout.row_below_fans(spot.y).is_none());
        let used = if ends_in_fans { size.y * ROOMIEST } else { size.y };
        let origin = pos2(
            bounds.center().x - size.x / 2.0,
            (bounds.center().y - used / 2.0).max(bounds.top() + if fans { gap.y } else { 0.0 }),
        );

        let captions =
            layout.captions.iter().map(|caption| origin + pitch * Vec2::from(caption.centre) - gap / 2.0).collect();
        let readable = proportions.index_height * card.y;
        let mut geometry = Self {
            card,
            piles: Vec::new(),
            buttons: Vec::new(),
            captions,
            readable,
            usual_fan: layout.usual_fan.into(),
        };
        for spot in &layout.spots {
            let Some(pile) = view.pile(spot.pile) else { continue };
            let base =
                Rect::from_min_size((origin + pitch * vec2(spot.x, spot.y)).round_to_pixels(pixels_per_point), card);
            let floor = layout.row_below_fans(spot.y).map_or(bounds.bottom(), |row| origin.y + pitch.y * row);
            let offsets = geometry.offsets(pile, spot, floor - base.bottom() - gap.y / 2.0);
            let cards =
                offsets.into_iter().map(|offset| base.translate(offset.round_to_pixels(pixels_per_point))).collect();
            geometry.piles.push(PileShape { spot, pile, base, cards });
        }
        for button in &layout.buttons {
            let centre = origin + pitch * Vec2::from(button.centre) - gap / 2.0;
            // A button on a pile rides on its top card.
            let centre = geometry
                .piles
                .iter()
                .find(|shape| shape.base.contains(centre))
                .map_or(centre, |shape| shape.top().center());
            geometry.buttons.push(Rect::from_center_size(centre, card * Vec2::from(button.size)));
        }
        geometry
    }

    /// The same, with cards that shrink by steps while some column is too long to be read.
    pub(super) fn fitted(
        view: &'a View,
        layout: &'a Layout,
        bounds: Rect,
        proportions: Proportions,
        pixels_per_point: f32,
        scale: f32,
    ) -> Self {
        let at = |share: f32| Self::new(view, layout, bounds, proportions, pixels_per_point, scale * share);
        let mut roomy = [1.0, 0.9, 0.8].into_iter().map(at);
        roomy.find(|geometry| !geometry.has_cramped_column()).unwrap_or_else(|| at(0.72))
    }

    fn has_cramped_column(&self) -> bool {
        let is_cramped = |shape: &PileShape<'_>| match &shape.cards[shape.pile.face_down.min(shape.cards.len())..] {
            [first, .., last] if !shape.pile.is_closed => {
                let steps = shape.cards.len() - shape.pile.face_down - 1;
                (last.top() - first.top()) / (steps as f32) < 0.9 * self.readable
            }
            _ => false,
        };
        self.piles.iter().filter(|shape| shape.spot.fan == Fan::Down).any(is_cramped)
    }

    pub(super) fn pile(&self, pile: PileId) -> Option<&PileShape<'a>> {
        self.piles.iter().find(|shape| shape.spot.pile == pile)
    }

    /// Opens out the fanned card under a point.
    pub(super) fn open_out_at(&mut self, point: Pos2) {
        let mut fans = self.piles.iter().filter(|shape| shape.spot.fan == Fan::Down);
        let found =
            fans.find_map(|shape| Some((shape.spot.pile, shape.cards.iter().rposition(|card| card.contains(point))?)));
        if let Some((pile, depth)) = found {
            self.open_out(pile, depth);
        }
    }

    /// Makes room under one card of a tight fan. That card stays put, so it stays under the pointer.
    pub(super) fn open_out(&mut self, pile: PileId, depth: usize) {
        let Some(shape) = self.piles.iter_mut().find(|shape| shape.spot.pile == pile && shape.spot.fan == Fan::Down)
        else {
            return;
        };
        if depth < shape.pile.face_down {
            return;
        }
        let Some([card, covering @ ..]) = shape.cards.get_mut(depth..) else { return };
        let lacking = covering.first().map_or(0.0, |next| self.readable - (next.top() - card.top()));
        if lacking > 1.0 {
            for card in covering {
                *card = card.translate(vec2(0.0, lacking.ceil()));
            }
        }
    }

    /// Each card's distance from its pile's base; a fan may reach `space` down.
    fn offsets(&self, pile: &PileView, spot: &Spot, space: f32) -> Vec<Vec2> {
        let (count, face_down) = (pile.cards.len(), pile.face_down);
        if let Some(hand) = &spot.hand {
            let steps = |depth: usize| depth as f32 + 1.1 * hand.gaps.partition_point(|&gap| gap <= depth) as f32;
            let step = ((hand.width - 1.0) * (1.0 + LEAST_GAP) / steps(count.saturating_sub(1)).max(1.0)).min(0.42)
                * self.card.x;
            if hand.is_done {
                // It folds into a pile in the middle of its place.
                let middle = (hand.width - 1.0) * (1.0 + LEAST_GAP) * self.card.x / 2.0;
                return (0..count)
                    .map(|depth| vec2(middle + self.card.x * 0.02 * (depth as f32 - count as f32), 0.0))
                    .collect();
            }
            return (0..count).map(|depth| vec2(step * steps(depth), 0.0)).collect();
        }
        let layer = self.card.x / 125.0;
        let (down_step, up_step) = self.fan_steps(face_down as f32, count.saturating_sub(face_down + 1) as f32, space);
        let offset = |depth: usize| match spot.fan {
            _ if pile.is_closed => Vec2::splat(-layer * depth as f32),
            Fan::Squared => Vec2::ZERO,
            // A large stock gains a layer more slowly, or it would run into its neighbours.
            Fan::Thick => Vec2::splat(-layer * (depth.min(24) / 3 + depth.saturating_sub(24) / 14) as f32),
            Fan::Packets(size) => vec2(0.0, self.card.y * PACKET_STEP * (depth / size) as f32),
            Fan::Right(spread) => {
                vec2(self.card.x * 0.3 * depth.saturating_sub(count.saturating_sub(spread)) as f32, 0.0)
            }
            Fan::Down => {
                vec2(0.0, down_step * depth.min(face_down) as f32 + up_step * depth.saturating_sub(face_down) as f32)
            }
        };
        (0..count).map(offset).collect()
    }

    /// As a column grows: all steps shrink together until the faces are just readable, then the
    /// backs close up, and only then do the faces tighten.
    fn fan_steps(&self, backs: f32, faces: f32, space: f32) -> (f32, f32) {
        let face = (space / self.usual_fan).clamp(FACE_UP_STEP * self.card.y, LOOSEST_FACE_UP_STEP * self.card.y);
        let back = (space / 24.0).clamp(FACE_DOWN_STEP * self.card.y, LOOSEST_FACE_DOWN_STEP * self.card.y);
        let face = (face * space / (backs * back + faces * face).max(1.0)).min(face).max(self.readable);
        let back = ((space - faces * face) / backs.max(1.0)).clamp(TIGHTEST_FACE_DOWN_STEP * self.card.y, back);
        (back, face.min((space - backs * back) / faces.max(1.0)).max(1.0))
    }
}
