//! Any position of a game, without replaying all that led to it.

use crate::engine::{
    games::{GameKind, Move, Position, Seat, SeatName},
    message::Message,
    patience,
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
