//! Windows and macOS, where a file dialog is modal to its parent and ends with the program.

use super::{FileAnswer, FileRequest, Parent};
use crate::background::{Task, Wake};

pub struct FileDialog(Task<FileAnswer>);

impl FileDialog {
    pub fn open(request: FileRequest, parent: &Parent, wake: &Wake) -> Self {
        let dialog = rfd::FileDialog::new().set_parent(parent).set_title(request.title).set_directory(request.folder);
        let filtered = dialog.clone().add_filter(request.extensions.join(", "), request.extensions);
        Self(Task::spawn(wake, move |_| {
            let chosen = match request.name_to_save {
                Some(name) => filtered.set_file_name(name).save_file(),
                // It would merge the filters into one, and leave no way to any other file.
                None if cfg!(target_os = "macos") => dialog.pick_file(),
                None => filtered.add_filter(request.all_files, &["*"]).pick_file(),
            };
            chosen.map_or(FileAnswer::Cancelled, FileAnswer::Chosen)
        }))
    }

    pub fn answer(&mut self) -> Option<FileAnswer> {
        Some(self.0.take()?.unwrap_or(FileAnswer::Unavailable))
    }
}

/// The system names the button.
#[expect(clippy::unnecessary_wraps, reason = "on Linux it can fail")]
pub fn message_box(title: &str, text: &str, _: &str) -> Result<(), Box<dyn std::error::Error>> {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(title).set_description(text).show();
    Ok(())
}

/// The toolkit knows the system's theme here.
pub fn follow_theme(_: &egui::Context) {}
