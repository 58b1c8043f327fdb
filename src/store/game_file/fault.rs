//! What can be wrong with a game file.

use std::io;

use crate::engine::{
    cards::notation::LineFault,
    described,
    games::Move,
    message::{Excerpt, Phrase, Verbatim},
    play::Refusal,
};

described! {
    #[derive(Debug)]
    pub enum ReadError {
        Unreadable { reason: io::Error } => "reason",
        TooLarge => "fault-too-large",
        NotText { line: usize } => "fault-not-text",
        NoGame => "fault-no-game",
        CutShort => "fault-cut-short",
        OtherGame { game: Phrase } => "fault-other-game",
        Line { reason: LineFault } => "reason",
        NotAMove { line: usize, number: usize, word: Excerpt } => "fault-not-a-move",
        IllegalMove { line: usize, number: usize, word: Verbatim<Move>, reason: Refusal } => "fault-illegal-move",
    }
}

described! {
    /// The cause of a `LineFault` that is no game's own.
    pub(super) enum BadLine {
        NotAField { word: Excerpt } => "fault-not-a-field",
        Repeated { key: Excerpt, first: usize } => "fault-repeated",
        SecondGame { first: usize } => "fault-second-game",
        NewerFormat { found: u32, known: u32 } => "fault-newer-format",
        Unnamed => "fault-unnamed-game",
        NoStart => "fault-no-start",
        TooManyMoves => "fault-too-many-moves",
        TooManyLines => "fault-too-many-lines",
        TooLong { key: Excerpt } => "fault-line-too-long",
        StepsDiffer => "fault-steps",
        BadValue { key: String, expected: Phrase, word: Excerpt } => "fault-bad-value",
    }
}

impl BadLine {
    pub(super) fn at(&self, line: usize) -> ReadError {
        LineFault::new(line, self).into()
    }
}

impl From<io::Error> for ReadError {
    fn from(reason: io::Error) -> Self {
        Self::Unreadable { reason }
    }
}

impl From<LineFault> for ReadError {
    fn from(reason: LineFault) -> Self {
        Self::Line { reason }
    }
}
