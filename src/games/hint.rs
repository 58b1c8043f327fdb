//! The fair hint of any game. It is made from one seat's view, and cannot name the real position.

use super::{
    Move, TableView,
    five_crowns::{self, Level, computer},
};
use crate::engine::{
    message,
    message::Message,
    patience::{
        self,
        coach::{FairHint, FairPlayer, Guess, Prospect},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// With its name. `None` where nothing leads anywhere.
    pub next: Option<(Move, Message)>,
    /// The moves after it of which the reason speaks.
    pub then: Vec<patience::Move>,
    pub reason: Message,
    pub prospect: Prospect,
    /// It was asked for as the next best.
    pub is_second: bool,
}

impl Hint {
    /// `player` may have given earlier hints in the same game, which saves time and changes nothing.
    pub fn of(view: &TableView, player: &mut FairPlayer) -> Self {
        match view {
            TableView::Patience(view) => {
                let guess = Guess::of(view);
                Self::of_patience(&guess, player.hint(&guess))
            }
            TableView::FiveCrowns(view) if view.public.is_over() => Self::none(message!("refusal-game-over")),
            TableView::FiveCrowns(view) => {
                let is_scored = view.public.seat_to_move().is_none();
                let next = if is_scored { five_crowns::Move::NextRound } else { computer::choose(Level::Hard, view) };
                Self { next: Some((next.into(), next.description())), ..Self::none(computer::reason(view, next)) }
            }
        }
    }

    pub fn next_best(view: &TableView, player: &mut FairPlayer) -> Self {
        let guess = view.patience().map(Guess::of);
        let found = guess.and_then(|guess| Some(Self::of_patience(&guess, player.next_best(&guess)?)));
        Self { is_second: true, ..found.unwrap_or_else(|| Self::none(message!("why-no-other"))) }
    }

    fn of_patience(guess: &Guess, FairHint { explanation, prospect }: FairHint) -> Self {
        let mut moves = explanation.moves.into_iter();
        let next = moves.next().map(|next| (next.into(), guess.name(next)));
        Self { next, then: moves.collect(), reason: explanation.reason, prospect, is_second: false }
    }

    fn none(reason: Message) -> Self {
        Self { next: None, then: Vec::new(), reason, prospect: Prospect::NotKnown, is_second: false }
    }
}
