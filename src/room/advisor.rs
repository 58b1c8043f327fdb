//! Puts questions to the solver beside the window. An answer for an older position is never shown.

use super::{Revision, Room};
use crate::{
    background::{self, Cancel, Task},
    five_crowns::{Level, computer},
    patience,
    play::{History, Move, Position},
    solver::{self, Budget, Line, Loss, Turn, Verdict, WayOn},
};

/// A few seconds at most. In positions, so that a slow machine gives the same answers, only later.
const THINKING: u64 = 3_000_000;
/// For each of the positions that Where Did I Lose It? tries.
const BISECTING: u64 = 300_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Hint,
    Outlook,
    WhereLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Winnable,
    Lost,
    NotKnown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Thinking,
    /// `on_line` says that the move belongs to a line worth playing out.
    Hint {
        next: Move,
        outlook: Outlook,
        on_line: bool,
    },
    Outlook(Outlook),
    NoWayOn,
    NeverWinnable,
    LostAt(Turn),
    /// The player has gone back to the turn.
    Fork(Turn),
}

/// What is known of a position, and the moves to make from it; there may be none.
#[derive(Clone)]
struct Plan {
    outlook: Outlook,
    line: Line,
    is_dead_end: bool,
}

#[derive(Default)]
pub struct Advisor {
    about: Revision,
    question: Option<Question>,
    advice: Option<Advice>,
    /// The plan for this position once there is one, and the last for an earlier position.
    plan: Option<Plan>,
    earlier_plan: Option<Plan>,
    planning: Option<Task<Plan>>,
    answering: Option<Task<Advice>>,
    /// The unasked look for a dead end; `None` until it starts.
    dead_end: Option<Task<bool>>,
    is_dead_end: Option<bool>,
}

impl Advisor {
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn outlook(&self) -> Option<Outlook> {
        self.plan.as_ref().map(|plan| plan.outlook)
    }

    pub fn is_dead_end(&self) -> bool {
        self.is_dead_end == Some(true)
    }

    pub fn is_busy(&self) -> bool {
        self.planning.is_some() || self.answering.is_some() || self.dead_end.is_some()
    }

    /// Forgets, and cancels, all that was about another position.
    pub fn follow(&mut self, room: &Room) {
        if self.about != room.revision() {
            let earlier_plan =
                self.plan.take().or(self.earlier_plan.take()).filter(|_| self.about.deal == room.revision().deal);
            *self = Self { about: room.revision(), earlier_plan, ..Self::default() };
        }
    }

    pub fn ask(&mut self, room: &Room, question: Question) {
        self.follow(room);
        (self.question, self.advice, self.answering) = (None, Some(Advice::Thinking), None);
        match (question, room.game().position()) {
            (_, Position::FiveCrowns(position)) => {
                let view = position.view();
                let hint = move |_: &Cancel| Advice::Hint {
                    next: computer::choose(Level::Hard, &view).into(),
                    outlook: Outlook::NotKnown,
                    on_line: false,
                };
                self.answering = Some(Task::spawn(room.wake(), hint));
            }
            (Question::WhereLost, _) => {
                let history = room.game().history.clone();
                self.answering = Some(Task::spawn(room.wake(), move |cancel| where_lost(history, cancel)));
            }
            _ => self.question = Some(question),
        }
    }

    pub fn show_fork(&mut self, turn: Turn) {
        self.advice = Some(Advice::Fork(turn));
    }

    /// Starts what is needed and collects what is done, and says whether there is something new.
    /// If the player `watches` the outlook, it is worked out unasked.
    pub fn tend(&mut self, room: &Room, watches: bool) -> bool {
        self.follow(room);
        let before = (self.advice.clone(), self.outlook(), self.is_dead_end());
        self.advice = background::finished(&mut self.answering).or(self.advice.take());
        self.plan = background::finished(&mut self.planning).or(self.plan.take());
        self.is_dead_end = background::finished(&mut self.dead_end).or(self.is_dead_end);

        if let Some(position) =
            room.game().position().patience().filter(|position| room.can_play() && !position.is_won())
        {
            if self.is_dead_end.is_none() && self.dead_end.is_none() && position.rules().round().is_none() {
                let position = position.clone();
                let look = move |cancel: &Cancel| {
                    solver::way_on(&position, &mut Budget::positions(THINKING).or_until(cancel)) == WayOn::DeadEnd
                };
                self.dead_end = Some(Task::spawn(room.wake(), look));
            }
            if (watches || self.question.is_some()) && self.plan.is_none() && self.planning.is_none() {
                let (position, earlier) = (position.clone(), self.earlier_plan.clone());
                self.planning = Some(Task::spawn(room.wake(), move |cancel| make_plan(&position, earlier, cancel)));
            }
        }
        if let (Some(question), Some(plan)) = (self.question, &self.plan) {
            (self.question, self.advice) = (None, Some(plan.answer(question)));
        }
        before != (self.advice.clone(), self.outlook(), self.is_dead_end())
    }
}

impl Plan {
    fn answer(&self, question: Question) -> Advice {
        let on_line = self.outlook == Outlook::Winnable || self.line.start.rules().round().is_some();
        match (question, self.line.moves.first()) {
            (Question::Hint, Some(&next)) => Advice::Hint { next: next.into(), outlook: self.outlook, on_line },
            (Question::Hint, None) if self.is_dead_end => Advice::NoWayOn,
            _ => Advice::Outlook(self.outlook),
        }
    }
}

/// An earlier plan is kept as long as it serves: solving afresh at each move could go round in circles.
fn make_plan(position: &patience::Position, earlier: Option<Plan>, cancel: &Cancel) -> Plan {
    if let Some(plan) = earlier {
        let carried = || plan.line.carried_to(position).filter(|_| plan.outlook == Outlook::Winnable);
        if let Some(line) = plan.line.rest_from(position).or_else(carried) {
            return Plan { line, ..plan };
        }
    }
    let solution = solver::solve(position, &mut Budget::positions(THINKING).or_until(cancel));
    let plan =
        |outlook, moves, is_dead_end| Plan { outlook, line: Line { start: position.clone(), moves }, is_dead_end };
    let outlook = match solution.verdict {
        Verdict::Winnable(moves) => return plan(Outlook::Winnable, moves, false),
        Verdict::Unwinnable => Outlook::Lost,
        Verdict::Unknown => Outlook::NotKnown,
    };
    if position.rules().round().is_some() {
        return plan(outlook, [solution.consolation, vec![patience::Move::REDEAL]].concat(), false);
    }
    match solver::way_on(position, &mut Budget::positions(THINKING).or_until(cancel)) {
        WayOn::Progress(moves) => plan(outlook, moves, false),
        WayOn::DeadEnd => plan(Outlook::Lost, Vec::new(), true),
        WayOn::NotKnown => plan(outlook, Vec::new(), false),
    }
}

fn where_lost(history: History, cancel: &Cancel) -> Advice {
    match solver::find_loss(history, || Budget::positions(BISECTING).or_until(cancel)) {
        Loss::StillWinnable => Advice::Outlook(Outlook::Winnable),
        Loss::NotKnown => Advice::Outlook(Outlook::NotKnown),
        Loss::Unplaced => Advice::Outlook(Outlook::Lost),
        Loss::FromTheDeal => Advice::NeverWinnable,
        Loss::At(turn) => Advice::LostAt(turn),
    }
}
