//! The command line.

mod arguments;
mod batch;
mod five_crowns;
mod positions;
mod statistics;

use std::{
    io::{self, BufWriter, Write},
    path::Path,
    process::ExitCode,
};

use arguments::{Arguments, Command};
use clap::Parser;

use crate::{notation::ReadError, options::Options, play::GameState, store::game_file};

#[derive(Debug, thiserror::Error)]
enum Failure {
    /// Bad arguments or input.
    #[error("{0}")]
    Input(String),
    #[error("{0}")]
    Other(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let mut out = BufWriter::new(io::stdout());
    let outcome = dispatch(arguments, &mut out).and_then(|()| Ok(out.flush()?));
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wanted.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            writeln!(io::stderr(), "cardroom: {failure}").ok();
            ExitCode::from(if matches!(failure, Failure::Input(_)) { 2 } else { 1 })
        }
    }
}

fn dispatch(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let json = arguments.json;
    match arguments.command {
        None => Err(Failure::Input("name a command".into())),
        Some(Command::Deal { game, numbers, options }) => {
            positions::deal(out, game, numbers, &with_settings(game.default_options(), &options)?, json)
        }
        Some(Command::Show { file }) => positions::print(out, read_games(&file)?, json),
        Some(Command::Score { hand_size, cards }) => five_crowns::score(out, hand_size, &cards, json),
        Some(Command::Match { levels, games, seed }) => {
            five_crowns::play_match(out, &levels, games as usize, seed, json)
        }
        Some(Command::Stats { game, csv }) => statistics::print(out, game, json, csv),
    }
}

/// Applies `-o` settings in order, so that a later one wins.
fn with_settings(options: Options, settings: &[String]) -> Result<Options, Failure> {
    settings.iter().try_fold(options, |options, setting| options.with(setting)).map_err(Failure::Input)
}

fn read_games(file: &Path) -> Result<Vec<GameState>, Failure> {
    if file == Path::new("-") {
        let text = game_file::read_text(io::stdin()).map_err(|error| ReadError::File(error.to_string()));
        text.and_then(|text| game_file::read(&text)).map_err(|fault| Failure::Input(fault.to_string()))
    } else {
        game_file::open(file).map_err(|fault| Failure::Input(format!("{}: {fault}", file.display())))
    }
}

fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
