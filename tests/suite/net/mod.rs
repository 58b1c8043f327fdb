//! Play between machines, with real sockets on loopback and no discovery.

mod client;
mod kills;
mod limits;
mod protocol;
mod rough_line;

use std::{sync::Arc, time::Duration};

use cardroom::internal::{net::*, *};
pub(crate) use client::Client;
pub(crate) use rough_line::Line;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

pub(crate) struct Server {
    host: Option<Host>,
    pub folder: TempDir,
    pub invitation: Invitation,
}

fn brisk() -> Limits {
    Limits { pace: 0.0, countdown: Duration::from_millis(20), ..Limits::default() }
}

fn host_in(folder: &TempDir, limits: Limits) -> Host {
    let settings = HostSettings { listen: ([127, 0, 0, 1], 0).into(), limits, say: say_to_guest, log: Arc::new(drop) };
    start_host(&Home::at(folder.path()), HostKind::Server, settings).unwrap()
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::with(brisk())
    }

    fn with(limits: Limits) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let host = host_in(&folder, limits);
        Self { invitation: host.invitation(host.listening().into()), host: Some(host), folder }
    }

    /// On another port, since another test may take the old one.
    fn restart(&mut self) {
        self.host = None;
        let host = self.host.insert(host_in(&self.folder, brisk()));
        self.invitation = host.invitation(host.listening().into());
    }

    fn open(&self, terms: &Value) -> Client {
        let mut first = terms.clone();
        first["type"] = "open".into();
        Client::call(&self.invitation, &first)
    }

    fn join(&self, welcome: &Value) -> Client {
        Client::call(&self.invitation, &json!({"type": "join", "key": welcome["key"], "name": "Beth"}))
    }

    fn rejoin(&self, welcome: &Value) -> Client {
        Client::call(&self.invitation, &json!({"type": "join", "key": welcome["key"], "token": welcome["token"]}))
    }

    /// Two people at a table that has been dealt.
    fn dealt(&self, terms: &Value) -> [Client; 2] {
        let mut ann = self.open(terms);
        let mut beth = self.join(&ann.expect("welcome"));
        beth.expect("welcome");
        ann.send(&json!({"type": "start"}));
        ann.expect("view");
        beth.expect("view");
        [ann, beth]
    }
}

fn klondike(mode: &str) -> Value {
    json!({"mode": mode, "game": "klondike", "deal": 1})
}

/// As `show --seat` prints them.
fn piles_seen(game: &Game, seat: usize) -> Value {
    let written = GameState::new(game.clone()).view(Seat(seat)).table.written();
    Value::Object(written.piles.into_iter().map(|(pile, cards)| (pile, cards.into())).collect())
}
