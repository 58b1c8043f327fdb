//! Everything that a save holds.

use std::{collections::BTreeSet, time::Duration};

use jiff::civil::Date;

use super::{Attempt, AttemptId, HandOrder, History, Mark, Refusal, Slot, names};
use crate::engine::{
    cards::{DealNumber, Seed},
    games::{Daily, DealChoice, GameKind, Move, Options, Outcome, Position, Seat, SeatName},
    patience::{self, PileKind},
};

#[derive(Clone, Debug)]
pub struct Game {
    pub kind: GameKind,
    pub options: Options,
    /// For written-out piles it only seeds later shuffles, and may be absent. A secret deal has none.
    pub number: Option<DealNumber>,
    pub starts_written: bool,
    pub history: History,
    pub attempt: Attempt,
    /// The names given to the seats; a blank one has its default.
    pub names: Vec<String>,
    /// How each seat holds its cards, as far as that has been chosen.
    pub hand_orders: Vec<HandOrder>,
}

/// How one of several seats did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct SeatResult {
    pub total: i32,
    pub times_out: u32,
}

impl Game {
    pub fn deal(kind: GameKind, options: Options, seed: impl Into<Seed>, chosen: DealChoice) -> Self {
        let seed = seed.into();
        let number = match seed {
            Seed::Numbered(number) => Some(number),
            Seed::Secret(_) => None,
        };
        Self {
            history: History::new(options.deal(seed)),
            kind,
            options,
            number,
            starts_written: false,
            attempt: Attempt { chosen, ..Attempt::default() },
            names: Vec::new(),
            hand_orders: Vec::new(),
        }
    }

    pub fn daily(daily: Daily, day: Date) -> Self {
        let mut game = Self::deal(daily.kind, daily.options(), daily.deal(day), DealChoice::Daily);
        game.attempt.day = Some(day);
        game
    }

    pub fn slot(&self) -> Slot {
        if let Some(day) = self.attempt.day
            && let Some(daily) = Daily::with_options(self.kind, &self.options)
        {
            Slot::Daily(daily, day)
        } else {
            Slot::Game(self.kind)
        }
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// The number that deals these cards, unless they were written out.
    pub fn deal_number(&self) -> Option<DealNumber> {
        if self.starts_written { None } else { self.number }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.position().seat_count()).map(Seat)
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.position().is_person(seat))
    }

    /// The seat whose result is recorded: the first person's, or once the game is over that of the person who did best.
    pub fn own_seat(&self) -> Seat {
        let standing =
            |&seat: &Seat| self.position().outcome(seat).map(|outcome| (outcome, self.position().score(seat)));
        self.people().min_by_key(standing).unwrap_or(Seat::FIRST)
    }

    pub fn allows_undo(&self) -> bool {
        !self.attempt.is_strict && self.position().allows_undo()
    }

    /// Whether the line on the table holds any of Show Me's moves.
    pub fn is_shown(&self) -> bool {
        self.history.first_shown().is_some_and(|first| first < self.history.played().len())
    }

    /// Whether the player's own moves have won it.
    pub fn is_won(&self) -> bool {
        self.outcome() == Some(Outcome::Won) && !self.is_shown()
    }

    /// The attempt's marks, with that of the line on the table.
    pub fn marks(&self) -> BTreeSet<Mark> {
        let mut marks = self.attempt.marks.clone();
        if self.is_shown() {
            marks.insert(Mark::Shown);
        }
        marks
    }

    /// The score at which Show Me took over, while its moves stand.
    pub fn score_before_shown(&self) -> Option<i32> {
        if self.is_shown() { self.attempt.score_before_shown } else { None }
    }

    /// People are competing at one screen, so the deal number and the game's file would give their hands away.
    pub fn is_secret(&self) -> bool {
        self.people().count() > 1 && self.outcome().is_none() && !self.attempt.recorded
    }

    /// Empty for a game with one seat.
    pub fn seat_results(&self) -> Vec<SeatResult> {
        if self.seats().count() == 1 {
            return Vec::new();
        }
        let result = |(seat, times_out)| SeatResult { total: self.score(seat).unwrap_or(0), times_out };
        self.seats().zip(self.times_out()).map(result).collect()
    }

    /// How often each seat has gone out.
    fn times_out(&self) -> Vec<u32> {
        let mut position = self.history.start().clone();
        let mut times = vec![0; self.seats().count()];
        for &played in self.history.played() {
            if played.goes_out()
                && let Some(seat) = position.seat_to_move()
            {
                times[seat.0] += 1;
            }
            if position.play(played).is_err() {
                break;
            }
        }
        times
    }

    pub fn seat_names(&self) -> Vec<SeatName> {
        let mut given = Vec::new();
        let mut all = Vec::new();
        for seat in self.seats() {
            let name = names::visible(self.names.get(seat.0).map_or("", String::as_str));
            if name.is_empty() {
                all.push(SeatName::default_of(seat, self.options.players()));
            } else {
                let name = names::distinct(&name, &given);
                given.push(name.clone());
                all.push(SeatName::Given(name));
            }
        }
        all
    }

    /// Whether it is a patience in which the player can tell what every card is.
    pub fn is_open(&self) -> bool {
        self.position().patience().is_some_and(patience::Position::is_open)
    }

    /// How many steps of the player's lead to the present position.
    pub fn steps(&self) -> usize {
        self.history.cursor()
    }

    /// The last step that ends within the first so many moves.
    pub fn step_within(&self, moves: usize) -> usize {
        self.history.step_ends().partition_point(|&end| end <= moves).saturating_sub(1)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome(self.own_seat())
    }

    /// Whether it is under way, and has yet to leave its result.
    pub fn is_at_stake(&self) -> bool {
        self.clock_runs() && !self.attempt.recorded
    }

    pub fn is_in_progress(&self) -> bool {
        (self.attempt.id.is_some() || self.history.cursor() > 0) && self.outcome().is_none()
    }

    /// The clock runs from the first move to the end.
    pub fn clock_runs(&self) -> bool {
        self.attempt.id.is_some() && self.outcome().is_none()
    }

    /// Plays a person's move, then the safe cards if `automatic`, then the finish if it is certain.
    pub fn play(&mut self, chosen: Move, automatic: bool) -> Result<(), Refusal> {
        self.play_without_finish(chosen, automatic)?;
        let transfer = chosen.patience().and_then(patience::Move::transfer);
        let takes_card_down = transfer.is_some_and(|transfer| transfer.from.kind == PileKind::Foundation);
        if !takes_card_down {
            self.finish();
        }
        Ok(())
    }

    pub(super) fn play_without_finish(&mut self, chosen: Move, automatic: bool) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameIsOver);
        }
        self.history.begin_step(chosen)?;
        self.attempt.id.get_or_insert_with(|| AttemptId(rand::random()));
        if self.attempt.was_reviewed {
            self.attempt.marks.insert(Mark::Hint);
        }
        if automatic {
            self.send_up_safe_cards();
        }
        Ok(())
    }

    fn finish(&mut self) {
        let Some(line) = self.position().patience().and_then(patience::Position::finish) else { return };
        for step in line {
            if self.history.extend_step(step.into()).is_err() {
                break;
            }
        }
    }

    pub fn next_safe_move(&self) -> Option<Move> {
        let transfer = self.position().patience()?.safe_transfer(self.history.kept_down())?;
        Some(patience::Move::from(transfer).into())
    }

    /// Adds the automatic moves to the present step.
    pub fn send_up_safe_cards(&mut self) {
        while let Some(safe) = self.next_safe_move() {
            if self.history.extend_step(safe).is_err() {
                break;
            }
        }
    }

    /// Moves through the history as Undo and Redo do.
    pub fn go_to(&mut self, step: usize) {
        if step < self.history.cursor() {
            self.attempt.marks.insert(Mark::Undo);
        }
        self.history.go_to(step);
    }

    /// The same cards again. An unfinished attempt goes on, marked as restarted; otherwise it is a new one.
    pub fn repeated(&self) -> Self {
        let attempt = if self.is_at_stake() {
            let mut attempt = self.attempt.clone();
            attempt.marks.insert(Mark::Restarted);
            attempt
        } else {
            // What the solver showed of an untouched deal is still known.
            let stays = |&mark: &Mark| {
                (mark == Mark::Written && self.starts_written) || (mark == Mark::Hint && self.attempt.id.is_none())
            };
            let marks = self.attempt.marks.iter().copied().filter(stays).collect();
            Attempt {
                chosen: self.attempt.chosen,
                day: self.attempt.day,
                is_strict: self.attempt.is_strict,
                marks,
                ..Attempt::default()
            }
        };
        Self { history: History::new(self.history.start().clone()), attempt, ..self.clone() }
    }

    /// The game as it stood after so many moves, as a new attempt that stays out of the totals.
    pub fn practice_from(&self, moves: usize) -> Self {
        let attempt = Attempt { marks: [Mark::Written].into(), ..Attempt::default() };
        Self { history: self.history.cut_to(moves), attempt, ..self.clone() }
    }

    pub fn is_same_attempt_as(&self, other: &Self) -> bool {
        self.attempt.id.is_some() && self.attempt.id == other.attempt.id
    }

    /// If this is an older save of the attempt in `present`, opening it is a way of undoing: the
    /// clock does not go back, and no mark is shed.
    pub fn continue_attempt_of(&mut self, present: &Self) {
        if !self.is_same_attempt_as(present) {
            return;
        }
        self.attempt.marks.extend(&present.attempt.marks);
        if self.history.played() != present.history.played() {
            self.attempt.marks.insert(Mark::Undo);
        }
        self.attempt.clock = self.attempt.clock.max(present.attempt.clock);
        self.attempt.recorded |= present.attempt.recorded;
        self.attempt.was_reviewed |= present.attempt.was_reviewed;
    }

    /// The score as the window and the statistics show it.
    pub fn score(&self, seat: Seat) -> Option<i32> {
        if self.attempt.marks.contains(&Mark::Timed)
            && let Some(score) = self.timed_score(self.attempt.clock)
        {
            return Some(score);
        }
        self.position().score(seat)
    }

    pub(super) fn timed_score(&self, time: Duration) -> Option<i32> {
        self.position().patience()?.timed_score(time)
    }

    /// The moves that people made, or that were made for them after their first. The computers' are left out.
    pub fn move_count(&self) -> usize {
        if self.people().count() == self.position().seat_count() {
            self.history.played().len() - self.history.opening_len()
        } else {
            self.history.cursor()
        }
    }
}
