//! The panels that appear over the table without stopping the menus: pause and results, and the strip of a verdict.

use egui::{Align2, Ui};

use super::{advice, guide::Guide, result, situation::Situation};
use crate::{
    play::Game,
    tr,
    ui::{
        action::Action,
        command::Command,
        theme::{self, felt},
        together,
        widgets::{self, panel},
    },
    words,
};

#[derive(Default)]
pub(super) struct Overlays {
    pub is_paused: bool,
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
        let room = situation.room;
        if room.review().is_some() {
            // The review has a panel of its own.
        } else if let Some(visit) = room.visit() {
            if situation.has_dialog || together::before_play(ui, visit, commands) {
                return;
            }
            let view = situation.view;
            if view.outcome.is_some() && view.table.patience().is_some() && cards_have_landed && !self.is_closed {
                self.is_closed = together::ending(ui, &visit.guest, view, commands);
            }
        } else if room.is_dealing() {
            ui.painter().text(
                ui.max_rect().center(),
                Align2::CENTER_CENTER,
                tr!("shuffling"),
                theme::serif(26.0),
                felt::FAINT_TEXT,
            );
        } else if situation.has_dialog || (self.is_closed && situation.is_in_play()) {
            // A dialog has the player's attention, or they asked to see the table.
        } else if room.saves().is_open_elsewhere() {
            open_elsewhere(ui, room.game(), commands);
        } else if self.is_paused {
            paused(ui, commands);
        } else if situation.view.table.patience().is_some_and(|table| table.is_won) && cards_have_landed {
            self.is_closed = result::show(ui, situation, commands);
        }
    }

    fn close_button(&mut self, ui: &mut Ui) {
        if widgets::secondary(ui, &tr!("button-close")).clicked() || widgets::escape_pressed(ui) {
            self.is_closed = true;
        }
    }

    /// A strip under the table, so that it covers none of the cards that it speaks of.
    pub(super) fn show_strip(&mut self, ui: &mut Ui, situation: &Situation<'_>, commands: &mut Vec<Command>) {
        let room = situation.room;
        if self.is_paused || room.visit().is_some() || !room.can_play() {
            return;
        }
        if room.state().is_showing() {
            return showing(ui);
        }
        let verdict = if self.is_closed { None } else { advice::verdict(room.state()) };
        let Some(verdict) = verdict else {
            return self.guide.show(ui, situation, commands);
        };
        let text = |ui: &mut Ui| widgets::strip_text(ui, &verdict.title, &verdict.text);
        let buttons = |ui: &mut Ui| {
            for &action in verdict.actions.iter().filter(|&&action| situation.allows(action)) {
                let button = if action == Action::NewGame { widgets::primary } else { widgets::secondary };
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
                commands.push(Command::Do(Action::Pause));
            }
        });
    });
}

fn open_elsewhere(ui: &Ui, game: &Game, commands: &mut Vec<Command>) {
    panel(ui, &tr!("elsewhere-title"), Align2::CENTER_CENTER, 400.0, |ui| {
        ui.heading(tr!("elsewhere-title"));
        ui.label(tr!("elsewhere-text", game = game.kind.title));
        widgets::button_row(ui, |ui| {
            if widgets::default_button(ui, &tr!("button-another-game")).clicked() {
                commands.push(Command::Do(Action::ChooseGame));
            }
            if widgets::secondary(ui, &tr!("button-try-again")).clicked() {
                commands.push(Command::Switch(game.kind));
            }
        });
    });
}
