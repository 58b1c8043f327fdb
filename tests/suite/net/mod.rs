//! Play between machines, with real sockets on loopback and no discovery.

mod client;
mod help;
mod journals;
mod kills;
mod lasting;
mod limits;
mod protocol;
mod relayed;
mod results;
mod rough_line;

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
    time::Duration,
};

use cardroom::internal::{net::*, *};
pub(crate) use client::Client;
pub(crate) use relayed::OwnRelay;
pub(crate) use rough_line::Line;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

type Warnings = Arc<Mutex<Vec<String>>>;

pub(crate) struct Server {
    host: Option<Host>,
    pub folder: TempDir,
    pub invitation: Invitation,
    warnings: Warnings,
    limits: Limits,
    relay: Option<Relay>,
    reaches: Arc<Mutex<Vec<Reachability>>>,
}

fn brisk() -> Limits {
    Limits { pace: 0.0, countdown: Duration::from_millis(20), ..Limits::default() }
}

fn wait_for(guest: &mut Guest, test: impl Fn(&Guest) -> bool) {
    wait_until("the guest", || {
        guest.poll(Duration::ZERO);
        test(guest)
    });
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::with(brisk())
    }

    fn with(limits: Limits) -> Self {
        Self::behind(None, limits)
    }

    fn behind(relay: Option<Relay>, limits: Limits) -> Self {
        let nowhere = format!("cardroom://127.0.0.1/?key={}&cert={}", "0".repeat(32), "0".repeat(64));
        let (folder, invitation) = (tempfile::tempdir().unwrap(), nowhere.parse().unwrap());
        let mut server =
            Self { host: None, folder, invitation, warnings: Arc::default(), limits, relay, reaches: Arc::default() };
        server.restart();
        server
    }

    /// On another port, since another test may take the old one.
    fn restart(&mut self) {
        self.host = None;
        let (warnings, reaches) = (self.warnings.clone(), self.reaches.clone());
        let settings = HostSettings {
            listen: ([127, 0, 0, 1], 0).into(),
            public: None,
            relay: self.relay.clone(),
            on_reach: Arc::new(move |reach| reaches.lock().unwrap().push(reach)),
            limits: self.limits,
            say: say_to_guest,
            log: Arc::new(drop),
            warn: Arc::new(move |warning| warnings.lock().unwrap().push(say(&warning))),
        };
        let host = start_host(&Home::at(self.folder.path()), HostKind::Server, settings).unwrap();
        self.invitation = self.host.insert(host).invitation().clone();
    }

    fn journal(&self, welcome: &Value) -> PathBuf {
        self.folder.path().join(format!("together/server/tables/{}.jsonl", welcome["table"].as_str().unwrap()))
    }

    /// Stops the host, changes a table's journal, and starts it again.
    fn restart_with(&mut self, welcome: &Value, change: impl FnOnce(String) -> String) {
        self.host = None;
        let path = self.journal(welcome);
        std::fs::write(&path, change(std::fs::read_to_string(&path).unwrap())).unwrap();
        self.restart();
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
