//! The folder that holds a player's files, and the careful ways of changing them.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::game_file::{self, Salvage};
use crate::{notation::ReadError, play::GameKind};

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

/// The right to save one game. The system releases it when the process ends, however it ends.
#[derive(Debug)]
pub enum Lock {
    /// It lasts as long as the file is open.
    Held(File),
    /// Another window has the game.
    Elsewhere,
    /// The folder cannot be written, so nobody can save there either.
    Unavailable,
}

impl Home {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    /// `CARDROOM_HOME`, or the platform's config directory.
    pub fn find() -> Result<Self, String> {
        let chosen = std::env::var_os("CARDROOM_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let standard = || directories::ProjectDirs::from("", "", "Cardroom").map(|dirs| dirs.config_dir().to_owned());
        chosen
            .or_else(standard)
            .map(Self)
            .ok_or_else(|| "there is no home directory; set CARDROOM_HOME to a folder".into())
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.toml")
    }

    pub fn results(&self) -> PathBuf {
        self.0.join("results.jsonl")
    }

    pub fn decks(&self) -> PathBuf {
        self.0.join("decks")
    }

    pub fn save(&self, kind: GameKind) -> PathBuf {
        self.0.join("games").join(kind.name).with_extension(game_file::EXTENSION)
    }

    pub fn lock(&self, kind: GameKind) -> Lock {
        let Ok(file) = self.lock_file(kind.name) else { return Lock::Unavailable };
        match file.try_lock() {
            Ok(()) => Lock::Held(file),
            Err(TryLockError::WouldBlock) => Lock::Elsewhere,
            Err(TryLockError::Error(_)) => Lock::Unavailable,
        }
    }

    /// Runs `change` while no other window changes the file of this name.
    pub fn alone<T>(&self, name: &str, change: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        let file = self.lock_file(name)?;
        // A file system without locks is no reason to stop saving.
        file.lock().ok();
        change()
    }

    /// A game's save: neither game nor fault if there is none.
    pub fn read_save(&self, kind: GameKind) -> Salvage {
        let damage = |cause: String| Some(ReadError::File(cause));
        match File::open(self.save(kind)).and_then(game_file::read_text) {
            Err(error) if is_absent(&error) => Salvage { game: None, fault: None },
            Err(error) => Salvage { game: None, fault: damage(error.to_string()) },
            Ok(text) => match game_file::salvage(&text) {
                Salvage { game: Some(game), .. } if game.kind != kind => {
                    Salvage { game: None, fault: damage(format!("it holds a game of {}", game.kind.title)) }
                }
                Salvage { game, fault: None }
                    if text.starts_with("format:") && !text.trim_end().ends_with(game_file::END_OF_SAVE) =>
                {
                    Salvage { game, fault: damage("it was cut short".into()) }
                }
                salvage => salvage,
            },
        }
    }

    fn lock_file(&self, name: &str) -> io::Result<File> {
        let folder = self.0.join("locks");
        fs::create_dir_all(&folder)?;
        File::options().create(true).truncate(false).write(true).open(folder.join(name))
    }
}

pub(crate) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Replaces a file in one step: whenever the program stops, the path holds the old contents or the new.
pub(crate) fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = path.with_added_extension("draft");
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(contents)?;
        file.sync_data()?;
        fs::rename(&draft, path)
    });
    if written.is_err() {
        fs::remove_file(&draft).ok();
    }
    written
}

/// An unused name beside `path` under which to keep it, such as `results.backup-2027-01-31.jsonl`.
pub(crate) fn name_beside(path: &Path, reason: &str) -> PathBuf {
    let (today, extension) = (jiff::ZonedDateTime::now().date(), path.extension().unwrap_or_default().display());
    let mut name = path.with_extension(format!("{reason}-{today}.{extension}"));
    let mut copy = 1;
    while name.exists() {
        copy += 1;
        name = path.with_extension(format!("{reason}-{today}-{copy}.{extension}"));
    }
    name
}
