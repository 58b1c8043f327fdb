//! Asks for a file, through the system's dialog and a typed path at once: a system without such a
//! dialog answers just as if it had been cancelled.

use std::path::PathBuf;

use egui::{Key, TextEdit, Ui};

use super::Desk;
use crate::{
    background::{self, Task},
    message::Phrase,
    room::Room,
    store::game_file,
    tr,
    ui::{
        command::{Command, FileUse},
        widgets,
    },
    words,
};

impl FileUse {
    fn title(self) -> Phrase {
        match self {
            Self::OpenGame => Phrase("file-open-game"),
            Self::SaveGame => Phrase("file-save-game"),
            Self::ExportResults => Phrase("file-export"),
            Self::AddDeck => Phrase("file-add-deck"),
            Self::Cloth => Phrase("file-cloth"),
        }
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

pub struct FilePrompt {
    purpose: FileUse,
    typed: String,
    native: Option<Task<Option<PathBuf>>>,
    /// The window lost the focus, so the system's dialog did appear.
    was_covered: bool,
}

impl FilePrompt {
    pub fn new(room: &Room, purpose: FileUse, native: bool) -> Self {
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
                .set_title(words::say(&purpose.title()))
                .add_filter(purpose.extensions().join(", "), purpose.extensions());
            if purpose.writes() {
                dialog.set_file_name(name).save_file()
            } else {
                dialog.add_filter(tr!("file-all"), &["*"]).pick_file()
            }
        };
        Self { purpose, typed, native: native.then(|| Task::spawn(room.wake(), ask)), was_covered: false }
    }

    pub fn title(&self) -> Phrase {
        self.purpose.title()
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        self.was_covered |= !ui.input(|input| input.focused);
        match background::finished(&mut self.native) {
            Some(Ok(Some(path))) => desk.finish(ui, Command::UseFile(self.purpose, path)),
            Some(Ok(None)) if self.was_covered => ui.close(),
            _ => {}
        }
        let label = ui.label(tr!("file-path"));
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
            ui.colored_label(ui.visuals().warn_fg_color, tr!("file-exists"));
        }
        widgets::button_row(ui, |ui| {
            let verb = if replaces {
                tr!("button-replace")
            } else if self.purpose.writes() {
                tr!("button-save")
            } else {
                tr!("button-open")
            };
            if (widgets::primary(ui, &verb).clicked() || (entered && !replaces)) && !typed.is_empty() {
                desk.finish(ui, Command::UseFile(self.purpose, path));
            }
            if widgets::secondary(ui, &tr!("button-cancel")).clicked() {
                ui.close();
            }
        });
    }
}
