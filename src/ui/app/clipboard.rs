//! Notices a paste that brought nothing, of which the toolkit says nothing.

use egui::{Context, Event, Key, ViewportCommand};

#[derive(Default)]
pub(super) struct Clipboard {
    /// The frames that a paste from the menu may still take.
    frames_to_wait: u8,
    /// The V key is down, and its press was seen as a key or as a paste.
    saw_press: bool,
}

impl Clipboard {
    pub(super) fn request_paste(&mut self, ctx: &Context) {
        ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        self.frames_to_wait = 3;
    }

    /// The toolkit swallows the press of Ctrl+V, so a release with neither press nor paste before it tells.
    pub(super) fn was_found_empty(&mut self, ctx: &Context) -> bool {
        let mut is_empty = false;
        ctx.input(|input| {
            for event in &input.events {
                match event {
                    Event::Paste(_) | Event::Key { key: Key::V, pressed: true, .. } => {
                        self.saw_press = self.frames_to_wait == 0;
                        self.frames_to_wait = 0;
                    }
                    Event::Key { key: Key::V, pressed: false, .. } => {
                        is_empty |= !self.saw_press;
                        self.saw_press = false;
                    }
                    _ => {}
                }
            }
        });
        if self.frames_to_wait > 0 {
            self.frames_to_wait -= 1;
            is_empty |= self.frames_to_wait == 0;
            ctx.request_repaint();
        }
        is_empty
    }
}
