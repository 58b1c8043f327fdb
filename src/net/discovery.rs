//! Lists tables on the home network, and finds them, through mDNS. A listing holds no key.

use std::{collections::BTreeMap, net::SocketAddr, sync::mpsc, thread, time::Duration};

use mdns_sd::{ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::{Address, TableId};
use crate::engine::{
    background::Wake,
    games::GameKind,
    play::{Mode, names},
};

const SERVICE: &str = "_cardroom._tcp.local.";
const MOST_LISTED: usize = 20;

/// Dropping it takes the table off the list.
pub struct Listing {
    daemon: ServiceDaemon,
    full_name: String,
}

impl Listing {
    pub fn start(table: TableId, at: SocketAddr, opener: &str, kind: GameKind, mode: Mode) -> Option<Self> {
        let id = table.to_string();
        let properties = [("table", id.as_str()), ("name", opener), ("game", kind.id), ("mode", &mode.to_string())];
        let service =
            ServiceInfo::new(SERVICE, &id, &format!("cardroom-{id}.local."), at.ip(), at.port(), &properties[..])
                .ok()?;
        let listing = Self { daemon: ServiceDaemon::new().ok()?, full_name: service.get_fullname().to_owned() };
        listing.daemon.register(service).ok()?;
        Some(listing)
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        if let Ok(done) = self.daemon.unregister(&self.full_name) {
            done.recv_timeout(Duration::from_millis(200)).ok();
        }
        self.daemon.shutdown().ok();
    }
}

#[derive(Clone, Debug)]
pub struct NearbyTable {
    pub table: TableId,
    pub address: Address,
    pub opener: String,
    pub kind: GameKind,
    pub mode: Mode,
}

impl NearbyTable {
    fn read(service: &ResolvedService) -> Option<Self> {
        let opener = names::visible(service.get_property_val_str("name")?);
        Some(Self {
            table: service.get_property_val_str("table")?.parse().ok()?,
            address: SocketAddr::new(service.get_addresses_v4().into_iter().min()?.into(), service.port).into(),
            opener: opener.chars().take(names::LONGEST_NAME).collect(),
            kind: GameKind::with_id(service.get_property_val_str("game")?)?,
            mode: service.get_property_val_str("mode")?.parse().ok()?,
        })
    }
}

/// Looks for listed tables until it is dropped.
pub struct Neighbourhood {
    daemon: ServiceDaemon,
    changes: mpsc::Receiver<(String, Option<NearbyTable>)>,
    tables: BTreeMap<String, NearbyTable>,
}

impl Neighbourhood {
    pub fn watch(wake: Wake) -> Option<Self> {
        let (sender, changes) = mpsc::sync_channel(MOST_LISTED);
        let watching = Self { daemon: ServiceDaemon::new().ok()?, changes, tables: BTreeMap::new() };
        let events = watching.daemon.browse(SERVICE).ok()?;
        thread::spawn(move || {
            for event in events {
                let change = match event {
                    ServiceEvent::ServiceResolved(service) => (service.fullname.clone(), NearbyTable::read(&service)),
                    ServiceEvent::ServiceRemoved(_, name) => (name, None),
                    _ => continue,
                };
                sender.send(change).ok();
                wake();
            }
        });
        Some(watching)
    }

    pub fn tables(&mut self) -> Vec<NearbyTable> {
        for (name, table) in self.changes.try_iter() {
            self.tables.remove(&name);
            if let Some(table) = table
                && self.tables.len() < MOST_LISTED
            {
                self.tables.insert(name, table);
            }
        }
        self.tables.values().cloned().collect()
    }
}

impl Drop for Neighbourhood {
    fn drop(&mut self) {
        self.daemon.shutdown().ok();
    }
}
