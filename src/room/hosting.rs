//! Starts a host on what the disk holds of it.

use std::{io, net::SocketAddr, path::PathBuf, sync::Arc};

use crate::{
    described,
    message::Verbatim,
    net::{Host, HostSettings, Identity, Shelf, Shelved, TableId},
    store::{Home, Lock, PrivateFolder},
};

const IDENTITY: &str = "identity";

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

struct Tables {
    folder: PrivateFolder,
    /// Held for as long as anything can write a table.
    _lock: Lock,
}

pub fn start_host(home: &Home, kind: HostKind, settings: HostSettings) -> Result<Host, HostFault> {
    let (own, folder) = home.host(kind.into());
    let lock = own.lock(IDENTITY);
    if matches!(lock, Lock::Elsewhere) {
        return Err(HostFault::Elsewhere);
    }
    let identity = identity(&own).map_err(|fault| HostFault::File { path: own.path_of(IDENTITY), fault })?;
    let address = Verbatim(settings.listen);
    Host::start(identity, Arc::new(Tables { folder, _lock: lock }), settings)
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

impl Shelf for Tables {
    fn load(&self) -> io::Result<Vec<Shelved>> {
        let shelved = |(name, age): (String, _)| {
            // One that cannot be read is reported as damaged, and stops no other.
            Some(Shelved {
                table: name.parse().ok()?,
                lines: self.folder.read_whole_lines(&name).unwrap_or_default(),
                age,
            })
        };
        Ok(self.folder.list()?.into_iter().filter_map(shelved).collect())
    }

    fn append(&self, table: TableId, lines: &str) -> io::Result<()> {
        self.folder.append(&table.to_string(), lines)
    }

    fn remove(&self, table: TableId) -> io::Result<()> {
        self.folder.remove(&table.to_string())
    }
}
