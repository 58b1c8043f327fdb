//! Warnings that stay until they are dismissed, or until their cause is gone.

use egui::{Align2, Frame, Panel, Ui};

use crate::{
    message::Message,
    room::Room,
    tr,
    ui::{icons::Icon, theme, widgets},
    words,
};

const MOST_SHOWN: usize = 4;

#[derive(Default)]
pub(super) struct Notices {
    /// The newest last.
    waiting: Vec<String>,
}

impl Notices {
    pub(super) fn add(&mut self, notice: &Message) {
        let text = words::say(notice);
        self.waiting.retain(|other| *other != text);
        self.waiting.push(text);
    }

    pub(super) fn show(&mut self, ui: &Ui) {
        if self.waiting.is_empty() {
            return;
        }
        widgets::panel(ui, "notices", Align2::CENTER_TOP, 620.0, |ui| {
            for text in self.waiting.iter().rev().take(MOST_SHOWN) {
                warning(ui, text);
            }
            let button = widgets::button_row(ui, |ui| widgets::secondary(ui, &tr!("button-dismiss")));
            if button.clicked() || widgets::escape_pressed(ui) {
                self.waiting.truncate(self.waiting.len().saturating_sub(MOST_SHOWN));
            }
        });
    }
}

/// A strip of its own, since it may stay for a whole game and must cover no card.
pub(super) fn saving_warning(ui: &mut Ui, frame: Frame, room: &Room) {
    if let Some(trouble) = room.saves().trouble() {
        let text = tr!("notice-cannot-save", path = trouble.path, fault = trouble.cause);
        Panel::bottom("saving").frame(frame).show(ui, |ui| warning(ui, &text));
    }
}

fn warning(ui: &mut Ui, text: &str) {
    ui.horizontal(|ui| {
        ui.add(Icon::Warning.image(20.0).tint(theme::palette(ui).warning).alt_text(tr!("notice-icon")));
        ui.add(egui::Label::new(text).wrap());
    });
}
