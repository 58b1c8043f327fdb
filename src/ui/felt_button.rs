//! Buttons that lie on the cloth.

use egui::{Align, Color32, Painter, Rect, Stroke, StrokeKind, epaint::RectShape, text::LayoutJob, vec2};

use super::{
    theme::{self, felt},
    widgets,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Disabled,
    Quiet,
    Lit,
}

/// Paints a button, and returns the colour for whatever else goes on it.
pub(super) fn paint(painter: &Painter, rect: Rect, label: &str, look: Look, hovered: bool) -> Color32 {
    let radius = (rect.height() / 2.0).min(rect.width() * 0.18).max(6.0);
    let (fill, edge, ink) = match look {
        Look::Disabled => (felt::WELL, felt::MARK, felt::FAINT_TEXT.gamma_multiply(0.65)),
        Look::Quiet => (felt::PLAQUE, felt::MARK, felt::TEXT),
        Look::Lit => (felt::GOLD, Color32::from_rgb(255, 236, 180), felt::INK),
    };
    if look == Look::Lit {
        painter.add(
            RectShape::filled(rect.translate(vec2(0.0, 2.0)), radius, Color32::from_black_alpha(110))
                .with_blur_width(7.0),
        );
    }
    let fill = if hovered && look != Look::Disabled { fill.lerp_to_gamma(Color32::WHITE, 0.2) } else { fill };
    painter.rect(rect, radius, fill, Stroke::new(1.2, edge), StrokeKind::Inside);

    let lines = label.lines().count().max(1) as f32;
    let full_size = (rect.height() / (lines * 1.15 + 1.0)).round().max(8.0);
    let size = widgets::bold_size_that_fits(painter, label, full_size, rect.width() * 0.86).max(8.0);
    let job = LayoutJob::simple(label.to_owned(), theme::bold(size), ink, f32::INFINITY);
    let text = painter.layout_job(LayoutJob { halign: Align::Center, ..job });
    painter.galley(rect.center() - vec2(0.0, text.size().y / 2.0), text, ink);
    ink
}
