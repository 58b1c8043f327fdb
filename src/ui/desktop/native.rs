//! Windows and macOS, where a file dialog is modal to its parent and ends with the program.

use super::{FileAnswer, FileRequest, Parent};
use crate::background::{Task, Wake};

pub struct FileDialog(Task<FileAnswer>);

impl FileDialog {
    pub fn open(request: FileRequest, parent: &Parent, wake: &Wake) -> Self {
        let dialog = rfd::FileDialog::new()
            .set_parent(parent)
            .set_title(request.title)
            .set_directory(request.folder)
            .add_filter(request.extensions.join(", "), request.extensions);
        Self(Task::spawn(wake, move |_| {
            let chosen = match request.name_to_save {
                Some(name) => dialog.set_file_name(name).save_file(),
                None => dialog.add_filter(request.all_files, &["*"]).pick_file(),
            };
            chosen.map_or(FileAnswer::Cancelled, FileAnswer::Chosen)
        }))
    }

    pub fn answer(&mut self) -> Option<FileAnswer> {
        Some(self.0.take()?.unwrap_or(FileAnswer::Unavailable))
    }
}

/// The toolkit knows the system's theme here.
pub fn follow_theme(_: &egui::Context) {}
