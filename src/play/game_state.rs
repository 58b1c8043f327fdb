use std::time::Duration;

use super::{Attempt, AttemptId, DealChoice, GameKind, History, Mark, Move, Outcome, Position};
use crate::{cards::DealNumber, five_crowns::Seat, options::Options, patience};

/// A game in progress: everything that a save holds, and all that the table is painted from.
#[derive(Clone, Debug)]
pub struct GameState {
    pub kind: GameKind,
    pub options: Options,
    /// For written-out piles it only seeds later shuffles, and may be absent.
    pub number: Option<DealNumber>,
    pub starts_written: bool,
    pub history: History,
    pub attempt: Attempt,
    /// The names given to the seats of Five Crowns; a blank one has its default.
    pub names: Vec<String>,
}

impl GameState {
    pub fn deal(kind: GameKind, options: Options, number: DealNumber, chosen: DealChoice) -> Self {
        Self {
            history: History::new(kind.deal(&options, number)),
            kind,
            options,
            number: Some(number),
            starts_written: false,
            attempt: Attempt { chosen, ..Attempt::default() },
            names: Vec::new(),
        }
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    /// Whether leaving it for another deal would count as a loss.
    pub fn is_at_stake(&self) -> bool {
        self.attempt.id.is_some() && !self.attempt.recorded && self.outcome().is_none()
    }

    pub fn is_in_progress(&self) -> bool {
        (self.attempt.id.is_some() || self.history.cursor() > 0) && self.outcome().is_none()
    }

    /// Plays the player's move, then the safe cards if `automatic`, then the finish if it is certain.
    #[must_use]
    pub fn play(&mut self, chosen: Move, automatic: bool) -> bool {
        if self.outcome().is_some() || !self.history.begin_step(chosen) {
            return false;
        }
        self.attempt.id.get_or_insert_with(|| AttemptId(rand::random()));
        if automatic {
            self.send_up_safe_cards();
        }
        let takes_down = chosen
            .patience()
            .and_then(patience::Move::transfer)
            .is_some_and(|transfer| transfer.from.kind == patience::PileKind::Foundation);
        if let Some(finish) = self.position().patience().filter(|_| !takes_down).and_then(patience::Position::finish) {
            finish.into_iter().all(|step| self.history.extend_step(step.into()));
        }
        true
    }

    pub fn next_safe_move(&self) -> Option<Move> {
        let transfer = self.position().patience()?.safe_transfer(self.history.kept_down())?;
        Some(patience::Move::from(transfer).into())
    }

    /// Adds the automatic moves to the present step.
    pub fn send_up_safe_cards(&mut self) {
        while self.next_safe_move().is_some_and(|safe| self.history.extend_step(safe)) {}
    }

    /// Moves through the history as Undo and Redo do, and says whether anything changed.
    pub fn go_to(&mut self, step: usize) -> bool {
        let before = self.history.cursor();
        self.history.go_to(step);
        if self.history.cursor() < before {
            self.attempt.marks.insert(Mark::Undo);
        }
        self.history.cursor() != before
    }

    /// The same cards again. An unfinished attempt goes on, marked as restarted; otherwise it is a new one.
    pub fn repeated(&self) -> Self {
        let mut attempt = self.attempt.clone();
        if self.is_at_stake() {
            attempt.marks.insert(Mark::Restarted);
        } else {
            // What the solver showed of this deal is still known.
            attempt.marks.retain(|&mark| {
                (mark == Mark::Written && self.starts_written) || (mark == Mark::Hint && attempt.id.is_none())
            });
            attempt = Attempt { chosen: attempt.chosen, marks: attempt.marks, ..Attempt::default() };
        }
        Self { history: History::new(self.history.start().clone()), attempt, ..self.clone() }
    }

    /// If this is an older save of the attempt in `present`, opening it is a way of undoing: the
    /// clock does not go back, and no mark is shed.
    pub fn continue_attempt_of(&mut self, present: &Self) {
        if self.attempt.id.is_some() && self.attempt.id == present.attempt.id {
            self.attempt.marks.extend(&present.attempt.marks);
            self.attempt.marks.extend((self.history.played() != present.history.played()).then_some(Mark::Undo));
            self.attempt.clock = self.attempt.clock.max(present.attempt.clock);
            self.attempt.recorded |= present.attempt.recorded;
        }
    }

    /// The score as the window and the statistics show it.
    pub fn score(&self) -> Option<i32> {
        let timed = self.position().patience().filter(|_| self.attempt.marks.contains(&Mark::Timed));
        timed
            .and_then(|position| position.rules().timed_score(position.board(), self.attempt.clock))
            .or(self.position().score())
    }

    /// In a patience, the moves since the deal settled; in Five Crowns, those of the people.
    pub fn move_count(&self) -> usize {
        match self.position() {
            Position::Patience(_) => self.history.played().len() - self.history.step_ends()[0],
            Position::FiveCrowns(_) => self.history.cursor(),
        }
    }

    /// The clock runs from the first move to the end.
    pub fn clock_runs(&self) -> bool {
        self.attempt.id.is_some() && self.outcome().is_none()
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        if self.clock_runs() {
            self.attempt.clock += elapsed;
        }
    }

    pub fn seat_name(&self, seat: Seat) -> String {
        let given = self.names.get(seat.0).map(|name| name.trim()).filter(|name| !name.is_empty());
        given
            .map(str::to_owned)
            .or_else(|| self.position().five_crowns().map(|position| position.setup().default_name(seat)))
            .unwrap_or_default()
    }
}
