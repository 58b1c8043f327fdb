//! Finds the turn at which a game was lost. Every position before a winnable one is winnable, so
//! the history can be bisected.

use std::collections::HashMap;

use super::History;
use crate::{
    message::Message,
    patience::{Move, Verdict},
    search::Budget,
};

/// The last turn from which the game could surely be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The step of the history to go back to.
    pub step: usize,
    /// The first step proved lost: the next one, unless the solver could not decide those between.
    pub surely_lost_after: usize,
    pub move_number: usize,
    pub played: Move,
    pub better: Move,
    pub played_words: Message,
    pub better_words: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    StillWinnable,
    NotKnown,
    /// It is lost, but no earlier position could be won or shown lost.
    Unplaced,
    FromTheDeal,
    At(Box<Turn>),
}

/// `budget` is called for each position solved.
pub fn find_loss(history: &History, budget: impl Fn() -> Budget) -> Loss {
    let now = history.cursor();
    let solve = |step| {
        history.position_at(step).patience().map_or(Verdict::Unknown, |position| position.solve(&mut budget()).verdict)
    };
    let mut verdicts = HashMap::new();
    let mut verdict_at = |step: usize| verdicts.entry(step).or_insert_with(|| solve(step)).clone();

    match verdict_at(now) {
        Verdict::Winnable(_) => return Loss::StillWinnable,
        Verdict::Unknown => return Loss::NotKnown,
        Verdict::Unwinnable if verdict_at(0) == Verdict::Unwinnable => return Loss::FromTheDeal,
        Verdict::Unwinnable => {}
    }
    let step = bisect(0, now, |step| !verdict_at(step).is_winnable()) - 1;
    let surely_lost_after = bisect(step, now, |step| verdict_at(step) == Verdict::Unwinnable);
    let Verdict::Winnable(line) = verdict_at(step) else { return Loss::Unplaced };

    let (position, moves_before) = (history.position_at(step), history.step_ends()[step]);
    let (Some(position), Some(played), Some(&better)) =
        (position.patience(), history.played()[moves_before].patience(), line.first())
    else {
        return Loss::Unplaced;
    };
    Loss::At(Box::new(Turn {
        step,
        surely_lost_after,
        move_number: moves_before - history.step_ends()[0] + 1,
        played,
        better,
        played_words: position.describe(played),
        better_words: position.describe(better),
    }))
}

/// A step above `low` and up to `high` that passes the test, which `high` does, straight after one that does not or `low`.
fn bisect(mut low: usize, mut high: usize, mut test: impl FnMut(usize) -> bool) -> usize {
    while low + 1 < high {
        let middle = low.midpoint(high);
        if test(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
    high
}
