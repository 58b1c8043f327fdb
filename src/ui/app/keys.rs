//! Routes key presses: to the table first, then to the commands.

use egui::{Context, Event, Popup};

use super::{situation::Situation, table::Input};
use crate::{
    net::Invitation,
    room::MenuAction,
    ui::{command::Command, together::SidePanel},
};

/// What the player did in one frame.
#[derive(Default)]
pub(super) struct Gathered {
    /// Some key or button went down, which stops Show Me and the celebration.
    pub interrupts: bool,
    pub commands: Vec<Command>,
    /// For the table, each with the number of commands that came before it.
    pub inputs: Vec<(usize, Input)>,
}

pub(super) fn read(ctx: &Context, situation: &Situation<'_>) -> Gathered {
    let mut gathered = Gathered::default();
    let is_typing = ctx.text_edit_focused() || SidePanel::has_keyboard(ctx);
    // The chat keeps the keyboard, so that is where an invitation is pasted at a table.
    let takes_invitation = !is_typing || SidePanel::has_keyboard(ctx);
    for event in ctx.input(|input| input.events.clone()) {
        gathered.interrupts |= matches!(
            event,
            Event::Key { pressed: true, repeat: false, .. } | Event::PointerButton { pressed: true, .. }
        );
        match event {
            // Shift+X is a letter to a dialog.
            Event::Key { key, pressed: true, modifiers, .. }
                if !modifiers.shift && MenuAction::of_key(key, modifiers) == Some(MenuAction::Quit) =>
            {
                gathered.commands.push(Command::Do(MenuAction::Quit));
            }
            Event::Paste(text) if takes_invitation && text.parse::<Invitation>().is_ok() => {
                ctx.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Paste(_))));
                gathered.commands.push(Command::Paste(text))
            }
            _ if situation.has_dialog => {}
            Event::Key { key, pressed: true, modifiers, .. }
                if MenuAction::of_key(key, modifiers) == Some(MenuAction::Chat) =>
            {
                gathered.commands.push(Command::Do(MenuAction::Chat));
            }
            _ if is_typing => {}
            // Letters typed into an open menu look for a game.
            Event::Key { modifiers, .. } if Popup::is_any_open(ctx) && !modifiers.command => {}
            Event::Copy => gathered.commands.push(Command::Do(MenuAction::CopyGame)),
            Event::Paste(text) => gathered.commands.push(Command::Paste(text)),
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                if let Some(view) = situation.view
                    && let Some(input) = Input::of_key(view, key, physical_key.unwrap_or(key), modifiers)
                {
                    if !repeat {
                        gathered.inputs.push((gathered.commands.len(), input));
                    }
                } else if let Some(action) = MenuAction::of_key(key, modifiers)
                    && (!repeat || action.repeats())
                {
                    gathered.commands.push(Command::Do(action));
                }
            }
            _ => {}
        }
    }
    gathered
}
