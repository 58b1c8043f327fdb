//! The secrets that open a door, and the public name of a table.

use std::{fmt, str::FromStr};

use hex::{FromHex, FromHexError};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

/// A host's key, a table's key or a seat's token. It is compared in constant time, and no log can print it by mistake.
#[derive(Clone, Copy, Eq, Serialize, Deserialize)]
pub struct Key(#[serde(with = "hex")] [u8; 16]);

impl Key {
    pub(super) const DIGITS: usize = 32;

    pub fn random() -> Self {
        Self(rand::random())
    }

    pub fn reveal(self) -> String {
        hex::encode(self.0)
    }

    pub fn is_written_as(self, text: &str) -> bool {
        text.parse() == Ok(self)
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl FromStr for Key {
    type Err = FromHexError;

    fn from_str(digits: &str) -> Result<Self, FromHexError> {
        FromHex::from_hex(digits).map(Self)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key")
    }
}

/// Names a table in files, logs and listings. It lets nobody in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableId(#[serde(with = "hex")] [u8; 8]);

impl TableId {
    pub(super) fn random() -> Self {
        Self(rand::random())
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for TableId {
    type Err = FromHexError;

    fn from_str(digits: &str) -> Result<Self, FromHexError> {
        FromHex::from_hex(digits).map(Self)
    }
}
