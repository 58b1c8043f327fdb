//! The careful ways of changing a file.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::{AtomicWriteFile, OpenOptions};

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Where a symbolic link leads, even if nothing is there yet.
pub(super) fn followed(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    sync_folder_of(to);
    Ok(())
}

/// Makes a new name outlast a power cut, on the systems that can sync a folder.
fn sync_folder_of(file: &Path) {
    if let Some(folder) = file.parent() {
        fs::File::open(folder).and_then(|folder| folder.sync_all()).ok();
    }
}

/// Replaces a file in one step: whenever the program stops, the path holds the old contents or the new.
pub fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_with(&AtomicWriteFile::options(), path, contents)
}

/// The same for a file that only its owner may read.
pub(super) fn write_private(path: &Path, contents: &[u8]) -> io::Result<()> {
    let options = &mut AtomicWriteFile::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
    write_with(options, path, contents)
}

fn write_with(options: &OpenOptions, path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = options.open(followed(path))?;
    file.write_all(contents)?;
    file.commit()
}

/// Adds all of these bytes to a file, for good, or none of them.
pub(super) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = fs::File::options().create(true).append(true).open(path)?;
    let length = file.metadata()?.len();
    let written = file.write_all(bytes).and_then(|()| file.sync_data());
    if written.is_err() {
        // A full disk may have taken half of them.
        cut_back(path, length).ok();
    } else if length == 0 {
        sync_folder_of(&followed(path));
    }
    written
}

/// Windows cuts no file through a handle that appends.
fn cut_back(path: &Path, length: u64) -> io::Result<()> {
    fs::File::options().write(true).open(path)?.set_len(length)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_line_can_be_taken_back_while_the_file_is_open_for_appending() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("log");
        append(&path, b"one\ntw")?;
        let _open = fs::File::options().append(true).open(&path)?;
        cut_back(&path, 4)?;
        append(&path, b"two\n")?;
        assert_eq!(fs::read(&path)?, b"one\ntwo\n");
        Ok(())
    }
}
