//! What became of the tables that a host no longer has, so that a late guest is told the truth.

use std::{
    collections::VecDeque,
    io,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use serde::{Deserialize, Serialize};

use super::{Key, Storage, TableId, denial::Denial, protocol::Fate};

const MOST_REMEMBERED: usize = 1000;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct EndedTable {
    pub table: TableId,
    pub key: Key,
    pub fate: Fate,
}

#[derive(Default)]
pub(super) struct EndedTables {
    /// The oldest first.
    tables: Mutex<VecDeque<EndedTable>>,
    /// Held while they are written, which no guest who asks should wait for.
    writing: Mutex<()>,
    has_unreadable: AtomicBool,
}

impl EndedTables {
    pub(super) fn read(storage: &dyn Storage) -> Self {
        let lines = storage.ended_tables().unwrap_or_default();
        let tables = lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        Self { tables: Mutex::new(tables), ..Self::default() }
    }

    fn tables(&self) -> MutexGuard<'_, VecDeque<EndedTable>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn add(&self, ended: EndedTable) {
        let mut tables = self.tables();
        if tables.len() >= MOST_REMEMBERED {
            tables.pop_front();
        }
        tables.push_back(ended);
    }

    pub(super) fn store(&self, storage: &dyn Storage) -> io::Result<()> {
        let _alone = self.writing.lock().unwrap_or_else(PoisonError::into_inner);
        let tables = self.tables().clone();
        let mut lines = String::new();
        for table in &tables {
            lines += &serde_json::to_string(table)?;
            lines.push('\n');
        }
        storage.store_ended_tables(&lines)
    }

    pub(super) fn note_unreadable(&self) {
        self.has_unreadable.store(true, Ordering::SeqCst);
    }

    /// What to tell someone whose table is not open.
    pub(super) fn denial(&self, is_theirs: impl Fn(TableId, Key) -> bool) -> Denial {
        match self.tables().iter().find(|ended| is_theirs(ended.table, ended.key)) {
            Some(ended) => ended.fate.into(),
            None if self.has_unreadable.load(Ordering::SeqCst) => Denial::Damaged,
            None => Denial::NoSuchTable,
        }
    }
}
