//! Reads the arguments, and hands them to their command.

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::Parser;

use super::{
    arguments::{Arguments, Command, WindowArguments},
    five_crowns,
    input::{find_home, read_games},
    output::{Failure, remark},
    positions, solve, statistics,
};
use crate::{
    games::{GameKind, Options, Seat},
    message,
    message::Describe,
    room::Replacement,
    store,
    ui::{self, Launch, Surroundings},
};

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let mut out = BufWriter::new(io::stdout());
    let outcome = dispatch(arguments, &mut out).and_then(|()| Ok(out.flush()?));
    let (fault, status) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all that it wanted.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => (message!("cli-cannot-write", fault = error), 1),
        Err(Failure::Other(fault)) => (fault, 1),
        Err(Failure::Input(fault)) => (fault, 2),
    };
    remark(&fault);
    ExitCode::from(status)
}

fn dispatch(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let json = arguments.json;
    match arguments.command {
        None if json => Err(Failure::Input(message!("cli-json-alone"))),
        None => open_window(&arguments.window),
        Some(_) if arguments.window != WindowArguments::default() => Err(Failure::Input(message!("cli-window-flags"))),
        Some(Command::Solve { file, seconds, threads }) => {
            solve::print(out, &read_games(&file)?, seconds, threads.into(), json)
        }
        Some(Command::Deal { game, numbers, options }) => {
            positions::deal(out, game, numbers, &with_settings(game.default_options(), &options)?, json)
        }
        Some(Command::Show { file, seat: None }) => positions::print(out, read_games(&file)?, json),
        Some(Command::Show { file, seat: Some(number) }) => {
            positions::print_views(out, read_games(&file)?, Seat(usize::from(number) - 1), json)
        }
        Some(Command::Score { hand_size, cards }) => five_crowns::score(out, hand_size, &cards, json),
        Some(Command::Match { levels, games, seed }) => {
            five_crowns::play_match(out, &levels, games as usize, seed, json)
        }
        Some(Command::Stats { game, csv }) => statistics::print(out, game, json, csv),
    }
}

fn open_window(arguments: &WindowArguments) -> Result<(), Failure> {
    let home = find_home()?;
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
    let launch = Launch { home, game: arguments.game, replacement, surroundings: Surroundings::Desktop };
    ui::open_window(launch).map_err(|fault| Failure::Other(fault.describe()))
}

/// Applies `-o` settings in order, so that a later one wins.
fn with_settings(mut options: Options, settings: &[String]) -> Result<Options, Failure> {
    for setting in settings {
        options = options.with(setting).map_err(|fault| Failure::input(&fault))?;
    }
    Ok(options)
}
