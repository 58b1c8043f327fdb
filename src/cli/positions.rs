//! `deal` and `show`.

use std::io::Write;

use serde_json::{Map, Value, json};

use super::{Failure, print_json};
use crate::{
    cards::DealNumber,
    options::Options,
    play::{DealChoice, GameKind, GameState, Outcome},
    store::game_file,
};

pub(crate) fn deal(
    out: &mut impl Write,
    kind: GameKind,
    (first, last): (DealNumber, DealNumber),
    options: &Options,
    json: bool,
) -> Result<(), Failure> {
    let numbers = std::iter::successors(Some(first), |&number| (number < last).then(|| number.next()));
    print(out, numbers.map(|number| GameState::deal(kind, options.clone(), number, DealChoice::Numbered)), json)
}

pub(crate) fn print(
    out: &mut impl Write,
    games: impl IntoIterator<Item = GameState>,
    json: bool,
) -> Result<(), Failure> {
    for (index, game) in games.into_iter().enumerate() {
        if json {
            print_json(out, &describe(&game))?;
        } else {
            write!(out, "{}{}", if index > 0 { "---\n" } else { "" }, game_file::position_text(&game))?;
        }
    }
    Ok(())
}

fn describe(game: &GameState) -> Value {
    let position = game.position();
    let written = position.written();
    json!({
        "game": game.kind,
        "options": game.options.to_string(),
        "deal": game.number,
        "piles": written.piles.into_iter().map(|(pile, cards)| (pile, cards.into())).collect::<Map<_, _>>(),
        "notes": written.notes.into_iter().map(|(key, value)| (key, value.into())).collect::<Map<_, _>>(),
        "legal": position.legal_moves().iter().map(ToString::to_string).collect::<Vec<_>>(),
        "won": position.outcome() == Some(Outcome::Won),
        "score": position.score(),
    })
}
