//! The panels that appear over the table without stopping the menus: pause and results, and the strip of a verdict.

use egui::{Align2, Ui};

use super::{advice, guide::Guide, result, situation::Situation};
use crate::{
    games::GameKind,
    room::MenuAction,
    room::{Session, Solo},
    tr,
    ui::{
        command::Command,
        theme::{self, felt},
        together,
        widgets::{self, panel},
    },
    words,
};

#[derive(Default)]
pub(super) struct Overlays {
    /// The player has asked to see the table, until there is something new to say.
    is_closed: bool,
    guide: Guide,
}

impl Overlays {
    pub(super) fn reopen(&mut self) {
        self.is_closed = false;
    }

    pub(super) fn show(
        &mut self,
        ui: &Ui,
        situation: &Situation<'_>,
        cards_have_landed: bool,
        commands: &mut Vec<Command>,
    ) {
        let session = situation.session;
        let is_ending_due = cards_have_landed && !self.is_closed;
        let patience = situation.view.and_then(|view| Some((view, view.table.patience()?)));
        match session {
            _ if session.is_dealing() => {
                let centre = ui.max_rect().center();
                ui.painter().text(
                    centre,
                    Align2::CENTER_CENTER,
                    tr!("shuffling"),
                    theme::serif(26.0),
                    felt::FAINT_TEXT,
                );
            }
            _ if situation.has_dialog => {}
            _ if session.is_open_elsewhere() => open_elsewhere(ui, session.kind(), commands),
            _ if session.is_paused() => paused(ui, commands),
            Session::Solo(solo) if is_ending_due && patience.is_some_and(|(_, table)| table.is_won) => {
                self.is_closed = result::show(ui, situation, solo, commands);
            }
            Session::Shared(visit) => {
                let is_in_play = !together::before_play(ui, visit, commands);
                if is_in_play
                    && is_ending_due
                    && let Some((view, _)) = patience
                    && view.outcome.is_some()
                {
                    self.is_closed = together::ending(ui, &visit.guest, view, commands);
                }
            }
            _ => {}
        }
    }

    fn close_button(&mut self, ui: &mut Ui) {
        if widgets::secondary(ui, &tr!("button-close")).clicked() || widgets::escape_pressed(ui) {
            self.is_closed = true;
        }
    }

    /// A strip under the table, so that it covers none of the cards that it speaks of.
    pub(super) fn show_strip(&mut self, ui: &mut Ui, situation: &Situation<'_>, commands: &mut Vec<Command>) {
        let solo = situation.session.solo();
        if !situation.session.can_play() {
            return;
        }
        if solo.is_some_and(Solo::is_showing) {
            return showing(ui);
        }
        let verdict = if self.is_closed { None } else { advice::verdict(situation.session) };
        let Some(verdict) = verdict else {
            if let Some(solo) = solo {
                self.guide.show(ui, situation.room, solo, commands);
            }
            return;
        };
        let text = |ui: &mut Ui| widgets::strip_text(ui, &verdict.title, &verdict.text);
        let buttons = |ui: &mut Ui| {
            let main = result::main_action(situation);
            let is_offered = |action| situation.allows(action) && (action != MenuAction::NewGame || action == main);
            for &action in verdict.actions.iter().filter(|&&action| is_offered(action)) {
                let button = if action == main { widgets::primary } else { widgets::secondary };
                if button(ui, &words::say(&action)).clicked() {
                    commands.push(Command::Do(action));
                }
            }
            if !situation.has_dialog {
                self.close_button(ui);
            }
        };
        widgets::strip(ui, "verdict", 1050.0, text, buttons);
    }
}

fn showing(ui: &mut Ui) {
    let text = |ui: &mut Ui| widgets::strip_text(ui, &tr!("showing-title"), &tr!("showing-text"));
    // Any press stops it, so the button has nothing to add.
    widgets::strip(ui, "showing", 0.0, text, |ui| {
        widgets::secondary(ui, &tr!("showing-stop"));
    });
}

fn paused(ui: &Ui, commands: &mut Vec<Command>) {
    panel(ui, &tr!("paused"), Align2::CENTER_CENTER, 240.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.heading(tr!("paused"));
            ui.add_space(8.0);
            if widgets::default_button(ui, &tr!("button-resume")).clicked() {
                commands.push(Command::Do(MenuAction::Pause));
            }
        });
    });
}

fn open_elsewhere(ui: &Ui, kind: GameKind, commands: &mut Vec<Command>) {
    panel(ui, &tr!("elsewhere-title"), Align2::CENTER_CENTER, 400.0, |ui| {
        ui.heading(tr!("elsewhere-title"));
        ui.label(tr!("elsewhere-text", game = kind.title));
        widgets::button_row(ui, |ui| {
            if widgets::default_button(ui, &tr!("button-another-game")).clicked() {
                commands.push(Command::Do(MenuAction::ChooseGame));
            }
            if widgets::secondary(ui, &tr!("button-try-again")).clicked() {
                commands.push(Command::Switch(kind));
            }
        });
    });
}
