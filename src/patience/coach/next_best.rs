//! The move to make if not the hint's.

use super::{Explanation, FairHint, FairPlayer, Guess, Prospect, Trials};
use crate::engine::{
    patience::{
        Move, Position,
        solving::{are_alike, choices},
    },
    search::Budget,
};

/// The positions that the solver may spend on each other move.
const SOLVING_ANOTHER: u64 = 6_000;

impl FairPlayer {
    pub fn next_best(&mut self, whole @ Guess(guess): &Guess) -> Option<FairHint> {
        let hinted = *self.hinted_line(guess).first()?;
        if guess.is_open() {
            let line = other_win(guess, hinted)?;
            return Some(FairHint { explanation: Explanation::of(guess, &line), prospect: Prospect::Won });
        }
        let planned = guess.guesser().best_way(guess, Some(hinted), &mut Trials::default()).map(|(line, _)| line);
        let is_other = |line: &Vec<Move>| line.first().is_some_and(|&first| first != hinted);
        let line = planned.filter(is_other).or_else(|| Some(vec![most_useful(guess, hinted)?]))?;
        let best = self.prospect(whole);
        let prospect = match self.appraise(whole, line[0]) {
            Some(appraisal) if appraisal.loss.0 > 0.0 => Prospect::Estimated(best.chance()?.less(appraisal.loss)),
            _ => best,
        };
        Some(FairHint { explanation: Explanation::of(guess, &line), prospect })
    }
}

/// For a model that offers no choice here, as Klondike's does until the stock has been seen.
fn most_useful(guess: &Position, hinted: Move) -> Option<Move> {
    let others = choices(guess).into_iter().filter(|&other| other != hinted);
    let outcomes = others.filter_map(|other| Some((guess.after(other).ok()?.work_left(), other)));
    outcomes.filter(|&(work, _)| work < guess.work_left()).min_by_key(|&(work, _)| work).map(|(_, other)| other)
}

/// The shortest win that is found after any other move.
fn other_win(position: &Position, hinted: Move) -> Option<Vec<Move>> {
    let win_after = |first: Move| {
        let rest = position.foreseen(first)?.solve(&mut Budget::positions(SOLVING_ANOTHER)).verdict.into_win()?;
        Some([vec![first], rest].concat())
    };
    let hinted = position.after(hinted).ok()?;
    let is_other = |&first: &Move| !position.after(first).is_ok_and(|next| are_alike(&next, &hinted));
    choices(position).into_iter().filter(is_other).filter_map(win_after).min_by_key(Vec::len)
}
