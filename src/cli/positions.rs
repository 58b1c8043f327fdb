//! `deal` and `show`.

use std::{io::Write, path::Path};

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::{
    input::GameFile,
    output::{CliFailure, print_json, separator},
};
use crate::engine::{
    cards::{DealNumber, notation::Written},
    games::{DealChoice, GameKind, Move, Options, Outcome, Seat},
    message,
    play::{Game, GameState},
    store::game_file,
};

pub(super) fn deal(
    out: &mut impl Write,
    kind: GameKind,
    (first, last): (DealNumber, DealNumber),
    options: &Options,
    json: bool,
) -> Result<(), CliFailure> {
    let numbers = first.onward().take_while_inclusive(|&number| number < last);
    print(out, numbers.map(|number| Game::deal(kind, options.clone(), number, DealChoice::Numbered)), json)
}

pub(super) fn print(out: &mut impl Write, games: impl IntoIterator<Item = Game>, json: bool) -> Result<(), CliFailure> {
    for (index, game) in games.into_iter().enumerate() {
        if json {
            let position = game.position();
            print_json(out, &object(&game, game.own_seat(), game.number, position.written(), &position.legal_moves()))?;
        } else {
            write!(out, "{}{}", separator(index), game_file::position_text(&game))?;
        }
    }
    Ok(())
}

pub(super) fn print_views(out: &mut impl Write, file: &Path, seat: Seat, json: bool) -> Result<(), CliFailure> {
    let check_seat = |game: &Game| {
        let seats = game.seats().count();
        if seat.0 >= seats {
            return Err(CliFailure::Input(message!("cli-no-such-seat", seat = seat.number(), seats = seats)));
        }
        Ok(())
    };
    for (index, game) in GameFile::open_checked(file, check_seat)?.games().enumerate() {
        let state = GameState::new(game);
        let view = state.view(seat);
        if json {
            print_json(out, &object(state.game(), seat, None, view.table.written(), &view.table.legal_moves()))?;
        } else {
            write!(out, "{}{}", separator(index), game_file::view_text(state.game(), &view))?;
        }
    }
    Ok(())
}

fn object(game: &Game, seat: Seat, deal: Option<DealNumber>, written: Written, legal: &[Move]) -> Value {
    json!({
        "game": game.kind,
        "options": game.options.to_string(),
        "deal": deal,
        "piles": written.piles.into_iter().map(|(pile, cards)| (pile, cards.into())).collect::<Map<_, _>>(),
        "notes": written.notes.into_iter().map(|(key, value)| (key, value.into())).collect::<Map<_, _>>(),
        "legal": legal.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "won": game.position().outcome(seat) == Some(Outcome::Won),
        "score": game.position().score(seat),
    })
}
