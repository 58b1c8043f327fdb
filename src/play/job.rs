//! Thinking that a game needs done. A job owns a copy of all that it looks at, so it can run anywhere.

use super::{
    Advice, Game, History, Loss, Outlook, Revision, find_loss,
    plan::{Plan, THINKING},
};
use crate::{
    games::{Decision, Move},
    patience::{
        self,
        solving::{WayOn, way_on},
    },
    search::{Budget, Cancel},
};

/// For each of the positions that Where Did I Lose It? tries.
const BISECTING: u64 = 300_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// For a hint or the outlook.
    Plan,
    /// The unasked look for a dead end.
    DeadEnd,
    WhereLost,
    ExpertsMove,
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
    WhereLost(Box<History>),
    Decide(Decision),
}

#[derive(Debug)]
pub struct Answer {
    pub(super) id: JobId,
    pub(super) finding: Finding,
}

#[derive(Debug)]
pub(super) enum Finding {
    Plan(Plan),
    DeadEnd(bool),
    Advice(Advice),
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
            Purpose::WhereLost => Work::WhereLost(Box::new(game.history.clone())),
            Purpose::ExpertsMove => Work::Decide(position.experts_decision()?),
            Purpose::ComputersMove => Work::Decide(position.computers_decision()?),
        };
        Some(Self { id, work })
    }

    pub fn run(self, cancel: &Cancel) -> Answer {
        let finding = match self.work {
            Work::Plan(position, earlier) => Finding::Plan(Plan::make(&position, earlier, cancel)),
            Work::DeadEnd(position) => {
                Finding::DeadEnd(way_on(&position, &mut Budget::unless_cancelled(THINKING, cancel)) == WayOn::DeadEnd)
            }
            Work::WhereLost(history) => {
                Finding::Advice(match find_loss(&history, || Budget::unless_cancelled(BISECTING, cancel)) {
                    Loss::StillWinnable => Advice::Outlook(Outlook::Winnable),
                    Loss::NotKnown => Advice::Outlook(Outlook::NotKnown),
                    Loss::Unplaced => Advice::Outlook(Outlook::Lost),
                    Loss::FromTheDeal => Advice::NeverWinnable,
                    Loss::At(turn) => Advice::LostAt(turn),
                })
            }
            Work::Decide(decision) => Finding::Move(decision.make()),
        };
        Answer { id: self.id, finding }
    }
}

impl JobId {
    /// The answer of a job that died.
    pub fn failed(self) -> Answer {
        Answer { id: self, finding: Finding::Failed }
    }
}
