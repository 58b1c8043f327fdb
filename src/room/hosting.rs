//! Starts a host on what the disk holds of it.

use std::{io, net::SocketAddr, path::PathBuf, sync::Arc, thread};

use crate::engine::{
    described,
    message::Verbatim,
    net::{Host, HostSettings, Identity, Journal, Storage, TableId},
    store::{Home, HostFolders, Lock, PrivateFolder},
};

const IDENTITY: &str = "identity";
const ENDED: &str = "ended";

/// Each has its own folder, so that one machine can be both.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum HostKind {
    Window,
    Server,
}

described! {
    #[derive(Debug)]
    pub enum HostFault {
        Elsewhere => "host-elsewhere",
        File { path: PathBuf, fault: io::Error } => "fault-in-file",
        CannotListen { address: Verbatim<SocketAddr>, fault: io::Error } => "host-cannot-listen",
    }
}

struct HostFiles {
    folders: HostFolders,
    /// Held for as long as anything can write a table.
    _lock: Lock,
}

pub fn start_host(home: &Home, kind: HostKind, settings: HostSettings) -> Result<Host, HostFault> {
    let folders = home.host(kind.into());
    let own = &folders.identity;
    let lock = own.lock(IDENTITY);
    if matches!(lock, Lock::Elsewhere) {
        return Err(HostFault::Elsewhere);
    }
    let identity = identity(own).map_err(|fault| HostFault::File { path: own.path_of(IDENTITY), fault })?;
    let address = Verbatim(settings.listen);
    let home = home.clone();
    thread::spawn(move || home.remove_drafts());
    Host::start(&identity, Arc::new(HostFiles { folders, _lock: lock }), settings)
        .map_err(|fault| HostFault::CannotListen { address, fault })
}

/// A damaged one is never replaced, since every invitation depends on it.
fn identity(folder: &PrivateFolder) -> io::Result<Identity> {
    if let Some(text) = folder.read(IDENTITY)? {
        return Ok(serde_json::from_str(&text)?);
    }
    let identity = Identity::new()?;
    folder.write(IDENTITY, &serde_json::to_string(&identity)?)?;
    Ok(identity)
}

impl Storage for HostFiles {
    fn journals(&self) -> io::Result<Vec<Journal>> {
        let (tables, mut journals) = (&self.folders.tables, Vec::new());
        for (name, written) in tables.list()? {
            let Ok(table) = name.parse() else { continue };
            let lines = tables.read(&name).map(Option::unwrap_or_default);
            journals.push(Journal {
                table,
                path: tables.path_of(&name),
                lines,
                written: written.try_into().unwrap_or_default(),
            });
        }
        Ok(journals)
    }

    fn append(&self, table: TableId, lines: &str) -> io::Result<()> {
        self.folders.tables.append(&table.to_string(), lines)
    }

    fn replace(&self, table: TableId, lines: &str) -> io::Result<()> {
        self.folders.tables.write(&table.to_string(), lines)
    }

    fn keep_copy(&self, table: TableId) -> io::Result<PathBuf> {
        self.folders.tables.keep_copy(&table.to_string())
    }

    fn remove(&self, table: TableId) -> io::Result<()> {
        self.folders.tables.remove(&table.to_string())
    }

    fn ended_tables(&self) -> io::Result<String> {
        Ok(self.folders.lists.read(ENDED)?.unwrap_or_default())
    }

    fn store_ended_tables(&self, lines: &str) -> io::Result<()> {
        self.folders.lists.write(ENDED, lines)
    }
}
