//! A table's handle on one connection.

use std::sync::Arc;

use tokio::sync::{Notify, mpsc};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::{limits, protocol::Reply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PeerId(pub u64);

/// A reply as it is sent. A copy shares its text.
#[derive(Clone)]
pub struct Outgoing {
    pub text: Utf8Bytes,
    pub is_refusal: bool,
    /// The connection ends after it.
    pub is_last: bool,
    may_be_dropped: bool,
}

impl Outgoing {
    pub(super) fn of(reply: &Reply) -> Self {
        Self {
            text: serde_json::to_string(reply).unwrap_or_default().into(),
            is_refusal: matches!(reply, Reply::Refused { .. }),
            is_last: false,
            may_be_dropped: matches!(reply, Reply::Pointer { .. }),
        }
    }

    pub(super) fn last(reply: &Reply) -> Self {
        Self { is_last: true, ..Self::of(reply) }
    }
}

#[derive(Clone)]
pub struct Peer {
    pub id: PeerId,
    /// Its `Accept-Language` header.
    pub languages: Arc<str>,
    sender: mpsc::Sender<Outgoing>,
    /// Told when the connection has fallen too far behind.
    pub overflow: Arc<Notify>,
}

impl Peer {
    pub(super) fn new(languages: &str) -> (Self, mpsc::Receiver<Outgoing>) {
        let (sender, queue) = mpsc::channel(limits::BACKLOG);
        // Few enough bits for any reader of JSON.
        let id = PeerId(rand::random::<u64>() >> 16);
        (Self { id, languages: languages.into(), sender, overflow: Arc::default() }, queue)
    }

    /// It never waits, so that no guest can hold up a table.
    pub(super) fn send(&self, outgoing: Outgoing) {
        const BEHIND: usize = 16;
        let is_behind = self.sender.max_capacity() - self.sender.capacity() > BEHIND;
        if is_behind && outgoing.may_be_dropped {
            return;
        }
        if self.sender.try_send(outgoing).is_err() {
            self.overflow.notify_one();
        }
    }
}
