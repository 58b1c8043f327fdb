//! What a table has yet to store and to send. No reply leaves before the lines are stored.

use crate::engine::net::{
    peer::{Outgoing, Peer},
    protocol::Reply,
};

#[derive(Default)]
pub(super) struct Outbox {
    /// For the journal.
    pub lines: String,
    replies: Vec<(Peer, Outgoing)>,
}

impl Outbox {
    pub(super) fn send(&mut self, peer: Peer, reply: &Reply) {
        self.replies.push((peer, Outgoing::of(reply)));
    }

    pub(super) fn send_to_each(&mut self, peers: impl Iterator<Item = Peer>, reply: &Reply) {
        let outgoing = Outgoing::of(reply);
        self.replies.extend(peers.map(|peer| (peer, outgoing.clone())));
    }

    /// The connection ends after it.
    pub(super) fn send_last(&mut self, peer: Peer, reply: &Reply) {
        self.replies.push((peer, Outgoing::last(reply)));
    }

    pub(super) fn release_replies(&mut self) {
        for (peer, outgoing) in self.replies.drain(..) {
            peer.send(outgoing);
        }
    }
}
