//! The panels that appear over the table without stopping the menus: pause and results, and the strip of a verdict.

use egui::{Align2, RichText, Ui};

use super::{advice, situation::Situation};
use crate::{
    games::DealChoice,
    message,
    message::Message,
    play::{Game, Mark},
    tr,
    ui::{
        action::Action,
        command::Command,
        icons::Icon,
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
            self.result(ui, situation, commands);
        }
    }

    fn close_button(&mut self, ui: &mut Ui) {
        if widgets::secondary(ui, &tr!("button-close")).clicked() || widgets::escape_pressed(ui) {
            self.is_closed = true;
        }
    }

    /// A strip under the table, so that it covers none of the cards that it speaks of.
    pub(super) fn show_verdict(&mut self, ui: &mut Ui, situation: &Situation<'_>, commands: &mut Vec<Command>) {
        let room = situation.room;
        if self.is_closed || self.is_paused || room.visit().is_some() || !room.can_play() {
            return;
        }
        let Some(verdict) = advice::verdict(room.state()) else { return };
        let say = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(RichText::new(&verdict.title).font(theme::serif(17.0)));
            ui.label(&verdict.text);
        };
        let mut buttons = |ui: &mut Ui| {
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
        widgets::strip(ui, "verdict", 1050.0, say, &mut buttons);
    }

    fn result(&mut self, ui: &Ui, situation: &Situation<'_>, commands: &mut Vec<Command>) {
        let (game, view) = (situation.room.game(), situation.view);
        let mut figures =
            vec![(tr!("label-time"), words::clock(view.clock)), (tr!("label-moves"), view.move_count.to_string())];
        if let Some(rounds) = view.rounds {
            figures.push((tr!("label-rounds"), rounds.to_string()));
        }
        if let Some(score) = view.score {
            figures.push((tr!("label-score"), score.to_string()));
        }
        panel(ui, &tr!("label-result"), Align2::CENTER_CENTER, 440.0, |ui| {
            ui.vertical_centered(|ui| {
                if game.attempt.marks.contains(&Mark::Shown) {
                    ui.label(RichText::new(tr!("result-shown")).font(theme::serif(28.0)));
                    ui.weak(shown_text(game));
                    return;
                }
                ui.add(Icon::Crown.image(46.0).tint(theme::palette(ui).accent).alt_text(tr!("result-crown")));
                ui.label(RichText::new(words::say(&game.kind.victory)).font(theme::serif(32.0)));
                if let Some((grade, score)) = game.kind.statistics.grade.zip(view.score) {
                    ui.label(RichText::new(tr!("result-grade", grade = grade(score).label)).font(theme::bold(16.0)));
                }
                ui.weak(if game.attempt.chosen == DealChoice::Daily {
                    tr!("result-of-daily", game = game.kind.title, manner = manner(game))
                } else {
                    tr!("result-of", game = game.kind.title, manner = manner(game))
                });
            });
            ui.add_space(12.0);
            widgets::figures(ui, figures.len(), &figures);
            ui.add_space(8.0);
            widgets::button_row(ui, |ui| {
                if widgets::default_button(ui, &tr!("button-deal-again")).clicked() {
                    commands.push(Command::Do(Action::NewGame));
                }
                if widgets::secondary(ui, &tr!("button-review")).clicked() {
                    commands.push(Command::Do(Action::Review));
                }
                if widgets::secondary(ui, &tr!("button-statistics")).clicked() {
                    commands.push(Command::Do(Action::Statistics));
                }
                self.close_button(ui);
            });
        });
    }
}

fn shown_text(game: &Game) -> String {
    match game.attempt.score_before_shown.filter(|_| game.options.keeps_bank()) {
        Some(score) => tr!("result-shown-bank", score = score),
        None => tr!("result-shown-text"),
    }
}

fn manner(game: &Game) -> Message {
    let has = |mark| game.attempt.marks.contains(&mark);
    if has(Mark::Written) {
        message!("manner-written")
    } else if has(Mark::Hint) {
        message!("manner-hint")
    } else if has(Mark::Undo) {
        message!("manner-undo")
    } else {
        message!("manner-unassisted")
    }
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
