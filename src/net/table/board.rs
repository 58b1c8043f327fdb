//! A referee that several people use at once. It knows who made each step, and when each pile last changed.

use std::collections::{BTreeSet, HashMap};

use crate::engine::{
    cards::Face,
    games::{Move, Position, Seat},
    net::{
        denial::Denial,
        protocol::{Change, ChangeKind},
    },
    play::{Answer, Assists, Event, Game, GameState, Intent, Mark, Refusal},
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
        }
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
        if self.state.game().outcome().is_some() {
            100
        } else {
            (100 * (at_first - now) / at_first.max(1)).clamp(0, 99) as u8
        }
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

    /// The move of a computer that has finished thinking.
    pub(super) fn deliver(&mut self, answer: Answer) -> Option<Change> {
        let count = self.state.game().history.played().len();
        let Some(Event::Moved { seat, .. }) = self.state.deliver(answer).into_iter().next() else { return None };
        let change = self.moves_since(count, seat);
        self.note(&change, true);
        Some(change)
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
