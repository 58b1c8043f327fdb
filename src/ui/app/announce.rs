//! What a screen reader says of a move.

use super::table::seat_names;
use crate::{
    cards::Card,
    five_crowns::{self, Phase},
    play::{GameState, Move, Position},
    text,
    ui::crowns,
};

/// Says what a step did, and what it brought to light.
pub(crate) fn announce(game: &GameState, before: &Position, moves: &[Move]) -> String {
    let said = match (before, game.position(), moves.first()) {
        (Position::Patience(before), Position::Patience(after), Some(Move::Patience(first))) => {
            let (old, new) = (before.board(), after.board());
            let was_hidden = |card: &&Card| {
                old.piles().any(|pile| old.cards(pile)[..old.face_down(pile)].iter().any(|hidden| hidden.id == card.id))
            };
            let shown: Vec<String> = new
                .piles()
                .flat_map(|pile| &new.cards(pile)[new.face_down(pile)..])
                .filter(was_hidden)
                .map(|card| card.face.name())
                .collect();
            let mut parts = vec![before.describe(*first)];
            parts.extend((moves.len() > 1).then(|| format!("then {}", text::count(moves.len() - 1, "automatic move"))));
            parts.extend(
                (!shown.is_empty() && !after.is_won()).then(|| format!("turned up {}", text::list(shown, "and"))),
            );
            parts.extend(after.is_won().then(|| "you won".into()));
            parts.join(", ")
        }
        (Position::FiveCrowns(before), Position::FiveCrowns(after), Some(Move::FiveCrowns(first))) => {
            let (name, drawn) = (
                game.seat_name(before.turn()),
                after.place(before.turn()).hand.last().map(|card| card.face.name()).unwrap_or_default(),
            );
            let deed = match first {
                five_crowns::Move::Draw if before.player_to_move() != Some(five_crowns::Player::Person) => {
                    format!("{name} drew a card")
                }
                five_crowns::Move::Draw => format!("{name} drew {drawn}"),
                five_crowns::Move::Take => format!("{name} took {drawn}"),
                five_crowns::Move::Discard(face) => format!("{name} threw {}", face.name()),
                five_crowns::Move::GoOut(face) => {
                    format!("{name} went out with {}; everyone else has one last turn", face.name())
                }
                five_crowns::Move::NextRound => {
                    format!("round {}, {}s are wild", after.round() + 1, after.hand_size().wild_rank().name())
                }
            };
            match after.phase() {
                Phase::Scored if after.is_over() => {
                    format!("{deed}. {}", crowns::winners_sentence(after, &seat_names(game)))
                }
                Phase::Scored => format!("{deed}. The round is over"),
                _ => deed,
            }
        }
        _ => String::new(),
    };
    text::capitalised(&said)
}
