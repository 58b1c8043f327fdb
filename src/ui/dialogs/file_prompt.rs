//! Asks for a file, through the system's dialog and a typed path at once, since not every
//! desktop has such a dialog. Closing either closes both.

use std::path::PathBuf;

use egui::{TextEdit, Ui};

use super::DialogContext;
use crate::{
    message::Phrase,
    room::Room,
    store::game_file,
    tr,
    ui::text_menu,
    ui::{
        command::{Command, FileUse},
        desktop::{FileAnswer, FileDialog, FileRequest, Parent},
        widgets,
    },
    words,
};

impl FileUse {
    fn title(self) -> Phrase {
        match self {
            Self::OpenGame => Phrase("file-open-game"),
            Self::SaveGame(_) => Phrase("file-save-game"),
            Self::ExportResults { .. } => Phrase("file-export"),
            Self::AddDeck => Phrase("file-add-deck"),
            Self::Cloth => Phrase("file-cloth"),
        }
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::OpenGame | Self::SaveGame(_) => &[game_file::EXTENSION, "txt"],
            Self::ExportResults { .. } => &["csv"],
            Self::AddDeck => &["svg", "svgz"],
            Self::Cloth => &["png", "jpg", "jpeg"],
        }
    }
}

pub struct FilePrompt {
    purpose: FileUse,
    typed: String,
    system_dialog: Option<FileDialog>,
}

impl FilePrompt {
    pub fn new(room: &Room, purpose: FileUse, parent: Option<&Parent>) -> Self {
        let name = match purpose {
            FileUse::SaveGame(slot) => room.file_name(slot),
            FileUse::ExportResults { .. } => "cardroom-results.csv".into(),
            _ => String::new(),
        };
        let folder = std::env::home_dir().filter(|home| home.is_dir()).unwrap_or_else(|| ".".into());
        let typed = folder.join(&name).display().to_string();
        let request = FileRequest {
            folder,
            title: words::say(&purpose.title()),
            extensions: purpose.extensions(),
            all_files: tr!("file-all"),
            name_to_save: purpose.writes().then_some(name),
        };
        Self { purpose, typed, system_dialog: parent.map(|parent| FileDialog::open(request, parent, room.wake())) }
    }

    pub fn title(&self) -> Phrase {
        self.purpose.title()
    }

    /// A file to be written gets its extension if it was named without one.
    fn completed(&self, path: PathBuf) -> PathBuf {
        let extensions = self.purpose.extensions();
        let has_one =
            path.extension().is_some_and(|own| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)));
        if has_one || !self.purpose.writes() || path.is_dir() { path } else { path.with_added_extension(extensions[0]) }
    }

    fn poll_system_dialog(&mut self, ui: &Ui, context: &mut DialogContext<'_>) {
        match self.system_dialog.as_mut().and_then(FileDialog::answer) {
            Some(FileAnswer::Chosen(chosen)) => {
                let path = self.completed(chosen.clone());
                if path != chosen && path.exists() {
                    // Nobody has been asked yet whether that file may be replaced.
                    self.typed = path.display().to_string();
                } else {
                    context.finish(ui, Command::UseFile(self.purpose, path));
                }
            }
            Some(FileAnswer::Cancelled) => ui.close(),
            Some(FileAnswer::Unavailable) | None => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        self.poll_system_dialog(ui, context);
        let label = ui.label(tr!("file-path"));
        let field = ui
            .add(TextEdit::singleline(&mut self.typed).margin(8.0).desired_width(f32::INFINITY))
            .labelled_by(label.id);
        text_menu::attach(&field);
        let entered = widgets::was_entered(&field);
        widgets::focus_by_default(&field);

        let typed = self.typed.trim().trim_matches('"');
        let path = typed
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map_or_else(|| typed.into(), |(rest, home)| home.join(rest));
        let path = self.completed(path);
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
                context.finish(ui, Command::UseFile(self.purpose, path));
            }
            if widgets::secondary(ui, &tr!("button-cancel")).clicked() {
                ui.close();
            }
        });
    }
}
