//! The one line that says where a host is, how to know it, and what it may be asked.

use std::{
    fmt,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use tokio_tungstenite::tungstenite::http::uri::Authority;

use super::{Key, Rendezvous, tls::Fingerprint};
use crate::engine::described;

pub const DEFAULT_PORT: u16 = 7457;
const SCHEME: &str = "cardroom://";
const LONGEST: usize = 1000;
const ID_DIGITS: usize = 64;
/// So that a chat program does not make a link of the relay alone.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    /// A name or an IP address, without brackets.
    pub host: String,
    pub port: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub address: Address,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rendezvous: Option<Rendezvous>,
    pub key: Key,
    pub certificate: Fingerprint,
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum BadInvitation {
        Absent => "invitation-absent",
        Address => "invitation-address",
        CutShort => "invitation-cut-short",
/// As a shell leaves it.
EndsAtAmpersand => "invitation-ends-at-ampersand",
    }
}

impl Address {
    /// `HOST` or `HOST:PORT`.
    pub fn read(text: &str, usual_port: u16) -> Result<Self, BadInvitation> {
        let authority: Authority = text.trim().parse().map_err(|_| BadInvitation::Address)?;
        let host = authority.host().trim_matches(['[', ']']);
        let names_port = authority.as_str() != authority.host();
        let port = if names_port { authority.port_u16() } else { Some(usual_port) };
        match port {
            Some(port) if !host.is_empty() && !text.contains('@') => Ok(Self { host: host.to_owned(), port }),
            _ => Err(BadInvitation::Address),
        }
    }

    pub fn is_private(&self) -> bool {
        self.host.parse::<Ipv4Addr>().is_ok_and(|ip| ip.is_private() || ip.is_loopback())
    }

    /// All of this machine's addresses by which a guest who is given this one may come. A name can stand for either kind.
    pub fn where_to_listen(&self, port: u16) -> SocketAddr {
        if self.host.parse::<Ipv4Addr>().is_ok() {
            (Ipv4Addr::UNSPECIFIED, port).into()
        } else {
            (Ipv6Addr::UNSPECIFIED, port).into()
        }
    }
}

impl Invitation {
    /// Everyone at a table knows its key, so only the certificate says that it is the same host.
    pub fn is_for_same_table(&self, other: &Self) -> bool {
        self.key == other.key && self.certificate == other.certificate
    }

    /// The same for all invitations to one table, and no secret.
    pub fn tag(&self) -> String {
        let whole = Fingerprint::of(format!("{}{}", self.key.reveal(), self.certificate).as_bytes());
        hex::encode(&whole.bytes()[..8])
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        Self { host: socket.ip().to_string(), port: socket.port() }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{SCHEME}{}/?key={}&cert={}", self.address, self.key.reveal(), self.certificate)?;
        match &self.rendezvous {
            // The id comes last, since its length shows where the line ends.
            Some(Rendezvous { relay, id }) => {
                write!(f, "&relay={}&id={id}", utf8_percent_encode(&relay.to_string(), ESCAPED))
            }
            None => Ok(()),
        }
    }
}

impl FromStr for Invitation {
    type Err = BadInvitation;

    /// Finds it among other words, also where mail has wrapped and quoted it.
    fn from_str(text: &str) -> Result<Self, BadInvitation> {
        let start = text.to_ascii_lowercase().find(SCHEME).ok_or(BadInvitation::Absent)? + SCHEME.len();
        let letters = text[start..].chars().filter(|&letter| letter.is_ascii_graphic() && letter != '>');
        let line = letters.take(LONGEST).collect::<String>().to_ascii_lowercase();
        let line = line.replace("&amp;", "&");
        let (address, query) = line.split_once(['/', '?']).ok_or(BadInvitation::CutShort)?;
        let value = |name: &str, digits: usize| query.split_once(name).and_then(|(_, rest)| rest.get(..digits));
        if query.split_once("key=").is_some_and(|(_, rest)| rest.len() == Key::DIGITS) && !query.contains("cert=") {
            return Err(BadInvitation::EndsAtAmpersand);
        }
        let after_certificate = query.split_once("cert=").and_then(|(_, rest)| rest.get(Fingerprint::DIGITS..));
        let rendezvous = match after_certificate.and_then(|rest| rest.strip_prefix('&')) {
            Some(rest) => Some(read_rendezvous(rest).ok_or(BadInvitation::CutShort)?),
            None => None,
        };
        Ok(Self {
            rendezvous,
            address: Address::read(address, DEFAULT_PORT)?,
            key: value("key=", Key::DIGITS).and_then(|digits| digits.parse().ok()).ok_or(BadInvitation::CutShort)?,
            certificate: value("cert=", Fingerprint::DIGITS)
                .and_then(Fingerprint::read)
                .ok_or(BadInvitation::CutShort)?,
        })
    }
}

fn read_rendezvous(text: &str) -> Option<Rendezvous> {
    let (relay, rest) = text.strip_prefix("relay=")?.split_once("&id=")?;
    let relay = percent_decode_str(relay).decode_utf8().ok()?.parse().ok()?;
    Some(Rendezvous { relay, id: rest.get(..ID_DIGITS)?.parse().ok()? })
}
