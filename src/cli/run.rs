//! Reads the arguments, and hands them to their command.

use std::{
    env,
    io::{self, BufWriter, IsTerminal, Write},
    process::ExitCode,
    slice,
};

use clap::Parser;

use super::{
    arguments::{Arguments, CliCommand, WindowArguments},
    coach, daily_list, five_crowns,
    input::{GameFile, find_home, with_settings},
    output::{CliFailure, printable, remark},
    positions, review, serve, solve, statistics, window,
};
use crate::engine::{
    games::{Options, Seat},
    message,
    ui::{self},
};

/// Exit statuses. Bad input has the one that clap gives to bad arguments.
const FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;

pub fn run() -> ExitCode {
    match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        // The program's own ways to start its helpers, which are no commands for people.
        [flag, sheet] if flag == ui::SHEET_HELPER => return ui::serve_sheet(sheet.as_ref()),
        [flag, text] if flag == ui::FAILURE_HELPER => return ui::serve_failure(&text.to_string_lossy()),
        [only] if let Some(handover) = window::opened_on_desktop(only) => {
            return status_of(window::hand_over(handover));
        }
        _ => {}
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
    status_of(dispatch(arguments, &mut out).and_then(|()| Ok(out.flush()?)))
}

fn status_of(outcome: Result<(), CliFailure>) -> ExitCode {
    outcome.map_or_else(|failure| report(failure, false), |()| ExitCode::SUCCESS)
}

fn report(failure: CliFailure, wants_box: bool) -> ExitCode {
    let (fault, status) = match failure {
        CliFailure::AtLaunch(failure) => return report(*failure, !io::stderr().is_terminal()),
        // The reader has all that it wanted.
        CliFailure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        CliFailure::Output(error) => (message!("cli-cannot-write", fault = error), FAILED),
        CliFailure::Other(fault) => (fault, FAILED),
        CliFailure::Input(fault) => (fault, BAD_INPUT),
    };
    remark(&fault);
    if wants_box {
        ui::show_failure(&fault);
    }
    ExitCode::from(status)
}

fn dispatch(arguments: Arguments, out: &mut impl Write) -> Result<(), CliFailure> {
    let json = arguments.json;
    match arguments.command {
        None if json => Err(CliFailure::Input(message!("cli-json-alone"))),
        None => window::open(&arguments.window),
        Some(_) if arguments.window != WindowArguments::default() => {
            Err(CliFailure::Input(message!("cli-window-flags")))
        }
        Some(CliCommand::Solve { file, seconds, threads }) => solve::print(out, &file, seconds, threads.into(), json),
        Some(CliCommand::Hint { file }) => coach::hint(out, &file, json),
        Some(CliCommand::Autoplay { file, threads }) => coach::autoplay(out, &file, threads.into(), json),
        Some(CliCommand::Review { file }) => review::review(out, &file, json),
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
        Some(CliCommand::DailyList { game, options, pars: true, .. }) => {
            daily_list::print_pars(out, game, &with_settings(game.default_options(), &options)?, json)
        }
        Some(CliCommand::DailyList { game, days, from, options, .. }) => {
            daily_list::print(out, &with_settings(game.default_options(), &options)?, from, days as usize, json)
        }
        Some(CliCommand::Serve(server)) => serve::serve(out, &server, json),
    }
}
