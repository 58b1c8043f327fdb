//! Warnings that stay until they are dismissed, or until their cause is gone.

use egui::{Align2, Frame, Panel, ScrollArea, Ui};

use crate::{message::Message, store::Trouble, tr, ui::widgets, words};

const MOST_SHOWN: usize = 4;

#[derive(Default)]
pub(super) struct Notices {
    /// The newest last. They are put into words as they are shown, since the language may change.
    waiting: Vec<Message>,
    /// Why saving fails, while it does.
    saving: Option<String>,
    unspoken: Vec<String>,
}

impl Notices {
    pub(super) fn add(&mut self, notice: &Message) {
        self.waiting.retain(|other| other != notice);
        self.waiting.push(notice.clone());
        self.unspoken.push(words::say(notice));
    }

    pub(super) fn follow_saving(&mut self, trouble: Option<Trouble>) {
        let text = trouble.map(|trouble| {
            if trouble.would_lose {
                tr!("notice-cannot-save", path = trouble.path, fault = trouble.cause)
            } else {
                tr!("notice-cannot-log", path = trouble.path, fault = trouble.cause)
            }
        });
        if text != self.saving {
            self.unspoken.extend(text.clone());
            self.saving = text;
        }
    }

    /// What a screen reader has yet to be told.
    pub(super) fn take_unspoken(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unspoken)
    }

    /// A strip of its own, since it may stay for a whole game and must cover no card.
    pub(super) fn show_saving(&self, ui: &mut Ui, frame: Frame) {
        if let Some(text) = &self.saving {
            Panel::bottom("saving").frame(frame).show(ui, |ui| widgets::warning(ui, text));
        }
    }

    pub(super) fn show(&mut self, ui: &Ui) {
        if self.waiting.is_empty() {
            return;
        }
        // The text scrolls by itself, so that the button is always in reach.
        let height = (ui.max_rect().height() - 108.0).max(20.0);
        widgets::panel(ui, &tr!("notice-icon"), Align2::CENTER_TOP, 620.0, |ui| {
            ScrollArea::vertical().id_salt("notices").max_height(height).min_scrolled_height(height).show(ui, |ui| {
                for notice in self.waiting.iter().rev().take(MOST_SHOWN) {
                    widgets::warning(ui, &words::say(notice));
                }
            });
            let button = widgets::button_row(ui, |ui| widgets::secondary(ui, &tr!("button-dismiss")));
            if button.clicked() || widgets::escape_pressed(ui) {
                self.waiting.truncate(self.waiting.len().saturating_sub(MOST_SHOWN));
            }
        });
    }
}
