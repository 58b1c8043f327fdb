//! A folder of small files that hold secrets: keys, tokens and hidden cards.

use std::{
    fs::{self, DirBuilder, File},
    io,
    path::PathBuf,
    time::Duration,
};

use super::{disk, lock::Lock};

#[derive(Clone, Debug)]
pub struct PrivateFolder {
    path: PathBuf,
    /// Of each of its files.
    extension: &'static str,
}

impl PrivateFolder {
    pub(super) fn new(path: PathBuf, extension: &'static str) -> Self {
        Self { path, extension }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(name).with_extension(self.extension)
    }

    /// Each file's name, and how long ago it was written.
    pub fn list(&self) -> io::Result<Vec<(String, Duration)>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(self.created()?)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == self.extension) {
                let age = path.metadata()?.modified()?.elapsed().unwrap_or_default();
                files.push((path.file_stem().unwrap_or_default().display().to_string(), age));
            }
        }
        files.sort_by_key(|&(_, age)| age);
        Ok(files)
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    /// `None` if there is no such file.
    pub fn read(&self, name: &str) -> io::Result<Option<String>> {
        match fs::read_to_string(self.path_of(name)) {
            Err(error) if disk::is_absent(&error) => Ok(None),
            read => read.map(Some),
        }
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.created()?;
        disk::write_whole(&self.path_of(name), text.as_bytes())
    }

    /// Reads a file that is appended to, and cuts off a last line that a crash has torn.
    pub fn read_whole_lines(&self, name: &str) -> io::Result<String> {
        let mut bytes = fs::read(self.path_of(name))?;
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        if whole < bytes.len() {
            File::options().write(true).open(self.path_of(name))?.set_len(whole as u64)?;
            bytes.truncate(whole);
        }
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    pub fn append(&self, name: &str, lines: &str) -> io::Result<()> {
        disk::append(&self.path_of(name), lines.as_bytes())
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.path_of(name)) {
            Err(error) if disk::is_absent(&error) => Ok(()),
            removed => removed,
        }
    }

    pub fn lock(&self, name: &str) -> Lock {
        let open = |folder: &PathBuf| {
            File::options().create(true).truncate(false).write(true).open(folder.join(name).with_extension("lock"))
        };
        Lock::on(self.created().and_then(open))
    }

    pub fn remove_lock(&self, name: &str) {
        fs::remove_file(self.path.join(name).with_extension("lock")).ok();
    }

    fn created(&self) -> io::Result<&PathBuf> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.path)?;
        Ok(&self.path)
    }
}
