//! Asks for a file, through the system's dialog and a typed path at once: a system without such a
//! dialog answers just as if it had been cancelled.

use std::path::PathBuf;

use egui::{Key, TextEdit, Ui};

use super::Desk;
use crate::{
    background::{self, Task},
    room::Room,
    store::game_file,
    ui::{action::Command, widgets},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileUse {
    OpenGame,
    SaveGame,
    ExportResults,
    AddDeck,
    Cloth,
}

impl FileUse {
    pub(crate) fn writes(self) -> bool {
        matches!(self, Self::SaveGame | Self::ExportResults)
    }

    fn title(self) -> &'static str {
        ["Open a game", "Save the game", "Export the results", "Add a deck", "Choose a picture"][self as usize]
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::OpenGame | Self::SaveGame => &[game_file::EXTENSION, "txt"],
            Self::ExportResults => &["csv"],
            Self::AddDeck => &["svg", "svgz"],
            Self::Cloth => &["png", "jpg", "jpeg"],
        }
    }
}

pub(crate) struct FilePrompt {
    purpose: FileUse,
    typed: String,
    native: Option<Task<Option<PathBuf>>>,
    /// The window lost the focus, so the system's dialog did appear.
    was_covered: bool,
}

impl FilePrompt {
    pub(crate) fn new(room: &Room, purpose: FileUse, native: bool) -> Self {
        let game = room.game();
        let name = match purpose {
            FileUse::SaveGame => format!(
                "{}{}.{}",
                game.kind,
                game.number.map(|number| format!("-{number}")).unwrap_or_default(),
                game_file::EXTENSION
            ),
            FileUse::ExportResults => "cardroom-results.csv".into(),
            _ => String::new(),
        };
        let typed = std::env::home_dir().unwrap_or_default().join(&name).display().to_string();
        let ask = move |_: &_| {
            let dialog = rfd::FileDialog::new()
                .set_title(purpose.title())
                .add_filter(purpose.extensions().join(", "), purpose.extensions());
            if purpose.writes() {
                dialog.set_file_name(name).save_file()
            } else {
                dialog.add_filter("All files", &["*"]).pick_file()
            }
        };
        Self { purpose, typed, native: native.then(|| Task::spawn(room.wake(), ask)), was_covered: false }
    }

    pub(crate) fn title(&self) -> &'static str {
        self.purpose.title()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        self.was_covered |= !ui.input(|input| input.focused);
        match background::finished(&mut self.native) {
            Some(Some(path)) => desk.finish(ui, Command::UseFile(self.purpose, path)),
            Some(None) if self.was_covered => ui.close(),
            _ => {}
        }
        let label = ui.label("Path of the file");
        let field = ui
            .add(TextEdit::singleline(&mut self.typed).margin(8.0).desired_width(f32::INFINITY))
            .labelled_by(label.id);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        widgets::focus_by_default(&field);

        let typed = self.typed.trim().trim_matches('"');
        let path = typed
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map_or_else(|| typed.into(), |(rest, home)| home.join(rest));
        let replaces = self.purpose.writes() && path.exists();
        if replaces {
            ui.colored_label(ui.visuals().warn_fg_color, "A file of this name is there already.");
        }
        widgets::button_row(ui, |ui| {
            let verb = if replaces {
                "Replace"
            } else if self.purpose.writes() {
                "Save"
            } else {
                "Open"
            };
            if (widgets::primary(ui, verb).clicked() || (entered && !replaces)) && !typed.is_empty() {
                desk.finish(ui, Command::UseFile(self.purpose, path));
            }
            if widgets::secondary(ui, "Cancel").clicked() {
                ui.close();
            }
        });
    }
}
