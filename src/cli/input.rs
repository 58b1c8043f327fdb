//! What a command reads.

use std::{io, path::Path};

use super::output::{CliFailure, remark};
use crate::engine::{
    games::Options,
    message,
    message::Describe,
    play::Game,
    store::{Home, game_file},
};

pub(super) fn find_home() -> Result<Home, CliFailure> {
    Home::find().ok_or_else(|| CliFailure::Other(message!("cli-no-home")))
}

/// Applies `-o` settings in order, so that a later one wins.
pub(super) fn with_settings(mut options: Options, settings: &[String]) -> Result<Options, CliFailure> {
    for setting in settings {
        options = options.with_unchecked(setting).map_err(|fault| CliFailure::input(&fault))?;
    }
    options.check().map_err(|fault| CliFailure::input(&fault))?;
    Ok(options)
}

/// A file in which every game is sound. They are read again one at a time, since together they
/// can take a hundred times the memory of their text.
pub(super) struct GameFile {
    text: String,
    pub first: Game,
    pub count: usize,
}

impl GameFile {
    pub(super) fn open(file: &Path) -> Result<Self, CliFailure> {
        Self::open_checked(file, |_| Ok(()))
    }

    /// Refuses a file with a game that has no solver.
    pub(super) fn open_for_solver(file: &Path) -> Result<Self, CliFailure> {
        Self::open_checked(file, |game| match game.position().patience() {
            Some(_) => Ok(()),
            None => Err(CliFailure::Input(message!("cli-no-solver", game = game.kind.title))),
        })
    }

    /// `check` may refuse a game, before anything has been printed.
    pub(super) fn open_checked(
        file: &Path,
        check: impl Fn(&Game) -> Result<(), CliFailure>,
    ) -> Result<Self, CliFailure> {
        let is_piped = file == Path::new("-");
        let placed = |fault: message::Message| {
            if is_piped { fault } else { message!("fault-in-file", path = file, fault = fault) }
        };
        let unusable = |fault: game_file::ReadError| CliFailure::Input(placed(fault.describe()));
        let read = if is_piped { game_file::read_text(io::stdin()) } else { game_file::read_file(file) };
        let text = read.map_err(unusable)?;
        let mut checked = Ok(());
        let survey = game_file::survey(&text, |game| {
            if checked.is_ok() {
                checked = check(game);
            }
        });
        let survey = survey.map_err(unusable)?;
        for what in survey.remarks {
            remark(&placed(what));
        }
        checked?;
        Ok(Self { text, first: survey.first, count: survey.count })
    }

    pub(super) fn games(&self) -> impl Iterator<Item = Game> + Send {
        game_file::games(&self.text)
    }
}
