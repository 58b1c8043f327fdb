//! Play between machines, with real sockets on loopback and no discovery.

mod client;
mod journals;
mod kills;
mod limits;
mod protocol;
mod results;
mod rough_line;

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
    time::Duration,
};

use cardroom::internal::{net::*, *};
pub(crate) use client::Client;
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
}

fn brisk() -> Limits {
    Limits { pace: 0.0, countdown: Duration::from_millis(20), ..Limits::default() }
}

fn host_in(folder: &TempDir, limits: Limits, warnings: Warnings) -> Host {
    let warn = Arc::new(move |warning| warnings.lock().unwrap().push(say(&warning)));
    let settings =
        HostSettings { listen: ([127, 0, 0, 1], 0).into(), limits, say: say_to_guest, log: Arc::new(drop), warn };
    start_host(&Home::at(folder.path()), HostKind::Server, settings).unwrap()
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::with(brisk())
    }

    fn with(limits: Limits) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let warnings = Warnings::default();
        let host = host_in(&folder, limits, warnings.clone());
        Self { invitation: host.invitation(host.listening().into()), host: Some(host), folder, warnings }
    }

    /// On another port, since another test may take the old one.
    fn restart(&mut self) {
        self.host = None;
        let host = self.host.insert(host_in(&self.folder, brisk(), self.warnings.clone()));
        self.invitation = host.invitation(host.listening().into());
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
