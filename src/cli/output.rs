//! What a command prints, and how it fails.

use std::{
    fmt::Display,
    io::{self, Write},
};

use itertools::Itertools;

use crate::engine::{
    message::{Describe, Message},
    patience::coach::Chance,
    words::{self},
};

#[derive(Debug)]
pub(super) enum CliFailure {
    /// Bad arguments or input.
    Input(Message),
    Other(Message),
    Output(io::Error),
    /// Its reader may have no terminal.
    AtLaunch(Box<Self>),
}

impl CliFailure {
    pub(super) fn at_launch(self) -> Self {
        Self::AtLaunch(Box::new(self))
    }

    pub(super) fn input(fault: &impl Describe) -> Self {
        Self::Input(fault.describe())
    }
}

impl From<io::Error> for CliFailure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(super) fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    // JSON allows the higher control characters as they are, and a terminal obeys them.
    for piece in json.split_inclusive(char::is_control) {
        match piece.chars().next_back().filter(|last| last.is_control()) {
            Some(last) => write!(out, "{}\\u{:04x}", piece.trim_end_matches(last), u32::from(last))?,
            None => out.write_all(piece.as_bytes())?,
        }
    }
    writeln!(out)
}

/// Without anything that a terminal would obey.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}

/// One line on standard error.
pub(super) fn remark(what: &impl Describe) {
    writeln!(io::stderr(), "cardroom: {}", printable(&words::say(what))).ok();
}

/// The `moves:` lines of a game file.
pub(super) fn print_moves(out: &mut impl Write, moves: &[impl Display]) -> io::Result<()> {
    const MOVES_IN_A_LINE: usize = 12;
    for line in moves.chunks(MOVES_IN_A_LINE) {
        writeln!(out, "moves: {}", line.iter().format(" "))?;
    }
    Ok(())
}

/// What goes before the game at this place in a file.
pub(super) fn separator(index: usize) -> &'static str {
    if index > 0 { "---\n" } else { "" }
}

pub(super) fn thousandths(chance: Chance) -> f64 {
    (f64::from(chance.0) * 1000.0).round() / 1000.0
}
