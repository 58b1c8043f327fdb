//! What a command prints, and how it fails.

use std::io::{self, Write};

use crate::{
    message::{Describe, Message},
    words,
};

#[derive(Debug)]
pub(super) enum Failure {
    /// Bad arguments or input.
    Input(Message),
    Other(Message),
    Output(io::Error),
}

impl Failure {
    pub(super) fn input(fault: &impl Describe) -> Self {
        Self::Input(fault.describe())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(super) fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// One line on standard error.
pub(super) fn remark(what: &impl Describe) {
    writeln!(io::stderr(), "cardroom: {}", words::say(what)).ok();
}

/// What goes before the game at this place in a file.
pub(super) fn separator(index: usize) -> &'static str {
    if index > 0 { "---\n" } else { "" }
}
