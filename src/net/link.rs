//! The guest's end of the connection, on a thread of its own. Once it has had a seat, it reconnects by itself.

use std::{io, thread, time::Duration};

use futures_util::{SinkExt, StreamExt};
use tokio::{
    sync::mpsc,
    time::{Instant, interval, timeout},
};
use tokio_tungstenite::tungstenite::Message as Frame;

use super::{
    Address, Invitation, Key, TableId,
    dialling::{Dialler, GuestSocket, NoAnswer, Number},
    knock::{self, Nonce},
    protocol::{Cause, Fate, PROTOCOL, Reply, Request, Terms, Welcome},
    tls::Fingerprint,
};
use crate::engine::{background::Wake, described};

const PING_EVERY: Duration = Duration::from_secs(2);
const SILENCE: Duration = Duration::from_secs(7);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const LONGEST_RETRY: Duration = Duration::from_secs(3);

/// How a guest comes by a seat.
#[derive(Clone, Debug)]
pub enum Approach {
    /// With a host's own invitation.
    Open(Invitation, Terms),
    Join(Invitation),
    Return(Invitation, Key),
    /// At a table that is listed on the home network.
    Knock(Address, TableId),
}

impl Approach {
    pub fn invitation(&self) -> Option<&Invitation> {
        match self {
            Self::Open(invitation, _) | Self::Join(invitation) | Self::Return(invitation, _) => Some(invitation),
            Self::Knock(..) => None,
        }
    }
}

described! {
    /// Why there is no connection, while the guest keeps trying.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Outage {
        Broken => "reconnecting",
        /// The host said that it was stopping.
        HostLeft => "outage-host-left",
        NoRelay => "outage-no-relay",
    }
}

described! {
/// Each says what to try.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Failure {
        Unreachable { address: String } => "failure-unreachable",
        WrongCertificate { address: String } => "failure-certificate",
        ServersOwn => "failure-servers-own",
        Full => "failure-full",
        Closed => "failure-closed",
Expired => "failure-expired",
NoSuchTable => "failure-no-such-table",
Damaged => "failure-damaged",
OlderKnock => "failure-older-knock",
        Removed => "failure-removed",
        Declined => "failure-declined",
        Displaced => "failure-displaced",
        NotUnderstood => "failure-not-understood",
        /// In the host's words.
        Other { reason: String } => "failure-other",
    }
}

impl Failure {
    /// Whether the host has said that the seat is no more, so that its token is of no use.
    pub fn ends_seat(&self) -> bool {
        matches!(self, Self::Closed | Self::Expired | Self::Removed)
    }
}

pub(super) enum LinkEvent {
    /// With the short code to compare.
    Waiting(String),
    /// With the table's own invitation.
    Seated(Box<(Welcome, Invitation)>),
    Reply(Reply),
    Dropped(Outage),
    Failed(Failure),
}

/// Dropping it ends the connection, after what has been sent.
pub(super) struct Link {
    requests: mpsc::UnboundedSender<Request>,
    events: mpsc::Receiver<LinkEvent>,
}

impl Link {
    pub(super) fn start(approach: Approach, name: String, language: &'static str, wake: Wake) -> Self {
        let (requests, queue) = mpsc::unbounded_channel();
        let (sender, events) = mpsc::channel(1024);
        let client = Client {
            approach,
            name,
            dialler: Dialler::new(language),
            queue,
            events: sender,
            wake,
            retry_after: FIRST_RETRY,
            has_host_left: false,
        };
        thread::spawn(move || -> io::Result<()> {
            tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(client.run());
            Ok(())
        });
        Self { requests, events }
    }

    pub(super) fn send(&self, request: Request) {
        self.requests.send(request).ok();
    }

    pub(super) fn next_event(&mut self) -> Option<LinkEvent> {
        self.events.try_recv().ok()
    }
}

struct Client {
    approach: Approach,
    name: String,
    dialler: Dialler,
    has_host_left: bool,
    queue: mpsc::UnboundedReceiver<Request>,
    events: mpsc::Sender<LinkEvent>,
    wake: Wake,
    retry_after: Duration,
}

impl Client {
    async fn run(mut self) {
        while !self.events.is_closed() {
            let event = self.call().await;
            let is_final = matches!(event, LinkEvent::Failed(_));
            self.tell(event).await;
            if is_final || timeout(self.retry_after, self.events.closed()).await.is_ok() {
                break;
            }
            self.retry_after = LONGEST_RETRY.min(2 * self.retry_after);
        }
        self.dialler.hang_up().await;
    }

    async fn tell(&self, event: LinkEvent) {
        if self.events.send(event).await.is_ok() {
            (self.wake)();
        }
    }

    /// One connection, until it ends.
    async fn call(&mut self) -> LinkEvent {
        let (number, first) = self.opening();
        let address = number.address.to_string();
        let called = tokio::select! {
            called = Box::pin(self.dialler.call(&number)) => called,
            () = self.events.closed() => Err(NoAnswer::Silence),
        };
        let failure = match called {
            Ok(socket) => self.talk(socket, first, &number).await,
            Err(NoAnswer::WrongCertificate) => return LinkEvent::Failed(Failure::WrongCertificate { address }),
            Err(NoAnswer::NoRelay) => return LinkEvent::Dropped(Outage::NoRelay),
            Err(NoAnswer::Silence) => None,
        };
        // An address may be wrong for good, but a host at a relay is only away.
        let is_worth_retrying = number.rendezvous.is_some() || matches!(self.approach, Approach::Return(..));
        match failure {
            Some(failure) => LinkEvent::Failed(failure),
            None if !is_worth_retrying => LinkEvent::Failed(Failure::Unreachable { address }),
            None if self.has_host_left => LinkEvent::Dropped(Outage::HostLeft),
            None if self.dialler.has_lost_relay() => LinkEvent::Dropped(Outage::NoRelay),
            None => LinkEvent::Dropped(Outage::Broken),
        }
    }

    fn opening(&self) -> (Number, Request) {
        let (protocol, name) = (PROTOCOL, self.name.clone());
        let (invitation, first) = match &self.approach {
            Approach::Knock(address, table) => {
                let number = Number { address: address.clone(), rendezvous: None, certificate: None };
                return (number, Request::Knock { protocol, table: *table, name, commit: true });
            }
            Approach::Open(at, terms) => {
                (at, Request::Open { protocol, key: at.key.reveal(), name, terms: terms.clone() })
            }
            Approach::Join(at) => (at, Request::Join { protocol, key: at.key.reveal(), name, token: None }),
            Approach::Return(at, token) => {
                (at, Request::Join { protocol, key: at.key.reveal(), name, token: Some(token.reveal()) })
            }
        };
        let Invitation { address, rendezvous, certificate, .. } = invitation.clone();
        (Number { address, rendezvous, certificate: Some(certificate) }, first)
    }

    /// `None` if the connection just broke.
    async fn talk(&mut self, mut socket: GuestSocket, first: Request, number: &Number) -> Option<Failure> {
        let certificate = Fingerprint::of(socket.get_ref().get_ref().1.peer_certificates()?.first()?);
        // These were meant for a table that has moved on since.
        while self.queue.try_recv().is_ok() {}
        send(&mut socket, text_of(&first)).await?;
        let mut nonces = Vec::new();
        if matches!(first, Request::Knock { .. }) {
            nonces = match exchange_nonces(&mut socket).await? {
                Ok(nonces) => nonces,
                Err(failure) => return Some(failure),
            };
        }
        let short_code = knock::code(socket.get_ref().get_ref().1, certificate, &nonces);
        if !nonces.is_empty() {
            self.tell(LinkEvent::Waiting(short_code.clone())).await;
        }
        let mut pings = interval(PING_EVERY);
        let mut last_heard = Instant::now();
        let mut is_seated = false;
        loop {
            let frame = tokio::select! {
                biased;
                request = self.queue.recv() => {
                    let Some(request) = request else {
                        send(&mut socket, Frame::Close(None)).await;
                        return None;
                    };
                    send(&mut socket, text_of(&request)).await?;
                    continue;
                }
                frame = socket.next() => frame?.ok()?,
                _ = pings.tick() => {
                    if last_heard.elapsed() >= SILENCE {
                        return None;
                    }
                    send(&mut socket, Frame::Ping(Vec::new().into())).await?;
                    continue;
                }
            };
            last_heard = Instant::now();
            let Frame::Text(text) = frame else { continue };
            let event = match serde_json::from_str(&text) {
                Ok(Reply::Welcome(welcome)) => {
                    let (address, rendezvous) = (number.address.clone(), number.rendezvous.clone());
                    let invitation = Invitation { address, rendezvous, key: welcome.key, certificate };
                    self.has_host_left = false;
                    self.approach = Approach::Return(invitation.clone(), welcome.token);
                    self.retry_after = FIRST_RETRY;
                    is_seated = true;
                    LinkEvent::Seated(Box::new((welcome, invitation)))
                }
                Ok(Reply::Stopping) => {
                    self.has_host_left = true;
                    send(&mut socket, Frame::Close(None)).await;
                    return None;
                }
                Ok(Reply::Waiting { .. }) => LinkEvent::Waiting(short_code.clone()),
                Ok(Reply::Closed { reason, cause, fate }) => return Some(failure(cause, fate, reason)),
                Ok(Reply::Refused { reason, cause, fate, .. }) if !is_seated => {
                    return Some(failure(cause, fate, reason));
                }
                Ok(reply) => LinkEvent::Reply(reply),
                Err(_) => return Some(Failure::NotUnderstood),
            };
            self.tell(event).await;
        }
    }
}

/// The guest's part in making the code of a knock, which it does only once. `None` if the connection broke.
async fn exchange_nonces(socket: &mut GuestSocket) -> Option<Result<Vec<Nonce>, Failure>> {
    let commitment = match next_reply(socket).await? {
        Reply::Challenge { commitment } => commitment,
        other => return Some(Err(knock_failure(other))),
    };
    let own = Nonce::random();
    send(socket, text_of(&Request::Nonce { nonce: own })).await?;
    Some(match next_reply(socket).await? {
        Reply::Waiting { nonce: Some(hosts) } if hosts.commitment() == commitment => Ok(vec![hosts, own]),
        other => Err(knock_failure(other)),
    })
}

fn knock_failure(reply: Reply) -> Failure {
    match reply {
        Reply::Refused { reason, cause, fate, .. } => failure(cause, fate, reason),
        Reply::Waiting { nonce: None } => Failure::OlderKnock,
        _ => Failure::NotUnderstood,
    }
}

async fn next_reply(socket: &mut GuestSocket) -> Option<Reply> {
    loop {
        if let Frame::Text(text) = timeout(SILENCE, socket.next()).await.ok()??.ok()? {
            return Some(serde_json::from_str(&text).unwrap_or(Reply::Unknown));
        }
    }
}

async fn send(socket: &mut GuestSocket, frame: Frame) -> Option<()> {
    timeout(SILENCE, socket.send(frame)).await.ok()?.ok()
}

fn text_of(request: &Request) -> Frame {
    Frame::text(serde_json::to_string(request).unwrap_or_default())
}

fn failure(cause: Cause, fate: Option<Fate>, reason: String) -> Failure {
    match cause {
        Cause::HostsKey => Failure::ServersOwn,
        Cause::Gone => match fate {
            Some(Fate::Closed) => Failure::Closed,
            Some(Fate::Expired) => Failure::Expired,
            None => Failure::NoSuchTable,
        },
        Cause::Damaged => Failure::Damaged,
        Cause::Full => Failure::Full,
        Cause::Removed => Failure::Removed,
        Cause::Declined => Failure::Declined,
        Cause::Displaced => Failure::Displaced,
        Cause::Version | Cause::Other => Failure::Other { reason },
    }
}
