//! Grades the moves that were made with cards unseen, by what their player could see.

use std::{
    collections::BTreeSet,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::{Finding, GradedMove, Replay};
use crate::engine::{
    patience::coach::{Appraisal, Chance, FairPlayer, Guess},
    search::Cancel,
};

/// Of a longer game, only the first so many moves are graded.
pub(super) const MOST_GRADED: usize = 2000;

/// The moment that the player is looking at, which is graded out of turn.
#[derive(Clone, Debug, Default)]
pub struct Attention(Arc<AtomicUsize>);

impl Attention {
    pub fn turn_to(&self, moment: usize) {
        self.0.store(moment, Ordering::Relaxed);
    }
}

pub fn grade_moves(replay: &Replay, attention: &Attention, cancel: &Cancel, report: &dyn Fn(Finding)) {
    if !replay.has_checked_chances() {
        return;
    }
    let mut coach = FairPlayer::default();
    let mut waiting: BTreeSet<usize> = (0..=replay.own_moves().min(MOST_GRADED)).collect();
    while !cancel.is_set()
        && let Some(moment) = waiting.take(&attention.0.load(Ordering::Relaxed)).or_else(|| waiting.pop_first())
    {
        let Some(position) = replay.patience(moment).filter(|position| !position.is_open()) else { continue };
        let guess = Guess::of(&position.view());
        if let Some(chance) = coach.prospect(&guess).chance() {
            report(Finding::Chance(moment, chance));
        }
        let Some(played) = replay.own_move(moment) else { continue };
        let appraisal =
            if position.legal_moves() == [played] || position.safe_transfer(&[]).map(Into::into) == Some(played) {
                Some(Appraisal { loss: Chance(0.0), best: vec![played] })
            } else {
                coach.appraise(&guess, played)
            };
        if let Some(appraisal) = appraisal {
            report(Finding::Graded(moment, GradedMove::new(&position, played, appraisal)));
        }
    }
}
