//! From bytes to text.

use std::{fs::File, io::Read, path::Path};

use super::ReadError;

const MOST_BYTES: usize = 16 << 20;

/// Reads text in UTF-8 or, after a byte order mark, UTF-16, and never more than the limit allows.
pub fn read_text(source: impl Read) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MOST_BYTES {
        return Err(ReadError::TooLarge);
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub fn read_file(path: &Path) -> Result<String, ReadError> {
    read_text(File::open(path)?)
}
