//! The host's end of one connection, from the handshake until it ends, floods or stops reading.

use std::{pin::pin, sync::Arc, time::Duration};

use futures_util::{SinkExt, StreamExt};
use tokio::{
    sync::{mpsc, watch},
    time::{Instant, MissedTickBehavior, interval_at, sleep, timeout},
};
use tokio_rustls::{TlsAcceptor, server::TlsStream};
use tokio_tungstenite::{
    WebSocketStream, accept_hdr_async_with_config,
    tungstenite::{
        Message as Frame,
        handshake::server::Request as Handshake,
        http::header::ACCEPT_LANGUAGE,
        protocol::{CloseFrame, frame::coding::CloseCode},
    },
};

use super::{
    denial::{Denial, read_request},
    knock::{self, Nonce},
    limits::Limits,
    peer::{Outgoing, Peer},
    protocol::{Reply, Request, socket_config},
    registry::{OpenTable, Registry},
    relay::Wire,
    table::{Arrival, Claim, TableInput},
    tls::Fingerprint,
};

type HostSocket = WebSocketStream<TlsStream<Wire>>;

/// What every connection to a host needs.
#[derive(Clone)]
pub(super) struct Reception {
    pub acceptor: TlsAcceptor,
    pub registry: Arc<Registry>,
    pub stopping: watch::Receiver<bool>,
}

impl Reception {
    pub(super) fn limits(&self) -> Limits {
        self.registry.services.limits
    }
}

/// A stock of tokens that fills at a steady rate.
struct Bucket {
    size: f32,
    per_second: f32,
    level: f32,
    at: Instant,
}

impl Bucket {
    fn full(size: f32, per_second: f32) -> Self {
        Self { size, per_second, level: size, at: Instant::now() }
    }

    /// Says whether there were enough. They are taken either way.
    fn take(&mut self, tokens: f32) -> bool {
        let now = Instant::now();
        let refilled = self.level + (now - self.at).as_secs_f32() * self.per_second;
        self.level = refilled.min(self.size) - tokens;
        self.at = now;
        self.level >= 0.0
    }
}

/// What a frame from the guest comes to.
enum Receiving {
    Request(Request),
    Nothing,
    /// It was one too many, and the connection ends.
    Flood,
}

struct Connection {
    socket: HostSocket,
    registry: Arc<Registry>,
    peer: Peer,
    /// Moves that are played are only slowed down.
    pace: Bucket,
    /// Everything else, refused moves included, ends the connection when there is too much of it.
    noise: Bucket,
}

pub(super) async fn serve(wire: Wire, Reception { acceptor, registry, mut stopping }: Reception) {
    let greeting = timeout(registry.services.limits.time_to_sit, Box::pin(greet(wire, acceptor)));
    let Ok(Some((socket, languages, first))) = greeting.await else { return };
    let certificate = registry.services.invitation.certificate;
    let (peer, queue) = Peer::new(&languages);
    let mut connection =
        Connection { socket, registry, peer, pace: Bucket::full(600.0, 200.0), noise: Bucket::full(500.0, 50.0) };
    match first.and_then(|request| connection.registry.route(request)) {
        Ok((table, name, claim)) => {
            if let Some(arrival) = connection.arrival(name, claim, certificate).await {
                table.inbox.send(TableInput::Arrive(arrival)).await.ok();
                connection.carry(&table, queue, &mut stopping).await;
                table.inbox.send(TableInput::Lost(connection.peer.id)).await.ok();
            }
        }
        Err(denial) => connection.refuse(&denial).await,
    }
    connection.hang_up().await;
}

/// With the languages that the guest accepts, and its first request.
async fn greet(wire: Wire, acceptor: TlsAcceptor) -> Option<(HostSocket, String, Result<Request, Denial>)> {
    const LONGEST_LANGUAGES: usize = 100;
    let mut languages = String::new();
    #[allow(clippy::result_large_err, reason = "the signature is the library's")]
    let read_header = |request: &Handshake, response| {
        let header = request.headers().get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        languages = header.unwrap_or_default().chars().take(LONGEST_LANGUAGES).collect();
        Ok(response)
    };
    let secured = acceptor.accept(wire).await.ok()?;
    let mut socket = accept_hdr_async_with_config(secured, read_header, Some(socket_config())).await.ok()?;
    let first = next_request(&mut socket).await?;
    Some((socket, languages, first))
}

async fn next_request(socket: &mut HostSocket) -> Option<Result<Request, Denial>> {
    const MOST_PINGS: usize = 20;
    for _ in 0..MOST_PINGS {
        if let Some(request) = request_in(&socket.next().await?.ok()?) {
            return Some(request);
        }
    }
    None
}

/// `None` for a frame that only keeps the connection going, or ends it.
fn request_in(frame: &Frame) -> Option<Result<Request, Denial>> {
    match frame {
        Frame::Text(text) => Some(read_request(text)),
        Frame::Binary(_) => Some(Err(Denial::NotText)),
        _ => None,
    }
}

impl Connection {
    /// `None` if a guest who knocks does not do their part for the code.
    async fn arrival(&mut self, name: String, claim: Claim, certificate: Fingerprint) -> Option<Arrival> {
        let mut nonces = Vec::new();
        if matches!(claim, Claim::Nothing) {
            let own = Nonce::random();
            self.reply(&Reply::Challenge { commitment: own.commitment() }).await?;
            let answer = timeout(self.registry.services.limits.time_to_sit, next_request(&mut self.socket)).await;
            let Ok(Some(Ok(Request::Nonce { nonce }))) = answer else { return None };
            nonces = vec![own, nonce];
        }
        let short_code = knock::code(self.socket.get_ref().get_ref().1, certificate, &nonces);
        Some(Arrival { peer: self.peer.clone(), name, claim, short_code, nonce: nonces.first().copied() })
    }

    /// Returns when the connection is to end.
    async fn carry(
        &mut self,
        table: &OpenTable,
        mut queue: mpsc::Receiver<Outgoing>,
        stopping: &mut watch::Receiver<bool>,
    ) -> Option<()> {
        let (silence, overflow) = (self.registry.services.limits.silence, Arc::clone(&self.peer.overflow));
        let mut pings = interval_at(Instant::now() + silence / 4, silence / 4);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut last_pong = Instant::now();
        let mut unsent: Option<TableInput> = None;
        // Made once, since each takes a lock that other connections share.
        let (mut overflowed, mut stopped) = (pin!(overflow.notified()), pin!(stopping.changed()));
        loop {
            tokio::select! {
                biased;
                () = &mut overflowed => return None,
                outgoing = queue.recv() => self.write(outgoing?).await?,
                _ = &mut stopped => return self.reply(&Reply::Stopping).await,
                // Nothing more is read until the table has room for it.
                room = table.inbox.reserve(), if unsent.is_some() => room.ok()?.send(unsent.take()?),
                _ = pings.tick() => {
                    if last_pong.elapsed() >= silence {
                        return None;
                    }
                    self.send(Frame::Ping(Vec::new().into())).await?;
                }
                frame = self.socket.next(), if unsent.is_none() => {
                    let frame = frame?.ok()?;
                    if frame.is_pong() {
                        last_pong = Instant::now();
                    }
                    match self.read(&frame).await {
                        Receiving::Request(request) => unsent = Some(TableInput::Request(self.peer.clone(), request)),
                        Receiving::Nothing => {}
                        Receiving::Flood => return None,
                    }
                }
                () = table.inbox.closed() => {
                    if queue.is_empty() {
                        self.refuse(&self.registry.denial_for(table)).await;
                        return None;
                    }
                }
            }
        }
    }

    async fn read(&mut self, frame: &Frame) -> Receiving {
        const CHAT_COST: f32 = 10.0;
        let (reading, cost) = match request_in(frame) {
            Some(Ok(request)) if request.is_play() => {
                if !self.pace.take(1.0) {
                    sleep(Duration::from_secs_f32(1.0 / self.pace.per_second)).await;
                }
                return Receiving::Request(request);
            }
            Some(Err(denial)) => {
                // The refusal is charged for when it is written.
                self.peer.send(Outgoing::of(&denial.refusal(self.registry.services.say, &self.peer, false)));
                return Receiving::Nothing;
            }
            Some(Ok(request @ Request::Chat { .. })) => (Receiving::Request(request), CHAT_COST),
            Some(Ok(request)) => (Receiving::Request(request), 1.0),
            None => (Receiving::Nothing, 1.0),
        };
        if self.noise.take(cost) { reading } else { Receiving::Flood }
    }

    async fn write(&mut self, outgoing: Outgoing) -> Option<()> {
        self.send(Frame::Text(outgoing.text)).await?;
        let is_flood = outgoing.is_refusal && !self.noise.take(1.0);
        if is_flood || outgoing.is_last { None } else { Some(()) }
    }

    async fn send(&mut self, frame: Frame) -> Option<()> {
        timeout(self.registry.services.limits.silence / 3, self.socket.send(frame)).await.ok()?.ok()
    }

    async fn refuse(&mut self, denial: &Denial) {
        self.reply(&denial.refusal(self.registry.services.say, &self.peer, false)).await;
    }

    async fn reply(&mut self, reply: &Reply) -> Option<()> {
        self.send(Frame::text(serde_json::to_string(reply).ok()?)).await
    }

    /// Closing with unread input could destroy the last words on their way, so it reads on for a moment.
    async fn hang_up(mut self) {
        const MOST_FRAMES: usize = 100;
        let farewell = async {
            self.socket.close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() })).await.ok();
            self.socket.by_ref().take(MOST_FRAMES).count().await
        };
        timeout(Duration::from_secs(1), farewell).await.ok();
    }
}
