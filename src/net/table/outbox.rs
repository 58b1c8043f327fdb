//! What a table has yet to store and to send. No reply leaves before the lines are stored.

use crate::engine::net::{peer::Peer, protocol::Reply};

#[derive(Default)]
pub(super) struct Outbox {
    /// For the journal.
    pub lines: String,
    replies: Vec<PendingReply>,
}

struct PendingReply {
    peer: Peer,
    reply: Reply,
    is_last: bool,
}

impl Outbox {
    pub(super) fn send(&mut self, peer: Peer, reply: Reply) {
        self.replies.push(PendingReply { peer, reply, is_last: false });
    }

    /// The connection ends after it.
    pub(super) fn send_last(&mut self, peer: Peer, reply: Reply) {
        self.replies.push(PendingReply { peer, reply, is_last: true });
    }

    pub(super) fn release_replies(&mut self) {
        for PendingReply { peer, reply, is_last } in std::mem::take(&mut self.replies) {
            peer.send(&reply, is_last);
        }
    }
}
