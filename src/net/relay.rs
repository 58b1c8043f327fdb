//! The way between two homes: iroh, which goes directly where the routers allow, and otherwise through a relay.
//!
//! It only carries a stream of bytes. Inside that are the same TLS and the same WebSocket as on a port.

use std::{fmt, io, net::Ipv4Addr, str::FromStr, time::Duration};

use iroh::{
    Endpoint, EndpointAddr, EndpointId, NetReportConfig, RelayMode, RelayUrl, SecretKey, Watcher,
    defaults::prod,
    dns::DnsResolver,
    endpoint::{Connection, QuicTransportConfig, RelayStatus, presets},
};
use serde::{Deserialize, Serialize};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    time::timeout,
};

use crate::engine::described;

const ALPN: &[u8] = b"cardroom/1";
/// Closing waits for the other end's answer, which may never come.
const CLOSING: Duration = Duration::from_millis(500);

pub(super) trait Duplex: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Duplex for T {}

/// A connection of either kind.
pub(super) type Wire = Box<dyn Duplex>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relay(RelayUrl);

/// Where a host is found from anywhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rendezvous {
    pub relay: Relay,
    pub id: EndpointId,
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum BadRelay {
        NotAnAddress => "relay-bad",
    }
}

impl Relay {
    /// The one of n0's that is nearest to a clock so many hours east of Greenwich. Asking all four would tell each of
    /// the player, and a table could not keep the answer.
    pub fn public_near(hours_east: i32) -> Self {
        let config = match hours_east {
            ..=-7 => prod::default_na_west_relay(),
            -6..=-2 => prod::default_na_east_relay(),
            -1..=4 => prod::default_eu_relay(),
            5.. => prod::default_ap_relay(),
        };
        Self(config.url)
    }

    pub fn is_public(&self) -> bool {
        self.name().ends_with(".iroh.link")
    }

    pub fn name(&self) -> &str {
        self.0.host_str().unwrap_or_default().trim_end_matches('.')
    }

    pub(super) fn port(&self) -> u16 {
        self.0.port_or_known_default().unwrap_or(443)
    }

    /// It contacts this relay and those who are called or call, and nothing else.
    pub(super) async fn bind(&self, key: SecretKey) -> io::Result<Endpoint> {
        let ip = self.name().parse::<Ipv4Addr>();
        if cfg!(feature = "internal") && ip.is_err() {
            // So that no test can reach a public relay, or even look up its name.
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut probes = NetReportConfig::default();
        probes.captive_portal_check = false;
        let one_stream = QuicTransportConfig::builder()
            .max_concurrent_bidi_streams(1_u8.into())
            .max_concurrent_uni_streams(0_u8.into());
        let mut builder = Endpoint::builder(presets::Minimal)
            .secret_key(key)
            .alpns(vec![ALPN.to_vec()])
            .relay_mode(RelayMode::custom([self.0.clone()]))
            .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
            .net_report_config(probes)
            .transport_config(one_stream.build());
        if ip.is_ok_and(|ip| ip.is_loopback()) {
            builder = builder.clear_ip_transports().bind_addr((Ipv4Addr::LOCALHOST, 0)).map_err(io::Error::other)?;
        }
        builder.bind().await.map_err(io::Error::other)
    }
}

impl FromStr for Relay {
    type Err = BadRelay;

    /// A bare name stands for `https://`.
    fn from_str(text: &str) -> Result<Self, BadRelay> {
        let text = text.trim();
        let whole = if text.contains("://") { text.to_owned() } else { format!("https://{text}") };
        match whole.parse::<RelayUrl>() {
            Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(Self(url)),
            _ => Err(BadRelay::NotAnAddress),
        }
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Rendezvous {
    pub(super) async fn call(&self, endpoint: &Endpoint) -> io::Result<Wire> {
        let address = EndpointAddr::new(self.id).with_relay_url(self.relay.0.clone());
        let connection = endpoint.connect(address, ALPN).await.map_err(io::Error::other)?;
        let (send, receive) = connection.open_bi().await?;
        Ok(Box::new(tokio::io::join(receive, send)))
    }
}

pub(super) async fn answer(connection: &Connection) -> io::Result<Wire> {
    let (send, receive) = connection.accept_bi().await?;
    Ok(Box::new(tokio::io::join(receive, send)))
}

pub(super) fn is_online(endpoint: &Endpoint) -> bool {
    endpoint.home_relay_status().get().iter().any(RelayStatus::is_connected)
}

pub(super) async fn close(endpoint: Endpoint) {
    timeout(CLOSING, endpoint.close()).await.ok();
}
