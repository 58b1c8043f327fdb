//! The menu that a right-click opens in a text field.

use egui::{
    Button, Response, TextEdit, ViewportCommand,
    text::{CCursor, CCursorRange},
};

use crate::tr;

pub(super) fn attach(field: &Response) {
    let has_selection = keep_selection(field).is_some_and(|selection| !selection.is_empty());
    field.context_menu(|ui| {
        let entries = [
            (tr!("text-cut"), ViewportCommand::RequestCut, has_selection),
            (tr!("text-copy"), ViewportCommand::RequestCopy, has_selection),
            (tr!("text-paste"), ViewportCommand::RequestPaste, true),
        ];
        for (label, command, is_enabled) in entries {
            if ui.add_enabled(is_enabled, Button::new(label)).clicked() {
                field.request_focus();
                ui.ctx().send_viewport_cmd(command);
            }
        }
        if ui.button(tr!("text-select-all")).clicked() {
            field.request_focus();
            select(field, Some(CCursorRange::two(CCursor::new(0), CCursor::new(u32::MAX as usize))));
        }
    });
}

/// The toolkit moves the cursor at a press of any button, and drops the selection with the focus.
fn keep_selection(field: &Response) -> Option<CCursorRange> {
    let (ctx, id) = (&field.ctx, field.id.with("selection"));
    let is_opening = field.contains_pointer() && ctx.input(|input| input.pointer.secondary_down());
    if is_opening || field.secondary_clicked() || field.context_menu_opened() {
        let kept = ctx.data(|data| data.get_temp(id)).flatten();
        select(field, kept);
        return kept;
    }
    let selection = TextEdit::load_state(ctx, field.id).and_then(|state| state.cursor.char_range());
    ctx.data_mut(|data| data.insert_temp(id, selection));
    selection
}

fn select(field: &Response, selection: Option<CCursorRange>) {
    if let Some(mut state) = TextEdit::load_state(&field.ctx, field.id) {
        state.cursor.set_char_range(selection);
        state.store(&field.ctx, field.id);
    }
}
