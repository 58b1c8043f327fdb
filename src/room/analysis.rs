//! Sets the solver and the grading to work on a game, side by side.

use std::{
    sync::{Mutex, PoisonError},
    thread,
};

use crate::engine::{
    play::review::{self, Attention, Finding, Findings, Replay, Scorecard, SolversLook},
    search::Cancel,
};

/// How much is wanted, each with all before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Scorecard,
    Outlooks,
    /// The solver's own number of moves, and how many moves still won.
    Counts,
}

/// Reports each finding as it is made, and returns them all. With a scorecard that was `kept`, nothing is graded again.
pub fn analyse(
    replay: &Replay,
    scope: Scope,
    kept: Option<Scorecard>,
    attention: &Attention,
    cancel: &Cancel,
    listen: &(dyn Fn(&Finding) + Sync),
) -> Findings {
    let findings = Mutex::new(Findings::new(replay.last_moment()));
    let so_far = || findings.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let report = |finding: Finding| {
        listen(&finding);
        findings.lock().unwrap_or_else(PoisonError::into_inner).add(finding);
    };
    let is_new = kept.is_none();
    thread::scope(|threads| {
        match kept {
            Some(scorecard) => report(Finding::Scored(scorecard)),
            None => drop(threads.spawn(|| review::grade_moves(replay, attention, cancel, &report))),
        }
        if scope != Scope::Scorecard || replay.is_open(replay.own_moves()) {
            SolversLook::new(replay, cancel, &report).judge_moments();
        }
    });
    if is_new && !cancel.is_set() {
        report(Finding::Scored(Scorecard::of(replay, &so_far())));
    }
    if scope == Scope::Counts {
        let solver = SolversLook::new(replay, cancel, &report);
        solver.count_winning_moves(&so_far().outlooks);
        solver.count_solvers_moves();
    }
    so_far()
}
