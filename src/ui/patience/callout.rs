//! A hint's words, on the table near its arrow, and over no card that they name.

use egui::{Label, Pos2, Rect, RichText, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::geometry::Geometry;
use crate::{
    cards::Face,
    message::{Argument, Describe, Message},
    patience::{Move, PileId, View},
    ui::{
        animation::Easel,
        theme::{self, felt},
    },
};

const WIDEST: f32 = 420.0;
const MARGIN: Vec2 = vec2(14.0, 8.0);
/// From one place that is tried to the next.
const STRIDE: f32 = 24.0;
/// What a square point of a card that it hides counts for, in points of distance from the arrow.
const OVER_A_CARD: f32 = 0.12;
const OVER_A_NAMED_CARD: f32 = 100.0;

pub struct Callout {
    pub text: String,
    /// The messages that the text was made of.
    pub about: Vec<Message>,
}

fn names(argument: &Argument, card: &Message) -> bool {
    match argument {
        Argument::Message(inner) => inner == card || inner.arguments.iter().any(|(_, part)| names(part, card)),
        Argument::All(parts) | Argument::OneOf(parts) => parts.iter().any(|part| names(part, card)),
        Argument::Number(_) | Argument::Text(_) => false,
    }
}

impl Callout {
    fn names(&self, face: Face) -> bool {
        let card = face.describe();
        self.about.iter().flat_map(|message| &message.arguments).any(|(_, part)| names(part, &card))
    }

    /// `plan` are the moves that have arrows.
    pub(super) fn show(&self, ui: &mut Ui, easel: &Easel<'_>, view: &View, geometry: &Geometry<'_>, plan: &[Move]) {
        let font = theme::bold(15.5);
        let wrap = WIDEST.min(easel.bounds.width() - 4.0 * MARGIN.x);
        let words = easel.painter.layout(self.text.clone(), font.clone(), felt::TEXT, wrap);
        let rect = self.best_place(words.size() + 2.0 * MARGIN, easel.bounds.shrink(6.0), view, geometry, plan);
        easel.painter.rect(
            rect,
            10.0,
            felt::INK.gamma_multiply(0.94),
            Stroke::new(1.5, felt::HINT),
            StrokeKind::Inside,
        );
        let text = RichText::new(&self.text).font(font).color(felt::TEXT);
        ui.place(rect.shrink2(MARGIN).expand(1.0), Label::new(text).wrap());
    }

    fn best_place(&self, size: Vec2, bounds: Rect, view: &View, geometry: &Geometry<'_>, plan: &[Move]) -> Rect {
        let ends = |chosen: &Move| match chosen.transfer() {
            Some(transfer) => vec![(transfer.from, transfer.count()), (transfer.to, 1)],
            None => view
                .piles
                .iter()
                .map(|pile| (pile.id, 1))
                .filter(|&(pile, _)| pile == PileId::STOCK || chosen.target_for(pile, 1).is_some())
                .collect(),
        };
        let rects = |chosen| ends(chosen).into_iter().filter_map(|(pile, count)| Some(geometry.pile(pile)?.end(count)));
        let first = plan.first().and_then(|first| rects(first).reduce(Rect::union));
        let near: Pos2 = first.map_or(bounds.center(), |rect| rect.center());

        let mut obstacles: Vec<(Rect, f32)> =
            plan.iter().flat_map(rects).map(|rect| (rect, OVER_A_NAMED_CARD)).collect();
        let caption = vec2(2.2 * geometry.card.x, 22.0);
        obstacles
            .extend(geometry.captions.iter().map(|&centre| (Rect::from_center_size(centre, caption), OVER_A_CARD)));
        for shape in &geometry.piles {
            obstacles.push((shape.base.union(shape.top()).expand(8.0), OVER_A_CARD));
            let shown = shape.pile.cards.iter().enumerate().skip(shape.pile.face_down);
            let named = shown.filter(|(_, card)| card.face.is_some_and(|face| self.names(face)));
            obstacles.extend(named.map(|(depth, _)| (shape.visible(depth), OVER_A_NAMED_CARD)));
        }
        let cost = |place: &Rect| {
            let hidden = obstacles.iter().filter(|(rect, _)| rect.intersects(*place));
            place.center().distance(near)
                + hidden.map(|(rect, weight)| weight * rect.intersect(*place).area()).sum::<f32>()
        };
        let strides = ((bounds.size() - size).max(Vec2::ZERO) / STRIDE).ceil();
        let corner = |across: usize, down: usize| {
            pos2(bounds.left() + STRIDE * across as f32, bounds.top() + STRIDE * down as f32).min(bounds.max - size)
        };
        let places =
            (0..=strides.y as usize).flat_map(|down| (0..=strides.x as usize).map(move |across| (across, down)));
        let places = places.map(|(across, down)| Rect::from_min_size(corner(across, down), size));
        places
            .map(|place| (cost(&place), place))
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map_or(bounds, |best| best.1)
    }
}
