//! A game's accuracy and luck.

use itertools::Itertools;

use super::{Findings, Replay, Scorecard, grading::MOST_GRADED, scorecard::COACH};
use crate::engine::play::Outlook;

/// The accuracy halves with each so much of the chance that is given away.
const HALVING: f32 = 0.5;

impl Scorecard {
    pub fn of(replay: &Replay, findings: &Findings) -> Self {
        let graded: f32 = findings.grades.values().map(|graded| graded.loss.0).sum();
        // One of the moves between lost it, although none can be named.
        let unnamed = findings.losses.iter().filter(|loss| !loss.is_exact() && replay.is_open(loss.moment)).count();
        let given_away = graded + unnamed as f32;
        let could_be_graded = !findings.grades.is_empty() || findings.outlooks.contains(&Some(Outlook::Winnable));
        let is_all_judged = replay.has_checked_chances() || replay.is_open(0);
        let is_whole = could_be_graded && is_all_judged && (1..=MOST_GRADED).contains(&replay.own_moves());
        let errors = findings.grades.iter().filter(|(_, graded)| graded.is_error());
        Self {
            coach: COACH,
            moves: replay.moves().iter().join(" "),
            accuracy: is_whole.then(|| (100.0 * libm::exp2f(-given_away / HALVING)).round() as u8),
            luck: change_of_chance(replay, findings).map(|change| (100.0 * (change + given_away)).round() as i16),
            errors: errors.map(|(&moment, graded)| (moment, graded.clone())).collect(),
            chances: findings.chances.clone(),
        }
    }
}

/// From the deal to the last move. What the moves did not cause of it, the cards did.
fn change_of_chance(replay: &Replay, findings: &Findings) -> Option<f32> {
    let last = replay.own_moves();
    let at_the_end = match (findings.chances.get(&last), findings.outlooks[last]) {
        (Some(chance), _) => chance.0,
        (None, Some(Outlook::Winnable)) if replay.is_open(last) => 1.0,
        (None, Some(Outlook::Lost)) => 0.0,
        _ => return None,
    };
    Some(at_the_end - findings.chances.get(&0)?.0)
}
