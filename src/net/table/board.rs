//! A referee that several people use at once. It knows who made each step, and when each pile last changed.

use std::collections::{BTreeSet, HashMap};

use crate::engine::{
    cards::Face,
    games::{Move, Position, Seat},
    net::{
        denial::Denial,
        protocol::{Change, ChangeKind},
    },
    play::{Advice, Answer, Assists, Event, Game, GameState, Intent, Mark, Outlook, Question, Refusal},
};

pub(super) struct SharedBoard {
    pub state: GameState,
    /// Unlike the referee's own, it goes on through restarts and new deals.
    pub revision: u64,
    /// The position that `changed_at` describes, and the revision before which nothing is known.
    piles: Piles,
    known_since: u64,
    changed_at: HashMap<usize, u64>,
    /// Of each step, undone ones included.
    authors: Vec<Seat>,
    /// Those for which a computer has moved.
    computers_seats: Vec<Seat>,
    pub undos: u32,
    /// That is help only if the game goes on.
    pub was_reviewed: bool,
    /// The revision that everyone has been told is a dead end, and the one whose outlook they wait for.
    dead_end_at: Option<u64>,
    asked_at: Option<u64>,
}

/// What has come of a job.
pub(super) enum JobNews {
    ComputersMove(Change),
    DeadEnd,
    Outlook(Outlook),
}

impl SharedBoard {
    pub(super) fn new(game: Game, assists: Assists, revision: u64) -> Self {
        let piles = piles_of(game.position());
        let mut state = GameState::new(game);
        state.assists = assists;
        Self {
            state,
            revision,
            piles,
            known_since: revision,
            changed_at: HashMap::new(),
            authors: Vec::new(),
            computers_seats: Vec::new(),
            undos: 0,
            was_reviewed: false,
            dead_end_at: None,
            asked_at: None,
        }
    }

    /// Back to the deal, in the same attempt.
    pub(super) fn restart(&mut self) {
        self.mark_if_reviewed();
        let mut game = self.state.game().clone();
        game.history = game.history.cut_to(game.history.opening_len());
        game.attempt.marks.insert(Mark::Restarted);
        *self = Self::new(game, self.state.assists, self.revision + 1);
    }

    fn mark_if_reviewed(&mut self) {
        if self.was_reviewed {
            self.state.mark(Mark::Hint);
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.state.game().outcome().is_some()
    }

    pub(super) fn is_dead_end(&self) -> bool {
        self.dead_end_at == Some(self.revision)
    }

    pub(super) fn note_dead_end(&mut self) {
        self.dead_end_at = Some(self.revision);
    }

    pub(super) fn ask_outlook(&mut self) -> Result<(), Refusal> {
        self.state.submit(Seat::FIRST, self.state.revision(), Intent::Ask(Question::Outlook))?;
        self.asked_at = Some(self.revision);
        Ok(())
    }

    /// The moves that stand, step by step.
    pub(super) fn steps(&self) -> Vec<Vec<String>> {
        let history = &self.state.game().history;
        let (mut steps, mut start) = (Vec::new(), 0);
        for &end in &history.step_ends()[..=history.cursor()] {
            steps.push(history.played()[start..end].iter().map(ToString::to_string).collect());
            start = end;
        }
        steps
    }

    pub(super) fn position(&self) -> &Position {
        self.state.game().position()
    }

    /// The referee's seat for someone at the table: everyone at a patience plays its one seat.
    pub(super) fn seat_of(&self, seat: Seat) -> Seat {
        if self.position().seat_count() == 1 { Seat::FIRST } else { seat }
    }

    pub(super) fn marks_of(&self, seat: Seat) -> BTreeSet<Mark> {
        let mut marks = self.state.game().marks();
        if self.computers_seats.contains(&seat) {
            marks.insert(Mark::StandIn);
        }
        marks
    }

    pub(super) fn moves_by(&self, seat: Seat) -> usize {
        self.authors[..self.state.game().history.cursor()].iter().filter(|&&author| author == seat).count()
    }

    /// From 0 at the deal to 100, which only a win reaches.
    pub(super) fn progress(&self) -> u8 {
        let work_left = |position: &Position| {
            position.patience().map_or(0, |position| position.rules().work_left(position.board()))
        };
        let (at_first, now) = (work_left(self.state.game().history.start()), work_left(self.position()));
        if self.is_over() { 100 } else { (100 * (at_first - now) / at_first.max(1)).clamp(0, 99) as u8 }
    }

    pub(super) fn submit(&mut self, by: Seat, seen: u64, intent: Intent) -> Result<Change, Denial> {
        let still_applies =
            seen == self.revision || matches!(intent, Intent::Play(chosen) if self.is_untouched_since(seen, chosen));
        if !still_applies {
            return Err(Denial::Overtaken);
        }
        let count = self.state.game().history.played().len();
        self.state.submit(self.seat_of(by), self.state.revision(), intent)?;
        let change = match intent {
            Intent::Undo => Change { by, did: ChangeKind::Undo, moves: Vec::new() },
            Intent::Redo => Change { by, did: ChangeKind::Redo, moves: Vec::new() },
            _ => self.moves_since(count, by),
        };
        self.note(&change, false);
        Ok(change)
    }

    /// `None` if there is nothing to tell.
    pub(super) fn deliver(&mut self, answer: Answer) -> Option<JobNews> {
        let count = self.state.game().history.played().len();
        if let Some(&Event::Moved { seat, .. }) = self.state.deliver(answer).first() {
            let change = self.moves_since(count, seat);
            self.note(&change, true);
            Some(JobNews::ComputersMove(change))
        } else if self.state.is_dead_end() && !self.is_dead_end() {
            Some(JobNews::DeadEnd)
        } else if self.asked_at == Some(self.revision) && self.state.advice() != Some(&Advice::Thinking) {
            self.asked_at = None;
            Some(JobNews::Outlook(self.state.outlook().unwrap_or(Outlook::NotKnown)))
        } else {
            None
        }
    }

    pub(super) fn replay(&mut self, change: &Change, joins_step: bool) -> Result<(), Refusal> {
        let moves: Option<Vec<Move>> = change.moves.iter().map(|word| self.position().read_move(word)).collect();
        match change.did {
            ChangeKind::Move if change.moves.is_empty() => return Err(Refusal::NotInThisGame),
            ChangeKind::Move => self.state.replay(&moves.ok_or(Refusal::NotInThisGame)?, !joins_step)?,
            ChangeKind::Undo => {
                self.state.submit(Seat::FIRST, self.state.revision(), Intent::Undo)?;
            }
            ChangeKind::Redo => {
                self.state.submit(Seat::FIRST, self.state.revision(), Intent::Redo)?;
            }
        }
        self.count(change, joins_step);
        Ok(())
    }

    /// After changes that were replayed, no move from an older revision is taken.
    pub(super) fn forget_changes(&mut self) {
        self.piles = piles_of(self.position());
        self.known_since = self.revision;
        self.changed_at.clear();
    }

    fn moves_since(&self, count: usize, by: Seat) -> Change {
        Change {
            by,
            did: ChangeKind::Move,
            moves: self.state.game().history.played()[count..].iter().map(ToString::to_string).collect(),
        }
    }

    fn count(&mut self, change: &Change, joins_step: bool) {
        if change.did == ChangeKind::Move && !joins_step {
            self.authors.truncate(self.state.game().history.cursor() - 1);
            self.authors.push(change.by);
        }
        if joins_step && !self.computers_seats.contains(&change.by) {
            self.computers_seats.push(change.by);
        }
        if change.did == ChangeKind::Undo {
            self.undos += 1;
        }
        self.mark_if_reviewed();
        self.revision += 1;
    }

    fn note(&mut self, change: &Change, joins_step: bool) {
        self.count(change, joins_step);
        let now = piles_of(self.position());
        for pile in differing(&self.piles, &now) {
            self.changed_at.insert(pile, self.revision);
        }
        self.piles = now;
    }

    fn is_untouched_since(&self, seen: u64, chosen: Move) -> bool {
        let mut after = self.position().clone();
        if !(self.known_since..=self.revision).contains(&seen) || after.play(chosen).is_err() {
            return false;
        }
        differing(&self.piles, &piles_of(&after))
            .all(|pile| self.changed_at.get(&pile).is_none_or(|&changed| changed <= seen))
    }
}

type Piles = Vec<Vec<Option<Face>>>;

fn piles_of(position: &Position) -> Piles {
    position.view(Seat::FIRST).faces()
}

fn differing(before: &Piles, after: &Piles) -> impl Iterator<Item = usize> {
    (0..before.len()).filter(|&pile| before.get(pile) != after.get(pile))
}
