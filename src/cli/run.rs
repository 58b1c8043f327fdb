//! Reads the arguments, and hands them to their command.

use std::{
    env,
    io::{self, BufWriter, Write},
    process::ExitCode,
    slice,
};

use clap::Parser;

use super::{
    arguments::{Arguments, CliCommand, WindowArguments},
    coach, daily_list, five_crowns,
    input::{GameFile, find_home},
    output::{CliFailure, printable, remark},
    positions, serve, solve, statistics,
};
use crate::engine::{
    games::{GameKind, Options, Seat},
    message,
    message::Describe,
    room::{OpenedGame, Replacement},
    store,
    ui::{self, Launch, Surroundings},
};

/// Exit statuses. Bad input has the one that clap gives to bad arguments.
const FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;

pub fn run() -> ExitCode {
    // The window's own way to start its helper, which is no command for people.
    if let [flag, sheet] = &env::args_os().skip(1).collect::<Vec<_>>()[..]
        && flag == ui::SHEET_HELPER
    {
        return ui::serve_sheet(sheet.as_ref());
    }
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            // The complaint quotes the argument, which may be any file's name.
            for line in error.to_string().lines() {
                writeln!(io::stderr(), "{}", printable(line)).ok();
            }
            return ExitCode::from(BAD_INPUT);
        }
        Err(help) => help.exit(),
    };
    let mut out = BufWriter::new(io::stdout());
    let outcome = dispatch(arguments, &mut out).and_then(|()| Ok(out.flush()?));
    let (fault, status) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all that it wanted.
        Err(CliFailure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(CliFailure::Output(error)) => (message!("cli-cannot-write", fault = error), FAILED),
        Err(CliFailure::Other(fault)) => (fault, FAILED),
        Err(CliFailure::Input(fault)) => (fault, BAD_INPUT),
    };
    remark(&fault);
    ExitCode::from(status)
}

fn dispatch(arguments: Arguments, out: &mut impl Write) -> Result<(), CliFailure> {
    let json = arguments.json;
    match arguments.command {
        None if json => Err(CliFailure::Input(message!("cli-json-alone"))),
        None => open_window(&arguments.window),
        Some(_) if arguments.window != WindowArguments::default() => {
            Err(CliFailure::Input(message!("cli-window-flags")))
        }
        Some(CliCommand::Solve { file, seconds, threads }) => solve::print(out, &file, seconds, threads.into(), json),
        Some(CliCommand::Hint { file }) => coach::hint(out, &file, json),
        Some(CliCommand::Autoplay { file, threads }) => coach::autoplay(out, &file, threads.into(), json),
        Some(CliCommand::Review { file }) => coach::review(out, &file, json),
        Some(CliCommand::Train { game, file, games, option_sets }) => {
            let sets: Result<Vec<Options>, CliFailure> =
                option_sets.iter().map(|set| with_settings(game.default_options(), slice::from_ref(set))).collect();
            coach::train(game, &sets?, games as usize, &file)
        }
        Some(CliCommand::Deal { game, numbers, options }) => {
            positions::deal(out, game, numbers, &with_settings(game.default_options(), &options)?, json)
        }
        Some(CliCommand::Show { file, seat: None }) => positions::print(out, GameFile::open(&file)?.games(), json),
        Some(CliCommand::Show { file, seat: Some(number) }) => {
            positions::print_views(out, &file, Seat(usize::from(number) - 1), json)
        }
        Some(CliCommand::Score { hand_size, cards }) => five_crowns::score(out, hand_size, &cards, json),
        Some(CliCommand::Match { levels, games, seed }) => {
            five_crowns::play_match(out, &levels, games as usize, seed, json)
        }
        Some(CliCommand::Stats { game, csv, together }) => {
            let home = if together { find_home()?.together() } else { find_home()? };
            statistics::print(out, &home, game, json, csv)
        }
        Some(CliCommand::DailyList { game, days, from, options }) => {
            daily_list::print(out, &with_settings(game.default_options(), &options)?, from, days as usize, json)
        }
        Some(CliCommand::Serve(server)) => serve::serve(out, &server, json),
    }
}

fn open_window(arguments: &WindowArguments) -> Result<(), CliFailure> {
    let home = find_home()?;
    let replacement = if let Some(file) = &arguments.open {
        Some(Replacement::File(OpenedGame::new(GameFile::open(file)?.first)))
    } else if arguments.deal.is_some() || !arguments.options.is_empty() {
        let (settings, _) = store::read_settings(&home);
        let kind = arguments.game.or(store::read_passing_state(&home).last_game).unwrap_or(GameKind::FIRST);
        let options = with_settings(settings.options(kind), &arguments.options)?;
        Some(match arguments.deal {
            Some(number) => Replacement::Numbered(kind, options, number),
            None => Replacement::NewWith(kind, options),
        })
    } else {
        None
    };
    let program = env::current_exe().unwrap_or_else(|_| "cardroom".into());
    let invitation =
        arguments.join.as_deref().map(str::parse).transpose().map_err(|fault| CliFailure::input(&fault))?;
    let launch =
        Launch { home, invitation, program, game: arguments.game, replacement, surroundings: Surroundings::Desktop };
    ui::open_window(launch).map_err(|fault| CliFailure::Other(fault.describe()))
}

/// Applies `-o` settings in order, so that a later one wins.
fn with_settings(mut options: Options, settings: &[String]) -> Result<Options, CliFailure> {
    for setting in settings {
        options = options.with(setting).map_err(|fault| CliFailure::input(&fault))?;
    }
    Ok(options)
}
