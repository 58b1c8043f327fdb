use super::{Move, Position};
use crate::{cards::CardId, patience::PileKind};

/// The most moves that a game may hold, undone ones included.
pub(crate) const MOST_MOVES: usize = 100_000;

/// The moves of a game in steps, and a cursor.
///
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

    /// Starts a step with a legal move, and forgets what was undone.
    #[must_use]
    pub fn begin_step(&mut self, chosen: Move) -> bool {
        let end = self.played().len();
        let played = self.extend_step(chosen);
        if played {
            self.step_ends.insert(self.cursor, end);
            self.cursor += 1;
        }
        played
    }

    /// Adds a legal move to the present step, and forgets what was undone.
    #[must_use]
    pub fn extend_step(&mut self, chosen: Move) -> bool {
        let end = self.played().len();
        if end >= MOST_MOVES || !self.advance(chosen) {
            return false;
        }
        self.moves.truncate(end);
        self.moves.push(chosen);
        self.step_ends.truncate(self.cursor);
        self.step_ends.push(end + 1);
        true
    }

    /// Moves the cursor to the end of a step, or of the last step if there are fewer.
    pub fn go_to(&mut self, step: usize) {
        let step = step.min(self.step_ends.len() - 1);
        let mut replayed = self.played().len();
        if step < self.cursor {
            (self.position, replayed) = (self.start.clone(), 0);
            self.kept_down.clear();
        }
        for index in replayed..self.step_ends[step] {
            self.advance(self.moves[index]);
        }
        self.cursor = step;
    }

    fn advance(&mut self, chosen: Move) -> bool {
        let played = self.position.play(chosen);
        if let (true, Some(position), Some(transfer)) =
            (played, self.position.patience(), chosen.patience().and_then(crate::patience::Move::transfer))
            && transfer.from.kind == PileKind::Foundation
        {
            let card = position.board().end(transfer.to, 1)[0].id;
            if !self.kept_down.contains(&card) {
                self.kept_down.push(card);
            }
        }
        played
    }
}
