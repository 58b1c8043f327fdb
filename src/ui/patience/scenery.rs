//! Everything on a patience table that is not a card.

use egui::{Align2, Color32, FontId, Id, Rect, Stroke, StrokeKind, vec2};

use super::{
    geometry::{Geometry, PileShape},
    target::Target,
};
use crate::{
    cards::Face,
    patience::{
        Action, Move, PileId, PileKind, View,
        layout::{EmptyMark, Fan, Layout},
    },
    ui::{
        animation::Easel,
        art::{self, CORNER, Inks},
        felt_button::{self, Look},
        icons::Icon,
        theme::{self, felt},
    },
    words,
};

/// Foundations that have no hollow of their own share the first one's.
fn hollow(geometry: &Geometry<'_>, shape: &PileShape<'_>) -> Rect {
    let is_foundation = |shape: &PileShape<'_>| shape.pile.id.kind == PileKind::Foundation;
    let guests = geometry.piles.iter().filter(|other| is_foundation(shape) && is_foundation(other));
    guests.filter(|other| other.spot.empty == EmptyMark::Nothing).fold(shape.base, |all, other| all.union(other.base))
}

/// A gold line under each meld of an open hand, and a tick beside a closed one.
pub(super) fn melds(easel: &Easel<'_>, geometry: &Geometry<'_>) {
    let thickness = (geometry.card.x * 0.055).round().max(3.0);
    for shape in &geometry.piles {
        let Some(hand) = &shape.spot.hand else { continue };
        if hand.is_done {
            let centre = shape.top().right_center() + vec2(geometry.card.x * 0.36, 0.0);
            Icon::Check.paint(&easel.painter, centre, geometry.card.x * 0.55, felt::GOLD);
            continue;
        }
        let ends = hand.gaps.iter().copied().chain([shape.cards.len()]).filter(|&end| end <= hand.melded);
        let mut first = 0;
        for end in ends.filter(|&end| end > 0) {
            let meld = shape.cards[first].with_max_x(shape.visible(end - 1).right() - 1.5 * thickness);
            let line = Rect::from_min_size(meld.left_bottom() + vec2(0.0, 3.0), vec2(meld.width(), thickness));
            easel.painter.rect_filled(line, thickness / 2.0, felt::GOLD);
            first = end;
        }
    }
}

/// A mat under each cell and foundation, which shows what kind of pile it is while a card covers its hollow.
pub(super) fn mats(easel: &Easel<'_>, geometry: &Geometry<'_>) {
    let border = (geometry.card.x * 0.05).round().max(2.0);
    for shape in geometry.piles.iter().filter(|shape| shape.spot.empty != EmptyMark::Nothing) {
        let colour = match shape.pile.id.kind {
            PileKind::Cell => felt::CELL_MAT,
            PileKind::Foundation if shape.spot.fan == Fan::Squared => felt::FOUNDATION_MAT,
            _ => continue,
        };
        let corner = geometry.card.x * CORNER;
        easel.painter.rect_stroke(
            hollow(geometry, shape).shrink(1.0),
            corner,
            Stroke::new(border + 1.0, colour),
            StrokeKind::Outside,
        );
    }
}

/// The hollows in which piles lie, each showing what it takes.
pub(super) fn wells(easel: &mut Easel<'_>, geometry: &Geometry<'_>) {
    for shape in geometry.piles.iter().filter(|shape| shape.spot.empty != EmptyMark::Nothing) {
        let (rect, mark) = (hollow(geometry, shape).shrink(1.0), shape.spot.empty);
        let (centre, width) = (rect.center(), shape.base.width() - 2.0);
        let painter = easel.painter.clone();
        let shut = painter.ctx().animate_bool_with_time(
            Id::unique(("lock", geometry.piles.len(), shape.spot.pile)),
            mark == EmptyMark::Locked,
            0.9 * easel.stretch,
        );
        let (fill, edge) = if mark == EmptyMark::Dead {
            (Color32::from_black_alpha(80), Color32::TRANSPARENT)
        } else {
            (felt::WELL, felt::MARK)
        };
        painter.rect(rect, width * CORNER, fill, Stroke::new((width / 80.0).max(1.2), edge), StrokeKind::Inside);
        if shut > 0.0 {
            // An opening lock swells and turns to gold as it fades.
            painter.rect_filled(rect, width * CORNER, Color32::from_black_alpha(100).gamma_multiply(shut));
            let colour = if mark == EmptyMark::Locked { felt::FAINT_TEXT } else { felt::GOLD };
            Icon::Lock.paint(&painter, centre, width * (0.85 - 0.4 * shut), colour.gamma_multiply(shut));
        }
        let write = |text: &str, down: f32, size: f32| {
            painter.text(
                centre + vec2(0.0, down * width),
                Align2::CENTER_CENTER,
                text,
                theme::serif((size * width).round().max(6.0)),
                felt::MARK,
            );
        };
        match mark {
            EmptyMark::Nothing | EmptyMark::Plain | EmptyMark::Locked => {}
            EmptyMark::Rank(rank) => write(&words::rank_index(rank), 0.0, 0.5),
            EmptyMark::Number(number) => write(&number.to_string(), 0.0, 0.5),
            EmptyMark::Emblem(Face::Standard(rank, suit)) => {
                write(&words::rank_index(rank), -0.22, 0.42);
                write(suit.symbol(), 0.24, 0.46);
            }
            EmptyMark::Emblem(face) => easel.emblem(face, centre, width * 0.5, felt::MARK),
            EmptyMark::Redeal => Icon::Repeat.paint(&painter, centre, width * 0.52, felt::FAINT_TEXT),
            EmptyMark::Dead => Icon::Close.paint(&painter, centre, width * 0.45, felt::MARK.gamma_multiply(0.6)),
        }
    }
}

pub(super) fn buttons(
    easel: &mut Easel<'_>,
    view: &View,
    layout: &Layout,
    geometry: &Geometry<'_>,
    hovered: Option<Target>,
) {
    for (button, &rect) in layout.buttons.iter().zip(&geometry.buttons) {
        let look = if view.is_legal(Move::Action(button.action)) { Look::Lit } else { Look::Disabled };
        let label = if button.emblem.is_some() { String::new() } else { words::say(&button.label) };
        let ink =
            felt_button::paint(&easel.painter, rect, &label, look, hovered == Some(Target::Button(button.action)));
        if let Some(face) = button.emblem {
            let own = Color32::from_hex(art::ink(face, Inks::RedAndBlack)).unwrap_or(ink);
            let colour =
                if look == Look::Lit { own } else { own.lerp_to_gamma(Color32::WHITE, 0.6).gamma_multiply(0.8) };
            easel.emblem(face, rect.center(), (rect.size().min_elem() * 0.7).round(), colour);
        }
    }
}

pub(super) fn captions(easel: &Easel<'_>, layout: &Layout, geometry: &Geometry<'_>) {
    // In a tall window the cards are small for want of width, but the words have room.
    let least = (easel.bounds.height() / 48.0).clamp(9.0, 13.0);
    let size = (geometry.card.x * 0.15).clamp(least, 19.0);
    for (caption, &centre) in layout.captions.iter().zip(&geometry.captions) {
        let (font, colour) = if caption.is_bold {
            (theme::bold((size * 1.4).round()), felt::GOLD)
        } else {
            (FontId::proportional(size.round()), felt::TEXT)
        };
        let text = easel.painter.layout_no_wrap(words::say(&caption.text), font, colour);
        let corner = (centre - text.size() / 2.0).min(easel.bounds.shrink(3.0).max - text.size()).max(easel.bounds.min);
        easel.painter.galley(corner, text, colour);
    }
}

pub(super) fn counts(easel: &Easel<'_>, geometry: &Geometry<'_>) {
    for shape in geometry.piles.iter().filter(|shape| shape.spot.shows_count && !shape.cards.is_empty()) {
        let size = (geometry.card.x * 0.14).clamp(9.0, 34.0);
        easel.tag(shape.top().center_bottom() - vec2(0.0, size * 1.3), shape.cards.len().to_string(), size);
    }
}

pub(super) fn keys(easel: &Easel<'_>, layout: &Layout, geometry: &Geometry<'_>) {
    let piles = geometry
        .piles
        .iter()
        .map(|shape| (shape.spot.key, shape.base.center_top() + vec2(shape.base.width() * 0.08, -3.0)));
    let buttons = layout
        .buttons
        .iter()
        .zip(&geometry.buttons)
        .map(|(button, rect)| (button.key, rect.left_center() - vec2(3.0, 0.0)));
    for (key, centre) in piles.chain(buttons) {
        if let Some(key) = key {
            easel.key(centre, key);
        }
    }
}

/// Shows a move's source and target; for a draw, the stock and where its cards go.
pub(super) fn point_out(
    easel: &Easel<'_>,
    view: &View,
    layout: &Layout,
    geometry: &Geometry<'_>,
    shown: Move,
    colour: Color32,
) {
    let top = |pile| geometry.pile(pile).map(PileShape::face);
    let (from, to): (Option<Rect>, Option<Rect>) = match shown {
        Move::Transfer(transfer) => {
            (geometry.pile(transfer.from).map(|shape| shape.end(transfer.count())), top(transfer.to))
        }
        Move::Action(Action::Pair(one, other)) => (top(one), top(other)),
        Move::Action(Action::Discard(face)) => (
            view.to_discard(face).and_then(|(pile, depth)| Some(geometry.pile(pile)?.visible(depth))),
            top(PileKind::Foundation.at(0)),
        ),
        Move::Action(action) => match layout.buttons.iter().position(|button| button.action == action) {
            Some(index) => (Some(geometry.buttons[index].expand(3.0)), None),
            // An arrow from a face-up card would look like a move of that card.
            None if geometry.pile(PileId::STOCK).is_some_and(|stock| stock.pile.liftable > 0) => {
                (top(PileId::STOCK), None)
            }
            None if action == Action::Draw => (top(PileId::STOCK), top(PileId::WASTE)),
            None => (top(PileId::WASTE), top(PileId::STOCK)),
        },
    };
    let Some(from) = from else { return };
    easel.outline(from, colour);
    if let Some(to) = to {
        easel.dashed_outline(to, colour);
        easel.arrow(from.center(), to.center(), geometry.card.x, colour);
    }
}
