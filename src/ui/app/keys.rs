//! Routes key presses: pile keys by their place on the keyboard first, then commands by their letter.

use egui::{Event, Key, Modifiers};

use super::{Cardroom, table::Input};
use crate::{
    play::Position,
    ui::{
        action::{Action, Command},
        controls::Gesture,
        crowns, patience,
    },
};

impl Cardroom {
    pub(super) fn read_keys(&mut self, commands: &mut Vec<Command>) -> Vec<Input> {
        let mut inputs = Vec::new();
        for event in self.ctx.input(|input| input.events.clone()) {
            if matches!(
                event,
                Event::Key { pressed: true, repeat: false, .. } | Event::PointerButton { pressed: true, .. }
            ) {
                self.table.party().end();
                if self.demonstration.take().is_some() {
                    self.remark.clear();
                }
            }
            match event {
                Event::Key { key, pressed: true, modifiers, .. } if self.dialog.is_some() => {
                    let quits = Action::of_key(key, modifiers) == Some(Action::Quit) && !modifiers.shift;
                    commands.extend(quits.then_some(Command::Do(Action::Quit)));
                }
                _ if self.dialog.is_some() => {}
                Event::Copy => commands.push(Command::Do(Action::CopyGame)),
                Event::Paste(text) => commands.push(Self::paste(&text)),
                Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                    if let Some(input) = self.table_key(key, physical_key.unwrap_or(key), modifiers) {
                        inputs.extend((!repeat && self.is_in_play()).then_some(input));
                    } else if let Some(action) =
                        Action::of_key(key, modifiers).filter(|action| !repeat || action.repeats())
                    {
                        commands.push(Command::Do(action));
                    }
                }
                _ => {}
            }
        }
        inputs
    }

    fn table_key(&self, key: Key, place: Key, modifiers: Modifiers) -> Option<Input> {
        if modifiers.command || modifiers.ctrl || modifiers.alt {
            return None;
        }
        match self.room.game().position() {
            Position::Patience(position) => {
                let key = place.name().parse().ok().filter(|&key| patience::Table::has_key(&position.layout(), key))?;
                Some(Input::Patience(patience::Input::PileKey { key, shift: modifiers.shift }))
            }
            Position::FiveCrowns(_) => Some(Input::Crowns(match (key, modifiers.shift) {
                (Key::ArrowLeft, true) => crowns::Input::Shift(-1),
                (Key::ArrowRight, true) => crowns::Input::Shift(1),
                _ => crowns::Input::Gesture(Gesture::Activate(crowns::Table::target_of_key(key)?)),
            })),
        }
    }
}
