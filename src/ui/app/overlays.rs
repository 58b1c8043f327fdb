//! What appears over the table without stopping the menus: results, notices, pause and dead ends.

use egui::{Align2, Area, Frame, Id, Margin, Order, Panel, Rect, RichText, Ui};

use super::Cardroom;
use crate::{
    play::{DealChoice, Mark},
    text,
    ui::{
        action::{Action, Command},
        icons::Icon,
        theme::{self, felt},
        widgets,
    },
};

/// A small sheet at one edge of the table, or in its middle.
pub(crate) fn panel(ui: &Ui, name: &str, align: Align2, width: f32, contents: impl FnOnce(&mut Ui)) {
    let table: Rect = ui.max_rect().shrink(12.0);
    let margin = if align == Align2::CENTER_CENTER { Margin::same(22) } else { Margin::symmetric(16, 11) };
    Area::new(Id::unique(name)).order(Order::Middle).pivot(align).fixed_pos(align.pos_in_rect(&table)).show(
        ui.ctx(),
        |ui| {
            Frame::window(ui.style()).inner_margin(margin).show(ui, |ui| {
                ui.set_width(width.min(table.width() - 46.0));
                contents(ui);
            });
        },
    );
}

impl Cardroom {
    pub(super) fn show_overlays(&mut self, ui: &Ui, commands: &mut Vec<Command>) {
        let (landed, game) = (!self.table.stage().is_moving(), self.room.game());
        if self.room.is_dealing() {
            ui.painter().text(
                ui.max_rect().center(),
                Align2::CENTER_CENTER,
                "Shuffling…",
                theme::serif(26.0),
                felt::FAINT_TEXT,
            );
        } else if self.dialog.is_some() || self.panel_closed && self.is_in_play() {
            // A dialog has the player's attention, or they asked to see the table.
        } else if self.room.is_guest() {
            self.guest_panel(ui, commands);
        } else if self.paused {
            panel(ui, "paused", Align2::CENTER_CENTER, 240.0, |ui| {
                ui.vertical_centered(|ui| {
                    ui.heading("Paused");
                    ui.add_space(8.0);
                    commands
                        .extend(widgets::default_button(ui, "Resume").clicked().then_some(Command::Do(Action::Pause)));
                });
            });
        } else if game.position().patience().is_some_and(crate::patience::Position::is_won) {
            if landed {
                self.result_panel(ui, commands);
            }
        } else {
            self.advice_panel(ui, commands);
        }
        self.notices(ui);
    }

    fn guest_panel(&self, ui: &Ui, commands: &mut Vec<Command>) {
        let kind = self.room.game().kind;
        panel(ui, "guest", Align2::CENTER_CENTER, 400.0, |ui| {
            ui.heading("Open in another window");
            ui.label(format!("{} is being played in another Cardroom window. So that no move is lost, only one window at a time can play it.", kind.title));
            widgets::button_row(ui, |ui| {
                commands.extend(
                    widgets::default_button(ui, "Play Another Game")
                        .clicked()
                        .then_some(Command::Do(Action::ChooseGame)),
                );
                commands.extend(widgets::secondary(ui, "Try Again").clicked().then_some(Command::Switch(kind)));
            });
        });
    }

    fn result_panel(&mut self, ui: &Ui, commands: &mut Vec<Command>) {
        let game = self.room.game();
        let rounds = game.position().patience().and_then(|position| position.rules().round());
        let mut figures = vec![("Time", text::clock(game.attempt.clock)), ("Moves", game.move_count().to_string())];
        figures.extend(rounds.map(|rounds| ("Rounds", rounds.to_string())));
        figures.extend(game.score().map(|score| ("Score", score.to_string())));
        let rating = game.kind.rating.zip(game.score()).map(|(rate, score)| format!("Your score is {}", rate(score)));
        let marks = &game.attempt.marks;
        let manner = match (marks.contains(&Mark::Written), marks.contains(&Mark::Hint), marks.contains(&Mark::Undo)) {
            (true, ..) => "from a given position",
            _ if marks.contains(&Mark::Shown) => "with Show Me",
            (_, true, _) => "with hints",
            (_, _, true) => "with undo",
            _ => "without undo or hint",
        };
        let daily = if game.attempt.chosen == DealChoice::Daily { "The daily " } else { "" };

        let mut closed = false;
        panel(ui, "result", Align2::CENTER_CENTER, 400.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.add(Icon::Crown.image(46.0).tint(theme::palette(ui).accent).alt_text("A crown"));
                ui.label(
                    RichText::new(if rating.is_some() { "All sorted!" } else { "You won!" }).font(theme::serif(32.0)),
                );
                rating.inspect(|rating| drop(ui.label(RichText::new(rating).font(theme::bold(16.0)))));
                ui.weak(format!("{daily}{}, {manner}", game.kind.title));
            });
            ui.add_space(12.0);
            ui.columns(figures.len(), |columns| {
                columns.iter_mut().zip(&figures).for_each(|(ui, (label, value))| widgets::figure(ui, label, value))
            });
            ui.add_space(8.0);
            widgets::button_row(ui, |ui| {
                commands.extend(
                    widgets::default_button(ui, "Deal Again").clicked().then_some(Command::Do(Action::NewGame)),
                );
                commands.extend(
                    widgets::secondary(ui, "See Statistics").clicked().then_some(Command::Do(Action::Statistics)),
                );
                closed =
                    widgets::secondary(ui, "Close").clicked() || ui.input(|input| input.key_pressed(egui::Key::Escape));
            });
        });
        self.panel_closed = closed;
    }

    /// A strip of its own, since it may stay for a whole game and must cover no card.
    pub(super) fn saving_warning(&self, ui: &mut Ui, frame: Frame) {
        if let Some(cause) = self.room.saving_trouble() {
            let words = format!(
                "Cardroom cannot save in {}: {cause}. Play on; it will save as soon as it can.",
                self.room.home().folder().display()
            );
            Panel::bottom("saving").frame(frame).show(ui, |ui| warning(ui, &words));
        }
    }

    fn notices(&mut self, ui: &Ui) {
        const SHOWN: usize = 4;
        let notices = &mut self.room.notices;
        notices.dedup();
        if notices.is_empty() {
            return;
        }
        panel(ui, "notices", Align2::CENTER_TOP, 620.0, |ui| {
            notices.iter().rev().take(SHOWN).for_each(|words| warning(ui, words));
            if widgets::button_row(ui, |ui| widgets::secondary(ui, "Dismiss")).clicked()
                || ui.input(|input| input.key_pressed(egui::Key::Escape))
            {
                notices.truncate(notices.len().saturating_sub(SHOWN));
            }
        });
    }
}

fn warning(ui: &mut Ui, words: &str) {
    ui.horizontal(|ui| {
        ui.add(Icon::Warning.image(20.0).tint(theme::palette(ui).warning).alt_text("Warning"));
        ui.add(egui::Label::new(words).wrap());
    });
}
