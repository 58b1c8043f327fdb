//! The careful ways of changing a file.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Replaces a file in one step: whenever the program stops, the path holds the old contents or the new.
pub fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(contents)?;
    file.commit()
}

/// An unused name beside `path` under which to keep it, such as `results.backup-2027-01-31.jsonl`.
pub fn name_beside(path: &Path, reason: &str) -> PathBuf {
    let (today, extension) = (jiff::ZonedDateTime::now().date(), path.extension().unwrap_or_default().display());
    let mut name = path.with_extension(format!("{reason}-{today}.{extension}"));
    let mut copy = 1;
    while name.exists() {
        copy += 1;
        name = path.with_extension(format!("{reason}-{today}-{copy}.{extension}"));
    }
    name
}
