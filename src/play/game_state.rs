//! The referee. It judges each seat's intents, shows each seat its view, and lets time pass.
//!
//! It needs no window, file, thread or clock: its owner says how much time has gone by, runs the jobs
//! that it hands out, and delivers their answers.

use std::time::Duration;

use super::{
    Advice, Answer, Assists, Event, Game, HandOrder, Intent, JobId, Mark, Outlook, Question, Refusal, Revision, View,
    inquiry::Inquiry,
    job::{Conclusion, Job, Purpose},
};
use crate::engine::games::{Move, Position, Seat, kit::Adviser};

/// Pauses that let a person follow the play, at the normal pace.
const BEFORE_A_COMPUTERS_MOVE: Duration = Duration::from_millis(700);
const BEFORE_A_SHOWN_MOVE: Duration = Duration::from_millis(500);
const AFTER_A_DEAL: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct GameState {
    pub assists: Assists,
    /// The player is looking elsewhere. The clock stops, and all else goes on.
    pub is_away: bool,
    /// Nothing moves.
    pub is_halted: bool,
    /// People's seats that a computer plays for now.
    pub stand_ins: Vec<Seat>,
    game: Game,
    revision: Revision,
    since_last_change: Duration,
    inquiry: Inquiry,
    is_showing: bool,
    /// The jobs that are out for this revision.
    started: Vec<Purpose>,
}

impl GameState {
    pub fn new(game: Game) -> Self {
        Self {
            assists: Assists::default(),
            is_away: false,
            is_halted: false,
            stand_ins: Vec::new(),
            game,
            revision: Revision::default(),
            since_last_change: Duration::ZERO,
            inquiry: Inquiry::default(),
            is_showing: false,
            started: Vec::new(),
        }
    }

    /// The whole game, hidden cards included, for whoever saves it.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn view(&self, seat: Seat) -> View {
        let game = &self.game;
        View {
            revision: self.revision,
            seat,
            table: game.position().view(seat),
            names: game.seat_names(),
            outcome: game.position().outcome(seat),
            score: game.score(seat),
            move_count: game.move_count(),
            rounds: game.position().rounds(),
            clock: game.attempt.clock,
            can_undo: game.history.cursor() > 0 && game.allows_undo(),
            can_redo: game.history.can_redo(),
        }
    }

    /// Brings a view of this game up to date, at little cost if only time has passed.
    pub fn refresh(&self, view: &mut View, seat: Seat) {
        if view.revision == self.revision && view.seat == seat {
            view.clock = self.game.attempt.clock;
            view.score = self.game.score(seat);
        } else {
            *view = self.view(seat);
        }
    }

    pub fn person_to_move(&self) -> Option<Seat> {
        let position = self.game.position();
        position.seat_to_move().filter(|&seat| position.is_person(seat) && !self.stand_ins.contains(&seat))
    }

    /// Where all the people share a screen.
    pub fn seat_at_the_screen(&self) -> Seat {
        self.person_to_move().unwrap_or_else(|| self.game.own_seat())
    }

    /// Makes moves that were judged before, as a step of their own or as more of the last one.
    pub fn replay(&mut self, moves: &[Move], begins_step: bool) -> Result<(), Refusal> {
        self.position_changed();
        for (index, &played) in moves.iter().enumerate() {
            if index == 0 && begins_step {
                self.game.history.begin_step(played)?;
            } else {
                self.game.history.extend_step(played)?;
            }
        }
        Ok(())
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.inquiry.advice()
    }

    pub fn outlook(&self) -> Option<Outlook> {
        self.inquiry.outlook()
    }

    pub fn watches_outlook(&self) -> bool {
        self.assists.watches_outlook && Question::Outlook.is_answered_by(self.game.kind.adviser) && self.goes_on()
    }

    pub fn is_dead_end(&self) -> bool {
        self.inquiry.is_dead_end()
    }

    /// Whether the player has been told that the game cannot be won any more.
    pub fn is_known_lost(&self) -> bool {
        let is_proved = self.game.kind.adviser == Adviser::WholeGame && self.outlook() == Some(Outlook::Lost);
        self.is_dead_end() || is_proved
    }

    pub fn is_showing(&self) -> bool {
        self.is_showing
    }

    /// It stops while the player waits for an answer.
    pub fn clock_runs(&self) -> bool {
        !self.is_away && !self.is_halted && self.advice() != Some(&Advice::Thinking) && self.game.clock_runs()
    }

    /// Notes that the player has had the solver's word. With no way on, that is no help until they play on.
    pub fn note_review(&mut self) -> Vec<Event> {
        if self.game.outcome().is_none() && !self.is_dead_end() {
            return self.mark(Mark::Hint);
        }
        self.game.attempt.was_reviewed = true;
        vec![Event::Marked]
    }

    pub fn hold_hands(&mut self, orders: Vec<HandOrder>) {
        self.game.hand_orders = orders;
    }

    /// Notes that the result has gone to the log.
    pub fn set_recorded(&mut self) {
        self.game.attempt.recorded = true;
    }

    /// Judges what a seat asks for, having seen that revision.
    pub fn submit(&mut self, seat: Seat, seen: Revision, intent: Intent) -> Result<Vec<Event>, Refusal> {
        if seat.0 >= self.game.position().seat_count() {
            return Err(Refusal::NoSuchSeat);
        } else if self.is_halted {
            return Err(Refusal::Halted);
        } else if seen != self.revision {
            return Err(Refusal::Stale);
        }
        let cursor = self.game.history.cursor();
        match intent {
            Intent::Undo | Intent::GoBackTo(_) | Intent::Ask(_) if self.game.attempt.is_strict => {
                Err(Refusal::StrictTable)
            }
            Intent::Undo | Intent::GoBackTo(_) if !self.game.allows_undo() => Err(Refusal::OthersTurn),
            Intent::Play(chosen) => self.play(seat, chosen, self.assists.automatic_moves),
            Intent::SendOn { from, count } => {
                let position = self.game.position().patience().ok_or(Refusal::NotInThisGame)?;
                let chosen = position.sensible_move(from, count)?;
                self.play(seat, chosen.into(), self.assists.automatic_moves)
            }
            Intent::SendUpSafeCards => {
                let first = self.game.next_safe_move().ok_or(Refusal::NoSafeCard)?;
                self.play(seat, first, true)
            }
            Intent::Undo if cursor > 0 => Ok(self.go_to(cursor - 1)),
            Intent::Redo if self.game.history.can_redo() => Ok(self.go_to(cursor + 1)),
            Intent::Redo => Err(Refusal::NothingToRedo),
            Intent::GoBackTo(step) if step < cursor => Ok(self.go_to(step)),
            Intent::Undo | Intent::GoBackTo(_) => Err(Refusal::NothingToUndo),
            Intent::Ask(question) => {
                self.check_question(seat, question)?;
                self.inquiry.ask(question);
                Ok(self.mark(Mark::Hint))
            }
            Intent::ShowMe => {
                self.check_question(seat, Question::Outlook)?;
                self.is_showing = true;
                self.since_last_change = Duration::MAX;
                self.inquiry.tell(Some(Advice::Thinking));
                Ok(self.mark(Mark::Hint))
            }
            Intent::StopShowing => {
                self.is_showing = false;
                self.inquiry.tell(None);
                Ok(Vec::new())
            }
        }
    }

    /// Lets time pass, and hands out the jobs that have become due.
    pub fn tick(&mut self, elapsed: Duration) -> Vec<Job> {
        if self.clock_runs() {
            self.game.attempt.clock += elapsed;
        }
        if !self.is_halted {
            self.since_last_change = self.since_last_change.saturating_add(elapsed);
        }
        let needs = self.needs();
        let new = needs.iter().filter(|purpose| !self.started.contains(purpose));
        let ids = new.map(|&purpose| JobId { revision: self.revision, purpose });
        let jobs = ids.filter_map(|id| Job::new(id, &self.game, self.inquiry.last_plan())).collect();
        self.started = needs;
        jobs
    }

    /// How soon a tick has a move to start, if nothing else happens.
    pub fn next_tick(&self) -> Option<Duration> {
        let (_, pause) = self.coming_move()?;
        pause.checked_sub(self.since_last_change).filter(|rest| !rest.is_zero())
    }

    /// Whether a job's answer is still wanted. One that is not may be cancelled.
    pub fn awaits(&self, id: JobId) -> bool {
        id.revision == self.revision && self.needs().contains(&id.purpose)
    }

    /// Whether nothing will happen until a person acts.
    #[cfg(feature = "internal")]
    pub fn is_idle(&self) -> bool {
        self.needs().is_empty() && self.coming_move().is_none()
    }

    pub fn deliver(&mut self, Answer { id, conclusion }: Answer) -> Vec<Event> {
        if !self.awaits(id) {
            return Vec::new();
        }
        self.started.retain(|&purpose| purpose != id.purpose);
        match id.purpose {
            Purpose::ComputersMove => self.play_for_computer(&conclusion),
            Purpose::ShownMove => self.show_move(conclusion),
            Purpose::Hint | Purpose::NextBest | Purpose::Plan | Purpose::DeadEnd => self.advise(id.purpose, conclusion),
        }
    }

    fn advise(&mut self, purpose: Purpose, conclusion: Conclusion) -> Vec<Event> {
        let is_news = self.inquiry.learn(purpose, conclusion);
        if !is_news {
            return Vec::new();
        }
        let mut events = self.mark_if_watching();
        events.push(Event::Advised);
        events
    }

    fn goes_on(&self) -> bool {
        !self.is_halted && self.game.outcome().is_none()
    }

    /// The move that will be made without anyone's asking, and the pause before it.
    fn coming_move(&self) -> Option<(Purpose, Duration)> {
        let position = self.game.position();
        if !self.goes_on() {
            None
        } else if self.is_showing {
            Some((Purpose::ShownMove, BEFORE_A_SHOWN_MOVE.mul_f32(self.assists.pace)))
        } else if position.seat_to_move().is_none() || self.person_to_move().is_some() {
            None
        } else {
            let dealing = if position.is_freshly_dealt() { AFTER_A_DEAL } else { Duration::ZERO };
            Some((Purpose::ComputersMove, BEFORE_A_COMPUTERS_MOVE.mul_f32(self.assists.computers_pace) + dealing))
        }
    }

    fn needs(&self) -> Vec<Purpose> {
        let mut needs = Vec::new();
        if self.goes_on() && !self.is_showing {
            needs = self.inquiry.needs(self.game.kind.adviser, self.watches_outlook());
            needs.retain(|&purpose| purpose != Purpose::DeadEnd || self.assists.watches_for_dead_ends);
            if self.assists.guides && self.advice().is_none() && self.person_to_move().is_some() {
                needs.push(Purpose::Hint);
            }
        }
        if let Some((purpose, pause)) = self.coming_move()
            && self.since_last_change >= pause
        {
            needs.push(purpose);
        }
        needs
    }

    fn check_question(&self, seat: Seat, question: Question) -> Result<(), Refusal> {
        if !question.is_answered_by(self.game.kind.adviser) {
            Err(Refusal::NotInThisGame)
        } else if self.game.outcome().is_some() {
            Err(Refusal::GameIsOver)
        } else if self.person_to_move() == Some(seat) {
            Ok(())
        } else {
            Err(Refusal::NotYourTurn)
        }
    }

    fn play(&mut self, seat: Seat, chosen: Move, automatic: bool) -> Result<Vec<Event>, Refusal> {
        let is_between_rounds = self.game.position().seat_to_move().is_none();
        if !is_between_rounds && self.person_to_move() != Some(seat) {
            return Err(Refusal::NotYourTurn);
        }
        let before = self.game.position().clone();
        let count = self.game.history.played().len();
        let is_first = self.game.attempt.id.is_none();
        if self.assists.finishes {
            self.game.play(chosen, automatic)?;
        } else {
            self.game.play_without_finish(chosen, automatic)?;
        }
        if is_first && self.assists.timed_scoring && self.game.timed_score(Duration::ZERO).is_some() {
            self.game.attempt.marks.insert(Mark::Timed);
        }
        let mut events = self.mark_if_watching();
        let moved = self.moved(seat, before, count);
        events.extend(moved);
        Ok(events)
    }

    /// The move joins the last step of a person's. A computer whose thinking died makes any legal one.
    fn play_for_computer(&mut self, conclusion: &Conclusion) -> Vec<Event> {
        let before = self.game.position().clone();
        let count = self.game.history.played().len();
        let chosen = match conclusion {
            Conclusion::Move(chosen) => Some(*chosen),
            _ => before.legal_moves().first().copied(),
        };
        let (Some(seat), Some(chosen)) = (before.seat_to_move(), chosen) else { return Vec::new() };
        if self.game.history.extend_step(chosen).is_err() {
            // The game has reached its limit of moves; asking again at once would only spin.
            self.since_last_change = Duration::ZERO;
            return Vec::new();
        }
        self.moved(seat, before, count)
    }

    fn show_move(&mut self, conclusion: Conclusion) -> Vec<Event> {
        let next = match &conclusion {
            Conclusion::Plan(plan) => plan.move_to_show(),
            _ => None,
        };
        // If there is no line to show, the hint stands in its place.
        self.inquiry.ask(Question::AllSeeingHint);
        self.inquiry.learn(Purpose::ShownMove, conclusion);
        if let Some(next) = next {
            if !self.game.is_shown() {
                self.game.attempt.score_before_shown = self.game.score(Seat::FIRST);
            }
            let count = self.game.history.played().len();
            if let Ok(events) = self.play(Seat::FIRST, next.into(), self.assists.automatic_moves) {
                self.game.history.note_shown(count);
                self.is_showing = self.game.outcome().is_none();
                return events;
            }
        }
        self.is_showing = false;
        vec![Event::Advised]
    }

    /// Reports the moves that followed the first `count`, which led to `position`.
    fn moved(&mut self, seat: Seat, mut position: Position, count: usize) -> Vec<Event> {
        self.position_changed();
        let mut reports = Vec::new();
        for &played in &self.game.history.played()[count..] {
            if let Ok(report) = position.play_and_report(played) {
                reports.push(report);
            }
        }
        let chosen = reports.remove(0);
        self.with_ending(Event::Moved { seat, chosen, automatic: reports })
    }

    fn go_to(&mut self, step: usize) -> Vec<Event> {
        let event = if step < self.game.history.cursor() { Event::Undone } else { Event::Redone };
        self.game.go_to(step);
        self.position_changed();
        self.with_ending(event)
    }

    fn with_ending(&self, event: Event) -> Vec<Event> {
        let mut events = vec![event];
        if let Some(outcome) = self.game.outcome() {
            events.push(Event::Ended(outcome));
        }
        events
    }

    fn position_changed(&mut self) {
        self.revision.0 += 1;
        self.since_last_change = Duration::ZERO;
        self.is_showing = false;
        self.started.clear();
        self.inquiry.position_changed();
    }

    pub fn mark(&mut self, mark: Mark) -> Vec<Event> {
        let is_new = self.game.attempt.marks.insert(mark);
        if is_new { vec![Event::Marked] } else { Vec::new() }
    }

    fn mark_if_watching(&mut self) -> Vec<Event> {
        if self.watches_outlook() && self.game.attempt.id.is_some() { self.mark(Mark::Hint) } else { Vec::new() }
    }
}
