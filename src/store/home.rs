//! The folder that holds a player's files.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::{
    Lock, PrivateFolder, disk,
    game_file::{self, ReadError, Salvage},
};
use crate::engine::play::Slot;

const SERVER: &str = "server";
const RESULTS: &str = "results.jsonl";
pub(super) const GAMES: &str = "games";
pub(super) const DAILIES: &str = "daily";

#[derive(Clone, Debug)]
pub struct Home {
    folder: PathBuf,
    /// The folder of games played together for that of solo games, and the other way round.
    other: PathBuf,
}

/// Where a host keeps its files.
pub struct HostFolders {
    pub identity: PrivateFolder,
    pub lists: PrivateFolder,
    pub tables: PrivateFolder,
}

impl Home {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { other: folder.join("together"), folder }
    }

    /// `CARDROOM_HOME`, or the platform's config directory.
    pub fn find() -> Option<Self> {
        let chosen = std::env::var_os("CARDROOM_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let standard = || directories::ProjectDirs::from("", "", "Cardroom").map(|dirs| dirs.config_dir().to_owned());
        chosen.or_else(standard).map(Self::at)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn settings(&self) -> PathBuf {
        self.folder.join("settings.toml")
    }

    pub fn results(&self) -> PathBuf {
        self.folder.join(RESULTS)
    }

    pub(super) fn other_results(&self) -> PathBuf {
        self.other.join(RESULTS)
    }

    pub fn decks(&self) -> PathBuf {
        self.folder.join("decks")
    }

    /// Its log holds the results of games played together, apart from the solo ones.
    pub fn together(&self) -> Self {
        Self { folder: self.folder.join("together"), other: self.folder.clone() }
    }

    /// What it takes to return to each seat.
    pub fn seats(&self) -> PrivateFolder {
        PrivateFolder::new(self.together().folder.join("seats"), "json")
    }

    /// The invitation of the server on which the player opens tables. It holds a key, so it lies beside the tokens.
    pub fn server_invitation(&self) -> String {
        self.invitations().read(SERVER).ok().flatten().unwrap_or_default()
    }

    /// An empty one is forgotten.
    pub fn keep_server_invitation(&self, invitation: &str) -> io::Result<()> {
        if invitation.is_empty() {
            self.invitations().remove(SERVER)
        } else {
            self.invitations().write(SERVER, invitation)
        }
    }

    fn invitations(&self) -> PrivateFolder {
        PrivateFolder::new(self.together().folder.join("seats"), "invitation")
    }

    /// A window and a server each have their own.
    pub fn host(&self, name: &str) -> HostFolders {
        let folder = self.together().folder.join(name);
        HostFolders {
            tables: PrivateFolder::new(folder.join("tables"), "jsonl"),
            lists: PrivateFolder::new(folder.clone(), "jsonl"),
            identity: PrivateFolder::new(folder, "json"),
        }
    }

    pub fn save(&self, slot: impl Into<Slot>) -> PathBuf {
        let slot = slot.into();
        let folder = if matches!(slot, Slot::Daily(..)) { DAILIES } else { GAMES };
        self.folder.join(folder).join(slot.to_string()).with_extension(game_file::EXTENSION)
    }

    pub fn lock(&self, slot: Slot) -> Lock {
        Lock::on(self.lock_file(&slot.to_string()))
    }

    /// Runs `change` while no other window changes the file of this name.
    pub fn alone<T>(&self, name: &str, change: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        let file = self.lock_file(name)?;
        // A file system without locks is no reason to stop saving.
        file.lock().ok();
        change()
    }

    /// A game's save: neither game nor fault if there is none.
    pub(in crate::engine) fn read_save(&self, slot: impl Into<Slot>) -> Salvage {
        let slot = slot.into();
        let salvage = match game_file::read_stored(&self.save(slot)) {
            Ok(text) => game_file::salvage(&text),
            Err(ReadError::Unreadable { reason }) if disk::is_absent(&reason) => Salvage::default(),
            Err(fault) => fault.into(),
        };
        match &salvage.game {
            Some(game) if game.slot() != slot => ReadError::OtherGame { game: game.kind.title }.into(),
            _ => salvage,
        }
    }

    fn lock_file(&self, name: &str) -> io::Result<File> {
        let folder = self.folder.join("locks");
        fs::create_dir_all(&folder)?;
        File::options().create(true).truncate(false).write(true).open(folder.join(name))
    }
}
