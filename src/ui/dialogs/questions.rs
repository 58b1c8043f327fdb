//! The short questions that come before a new deal.

use egui::{Key, TextEdit, Ui};

use super::Desk;
use crate::{
    cards::DealNumber,
    room::Replacement,
    tr,
    ui::{command::Command, widgets},
};

fn yes_or_no(ui: &mut Ui, desk: &mut Desk<'_>, replacement: &Replacement, yes: &str, no: &str) {
    widgets::button_row(ui, |ui| {
        if widgets::default_button(ui, yes).clicked() {
            desk.finish(ui, Command::Replace(replacement.clone()));
        }
        if widgets::secondary(ui, no).clicked() {
            ui.close();
        }
    });
}

pub(super) fn give_up(ui: &mut Ui, desk: &mut Desk<'_>, replacement: &Replacement) {
    if matches!(replacement, Replacement::Repeat(_)) {
        ui.label(tr!("restart-text"));
        yes_or_no(ui, desk, replacement, &tr!("button-start-over"), &tr!("button-keep-playing"));
    } else {
        ui.label(tr!("give-up-text", game = replacement.kind().title));
        yes_or_no(ui, desk, replacement, &tr!("button-give-up"), &tr!("button-keep-playing"));
    }
}

pub(super) fn offer_new_game(ui: &mut Ui, desk: &mut Desk<'_>, replacement: &Replacement) {
    if desk.room.game().is_at_stake() {
        ui.label(tr!("offer-text-at-stake"));
        yes_or_no(ui, desk, replacement, &tr!("button-give-up-and-deal"), &tr!("button-later"));
    } else {
        ui.label(tr!("offer-text"));
        yes_or_no(ui, desk, replacement, &tr!("button-deal-now"), &tr!("button-later"));
    }
}

pub(super) fn numbered_deal(ui: &mut Ui, desk: &mut Desk<'_>, typed: &mut String) {
    let game = desk.room.game();
    let (kind, present) = (game.kind, game.number.map(|number| number.to_string()).unwrap_or_default());
    let label = ui.label(tr!("numbered-label"));
    let field = ui
        .add(TextEdit::singleline(typed).hint_text(present).char_limit(24).margin(8.0).desired_width(f32::INFINITY))
        .labelled_by(label.id);
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    widgets::focus_by_default(&field);
    let number = typed.parse::<DealNumber>();
    if number.is_err() && !typed.trim().is_empty() {
        ui.colored_label(ui.visuals().error_fg_color, tr!("numbered-bad"));
    } else {
        ui.weak(tr!("numbered-note"));
    }
    widgets::button_row(ui, |ui| {
        let pressed = ui.add_enabled_ui(number.is_ok(), |ui| widgets::primary(ui, &tr!("button-deal"))).inner.clicked();
        if let (Ok(number), true) = (number, pressed || entered) {
            desk.finish(ui, Command::Request(Replacement::Numbered(kind, desk.settings.options(kind), number)));
        }
        if widgets::secondary(ui, &tr!("button-cancel")).clicked() {
            ui.close();
        }
    });
}
