//! The command line.

mod arguments;
mod batch;
mod five_crowns;
mod positions;
mod solve;
mod statistics;

use std::{
    io::{self, BufWriter, Write},
    path::Path,
    process::ExitCode,
};

pub use arguments::Arguments;
use arguments::{Command, WindowArguments};
use clap::Parser;

use crate::{
    options::Options,
    play::{GameKind, GameState},
    room::Replacement,
    store::{self, Home, game_file},
    ui::{self, Launch},
};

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
        None if json => Err(Failure::Input("--json goes with a command; see “cardroom --help”".into())),
        None => open_window(&arguments.window),
        Some(_) if arguments.window != WindowArguments::default() => Err(Failure::Input(
            "--game, --deal, --open and a leading -o open the window, and go with no command".into(),
        )),
        Some(Command::Solve { file, seconds, threads }) => {
            solve::print(out, &read_games(&file)?, seconds, threads.into(), json)
        }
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

fn open_window(arguments: &WindowArguments) -> Result<(), Failure> {
    let home = Home::find().map_err(Failure::Other)?;
    let replacement = if let Some(file) = &arguments.open {
        read_games(file)?.into_iter().next().map(|game| Replacement::File(Box::new(game)))
    } else if arguments.deal.is_some() || !arguments.options.is_empty() {
        let (settings, _) = store::read_settings(&home);
        let kind = arguments.game.or(settings.last_game).unwrap_or(GameKind::FIRST);
        let options = with_settings(settings.options(kind), &arguments.options)?;
        Some(match arguments.deal {
            Some(number) => Replacement::Numbered(kind, options, number),
            None => Replacement::NewWith(kind, options),
        })
    } else {
        None
    };
    ui::open_window(Launch { home, game: arguments.game, replacement, on_desktop: true }).map_err(Failure::Other)
}

/// Applies `-o` settings in order, so that a later one wins.
fn with_settings(options: Options, settings: &[String]) -> Result<Options, Failure> {
    settings.iter().try_fold(options, |options, setting| options.with(setting)).map_err(Failure::Input)
}

fn read_games(file: &Path) -> Result<Vec<GameState>, Failure> {
    if file == Path::new("-") {
        game_file::read_from(io::stdin()).map_err(|fault| Failure::Input(fault.to_string()))
    } else {
        game_file::open(file).map_err(|fault| Failure::Input(format!("{}: {fault}", file.display())))
    }
}

fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
