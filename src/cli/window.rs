//! Opens the window, for someone who may have no terminal in which to read what went wrong.

use std::{
    env,
    ffi::OsString,
    path::{self, Path},
};

use super::{
    arguments::WindowArguments,
    input::{GameFile, find_home, with_settings},
    output::CliFailure,
};
use crate::engine::{
    games::GameKind,
    message::Describe,
    net::Invitation,
    room::{OpenedGame, Replacement},
    store::{self, Home, game_file},
    ui::{self, Handover, Launch, Surroundings, WindowError},
};

/// A desktop passes what was double-clicked as the only argument.
pub(super) fn opened_on_desktop(argument: &OsString) -> Option<Handover> {
    let path = Path::new(argument);
    if argument.to_string_lossy().to_lowercase().starts_with("cardroom:") {
        Some(Handover::Link(argument.to_string_lossy().into_owned()))
    } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(game_file::EXTENSION)) {
        path::absolute(path).ok().map(Handover::File)
    } else {
        None
    }
}

pub(super) fn open(arguments: &WindowArguments) -> Result<(), CliFailure> {
    if let Some(link) = &arguments.join {
        return hand_over(Handover::Link(link.clone()));
    }
    let home = find_home().map_err(CliFailure::at_launch)?;
    let replacement = if let Some(file) = &arguments.open {
        Some(Replacement::File(OpenedGame::new(GameFile::open(file).map_err(CliFailure::at_launch)?.first)))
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
    ui::open_window(Launch { game: arguments.game, replacement, ..launch(home) }).map_err(|fault| failure(&fault))
}

/// To the window that is running, or else to a new one.
pub(super) fn hand_over(handover: Handover) -> Result<(), CliFailure> {
    let home = find_home().map_err(CliFailure::at_launch)?;
    if handover.send(&home).is_ok() {
        return Ok(());
    }
    let fault = if let Handover::Link(link) = &handover { link.parse::<Invitation>().err() } else { None };
    match (ui::open_window(Launch { handover: Some(handover), ..launch(home) }), fault) {
        (Err(WindowError::NoDisplay), Some(fault)) => Err(CliFailure::input(&fault)),
        (opened, _) => opened.map_err(|fault| failure(&fault)),
    }
}

fn launch(home: Home) -> Launch {
    let program = env::current_exe().unwrap_or_else(|_| "cardroom".into());
    Launch { home, program, game: None, replacement: None, handover: None, surroundings: Surroundings::Desktop }
}

fn failure(fault: &WindowError) -> CliFailure {
    CliFailure::Other(fault.describe()).at_launch()
}
