//! `hint`, `autoplay` and `train`.

use std::{
    io::{self, Write},
    path::Path,
    time::{Duration, Instant},
};

use serde_json::json;

use super::{
    batch,
    input::GameFile,
    output::{CliFailure, print_json, print_moves, separator, thousandths},
};
use crate::engine::{
    games::{self, GameKind, Hint, Move, Options, Seat},
    message,
    patience::coach::{FairPlayer, Prospect},
    play::Game,
    store::{self, game_file},
    tr, words,
};

/// Far more than any game takes. It bounds the command whatever the hints do.
const MOST_HINTS: usize = 5000;

pub(super) fn hint(out: &mut impl Write, file: &Path, json: bool) -> Result<(), CliFailure> {
    for game in GameFile::open(file)?.games() {
        let position = game.position();
        let view = position.view(position.seat_to_move().unwrap_or(Seat::FIRST));
        let hint = Hint::of(&view, &mut FairPlayer::default());
        let next = hint.next.map(|(next, _)| next.to_string());
        let reason = words::say(&hint.reason);
        let chance = hint.prospect.chance().map(thousandths);
        if json {
            print_json(out, &json!({"move": next, "reason": reason, "chance": chance}))?;
        } else {
            let chance = match hint.prospect {
                Prospect::Estimated(chance) if chance.is_slight() => " (under 1% to win)".to_owned(),
                Prospect::Estimated(chance) => format!(" ({}% to win)", chance.percent()),
                Prospect::Won => " (winnable)".to_owned(),
                Prospect::Lost => " (unwinnable)".to_owned(),
                Prospect::NotKnown => String::new(),
            };
            writeln!(out, "{}: {reason}{chance}", next.as_deref().unwrap_or("no move"))?;
        }
        out.flush()?;
    }
    Ok(())
}

struct Played {
    game: Game,
    moves: Vec<Move>,
    /// The chance stated with each move, if one was estimated.
    chances: Vec<Option<u8>>,
    is_won: bool,
    time: Duration,
}

fn follow_hints(game: Game) -> Played {
    let started = Instant::now();
    let mut position = game.position().clone();
    let mut player = FairPlayer::default();
    let (mut moves, mut chances) = (Vec::new(), Vec::new());
    while moves.len() < MOST_HINTS {
        let hint = Hint::of(&position.view(Seat::FIRST), &mut player);
        let Some((next, _)) = hint.next else { break };
        if position.play(next).is_err() {
            break;
        }
        moves.push(next);
        chances.push(if let Prospect::Estimated(chance) = hint.prospect { Some(chance.percent()) } else { None });
    }
    Played { game, moves, chances, is_won: position.outcome(Seat::FIRST).is_some(), time: started.elapsed() }
}

pub(super) fn autoplay(out: &mut impl Write, file: &Path, threads: usize, json: bool) -> Result<(), CliFailure> {
    let file = GameFile::open_for_solver(file)?;
    let (mut printed, mut won) = (0, 0);
    let take = |played: Played| {
        let moves: Vec<String> = played.moves.iter().map(ToString::to_string).collect();
        if json {
            let micros = played.time.as_micros() as u64;
            let object = json!({"won": played.is_won, "moves": moves, "micros": micros, "percents": played.chances});
            print_json(out, &object)?;
        } else {
            let word = if played.is_won { "won" } else { "not won" };
            write!(out, "{}# {word}\n{}", separator(printed), game_file::position_text(&played.game))?;
            print_moves(out, &moves)?;
        }
        printed += 1;
        won += usize::from(played.is_won);
        out.flush()
    };
    batch::in_parallel(file.games(), file.count, threads, follow_hints, take)?;
    if printed > 1 {
        writeln!(io::stderr(), "{won} of {printed} won ({:.1}%)", 100.0 * won as f64 / printed as f64).ok();
    }
    Ok(())
}

pub(super) fn train(kind: GameKind, option_sets: &[Options], games: usize, file: &Path) -> Result<(), CliFailure> {
    let report = |share: f32| {
        let percent = format!("{:.1}", 100.0 * share);
        writeln!(io::stderr(), "{}", tr!("percent", percent = percent)).ok();
    };
    let judge = games::train_judge(option_sets, games, report)
        .ok_or_else(|| CliFailure::Input(message!("cli-no-judge", game = kind.title)))?;
    store::write_whole(file, &judge)
        .map_err(|fault| CliFailure::Other(message!("notice-cannot-write", path = file, fault = fault)))
}
