//! What it takes to return to a seat, on another day or after a crash.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::{
    games::GameKind,
    net::{Address, Invitation, Key},
    store::Home,
};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    format: u32,
    /// The table and the seat, which also name its file.
    pub id: String,
    pub invitation: Invitation,
    pub token: Key,
    pub game: GameKind,
    /// Who else sat there.
    pub others: Vec<String>,
    /// If this window is the host.
    pub venue: Option<Venue>,
}

/// Where a window hosts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub listen: SocketAddr,
    /// What guests are told.
    pub address: Address,
    pub is_listed: bool,
}

impl Ticket {
    pub(super) fn new(id: String, invitation: Invitation, token: Key, game: GameKind, venue: Option<Venue>) -> Self {
        Self { format: FORMAT, id, invitation, token, game, others: Vec::new(), venue }
    }

    /// The same seat, at a host whose address may have changed.
    pub(super) fn at(&self, invitation: Invitation) -> Self {
        Self { invitation, ..self.clone() }
    }

    /// The newest first. One that cannot be read stays in its folder.
    pub(super) fn all(home: &Home) -> Vec<Self> {
        let folder = home.seats();
        let files = if folder.exists() { folder.list().unwrap_or_default() } else { Vec::new() };
        let read = |name: &str| {
            let text = folder.read(name).ok().flatten()?;
            let ticket: Self = serde_json::from_str(&text).ok()?;
            (ticket.format <= FORMAT && ticket.id == name).then_some(ticket)
        };
        files.iter().filter_map(|(name, _)| read(name)).collect()
    }
}
