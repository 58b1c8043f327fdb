//! What is known of a patience's position, and the moves to make from it.

use super::{Advice, Outlook};
use crate::engine::{
    patience::{
        Move, Position, Verdict,
        solving::{MoveLine, WayOn, way_on},
    },
    search::{Budget, Cancel},
};

/// A few seconds at most. In positions, so that a slow machine gives the same answers, only later.
pub(super) const THINKING: u64 = 3_000_000;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub outlook: Outlook,
    /// It may have no moves.
    line: MoveLine,
    quality: Quality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Quality {
    /// The line wins, or is the best found where falling short is worth something.
    Best,
    /// It gets something done, if anything was found.
    Useful,
    DeadEnd,
}

impl Plan {
    /// An earlier plan is kept as long as it serves: solving afresh at each move could go round in circles.
    pub(super) fn make(position: &Position, earlier: Option<Self>, cancel: &Cancel) -> Self {
        if let Some(plan) = earlier.and_then(|plan| plan.carried_to(position)) {
            return plan;
        }
        let plan =
            |outlook, moves, quality| Self { outlook, line: MoveLine { start: position.clone(), moves }, quality };
        let solution = position.solve(&mut Budget::unless_cancelled(THINKING, cancel).for_a_person());
        let outlook = match solution.verdict {
            Verdict::Winnable(moves) => return plan(Outlook::Winnable, moves, Quality::Best),
            Verdict::Unwinnable => Outlook::Lost,
            Verdict::Unknown => Outlook::NotKnown,
        };
        if !solution.consolation.is_empty() {
            return plan(outlook, solution.consolation, Quality::Best);
        }
        match way_on(position, &mut Budget::unless_cancelled(THINKING, cancel)) {
            WayOn::Progress(moves) => plan(outlook, moves, Quality::Useful),
            WayOn::DeadEnd => plan(Outlook::Lost, Vec::new(), Quality::DeadEnd),
            WayOn::NotKnown => plan(outlook, Vec::new(), Quality::Useful),
        }
    }

    fn carried_to(self, position: &Position) -> Option<Self> {
        let line = match self.line.rest_from(position) {
            Some(rest) => rest,
            None if self.outlook == Outlook::Winnable => self.line.carried_to(position)?,
            None => return None,
        };
        Some(Self { line, ..self })
    }

    fn next_move(&self) -> Option<Move> {
        self.line.moves.first().copied().filter(|&next| self.line.start.is_legal(next))
    }

    /// The next move of a line that is worth playing out.
    pub(super) fn move_to_show(&self) -> Option<Move> {
        if self.quality == Quality::Best { self.next_move() } else { None }
    }

    pub(super) fn hint(&self) -> Advice {
        match self.next_move() {
            Some(next) => Advice::AllSeeingHint {
                next: next.into(),
                name: self.line.start.name(next),
                outlook: self.outlook,
                is_best: self.quality == Quality::Best,
            },
            None if self.quality == Quality::DeadEnd => Advice::NoWayOn,
            None => Advice::Outlook(self.outlook),
        }
    }
}
