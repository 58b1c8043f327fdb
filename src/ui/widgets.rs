//! The few widgets that the dialogs share.

use egui::{Align, Button, Layout, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::theme::{self, palette};

/// The button that Enter would press.
pub(crate) fn primary(ui: &mut Ui, label: &str) -> Response {
    let palette = palette(ui);
    let response = ui.add(
        Button::new(RichText::new(label).font(theme::bold(14.5)).color(palette.on_accent))
            .fill(palette.accent)
            .min_size(vec2(96.0, 32.0)),
    );
    if response.has_focus() || response.hovered() {
        ui.painter().rect_stroke(response.rect.expand(2.0), 9.0, Stroke::new(1.5, palette.accent), StrokeKind::Outside);
    }
    response
}

/// A `primary` button that takes the keyboard when nothing else has it.
pub(crate) fn default_button(ui: &mut Ui, label: &str) -> Response {
    let response = primary(ui, label);
    focus_by_default(&response);
    response
}

pub(crate) fn focus_by_default(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

pub(crate) fn secondary(ui: &mut Ui, label: &str) -> Response {
    ui.add(Button::new(label).min_size(vec2(84.0, 32.0)))
}

/// The row at the foot of a dialog, filled from the right.
pub(crate) fn button_row<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(10.0);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 34.0), Layout::right_to_left(Align::Center), buttons).inner
}

pub(crate) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.label(RichText::new(title).font(theme::bold(15.0)).color(palette(ui).accent));
}

/// A row of buttons of which one is chosen.
pub(crate) fn segments<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    choices: impl IntoIterator<Item = (T, impl ToString)>,
) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (value, label) in choices {
            if ui.add(Button::new(label.to_string()).selected(*chosen == value)).clicked() {
                *chosen = value;
            }
        }
    });
}

/// Every value of an enum beside its name, for `segments`.
pub(crate) fn all_of<T: strum::VariantArray + Copy + ToString>() -> impl Iterator<Item = (T, String)> {
    T::VARIANTS.iter().map(|&value| (value, crate::text::capitalised(&value.to_string())))
}

/// A large figure over its label.
pub(crate) fn figure(ui: &mut Ui, label: &str, value: &str) {
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(RichText::new(value).font(theme::bold(21.0)));
        ui.label(RichText::new(label).small().weak());
    });
}

/// A framed button whose inside the caller paints.
pub(crate) fn tile(ui: &mut Ui, size: Vec2, name: &str, chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let palette = palette(ui);
    let lit = response.hovered() || response.has_focus();
    let edge = if chosen {
        Stroke::new(2.5, palette.accent)
    } else {
        Stroke::new(if response.has_focus() { 2.0 } else { 1.0 }, if lit { palette.weak } else { palette.line })
    };
    ui.painter().rect(rect, 10.0, if lit { palette.hovered } else { palette.raised }, edge, StrokeKind::Inside);
    response
}
