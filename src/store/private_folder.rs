//! A folder of small files that hold secrets: keys, tokens and hidden cards.

use std::{
    fs::{self, DirBuilder, File},
    io,
    path::PathBuf,
    time::SystemTime,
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

    /// Each file's name and when it was written, the latest first. Copies that were kept aside are left out.
    pub fn list(&self) -> io::Result<Vec<(String, SystemTime)>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(self.created()?)? {
            let path = entry?.path();
            let name = path.file_stem().unwrap_or_default().display().to_string();
            if path.extension().is_some_and(|extension| extension == self.extension) && !name.contains('.') {
                let written = path.metadata().and_then(|about| about.modified());
                files.push((name, written.unwrap_or_else(|_| SystemTime::now())));
            }
        }
        files.sort_by_key(|&(_, written)| std::cmp::Reverse(written));
        Ok(files)
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    /// `None` if there is no such file. A damaged byte costs no more than its line.
    pub fn read(&self, name: &str) -> io::Result<Option<String>> {
        match fs::read(self.path_of(name)) {
            Err(error) if disk::is_absent(&error) => Ok(None),
            bytes => Ok(Some(encoding_rs::UTF_8.decode(&bytes?).0.into_owned())),
        }
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.created()?;
        disk::write_private(&self.path_of(name), text.as_bytes())
    }

    /// Copies a damaged file aside as it is, and says where.
    pub fn keep_copy(&self, name: &str) -> io::Result<PathBuf> {
        let copy = disk::name_beside(&self.path_of(name), "kept");
        disk::write_private(&copy, &fs::read(self.path_of(name))?)?;
        Ok(copy)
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
