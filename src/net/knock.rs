//! The short code by which two people make sure that nobody stands between them.
//!
//! The host commits to a random number, the guest gives one, and only then does the host reveal its own (as in
//! RFC 6189, 4.4.1.1). Someone in the middle must fix their part of each code before they learn the rest, and learns
//! the host's code only by a knock that the host sees. So they cannot search for two codes that match.

use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use tokio_rustls::rustls::ConnectionCommon;

use super::tls::Fingerprint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nonce(#[serde(with = "hex")] [u8; 16]);

impl Nonce {
    pub(super) fn random() -> Self {
        Self(rand::random())
    }

    pub(super) fn commitment(self) -> String {
        hex::encode(digest(&SHA256, &self.0))
    }
}

/// The host's nonce comes first. A guest who has the invitation knows the certificate, and needs none.
pub(super) fn code<Side>(connection: &ConnectionCommon<Side>, certificate: Fingerprint, nonces: &[Nonce]) -> String {
    let mut context = certificate.bytes().to_vec();
    for nonce in nonces {
        context.extend(nonce.0);
    }
    let bytes = connection.export_keying_material([0; 8], b"EXPERIMENTAL cardroom code", Some(&context));
    let number = u64::from_be_bytes(bytes.unwrap_or_else(|_| rand::random()));
    format!("{:04} {:04}", number / 10_000 % 10_000, number % 10_000)
}
