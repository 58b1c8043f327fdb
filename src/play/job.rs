//! Thinking that a game needs done. A job owns a copy of all that it looks at, so it can run anywhere.

use super::{
    Game, Revision,
    plan::{Plan, THINKING},
};
use crate::engine::{
    games::{Decision, Hint, Move, TableView},
    patience::{
        self,
        coach::FairPlayer,
        solving::{WayOn, way_on},
    },
    search::{Budget, Cancel},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Hint,
    NextBest,
    /// For the all-seeing hint or the outlook.
    Plan,
    /// The unasked look for a dead end.
    DeadEnd,
    ComputersMove,
    /// For Show Me's next move.
    ShownMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId {
    pub(super) revision: Revision,
    pub(super) purpose: Purpose,
}

#[derive(Debug)]
pub struct Job {
    pub id: JobId,
    work: Work,
}

#[derive(Debug)]
enum Work {
    Plan(patience::Position, Option<Plan>),
    DeadEnd(patience::Position),
    Hint(TableView),
    NextBest(TableView),
    Decide(Decision),
}

#[derive(Debug)]
pub struct Answer {
    pub(super) id: JobId,
    pub(super) conclusion: Conclusion,
}

#[derive(Debug)]
pub(super) enum Conclusion {
    Plan(Plan),
    DeadEnd(bool),
    Hint(Hint),
    Move(Move),
    Failed,
}

impl Job {
    /// `None` if the game has nothing of the kind to do.
    pub(super) fn new(id: JobId, game: &Game, earlier_plan: Option<&Plan>) -> Option<Self> {
        let position = game.position();
        let work = match id.purpose {
            Purpose::Plan | Purpose::ShownMove => Work::Plan(position.patience()?.clone(), earlier_plan.cloned()),
            Purpose::DeadEnd => Work::DeadEnd(position.patience()?.clone()),
            Purpose::Hint => Work::Hint(position.view(position.seat_to_move()?)),
            Purpose::NextBest => Work::NextBest(position.view(position.seat_to_move()?)),
            Purpose::ComputersMove => Work::Decide(position.computers_decision()?),
        };
        Some(Self { id, work })
    }

    pub fn run(self, cancel: &Cancel) -> Answer {
        let conclusion = match self.work {
            Work::Plan(position, earlier) => Conclusion::Plan(Plan::make(&position, earlier, cancel)),
            Work::DeadEnd(position) => {
                let mut budget = Budget::unless_cancelled(THINKING, cancel);
                Conclusion::DeadEnd(way_on(&position, &mut budget) == WayOn::DeadEnd)
            }
            Work::Hint(view) => Conclusion::Hint(Hint::of(&view, &mut FairPlayer::default())),
            Work::NextBest(view) => Conclusion::Hint(Hint::next_best(&view, &mut FairPlayer::default())),
            Work::Decide(decision) => decision.make().map_or(Conclusion::Failed, Conclusion::Move),
        };
        Answer { id: self.id, conclusion }
    }
}

impl JobId {
    /// Whether it is short, and holds up the game until it is answered.
    pub fn is_computers_move(self) -> bool {
        self.purpose == Purpose::ComputersMove
    }

    /// The answer of a job that died.
    pub fn failed(self) -> Answer {
        Answer { id: self, conclusion: Conclusion::Failed }
    }
}
