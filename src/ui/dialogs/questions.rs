//! The short questions that come before a new deal.

use egui::{Key, TextEdit, Ui};

use super::Desk;
use crate::{
    cards::DealNumber,
    room::Replacement,
    ui::{action::Command, widgets},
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

pub(crate) fn give_up(ui: &mut Ui, desk: &mut Desk<'_>, replacement: &Replacement) {
    if matches!(replacement, Replacement::Repeat(_)) {
        ui.label(
            "The same cards are dealt again. It is no loss: the clock runs on, and the result is marked as restarted.",
        );
        yes_or_no(ui, desk, replacement, "Start Over", "Keep Playing");
    } else {
        ui.label(format!(
            "Your game of {} is not finished. Leaving it for another deal counts as a loss.",
            replacement.kind().title
        ));
        yes_or_no(ui, desk, replacement, "Give Up", "Keep Playing");
    }
}

pub(crate) fn offer_new_game(ui: &mut Ui, desk: &mut Desk<'_>, replacement: &Replacement) {
    let at_stake = desk.room.game().is_at_stake();
    let cost = if at_stake { " Giving up the present one counts as a loss." } else { "" };
    ui.label(format!("Your choice applies from the next new game.{cost}"));
    yes_or_no(ui, desk, replacement, if at_stake { "Give Up and Deal" } else { "Deal Now" }, "Later");
}

pub(crate) fn numbered_deal(ui: &mut Ui, desk: &mut Desk<'_>, typed: &mut String) {
    let game = desk.room.game();
    let (kind, present) = (game.kind, game.number.map(|number| number.to_string()).unwrap_or_default());
    let label = ui.label("Deal number");
    let field = ui
        .add(TextEdit::singleline(typed).hint_text(present).char_limit(24).margin(8.0).desired_width(f32::INFINITY))
        .labelled_by(label.id);
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    widgets::focus_by_default(&field);
    let number = typed.parse::<DealNumber>();
    if number.is_err() && !typed.trim().is_empty() {
        ui.colored_label(ui.visuals().error_fg_color, "That is not a whole number from 1 to 2,147,483,647.");
    } else {
        ui.weak("From 1 to 2,147,483,647. A number always deals the same cards.");
    }
    widgets::button_row(ui, |ui| {
        let pressed = ui.add_enabled_ui(number.is_ok(), |ui| widgets::primary(ui, "Deal")).inner.clicked();
        if let (Ok(number), true) = (number, pressed || entered) {
            desk.finish(ui, Command::Request(Replacement::Numbered(kind, desk.room.settings.options(kind), number)));
        }
        if widgets::secondary(ui, "Cancel").clicked() {
            ui.close();
        }
    });
}
