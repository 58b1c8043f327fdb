//! The right to write a file. The system releases it when the process ends, however it ends.

use std::{
    fs::{File, TryLockError},
    io,
};

#[derive(Debug)]
pub enum Lock {
    /// It lasts as long as the file is open.
    Held { _file: File },
    /// Another process has it.
    Elsewhere,
    /// The folder cannot be written, so nobody can save there either.
    Unavailable,
}

impl Lock {
    pub(super) fn on(file: io::Result<File>) -> Self {
        let Ok(file) = file else { return Self::Unavailable };
        match file.try_lock() {
            Ok(()) => Self::Held { _file: file },
            Err(TryLockError::WouldBlock) => Self::Elsewhere,
            Err(TryLockError::Error(_)) => Self::Unavailable,
        }
    }
}
