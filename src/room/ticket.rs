//! What it takes to return to a seat, on another day or after a crash.

use std::net::{IpAddr, SocketAddr};

use serde::{Deserialize, Serialize};

use crate::engine::{
    games::GameKind,
    message,
    message::{Describe, Message},
    net::{self, Address, Invitation, Key, Relay, TableId},
    store::{Home, PrivateFolder, migration},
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
    /// Which of them opened the table, if not the player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opener: Option<String>,
    /// If this window is the host.
    pub venue: Option<Venue>,
}

/// Where a window hosts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub listen: SocketAddr,
    /// What guests are told.
    pub address: Address,
    /// The address is the machine's own, and changes when that does.
    pub follows_machine: bool,
    pub is_listed: bool,
    /// For guests in other homes. A table keeps it, since its invitations name it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub relay: Option<Relay>,
}

impl Venue {
    /// Says whether its address has changed.
    pub(super) fn follow(&mut self, own_addresses: &[IpAddr]) -> bool {
        let Ok(old) = self.address.host.parse() else { return false };
        let new = if self.follows_machine { net::successor(old, own_addresses) } else { old };
        self.address.host = new.to_string();
        new != old
    }
}

impl Ticket {
    pub(super) fn new(id: String, invitation: Invitation, token: Key, game: GameKind, venue: Option<Venue>) -> Self {
        Self { format: FORMAT, id, invitation, token, game, others: Vec::new(), opener: None, venue }
    }

    /// The same seat, with its table open to other homes too.
    pub fn through(&self, relay: Relay) -> Self {
        Self { venue: self.venue.clone().map(|venue| Venue { relay: Some(relay), ..venue }), ..self.clone() }
    }

    pub(super) fn is_at(&self, table: TableId) -> bool {
        self.id.starts_with(&table.to_string())
    }

    /// The same seat, at a host whose address may have changed.
    pub(super) fn at(&self, invitation: Invitation) -> Self {
        Self { invitation, ..self.clone() }
    }

    /// The newest first. `notices` gets a word on each that cannot be read.
    pub(super) fn all(home: &Home, notices: &mut Vec<Message>) -> Vec<Self> {
        let folder = home.seats();
        let files = if folder.exists() { folder.list().unwrap_or_default() } else { Vec::new() };
        let mut tickets = Vec::new();
        for (name, _) in files {
            match Self::read(&folder, &name) {
                Ok(ticket) => tickets.extend(ticket),
                Err(notice) => notices.push(notice),
            }
        }
        tickets
    }

    /// A damaged one is put aside. A newer one stays, for the release that wrote it.
    fn read(folder: &PrivateFolder, name: &str) -> Result<Option<Self>, Message> {
        let unusable = |fault: Message| message!("notice-cannot-use", path = folder.path_of(name), fault = fault);
        let Some(text) = folder.read(name).map_err(|fault| unusable(fault.describe()))? else { return Ok(None) };
        let mut stored: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
        if stored["format"].as_u64() > Some(FORMAT.into()) {
            return Err(unusable(message!("fault-settings-newer")));
        }
        migration::complete_seat(&mut stored);
        if let Ok(ticket) = serde_json::from_value::<Self>(stored) {
            // A copy under another name is no second seat.
            return Ok(Some(ticket).filter(|ticket| ticket.id == name));
        }
        let copy = folder.keep_copy(name).map_err(|fault| unusable(fault.describe()))?;
        folder.remove(name).ok();
        Err(message!("notice-seat-damaged", copy = copy))
    }
}
