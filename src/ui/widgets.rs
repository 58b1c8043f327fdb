//! The widgets that dialogs, panels and strips share.

use egui::{
    Align, Align2, Area, Button, Frame, Id, Layout, Margin, Order, Response, RichText, Role, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::{
    icons::Icon,
    theme::{self, palette},
};
use crate::{message::Describe, tr, words};

/// The button that Enter would press.
pub(super) fn primary(ui: &mut Ui, label: &str) -> Response {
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
pub(super) fn default_button(ui: &mut Ui, label: &str) -> Response {
    let response = primary(ui, label);
    focus_by_default(&response);
    response
}

pub(super) fn focus_by_default(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

pub(super) fn secondary(ui: &mut Ui, label: &str) -> Response {
    ui.add(Button::new(label).min_size(vec2(84.0, 32.0)))
}

/// The row at the foot of a dialog, filled from the right.
pub(super) fn button_row<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(10.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 34.0),
        Layout::right_to_left(Align::Center).with_main_wrap(true),
        buttons,
    )
    .inner
}

/// The cross that closes a dialog.
pub(super) fn close_button(ui: &mut Ui) {
    ui.spacing_mut().button_padding = Vec2::splat(5.0);
    let button = Button::image(Icon::Close.image(18.0).alt_text(tr!("button-close")));
    if ui.add(button.image_tint_follows_text_color(true).frame_when_inactive(false)).clicked() {
        ui.close();
    }
}

/// A checkbox whose empty box can be seen.
pub(super) fn switch(ui: &mut Ui, is_on: &mut bool, label: &str) -> Response {
    let palette = palette(ui);
    let shown = ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered] {
            state.bg_stroke = Stroke::new(1.6, palette.weak);
            state.corner_radius = 4.into();
        }
        ui.checkbox(is_on, label)
    });
    shown.inner
}

pub(super) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.label(RichText::new(title).font(theme::bold(15.0)).color(palette(ui).accent));
}

/// A row of buttons of which one is chosen.
pub(super) fn segments<T: PartialEq>(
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
pub(super) fn all_of<T: strum::VariantArray + Copy + Describe>() -> impl Iterator<Item = (T, String)> {
    T::VARIANTS.iter().map(|&value| (value, words::say(&value)))
}

pub(super) fn escape_pressed(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(egui::Key::Escape))
}

/// Whether Enter has just ended the typing in a field.
pub(super) fn was_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

pub(super) fn warning(ui: &mut Ui, text: &str) {
    ui.horizontal(|ui| {
        ui.add(Icon::Warning.image(20.0).tint(palette(ui).warning).alt_text(tr!("notice-icon")));
        ui.add(egui::Label::new(text).wrap());
    });
}

/// A row of large figures, each over its label, in so many columns.
pub(super) fn figures(ui: &mut Ui, columns: usize, figures: &[(String, String)]) {
    ui.columns(columns, |columns| {
        for (ui, (label, value)) in columns.iter_mut().zip(figures) {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(RichText::new(value).font(theme::bold(21.0)));
                ui.label(RichText::new(label).small().weak());
            });
        }
    });
}

/// A small sheet at one edge of the table, or in its middle. A screen reader says its name.
pub(super) fn panel(ui: &Ui, name: &str, align: Align2, width: f32, contents: impl FnOnce(&mut Ui)) {
    panel_in(ui, ui.max_rect().shrink(12.0), name, align, width, contents);
}

/// The same in a part of the table.
pub(super) fn panel_in(
    ui: &Ui,
    table: egui::Rect,
    name: &str,
    align: Align2,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) {
    let margin = if align == Align2::CENTER_CENTER { Margin::same(22) } else { Margin::symmetric(16, 11) };
    let area = Area::new(Id::unique(name)).order(Order::Middle).pivot(align).fixed_pos(align.pos_in_rect(&table));
    let height = table.height() - margin.sum().y;
    area.accessible_name(name).show(ui.ctx(), |ui| {
        Frame::window(ui.style()).inner_margin(margin).show(ui, |ui| {
            ui.set_width(width.min(table.width() - 46.0));
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
        });
    });
}

/// A framed button whose inside the caller paints.
pub(super) fn tile(ui: &mut Ui, size: Vec2, name: &str, chosen: bool) -> Response {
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

/// A strip under the table, with words and then buttons: beside them from a width on, and below them otherwise.
pub(super) fn strip(
    ui: &mut Ui,
    name: &str,
    beside_from: f32,
    text: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    let frame = Frame::new().fill(palette(ui).sheet).inner_margin(Margin::symmetric(14, 8));
    egui::Panel::bottom(name.to_owned()).frame(frame).resizable(false).show_separator_line(false).show(ui, |ui| {
        if ui.available_width() < beside_from {
            ui.vertical(text);
            ui.add_space(-10.0);
            button_row(ui, buttons);
            return;
        }
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 42.0), Layout::right_to_left(Align::Center), |ui| {
            buttons(ui);
            ui.vertical(text);
        });
    });
}

/// What a strip says.
pub(super) fn strip_text(ui: &mut Ui, title: &str, text: &str) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.label(RichText::new(title).font(theme::serif(17.0)));
    ui.label(text);
}

/// A choice of one value or of `all`, as wide as its words.
pub(super) fn drop_down<T: PartialEq + Clone>(
    ui: &mut Ui,
    all: &str,
    chosen: &mut Option<T>,
    choices: impl Iterator<Item = (T, String)>,
) {
    let choices: Vec<(Option<T>, String)> =
        [(None, all.to_owned())].into_iter().chain(choices.map(|(value, label)| (Some(value), label))).collect();
    let present = choices.iter().find(|choice| choice.0 == *chosen).map_or(all, |choice| &choice.1).to_owned();
    let width = text_width(ui.painter(), &present, &egui::FontId::proportional(14.5)) + 52.0;
    // A combo box does not wrap to the next line by itself.
    if ui.layout().main_wrap && width > ui.available_size_before_wrap().x {
        ui.end_row();
    }
    let combo =
        egui::ComboBox::from_id_salt(all).height(440.0).wrap_mode(egui::TextWrapMode::Extend).selected_text(&present);
    let shown = combo.show_ui(ui, |ui| {
        for (value, label) in choices {
            ui.selectable_value(chosen, value, label);
        }
    });
    shown.response.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, &present));
}

/// A row of the figures that matter most, each on a tile.
pub(super) fn headlines(ui: &mut Ui, figures: &[(String, String)]) {
    ui.columns(figures.len().max(1), |columns| {
        for (ui, (label, value)) in columns.iter_mut().zip(figures) {
            Frame::new().fill(palette(ui).raised).corner_radius(10.0).inner_margin(Margin::symmetric(4, 9)).show(
                ui,
                |ui| {
                    ui.vertical_centered(|ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        let size = (ui.available_width() / 4.2).clamp(17.0, 32.0).round();
                        ui.label(RichText::new(value).font(theme::serif(size)).color(palette(ui).accent));
                        ui.add(egui::Label::new(RichText::new(label).small()).truncate());
                    });
                },
            );
        }
    });
}

/// A text that is too wide loses its middle, since long names tend to differ at their ends.
pub(super) fn fitted(painter: &egui::Painter, text: &str, font: &egui::FontId, width: f32) -> String {
    let letters: Vec<char> = text.chars().collect();
    let shortened = (2..letters.len()).rev().map(|kept| {
        let (head, tail) = (&letters[..kept - kept / 3], &letters[letters.len() - kept / 3..]);
        head.iter().chain(&['…']).chain(tail).collect()
    });
    let fits = |text: &String| text_width(painter, text, font) <= width;
    [text.to_owned()].into_iter().chain(shortened).find(fits).unwrap_or_else(|| text.chars().take(1).collect())
}

/// The same for the headings of columns. Those that would still read alike get their numbers.
pub(super) fn fitted_apart(painter: &egui::Painter, texts: &[String], font: &egui::FontId, width: f32) -> Vec<String> {
    let short: Vec<String> = texts.iter().map(|text| fitted(painter, text, font, width)).collect();
    let apart = |index: usize| {
        let is_alone = short.iter().filter(|other| **other == short[index]).count() == 1;
        if is_alone || texts[index].is_empty() {
            short[index].clone()
        } else {
            fitted(painter, &format!("{} {}", index + 1, texts[index]), font, width)
        }
    };
    (0..texts.len()).map(apart).collect()
}

/// The whole size, up to `size`, at which a text in bold is no wider than `width`.
pub(super) fn bold_size_that_fits(painter: &egui::Painter, text: &str, size: f32, width: f32) -> f32 {
    let share_that_fits = (width / text_width(painter, text, &theme::bold(size))).min(1.0);
    (size * share_that_fits).floor()
}

pub(super) fn text_width(painter: &egui::Painter, text: &str, font: &egui::FontId) -> f32 {
    painter.layout_no_wrap(text.to_owned(), font.clone(), egui::Color32::WHITE).size().x
}
