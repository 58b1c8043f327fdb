//! Another game for the people at a table.

use egui::{Grid, Ui};

use super::{DialogContext, form::fault_line, terms::TermsForm};
use crate::{
    net::protocol::{Request, Stage},
    tr,
    ui::{command::Command, together::TableQuestion, widgets},
};

pub(super) fn show(ui: &mut Ui, context: &mut DialogContext<'_>, form: &mut TermsForm) {
    let Some(guest) = context.room.session().guest() else { return ui.close() };
    ui.spacing_mut().button_padding.x = if ui.available_width() < 460.0 { 5.0 } else { 12.0 };
    Grid::new("change game").num_columns(2).spacing([16.0, 8.0]).show(ui, |ui| form.rows(ui, context.settings));
    ui.add_space(6.0);
    let is_under_way = guest.roster.stage == Stage::Playing && !guest.is_between_games();
    ui.label(if is_under_way { tr!("redeal-text") } else { tr!("change-game-note") });
    let terms = form.terms(context.settings);
    fault_line(ui, terms.as_ref().err());
    widgets::button_row(ui, |ui| {
        let button =
            ui.add_enabled_ui(terms.is_ok(), |ui| widgets::default_button(ui, &tr!("change-game-button"))).inner;
        if button.clicked()
            && let Ok(terms) = terms
        {
            context.finish(ui, Command::Ask(Request::Switch { terms }));
        }
        if widgets::secondary(ui, &tr!("button-cancel")).clicked() {
            ui.close();
        }
        if widgets::secondary(ui, &tr!("change-game-alone")).clicked() {
            context.finish(ui, Command::Confirm(TableQuestion::Leave(Some(form.kind))));
        }
    });
}
