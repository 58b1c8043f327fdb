//! A host's tables, and which of them a connection's first message leads to.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::mpsc;

use super::{
    Journal, Key, TableId,
    denial::{Denial, checked_name},
    journal,
    protocol::{Request, Terms},
    table::{self, Claim, HostedTable, Services, TableInput},
};
use crate::engine::message;

pub(super) struct Registry {
    pub services: Arc<Services>,
    hosts_key: Key,
    tables: Mutex<Vec<OpenTable>>,
}

#[derive(Clone)]
pub(super) struct OpenTable {
    id: TableId,
    key: Key,
    pub inbox: mpsc::Sender<TableInput>,
}

/// Where a guest goes, under what name and by what right.
pub(super) type Route = (OpenTable, String, Claim);

impl Registry {
    pub(super) fn new(services: Services) -> Self {
        Self { hosts_key: services.invitation.key, services: Arc::new(services), tables: Mutex::default() }
    }

    /// Only the first line is read here, so that a long journal keeps nobody else waiting. One that cannot be read
    /// stays where it is.
    pub(super) fn restore(&self, Journal { table: id, path, lines, written }: Journal) {
        let lines = match lines {
            Ok(lines) => lines,
            Err(fault) => return self.services.warn_of_unreadable(&path, &fault),
        };
        if lines.trim().is_empty() {
            // A kill came between making the file and writing to it, so nobody was ever seated.
            self.services.storage.remove(id).ok();
        } else if let Some((key, _)) = journal::opening(&lines) {
            let inbox = table::spawn_restored(id, path, lines, written, Arc::clone(&self.services));
            self.tables().push(OpenTable { id, key, inbox });
        } else {
            self.services.warn_of_unreadable(&path, &message!("fault-journal-start"));
        }
    }

    pub(super) fn route(&self, first: Request) -> Result<Route, Denial> {
        match first {
            Request::Open { key, name, terms, .. } if self.hosts_key.is_written_as(&key) => {
                let name = checked_name(&name)?;
                Ok((self.open(&terms)?, name, Claim::Key))
            }
            Request::Open { .. } => Err(Denial::NotTheHostsKey),
            Request::Join { key, .. } if self.hosts_key.is_written_as(&key) => Err(Denial::NotATablesKey),
            Request::Join { key, name, token, .. } => {
                let key: Key = key.parse().map_err(|_| Denial::NoSuchTable)?;
                let claim = token.filter(|token| !token.is_empty()).map_or(Claim::Key, Claim::Token);
                Ok((self.find(|_, own_key| own_key == key)?, name, claim))
            }
            Request::Knock { commit: false, .. } => Err(Denial::OlderKnock),
            Request::Knock { table, name, .. } => Ok((self.find(|id, _| id == table)?, name, Claim::Nothing)),
            _ => Err(Denial::NotSeated),
        }
    }

    /// Why a table has stopped.
    pub(super) fn denial_for(&self, table: &OpenTable) -> Denial {
        self.services.ended.denial(|id, _| id == table.id)
    }

    fn open(&self, terms: &Terms) -> Result<OpenTable, Denial> {
        let table = HostedTable::open(terms, &self.services)?;
        let (id, key) = (table.id, table.key);
        let line = message!("log-opened", table = id.to_string(), game = table.kind.id, mode = terms.mode.to_string());
        let mut tables = self.tables();
        if tables.len() >= self.services.limits.tables {
            return Err(Denial::TooManyTables);
        }
        let open = OpenTable { id, key, inbox: table::spawn(table, Arc::clone(&self.services)) };
        tables.push(open.clone());
        drop(tables);
        (self.services.log)(line);
        Ok(open)
    }

    fn find(&self, is_wanted: impl Fn(TableId, Key) -> bool) -> Result<OpenTable, Denial> {
        let open = self.tables().iter().find(|table| is_wanted(table.id, table.key)).cloned();
        open.ok_or_else(|| self.services.ended.denial(is_wanted))
    }

    /// Without those that have closed.
    fn tables(&self) -> MutexGuard<'_, Vec<OpenTable>> {
        let mut tables = self.tables.lock().unwrap_or_else(PoisonError::into_inner);
        tables.retain(|table| !table.inbox.is_closed());
        tables
    }
}
