//! A host's tables, and which of them a connection's first message leads to.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::mpsc;

use super::{
    Key, Shelved, TableId,
    denial::{Denial, Say, checked_name},
    limits::Limits,
    protocol::{Request, Terms},
    table::{self, Claim, Input, Services, Table},
};
use crate::message;

pub(super) struct Registry {
    pub limits: Limits,
    pub say: Say,
    hosts_key: Key,
    services: Services,
    tables: Mutex<Vec<Entry>>,
}

struct Entry {
    id: TableId,
    key: Key,
    inbox: mpsc::Sender<Input>,
}

/// Where a guest goes, under what name and by what right.
pub(super) type Destination = (mpsc::Sender<Input>, String, Claim);

impl Registry {
    pub(super) fn new(hosts_key: Key, services: Services, limits: Limits, say: Say) -> Self {
        Self { limits, say, hosts_key, services, tables: Mutex::default() }
    }

    /// A journal that cannot be read stays where it is.
    pub(super) fn restore(&self, shelved: &Shelved) {
        let name = shelved.table.to_string();
        match Table::restore(shelved.table, &shelved.lines, self.limits, self.say) {
            Some(table) => {
                self.run(table, shelved.age, &mut self.tables());
                (self.services.log)(message!("log-restored", table = name));
            }
            None => (self.services.log)(message!("log-damaged", table = name)),
        }
    }

    pub(super) fn route(&self, first: Request) -> Result<Destination, Denial> {
        match first {
            Request::Open { key, name, terms, .. } if self.hosts_key.is_written_as(&key) => {
                let name = checked_name(&name)?;
                Ok((self.open(&terms)?, name, Claim::Key))
            }
            Request::Open { .. } => Err(Denial::NotTheHostsKey),
            Request::Join { key, .. } if self.hosts_key.is_written_as(&key) => Err(Denial::NotATablesKey),
            Request::Join { key, name, token, .. } => {
                let key: Key = key.parse().map_err(|_| Denial::Gone)?;
                let claim = token.filter(|token| !token.is_empty()).map_or(Claim::Key, Claim::Token);
                Ok((self.find(|entry| entry.key == key)?, name, claim))
            }
            Request::Knock { table, name, .. } => Ok((self.find(|entry| entry.id == table)?, name, Claim::Nothing)),
            _ => Err(Denial::NotSeated),
        }
    }

    fn open(&self, terms: &Terms) -> Result<mpsc::Sender<Input>, Denial> {
        let (game, _) = terms.read().map_err(|reason| Denial::BadTerms { reason })?;
        let table = Table::open(terms, self.limits, self.say)?;
        let line = message!("log-opened", table = table.id.to_string(), game = game.id, mode = terms.mode.to_string());
        let mut tables = self.tables();
        if tables.len() >= self.limits.tables {
            return Err(Denial::TooManyTables);
        }
        let inbox = self.run(table, Duration::ZERO, &mut tables);
        drop(tables);
        (self.services.log)(line);
        Ok(inbox)
    }

    fn run(&self, table: Table, unattended: Duration, tables: &mut Vec<Entry>) -> mpsc::Sender<Input> {
        let (id, key) = (table.id, table.key);
        let inbox = table::spawn(table, self.services.clone(), unattended);
        tables.push(Entry { id, key, inbox: inbox.clone() });
        inbox
    }

    fn find(&self, test: impl Fn(&Entry) -> bool) -> Result<mpsc::Sender<Input>, Denial> {
        self.tables().iter().find(|entry| test(entry)).map(|entry| entry.inbox.clone()).ok_or(Denial::Gone)
    }

    /// Without those that have closed.
    fn tables(&self) -> MutexGuard<'_, Vec<Entry>> {
        let mut tables = self.tables.lock().unwrap_or_else(PoisonError::into_inner);
        tables.retain(|entry| !entry.inbox.is_closed());
        tables
    }
}
