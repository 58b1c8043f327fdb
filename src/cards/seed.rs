//! What a game's shuffles come from.

use std::fmt;

use super::DealNumber;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    Numbered(DealNumber),
    /// For a table of several people: a deal number could be worked out from one's own hand.
    Secret(Secret),
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub(super) [u8; 32]);

impl Secret {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl From<DealNumber> for Seed {
    fn from(number: DealNumber) -> Self {
        Self::Numbered(number)
    }
}

impl From<Secret> for Seed {
    fn from(secret: Secret) -> Self {
        Self::Secret(secret)
    }
}
