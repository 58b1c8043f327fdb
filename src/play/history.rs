//! The moves of a game in steps, and a cursor.

use std::sync::Arc;

use super::Refusal;
use crate::engine::{
    cards::CardId,
    games::{Move, Position},
    patience::{self, PileKind},
};

/// The most moves that a game may hold, undone ones included.
pub const MOST_MOVES: usize = 100_000;

/// A position is kept for every so many moves, so that an undo late in a long game costs no more than an early one.
const KEPT_EVERY: usize = 32;

/// A step is the player's move with the automatic or computer moves that followed it. Step 0 holds
/// those that came before the player's first move, and cannot be undone. Undo replays from a kept position,
/// so there are no inverse moves to get wrong.
#[derive(Clone, Debug)]
pub struct History {
    moves: Vec<Move>,
    /// Where each step ends in `moves`.
    step_ends: Vec<usize>,
    cursor: usize,
    now: Moment,
    /// The start, and the moment after every `KEPT_EVERY` moves.
    kept: Vec<Arc<Moment>>,
    /// The first of `moves` that Show Me made.
    first_shown: Option<usize>,
}

#[derive(Clone, Debug)]
struct Moment {
    position: Position,
    /// Cards that the player has taken back from a foundation.
    kept_down: Vec<CardId>,
}

impl Moment {
    fn advance(&mut self, chosen: Move) -> Result<(), Refusal> {
        self.position.play(chosen)?;
        if let (Position::Patience(position), Move::Patience(patience::Move::Transfer(transfer))) =
            (&self.position, chosen)
            && transfer.from.kind == PileKind::Foundation
        {
            let card = position.board().end(transfer.to, 1)[0].id;
            if !self.kept_down.contains(&card) {
                self.kept_down.push(card);
            }
        }
        Ok(())
    }
}

impl History {
    pub fn new(start: Position) -> Self {
        let now = Moment { position: start, kept_down: Vec::new() };
        Self {
            moves: Vec::new(),
            step_ends: vec![0],
            cursor: 0,
            kept: vec![Arc::new(now.clone())],
            now,
            first_shown: None,
        }
    }

    pub fn start(&self) -> &Position {
        &self.kept[0].position
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// The position after the first so many moves.
    pub fn position_after(&self, count: usize) -> Position {
        self.moment_after(count).position
    }

    fn moment_after(&self, count: usize) -> Moment {
        let mut moment = Moment::clone(&self.kept[count / KEPT_EVERY]);
        for &played in &self.moves[count - count % KEPT_EVERY..count] {
            let outcome = moment.advance(played);
            debug_assert_eq!(outcome, Ok(()), "a move that was played once is legal again");
        }
        moment
    }

    /// How many moves came before the first of Show Me's, whether that is played or undone.
    pub fn first_shown(&self) -> Option<usize> {
        self.first_shown
    }

    /// Notes that Show Me made the move that followed so many others.
    pub fn note_shown(&mut self, count: usize) {
        if count < self.moves.len() {
            self.first_shown.get_or_insert(count);
        }
    }

    /// The first so many of the moves played, in their steps, with nothing to redo.
    pub fn cut_to(&self, moves: usize) -> Self {
        let mut cut = Self::new(self.start().clone());
        for (index, &played) in self.played()[..moves].iter().enumerate() {
            let begins_step = self.step_ends.binary_search(&index).is_ok();
            let outcome = if begins_step { cut.begin_step(played) } else { cut.extend_step(played) };
            debug_assert_eq!(outcome, Ok(()), "a move that was played once is legal again");
        }
        cut
    }

    /// The moves that lead to the present position.
    pub fn played(&self) -> &[Move] {
        &self.moves[..self.step_ends[self.cursor]]
    }

    pub fn undone(&self) -> &[Move] {
        &self.moves[self.step_ends[self.cursor]..]
    }

    /// Where each step ends among the moves played and undone.
    pub fn step_ends(&self) -> &[usize] {
        &self.step_ends
    }

    /// How many moves came before the player's first.
    pub fn opening_len(&self) -> usize {
        self.step_ends[0]
    }

    /// How many steps of the player's lead to the present position.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.step_ends.len()
    }

    pub fn kept_down(&self) -> &[CardId] {
        &self.now.kept_down
    }

    /// Starts a step with a move, and forgets what was undone.
    pub fn begin_step(&mut self, chosen: Move) -> Result<(), Refusal> {
        let end = self.played().len();
        self.extend_step(chosen)?;
        self.step_ends.insert(self.cursor, end);
        self.cursor += 1;
        Ok(())
    }

    /// Adds a move to the present step, and forgets what was undone.
    pub fn extend_step(&mut self, chosen: Move) -> Result<(), Refusal> {
        let end = self.played().len();
        if end >= MOST_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        self.now.advance(chosen)?;
        self.moves.truncate(end);
        self.moves.push(chosen);
        self.kept.truncate(end / KEPT_EVERY + 1);
        if self.moves.len().is_multiple_of(KEPT_EVERY) {
            self.kept.push(Arc::new(self.now.clone()));
        }
        self.first_shown = self.first_shown.filter(|&first| first < end);
        self.step_ends.truncate(self.cursor);
        self.step_ends.push(end + 1);
        Ok(())
    }

    /// Moves the cursor to the end of a step, or of the last step if there are fewer.
    pub fn go_to(&mut self, step: usize) {
        let step = step.min(self.step_ends.len() - 1);
        if step != self.cursor {
            self.now = self.moment_after(self.step_ends[step]);
            self.cursor = step;
        }
    }
}
