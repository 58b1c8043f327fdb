//! What a host gives its tables.

use std::{path::Path, sync::Arc};

use crate::engine::{
    message,
    message::{Describe, Message},
    net::{Invitation, Storage, denial::Say, ended::EndedTables, limits::Limits, workers::Workers},
};

pub struct Services {
    /// The host's own.
    pub invitation: Invitation,
    pub storage: Arc<dyn Storage>,
    pub limits: Limits,
    pub say: Say,
    pub log: Arc<dyn Fn(Message) + Send + Sync>,
    pub warn: Arc<dyn Fn(Message) + Send + Sync>,
    pub ended: EndedTables,
    pub computers: Workers,
    pub searches: Workers,
}

impl Services {
    pub fn warn_of_unreadable(&self, journal: &Path, fault: &impl Describe) {
        self.ended.note_unreadable();
        (self.warn)(message!("notice-table-unreadable", path = journal, fault = fault.describe()));
    }
}
