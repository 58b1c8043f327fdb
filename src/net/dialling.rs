//! A guest's call to a host, by every way that its invitation offers.

use std::{io, time::Duration};

use futures_util::{FutureExt, future::select_ok};
use iroh::{Endpoint, SecretKey};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_rustls::{client::TlsStream, rustls::pki_types::ServerName};
use tokio_tungstenite::{WebSocketStream, client_async_with_config, tungstenite::ClientRequestBuilder};

use super::{
    Address, Rendezvous, addresses,
    protocol::socket_config,
    relay::{self, Wire},
    tls::{self, Fingerprint},
};

const CONNECTING: Duration = Duration::from_secs(6);

pub(super) type GuestSocket = WebSocketStream<TlsStream<Wire>>;

/// Where to call, and whom to expect there.
pub(super) struct Number {
    pub address: Address,
    pub rendezvous: Option<Rendezvous>,
    pub certificate: Option<Fingerprint>,
}

pub(super) enum NoAnswer {
    WrongCertificate,
    /// Not even the relay answers.
    NoRelay,
    Silence,
}

pub(super) struct Dialler {
    /// In which the host is asked to give its reasons.
    language: &'static str,
    /// Only while a relay is in use, since it is never quite silent.
    endpoint: Option<Endpoint>,
}

impl Dialler {
    pub(super) fn new(language: &'static str) -> Self {
        Self { language, endpoint: None }
    }

    /// The first way to answer is kept.
    pub(super) async fn call(&mut self, number: &Number) -> Result<GuestSocket, NoAnswer> {
        let language = self.language;
        let direct = async {
            let stream = addresses::call(&number.address).await?;
            stream.set_nodelay(true)?;
            secure(Box::new(stream), number, language).await
        };
        let Some(rendezvous) = &number.rendezvous else {
            return match timeout(CONNECTING, Box::pin(direct)).await {
                Ok(Ok(socket)) => Ok(socket),
                Ok(Err(error)) if tls::is_wrong_certificate(&error) => Err(NoAnswer::WrongCertificate),
                _ => Err(NoAnswer::Silence),
            };
        };
        if self.endpoint.is_none() {
            self.endpoint = rendezvous.relay.bind(SecretKey::generate()).await.ok();
        }
        let relayed = async {
            let endpoint = self.endpoint.as_ref().ok_or(io::ErrorKind::NotConnected)?;
            secure(rendezvous.call(endpoint).await?, number, language).await
        };
        // In another home the host's address is some other machine's, so a wrong certificate there means nothing.
        let ways = [
            direct.map(|called| Ok((called?, false))).boxed_local(),
            relayed.map(|called| Ok((called?, true))).boxed_local(),
        ];
        let deadline = Instant::now() + CONNECTING;
        let first: Option<io::Result<_>> = timeout_at(deadline, select_ok(ways)).await.ok();
        let answer = first.and_then(Result::ok).map(|(answer, _)| answer);
        match answer {
            Some((socket, true)) => Ok(socket),
            Some((socket, false)) => {
                if let Some(unused) = self.endpoint.take() {
                    tokio::spawn(relay::close(unused));
                }
                Ok(socket)
            }
            None if self.is_online_by(deadline).await => Err(NoAnswer::Silence),
            None => {
                self.hang_up().await;
                Err(NoAnswer::NoRelay)
            }
        }
    }

    /// A call can fail before the endpoint has made up its mind about the relay.
    async fn is_online_by(&self, deadline: Instant) -> bool {
        let Some(endpoint) = &self.endpoint else { return false };
        timeout_at(deadline, endpoint.online()).await.ok();
        relay::is_online(endpoint)
    }

    pub(super) fn has_lost_relay(&self) -> bool {
        self.endpoint.as_ref().is_some_and(|endpoint| !relay::is_online(endpoint))
    }

    pub(super) async fn hang_up(&mut self) {
        if let Some(endpoint) = self.endpoint.take() {
            relay::close(endpoint).await;
        }
    }
}

async fn secure(wire: Wire, number: &Number, language: &str) -> io::Result<GuestSocket> {
    // The certificate is known by its fingerprint, so no name is sent.
    let name = ServerName::IpAddress(std::net::Ipv4Addr::UNSPECIFIED.into());
    let secured = tls::connector(number.certificate).map_err(io::Error::other)?.connect(name, wire).await?;
    let uri = format!("wss://{}/", number.address).parse().map_err(io::Error::other)?;
    let handshake = ClientRequestBuilder::new(uri).with_header("Accept-Language", language);
    let upgraded = client_async_with_config(handshake, secured, Some(socket_config())).await;
    Ok(upgraded.map_err(io::Error::other)?.0)
}
