//! The game file: save, shared game, test case and typed-in position in one text format.

mod lines;
mod read;
mod write;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub(crate) use read::Salvage;
pub use read::{read, salvage};
pub(crate) use write::END_OF_SAVE;
pub use write::{position_text, save_text, shared_text};

use crate::{notation::ReadError, play::GameState};

/// The version of the lines that a save adds.
const FORMAT: u32 = 1;
const MOST_BYTES: usize = 16 << 20;
pub(crate) const EXTENSION: &str = "cardroom";

/// Reads text in UTF-8 or, after a byte order mark, UTF-16, and never more than the limit allows.
pub fn read_text(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MOST_BYTES {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, "the file is larger than the limit of 16 MiB"));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// All the games of a stream, of which there is at least one.
pub(crate) fn read_from(source: impl Read) -> Result<Vec<GameState>, ReadError> {
    read(&read_text(source)?)
}

pub(crate) fn open(path: &Path) -> Result<Vec<GameState>, ReadError> {
    read_from(File::open(path)?)
}
