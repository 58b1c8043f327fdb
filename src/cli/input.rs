//! What a command reads.

use std::{io, path::Path};

use super::output::Failure;
use crate::{
    message,
    play::Game,
    store::{Home, game_file},
};

pub(super) fn find_home() -> Result<Home, Failure> {
    Home::find().ok_or_else(|| Failure::Other(message!("cli-no-home")))
}

pub(super) fn read_games(file: &Path) -> Result<Vec<Game>, Failure> {
    if file == Path::new("-") {
        game_file::read_text(io::stdin())
            .and_then(|text| game_file::read(&text))
            .map_err(|fault| Failure::input(&fault))
    } else {
        let games = game_file::read_file(file).and_then(|text| game_file::read(&text));
        games.map_err(|fault| Failure::Input(message!("fault-in-file", path = file, fault = fault)))
    }
}
