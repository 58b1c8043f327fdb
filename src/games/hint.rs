//! The fair hint of any game. It is made from one seat's view, and cannot name the real position.

use super::{
    Move, TableView,
    five_crowns::{self, Level, computer},
};
use crate::engine::{
    message,
    message::Message,
    patience::coach::{FairPlayer, Guess, Prospect},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// With its name. `None` where nothing leads anywhere.
    pub next: Option<(Move, Message)>,
    pub reason: Message,
    pub prospect: Prospect,
}

impl Hint {
    /// `player` may have given earlier hints in the same game, which saves time and changes nothing.
    pub fn of(view: &TableView, player: &mut FairPlayer) -> Self {
        let none = |reason| Self { next: None, reason, prospect: Prospect::NotKnown };
        match view {
            TableView::Patience(view) => {
                let guess = Guess::of(view);
                let hint = player.hint(&guess);
                Self {
                    next: hint.next.map(|next| (next.into(), guess.name(next))),
                    reason: hint.reason,
                    prospect: hint.prospect,
                }
            }
            TableView::FiveCrowns(view) if view.public.is_over() => none(message!("refusal-game-over")),
            TableView::FiveCrowns(view) => {
                let is_scored = view.public.seat_to_move().is_none();
                let next = if is_scored { five_crowns::Move::NextRound } else { computer::choose(Level::Hard, view) };
                Self { next: Some((next.into(), next.description())), ..none(computer::reason(view, next)) }
            }
        }
    }
}
