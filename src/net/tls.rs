//! The host's own certificate, and the guest's trust in exactly that one.

use std::{fmt, io, sync::Arc};

use hex::FromHex;
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use tokio_rustls::{
    TlsAcceptor, TlsConnector,
    rustls::{
        self, CertificateError, ClientConfig, DigitallySignedStruct, ServerConfig, SignatureScheme,
        client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms},
        pki_types::{CertificateDer, PrivatePkcs8KeyDer, ServerName, UnixTime},
    },
};

use super::Key;

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but it is small and quick to build")]
fn provider() -> CryptoProvider {
    crypto::ring::default_provider()
}

/// The SHA-256 of a certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(#[serde(with = "hex")] [u8; 32]);

impl Fingerprint {
    pub(super) const DIGITS: usize = 64;

    pub(super) fn of(certificate: &[u8]) -> Self {
        let mut bytes = [0; 32];
        bytes.copy_from_slice(digest(&SHA256, certificate).as_ref());
        Self(bytes)
    }

    pub(super) fn read(digits: &str) -> Option<Self> {
        FromHex::from_hex(digits).ok().map(Self)
    }

    pub(super) fn bytes(self) -> [u8; 32] {
        self.0
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// What a host makes once and keeps.
#[derive(Clone, Serialize, Deserialize)]
pub struct Identity {
    /// It lets one open tables.
    pub(super) key: Key,
    #[serde(with = "hex")]
    certificate: Vec<u8>,
    #[serde(with = "hex")]
    private_key: Vec<u8>,
}

impl Identity {
    pub fn new() -> io::Result<Self> {
        let made = rcgen::generate_simple_self_signed(["cardroom".to_owned()]).map_err(io::Error::other)?;
        Ok(Self {
            key: Key::random(),
            certificate: made.cert.der().to_vec(),
            private_key: made.signing_key.serialize_der(),
        })
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.certificate)
    }

    /// By which it is found at a relay. It follows from the private key, so it lasts as long.
    pub(super) fn endpoint_key(&self) -> iroh::SecretKey {
        Fingerprint::of(&[b"cardroom endpoint", &self.private_key[..]].concat()).bytes().into()
    }

    pub(super) fn acceptor(&self) -> Result<TlsAcceptor, rustls::Error> {
        let private_key = PrivatePkcs8KeyDer::from(self.private_key.clone());
        let builder = ServerConfig::builder_with_provider(provider().into())
            .with_protocol_versions(&[&rustls::version::TLS13])?;
        let config = builder
            .with_no_client_auth()
            .with_single_cert(vec![self.certificate.clone().into()], private_key.into())?;
        Ok(Arc::new(config).into())
    }
}

/// Without a fingerprint it takes any certificate, and the people then compare their short codes.
pub fn connector(expected: Option<Fingerprint>) -> Result<TlsConnector, rustls::Error> {
    let provider = provider();
    let pin = Arc::new(Pin { expected, algorithms: provider.signature_verification_algorithms });
    let builder =
        ClientConfig::builder_with_provider(provider.into()).with_protocol_versions(&[&rustls::version::TLS13])?;
    Ok(Arc::new(builder.dangerous().with_custom_certificate_verifier(pin).with_no_client_auth()).into())
}

pub(super) fn is_wrong_certificate(error: &io::Error) -> bool {
    matches!(error.get_ref().and_then(|inner| inner.downcast_ref()), Some(rustls::Error::InvalidCertificate(_)))
}

#[derive(Debug)]
struct Pin {
    expected: Option<Fingerprint>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Pin {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if self.expected.is_none_or(|expected| expected == Fingerprint::of(certificate)) {
            Ok(ServerCertVerified::assertion())
        } else {
            Err(CertificateError::ApplicationVerificationFailure.into())
        }
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Err(rustls::PeerIncompatible::Tls12NotOffered.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
