//! Any position of a game, without replaying all that led to it.

use std::collections::BTreeMap;

use crate::engine::{
    games::{GameKind, Move, Oversight, Position, Seat, SeatName},
    message::Message,
    patience::{
        self,
        coach::{Explanation, Guess},
    },
    play::{Game, Revision, View},
};

/// A copy of a game, so that looking changes nothing. Moment `n` is the position after `n` moves.
#[derive(Clone, Debug)]
pub struct Replay {
    game: Game,
    /// From which the table is seen.
    seat: Seat,
}

fn advance(position: &mut Position, played: Move) {
    let outcome = position.play(played);
    debug_assert_eq!(outcome, Ok(()), "a move that was played once is legal again");
}

impl Replay {
    pub fn new(game: Game) -> Self {
        Self::for_seat(game.own_seat(), game)
    }

    pub fn for_seat(seat: Seat, game: Game) -> Self {
        Self { game, seat }
    }

    pub(in crate::engine) fn game(&self) -> &Game {
        &self.game
    }

    pub fn kind(&self) -> GameKind {
        self.game.kind
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn moves(&self) -> &[Move] {
        self.game.history.played()
    }

    pub fn last_moment(&self) -> usize {
        self.moves().len()
    }

    pub(in crate::engine) fn position(&self, moment: usize) -> Position {
        self.game.history.position_after(moment)
    }

    pub(in crate::engine) fn patience(&self, moment: usize) -> Option<patience::Position> {
        self.position(moment).patience().cloned()
    }

    /// How many moves came before Show Me's first.
    pub fn own_moves(&self) -> usize {
        self.game.history.first_shown().unwrap_or(usize::MAX).min(self.last_moment())
    }

    pub fn own_move(&self, moment: usize) -> Option<patience::Move> {
        self.moves()[..self.own_moves()].get(moment)?.patience()
    }

    /// What the first move of a line is for, as the player could tell at that moment.
    pub fn explain(&self, moment: usize, line: &[patience::Move]) -> Option<Explanation> {
        Some(Guess::of(&self.patience(moment)?.view()).explain(line))
    }

    /// Those of the people, by their moments.
    pub fn oversights(&self) -> BTreeMap<usize, Oversight> {
        let mut position = self.game.history.start().clone();
        let mut oversights = BTreeMap::new();
        for (moment, &played) in self.moves().iter().enumerate() {
            if position.seat_to_move().is_some_and(|seat| position.is_person(seat))
                && let Some(oversight) = position.oversight(played)
            {
                oversights.insert(moment, oversight);
            }
            advance(&mut position, played);
        }
        oversights
    }

    /// A move that is legal at a moment, as the table would name it.
    pub fn name(&self, moment: usize, chosen: Move) -> Option<Message> {
        self.position(moment).name(chosen)
    }

    pub fn mover(&self, moment: usize) -> Option<SeatName> {
        let seat = self.position(moment).seat_to_move()?;
        self.game.seat_names().into_iter().nth(seat.0)
    }

    pub fn is_open(&self, moment: usize) -> bool {
        self.position(moment).patience().is_some_and(patience::Position::is_open)
    }

    /// Whether a move can be graded that was made with cards unseen.
    pub fn has_checked_chances(&self) -> bool {
        self.game.position().patience().is_none_or(|position| position.rules().traits().has_checked_chances)
    }

    /// As the status line counts moves: without those made for the player before their first.
    pub fn move_count(&self, moment: usize) -> usize {
        moment.saturating_sub(self.game.history.opening_len())
    }

    /// The moments that a shuffle led to. What was known before one says nothing of what follows.
    pub fn shuffles(&self) -> Vec<usize> {
        let mut position = self.game.history.start().clone();
        let mut shuffles = Vec::new();
        for (&played, moment) in self.moves().iter().zip(1..) {
            let round = position.rounds();
            advance(&mut position, played);
            if position.rounds() != round {
                shuffles.push(moment);
            }
        }
        shuffles
    }

    /// As the player saw it, but with the other seats' hands open.
    pub fn view(&self, moment: usize) -> View {
        let (position, seat) = (self.position(moment), self.seat);
        View {
            revision: Revision(moment as u64),
            seat,
            table: position.open_view(seat),
            names: self.game.seat_names(),
            outcome: position.outcome(seat),
            score: position.score(seat),
            move_count: self.move_count(moment),
            rounds: position.rounds(),
            clock: self.game.attempt.clock,
            can_undo: false,
            can_redo: false,
        }
    }
}
