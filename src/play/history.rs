//! The moves of a game in steps, and a cursor.

use super::Refusal;
use crate::{
    cards::CardId,
    games::{Move, Position},
    patience::{self, PileKind},
};

/// The most moves that a game may hold, undone ones included.
pub const MOST_MOVES: usize = 100_000;

/// A step is the player's move with the automatic or computer moves that followed it. Step 0 holds
/// those that came before the player's first move, and cannot be undone. Undo replays from the start,
/// so there are no inverse moves to get wrong.
#[derive(Clone, Debug)]
pub struct History {
    start: Position,
    moves: Vec<Move>,
    /// Where each step ends in `moves`.
    step_ends: Vec<usize>,
    cursor: usize,
    position: Position,
    /// Cards that the player has taken back from a foundation.
    kept_down: Vec<CardId>,
}

impl History {
    pub fn new(start: Position) -> Self {
        Self { position: start.clone(), start, moves: Vec::new(), step_ends: vec![0], cursor: 0, kept_down: Vec::new() }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The first so many of the moves played, in their steps, with nothing to redo.
    pub fn cut_to(&self, moves: usize) -> Self {
        let mut cut = Self::new(self.start.clone());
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
        &self.kept_down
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
        self.advance(chosen)?;
        self.moves.truncate(end);
        self.moves.push(chosen);
        self.step_ends.truncate(self.cursor);
        self.step_ends.push(end + 1);
        Ok(())
    }

    /// Moves the cursor to the end of a step, or of the last step if there are fewer.
    pub fn go_to(&mut self, step: usize) {
        let step = step.min(self.step_ends.len() - 1);
        let mut replayed = self.played().len();
        if step < self.cursor {
            self.position = self.start.clone();
            self.kept_down.clear();
            replayed = 0;
        }
        for index in replayed..self.step_ends[step] {
            let outcome = self.advance(self.moves[index]);
            debug_assert_eq!(outcome, Ok(()), "a move that was played once is legal again");
        }
        self.cursor = step;
    }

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
