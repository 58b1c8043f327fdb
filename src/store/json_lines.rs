//! A small log that only grows, one JSON object a line.

use std::{fs, io, path::Path};

use serde::{Serialize, de::DeserializeOwned};

use super::disk;

pub(super) fn add(path: &Path, entry: &impl Serialize) -> io::Result<()> {
    // The first line break ends any line that a power cut has torn.
    disk::append(path, format!("\n{}\n", serde_json::to_string(entry)?).as_bytes())
}

/// Lines that cannot be read stay in the file.
pub(super) fn read<T: DeserializeOwned>(path: &Path) -> io::Result<Vec<T>> {
    let bytes = match fs::read(path) {
        Err(error) if disk::is_absent(&error) => Vec::new(),
        read => read?,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
}
