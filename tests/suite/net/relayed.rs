//! Tables reached through a relay of the test's own. The build for tests can reach no relay by name.

use std::net::{Ipv4Addr, SocketAddr};

use iroh_relay::server::{RelayConfig, Server as RelayServer, ServerConfig};
use tokio::runtime::Runtime;

use super::*;

pub(crate) struct OwnRelay {
    running: Option<(RelayServer, Runtime)>,
    address: SocketAddr,
}

impl OwnRelay {
    pub(crate) fn start() -> Self {
        let mut relay = Self { running: None, address: (Ipv4Addr::LOCALHOST, 0).into() };
        relay.restart();
        relay
    }

    pub(crate) fn stop(&mut self) {
        self.running = None;
    }

    pub(crate) fn restart(&mut self) {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let mut server = None;
        wait_until("the relay's port", || {
            let mut config = ServerConfig::default();
            config.relay = Some(RelayConfig::new(self.address));
            server = runtime.block_on(RelayServer::spawn(config)).ok();
            server.is_some()
        });
        let server = server.unwrap();
        self.address = server.http_addr().unwrap();
        self.running = Some((server, runtime));
    }

    pub(crate) fn relay(&self) -> Relay {
        format!("http://{}", self.address).parse().unwrap()
    }
}

impl Server {
    fn relayed(relay: &OwnRelay, limits: Limits) -> Self {
        let server = Self::behind(Some(relay.relay()), limits);
        server.wait_for_reach(Reachability::Online);
        server
    }

    fn wait_for_reach(&self, reach: Reachability) {
        wait_until("the host's reach", || self.reaches.lock().unwrap().last() == Some(&reach));
    }
}

/// As from another home, where nothing answers at the host's own address.
fn from_afar(invitation: &Invitation) -> Invitation {
    Invitation { address: Address { host: "127.0.0.1".into(), port: 9 }, ..invitation.clone() }
}

fn guest(approach: Approach) -> Guest {
    Guest::start(approach, "Beth".into(), "en", Arc::new(|| {}))
}

/// Ann opens at the host's port, and Beth comes through the relay with the line that Ann is given.
fn table(server: &Server, terms: &Value) -> (Client, Guest) {
    let mut ann = server.open(terms);
    let invitation = ann.expect("welcome")["invitation"].as_str().unwrap().parse().unwrap();
    let mut beth = guest(Approach::Join(from_afar(&invitation)));
    wait_for(&mut beth, |beth| beth.seating.is_some());
    ann.send(&json!({"type": "start"}));
    ann.expect("view");
    wait_for(&mut beth, Guest::can_play);
    (ann, beth)
}

fn make_a_move(guest: &mut Guest) {
    wait_for(guest, |guest| guest.can_play() && !guest.told().unwrap().legal.is_empty());
    let revision = guest.told().unwrap().revision;
    guest.poll(Duration::from_secs(1));
    guest.submit(Intent::Play(guest.view().unwrap().table.legal_moves()[0])).unwrap();
    wait_for(guest, |guest| guest.told().unwrap().revision > revision);
}

#[test]
fn each_kind_of_table_is_played_through_a_relay() {
    let relay = OwnRelay::start();
    let server = Server::relayed(&relay, brisk());
    let crowns = json!({"mode": "seats", "game": "five-crowns", "options": "seats=person+person"});
    for terms in [klondike("together"), klondike("race"), crowns] {
        let (mut ann, mut beth) = table(&server, &terms);
        if terms["mode"] == "seats" {
            ann.send(&json!({"type": "stand-in", "seat": 1}));
        }
        make_a_move(&mut beth);
        ann.until(|message| message["change"]["by"] == 2 || message["seats"][1]["moves"] == 1);
        beth.say("hello");
        assert_eq!(ann.expect("chat")["text"], "hello");
    }
}

#[test]
fn one_invitation_outlasts_restarts_of_host_and_guest_and_a_new_address() {
    let relay = OwnRelay::start();
    let mut server = Server::relayed(&relay, brisk());
    let (_ann, mut beth) = table(&server, &klondike("together"));
    make_a_move(&mut beth);
    let before = server.invitation.clone();
    server.host = None;
    wait_for(&mut beth, |beth| beth.link_state == LinkState::Reconnecting);
    assert_eq!(beth.outage, Outage::HostLeft);
    server.restart();
    assert_eq!(server.invitation.rendezvous, before.rendezvous);
    make_a_move(&mut beth);

    let seating = beth.seating.take().unwrap();
    drop(beth);
    let mut beth = guest(Approach::Return(seating.invitation, seating.welcome.token));
    make_a_move(&mut beth);
    assert_eq!((beth.seat(), beth.told().unwrap().revision), (Some(Seat(1)), 3));
}

#[test]
fn both_sides_are_told_of_a_relay_that_is_down_and_recover_by_themselves() {
    let mut relay = OwnRelay::start();
    let server = Server::relayed(&relay, brisk());
    let mut ann = server.open(&klondike("together"));
    let invitation = from_afar(&ann.expect("welcome")["invitation"].as_str().unwrap().parse().unwrap());
    ann.send(&json!({"type": "start"}));
    relay.stop();
    let mut beth = guest(Approach::Join(invitation.clone()));
    wait_for(&mut beth, |beth| beth.link_state == LinkState::Reconnecting);
    assert_eq!(beth.outage, Outage::NoRelay);
    server.wait_for_reach(Reachability::Offline);
    let mut next_room = guest(Approach::Join(Invitation { address: server.invitation.address.clone(), ..invitation }));
    wait_for(&mut next_room, Guest::can_play);
    relay.restart();
    server.wait_for_reach(Reachability::Online);
    make_a_move(&mut beth);
}

#[test]
fn a_wrong_id_or_certificate_seats_nobody() {
    let relay = OwnRelay::start();
    let (server, other) = (Server::relayed(&relay, brisk()), Server::relayed(&relay, brisk()));
    let mut ann = server.open(&klondike("together"));
    let right = from_afar(&ann.expect("welcome")["invitation"].as_str().unwrap().parse().unwrap());
    let nobody = Rendezvous { relay: relay.relay(), id: iroh::SecretKey::from([7; 32]).public() };
    let wrong = [
        Invitation { rendezvous: Some(nobody), ..right.clone() },
        Invitation { rendezvous: other.invitation.rendezvous.clone(), ..right.clone() },
        Invitation { certificate: other.invitation.certificate, ..right },
    ];
    for mut guest in wrong.map(|invitation| guest(Approach::Join(invitation))) {
        wait_for(&mut guest, |guest| guest.link_state != LinkState::Connecting);
        assert!(guest.seating.is_none(), "{:?}", guest.link_state);
    }
    assert_eq!(server.join(ann.last("welcome")).expect("welcome")["seat"], 2);
}

#[test]
fn guests_behind_one_relay_are_not_counted_as_one_address_and_the_other_limits_hold() {
    let relay = OwnRelay::start();
    let server = Server::relayed(&relay, Limits { connections_per_address: 1, ..brisk() });
    let (mut ann, mut beth) = table(&server, &klondike("together"));
    let invitation = beth.seating.as_ref().unwrap().invitation.clone();
    let mut more = [(); 3].map(|()| guest(Approach::Join(invitation.clone())));
    for guest in &mut more {
        wait_for(guest, |guest| guest.can_play() || guest.link_state == LinkState::Failed(Failure::Full));
    }
    assert_eq!(more.iter().filter(|guest| guest.can_play()).count(), 2);
    beth.send(Request::Chat { text: "x".repeat(70_000), id: None });
    ann.until(|table| table["seats"][1]["name"] == "Beth" && table["seats"][1]["present"] == false);
    wait_for(&mut beth, |beth| beth.link_state == LinkState::Reconnecting);
    make_a_move(&mut beth);
}

#[test]
fn no_test_can_reach_a_relay_by_its_name() {
    let relay = OwnRelay::start();
    let by_name = format!("http://localhost:{}", relay.address.port()).parse().unwrap();
    let server = Server::behind(Some(by_name), brisk());
    wait_until("a verdict", || !server.reaches.lock().unwrap().is_empty());
    assert_eq!(server.reaches.lock().unwrap()[0], Reachability::Offline);
}
