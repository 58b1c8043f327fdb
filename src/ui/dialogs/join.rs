//! Joins a table, by its invitation or from those listed on the home network.

use egui::{Button, Grid, Key, RichText, TextEdit, Ui, ViewportCommand, vec2};

use super::{
    DialogContext,
    form::{name_row, text_row},
};
use crate::{
    message,
    net::{Approach, Invitation, Neighbourhood},
    room::{Destination, MenuAction},
    tr,
    ui::{command::Command, together, widgets},
    words,
};

pub struct JoinForm {
    typed: String,
    /// Without a desktop, nothing is looked for.
    may_look: bool,
    neighbourhood: Option<Neighbourhood>,
}

impl JoinForm {
    pub fn new(typed: String, is_on_desktop: bool) -> Self {
        Self { typed, may_look: is_on_desktop, neighbourhood: None }
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        Grid::new("join").num_columns(2).spacing([16.0, 8.0]).show(ui, |ui| {
            name_row(ui, context.settings);
            let field = TextEdit::singleline(&mut self.typed).hint_text(tr!("join-paste-here")).char_limit(2000);
            let field = text_row(ui, &tr!("join-invitation"), field);
            widgets::focus_by_default(&field);
            ui.label("");
            if widgets::secondary(ui, &tr!("text-paste")).clicked() {
                self.typed.clear();
                field.request_focus();
                ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            ui.end_row();
        });
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
        let has_name = !context.settings.own_name.trim().is_empty();
        let invitation = self.typed.parse::<Invitation>();
        match &invitation {
            Err(fault) if !self.typed.trim().is_empty() => {
                ui.colored_label(ui.visuals().warn_fg_color, words::sentence(fault))
            }
            _ if !has_name => ui.weak(words::sentence(&message!("join-needs-name"))),
            Ok(Invitation { rendezvous: Some(rendezvous), .. }) => ui.weak(together::relay_note(&rendezvous.relay)),
            Ok(invitation) => ui.weak(tr!("lobby-address", address = invitation.address.to_string())),
            Err(_) => ui.weak(tr!("join-note")),
        };
        ui.add_enabled_ui(self.may_look, |ui| self.nearby(ui, context, has_name));
        widgets::button_row(ui, |ui| {
            let button =
                ui.add_enabled_ui(has_name && invitation.is_ok(), |ui| widgets::primary(ui, &tr!("join-button"))).inner;
            let cancel = widgets::secondary(ui, &tr!("button-cancel"));
            ui.add_space(8.0);
            context.help_link(ui, MenuAction::HelpOnTogether);
            if cancel.clicked() {
                ui.close();
            } else if let Ok(invitation) = invitation
                && has_name
                && (button.clicked() || is_entered)
            {
                context.finish(ui, Command::GoOut(Box::new(Destination::Guest(Approach::Join(invitation)))));
            }
        });
    }

    fn nearby(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>, has_name: bool) {
        widgets::section(ui, &tr!("join-nearby"));
        widgets::switch(ui, &mut context.settings.home_network, &tr!("join-look"));
        if !context.settings.home_network || !self.may_look {
            self.neighbourhood = None;
            return;
        }
        if self.neighbourhood.is_none() {
            self.neighbourhood = Neighbourhood::watch(context.room.wake().clone());
        }
        let tables = self.neighbourhood.as_mut().map(Neighbourhood::tables).unwrap_or_default();
        if tables.is_empty() {
            ui.weak(tr!("join-none-nearby"));
        }
        for table in tables {
            let label =
                RichText::new(tr!("join-listed", game = table.kind.title, mode = table.mode, name = table.opener));
            let button = Button::new(label).right_text(RichText::new(&table.address.host).weak()).truncate();
            if ui.add_enabled(has_name, button.min_size(vec2(ui.available_width(), 34.0))).clicked() {
                context.finish(
                    ui,
                    Command::GoOut(Box::new(Destination::Guest(Approach::Knock(table.address, table.table)))),
                );
            }
        }
    }
}
