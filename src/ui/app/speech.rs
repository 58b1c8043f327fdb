//! A screen reader's announcements.

use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, accesskit::Live, vec2};

/// While nobody listens, only the latest are kept.
const MOST_WAITING: usize = 4;

#[derive(Default)]
pub(super) struct Speech {
    waiting: Vec<String>,
    said: String,
    /// A screen reader had the last frame. What stands in its first one is never announced.
    was_heard: bool,
}

impl Speech {
    pub(super) fn announce(&mut self, announcement: String) {
        if self.waiting.last() == Some(&announcement) {
            return;
        }
        if self.waiting.len() == MOST_WAITING {
            self.waiting.remove(0);
        }
        self.waiting.push(announcement);
    }

    pub(super) fn show(&mut self, ui: &Ui) {
        if self.was_heard && !self.waiting.is_empty() {
            let mut text = self.waiting.join("\n");
            // Only a change of text is announced, so the same words again get a space after them.
            if text == self.said {
                text.push(' ');
            }
            self.said = text;
            self.waiting.clear();
        }
        let rect = Rect::from_min_size(ui.min_rect().min, vec2(1.0, 1.0));
        let region = ui.interact(rect, Id::unique("announcement"), Sense::hover());
        region.widget_info(|| WidgetInfo::labeled(Role::Status, true, &self.said));
        self.was_heard = ui.ctx().accesskit_node_builder(region.id, |node| node.set_live(Live::Polite)).is_some();
        if self.was_heard && !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
