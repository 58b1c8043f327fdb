//! What the system's file dialog is asked, and what it answers.

use std::{path::PathBuf, sync::Arc};

/// The window over which a dialog lies.
pub type Parent = Arc<winit::window::Window>;

#[derive(Clone, Debug)]
pub struct FileRequest {
    pub title: String,
    pub folder: PathBuf,
    pub extensions: &'static [&'static str],
    /// The label of the filter that admits any file.
    pub all_files: String,
    /// The name to offer, if the file is to be written.
    pub name_to_save: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// This desktop has no file dialog.
    Unavailable,
}
