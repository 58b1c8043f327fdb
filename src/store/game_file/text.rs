//! From bytes to text.

use std::{fs::File, io::Read, path::Path};

use super::ReadError;

const MOST_BYTES: usize = 16 << 20;

/// Reads text in UTF-8 or, after a byte order mark, UTF-16, and never more than the limit allows.
pub fn read_text(source: impl Read) -> Result<String, ReadError> {
    let bytes = read_bytes(source)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    // UTF-16 without its mark passes for UTF-8 with a zero in every other byte.
    if is_malformed || text.contains('\0') {
        let before = text.split([char::REPLACEMENT_CHARACTER, '\0']).next().unwrap_or_default();
        let line = 1 + before.matches('\n').count();
        return Err(ReadError::NotText { line });
    }
    Ok(text.into_owned())
}

pub fn read_file(path: &Path) -> Result<String, ReadError> {
    read_text(File::open(path)?)
}

/// Reads one of Cardroom's own files, in which a damaged byte must cost no more than its line.
pub fn read_stored(path: &Path) -> Result<String, ReadError> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(File::open(path)?)?).0.into_owned())
}

fn read_bytes(source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MOST_BYTES { Err(ReadError::TooLarge) } else { Ok(bytes) }
}
