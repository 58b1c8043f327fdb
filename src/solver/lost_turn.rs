//! Finds the turn at which a game was lost. Every position before a winnable one is winnable, so
//! the history can be bisected.

use super::{Budget, Verdict, solve};
use crate::{patience::Move, play::History};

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
    pub played_words: String,
    pub better_words: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    StillWinnable,
    NotKnown,
    /// It is lost, but no earlier position could be won or shown lost.
    Unplaced,
    FromTheDeal,
    At(Turn),
}

/// `budget` is called for each position solved.
pub fn find_loss(mut history: History, budget: impl Fn() -> Budget) -> Loss {
    let now = history.cursor();
    let mut verdicts: Vec<Option<Verdict>> = vec![None; now + 1];
    let mut verdict_at = |step: usize| {
        let solved = verdicts[step].get_or_insert_with(|| {
            history.go_to(step);
            history.position().patience().map_or(Verdict::Unknown, |position| solve(position, &mut budget()).verdict)
        });
        solved.clone()
    };
    match verdict_at(now) {
        Verdict::Winnable(_) => return Loss::StillWinnable,
        Verdict::Unknown => return Loss::NotKnown,
        Verdict::Unwinnable if verdict_at(0) == Verdict::Unwinnable => return Loss::FromTheDeal,
        Verdict::Unwinnable => {}
    }
    let step = bisect(0, now, |step| !matches!(verdict_at(step), Verdict::Winnable(_))) - 1;
    let surely_lost_after = bisect(step, now, |step| verdict_at(step) == Verdict::Unwinnable);
    let Verdict::Winnable(line) = verdict_at(step) else { return Loss::Unplaced };

    history.go_to(step);
    let turn = || {
        let (position, played, better) =
            (history.position().patience()?, history.undone().first()?.patience()?, *line.first()?);
        let move_number = history.played().len() - history.step_ends()[0] + 1;
        Some(Turn {
            step,
            surely_lost_after,
            move_number,
            played,
            better,
            played_words: position.describe(played),
            better_words: position.describe(better),
        })
    };
    turn().map_or(Loss::Unplaced, Loss::At)
}

/// A step above `low` and up to `high` that passes the test, which `high` does, straight after one that does not or `low`.
fn bisect(mut low: usize, mut high: usize, mut test: impl FnMut(usize) -> bool) -> usize {
    while low + 1 < high {
        let middle = low.midpoint(high);
        *(if test(middle) { &mut high } else { &mut low }) = middle;
    }
    high
}
