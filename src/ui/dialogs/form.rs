//! The rows of a form in a grid of two columns.

use egui::{ComboBox, Label, RichText, TextEdit, Ui};

use crate::{
    message::Message,
    play::names,
    store::Settings,
    tr,
    ui::{text_menu, widgets},
    words,
};

fn field_width(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().width() - 200.0).min(330.0)
}

pub(super) fn name_row(ui: &mut Ui, settings: &mut Settings) {
    let is_empty = settings.own_name.is_empty();
    let field =
        text_row(ui, &tr!("join-name"), TextEdit::singleline(&mut settings.own_name).char_limit(names::LONGEST_NAME));
    if is_empty {
        widgets::focus_by_default(&field);
    }
}

pub(super) fn text_row(ui: &mut Ui, label: &str, field: TextEdit<'_>) -> egui::Response {
    let label = ui.label(label);
    let response = ui.add_sized([field_width(ui), 30.0], field.margin(6.0)).labelled_by(label.id);
    text_menu::attach(&response);
    ui.end_row();
    response
}

pub(super) fn combo_row(ui: &mut Ui, label: &str, chosen: &str, choices: impl FnOnce(&mut Ui)) {
    ui.label(label);
    let shown = ComboBox::from_id_salt(label)
        .width(field_width(ui))
        .height(320.0)
        .truncate()
        .selected_text(chosen)
        .show_ui(ui, choices);
    shown.response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::ComboBox, true, tr!("host-choice", label = label, chosen = chosen))
    });
    ui.end_row();
}

/// It takes up its room even while there is no fault, so that the buttons stay where they are.
pub(super) fn fault_line(ui: &mut Ui, fault: Option<&Message>) {
    let text = fault.map(words::sentence).unwrap_or_default();
    ui.add(Label::new(RichText::new(text).small().color(ui.visuals().warn_fg_color)).truncate());
}

pub(super) fn note_row(ui: &mut Ui, note: &str) {
    ui.label("");
    ui.vertical(|ui| {
        ui.set_width(field_width(ui));
        ui.add(Label::new(RichText::new(note).small().weak()).wrap());
    });
    ui.end_row();
}
