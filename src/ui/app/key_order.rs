//! Keeps fast typing in order. A slow frame may hold a key that moves the focus and the keys after it, and egui
//! would hand them all to whatever had the focus before.

use egui::{Context, Event, Key, Plugin, RawInput, Ui};

#[derive(Default)]
pub(super) struct KeyOrder {
    for_next_frame: Vec<Event>,
}

fn may_move_focus(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            modifiers.command || matches!(key, Key::Enter | Key::Tab | Key::Escape)
        }
        Event::PointerButton { pressed, .. } => !pressed,
        _ => false,
    }
}

fn is_typing(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. } | Event::Text(_))
}

impl Plugin for KeyOrder {
    fn debug_name(&self) -> &'static str {
        "key order"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.splice(..0, self.for_next_frame.drain(..));
        let Some(first) = input.events.iter().position(may_move_focus) else { return };
        if let Some(next) = input.events[first + 1..].iter().position(is_typing) {
            self.for_next_frame = input.events.split_off(first + 1 + next);
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.for_next_frame.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
