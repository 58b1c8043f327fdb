//! What the solver makes of a game's moments. Every position before a winnable one is winnable, and every one after
//! a lost one is lost, so a few verdicts settle them all.

use std::{collections::HashMap, ops::RangeInclusive};

use super::{Finding, GradedMove, Loss, Replay, WinningMoves};
use crate::engine::{
    patience::{
        Position, Verdict,
        coach::{Appraisal, Chance},
        solving::choices,
    },
    play::Outlook,
    search::{Budget, Cancel},
};

/// The positions that the solver may spend on one moment, and on each of the moves that could have been made there.
pub(super) const SOLVING: u64 = 1_000_000;
const SOLVING_ANOTHER: u64 = 300_000;
/// The winning moves are counted at only so many moments, the last of a longer game.
const MOST_COUNTS: usize = 400;

pub struct SolversLook<'a> {
    replay: &'a Replay,
    cancel: &'a Cancel,
    report: &'a dyn Fn(Finding),
    verdicts: HashMap<usize, Verdict>,
}

impl<'a> SolversLook<'a> {
    pub fn new(replay: &'a Replay, cancel: &'a Cancel, report: &'a dyn Fn(Finding)) -> Self {
        Self { replay, cancel, report, verdicts: HashMap::new() }
    }

    fn solve(&self, position: &Position) -> Verdict {
        position.solve(&mut Budget::unless_cancelled(SOLVING, self.cancel)).verdict
    }

    /// Reports where the game was winnable, and where it was lost.
    pub fn judge_moments(&mut self) {
        let mut first = 0;
        for shuffle in self.replay.shuffles().into_iter().chain([self.replay.last_moment() + 1]) {
            self.judge_stretch(first..=shuffle - 1);
            first = shuffle;
        }
    }

    /// Solves a moment, and reports what follows for the others of its stretch.
    fn outlook(&mut self, moment: usize, stretch: &RangeInclusive<usize>) -> Outlook {
        if !self.verdicts.contains_key(&moment) {
            let verdict = self.replay.patience(moment).map_or(Verdict::Unknown, |position| self.solve(&position));
            self.verdicts.insert(moment, verdict);
        }
        let (moments, outlook) = match self.verdicts[&moment] {
            Verdict::Winnable(_) => (*stretch.start()..=moment, Outlook::Winnable),
            Verdict::Unwinnable => (moment..=*stretch.end(), Outlook::Lost),
            Verdict::Unknown => return Outlook::NotKnown,
        };
        (self.report)(Finding::Outlook(moments, outlook));
        outlook
    }

    fn judge_stretch(&mut self, stretch: RangeInclusive<usize>) {
        let (first, last) = (*stretch.start(), *stretch.end());
        let at_the_end = self.outlook(last, &stretch);
        if at_the_end == Outlook::Winnable || self.outlook(first, &stretch) == Outlook::Lost {
            return;
        }
        let doubt = bisect(first, last, |moment| self.outlook(moment, &stretch) != Outlook::Winnable);
        let mut surely_lost = last + 1;
        if at_the_end == Outlook::Lost {
            surely_lost = bisect(doubt - 1, last, |moment| self.outlook(moment, &stretch) == Outlook::Lost);
        }
        // The second search may have come upon a win that the first passed over.
        let is_won = |moment: &usize| self.verdicts.get(moment).is_some_and(Verdict::is_winnable);
        let last_won = (first..surely_lost).rfind(is_won);
        let doubt = last_won.map_or(first, |moment| moment + 1);
        if doubt < surely_lost {
            (self.report)(Finding::Outlook(doubt..=surely_lost - 1, Outlook::NotKnown));
        }
        if surely_lost <= last
            && let Some(moment) = last_won
            && let Some(win) = self.verdicts[&moment].clone().into_win().filter(|win| !win.is_empty())
        {
            self.report_loss(Loss { moment, surely_lost, win });
        }
    }

    /// With nothing hidden, the move that lost the win gave away all of the chance.
    fn report_loss(&self, loss: Loss) {
        if loss.is_exact()
            && let Some(position) = self.replay.patience(loss.moment).filter(Position::is_open)
            && let Some(played) = self.replay.own_move(loss.moment)
        {
            let appraisal = Appraisal { loss: Chance(1.0), best: loss.win.clone() };
            (self.report)(Finding::Graded(loss.moment, GradedMove::new(&position, played, appraisal)));
        }
        (self.report)(Finding::Loss(loss));
    }

    /// From the end, where the path was narrowest.
    pub fn count_winning_moves(&self, outlooks: &[Option<Outlook>]) {
        let is_winnable = |&moment: &usize| outlooks[moment] == Some(Outlook::Winnable);
        for moment in (0..self.replay.last_moment()).rev().filter(is_winnable).take(MOST_COUNTS) {
            let Some(position) = self.replay.patience(moment).filter(Position::is_open) else { break };
            let mut count = WinningMoves::default();
            for chosen in choices(&position).into_iter().filter(|&chosen| !position.shuffles(chosen)) {
                let Ok(next) = position.after(chosen) else { continue };
                count.all += 1;
                match next.solve(&mut Budget::unless_cancelled(SOLVING_ANOTHER, self.cancel)).verdict {
                    Verdict::Winnable(_) => count.won += 1,
                    Verdict::Unknown => count.undecided += 1,
                    Verdict::Unwinnable => {}
                }
            }
            if self.cancel.is_set() {
                break;
            } else if count.won == 0 && count.undecided > 0 {
                // The moment is known to be winnable, so one of them wins.
                count = WinningMoves { won: 1, undecided: count.undecided - 1, ..count };
            }
            if count.won > 0 {
                (self.report)(Finding::WinningMoves(moment, count));
            }
        }
    }

    pub fn count_solvers_moves(&self) {
        let mut budget = Budget::unless_cancelled(SOLVING, self.cancel).for_a_person();
        let start = self.replay.patience(self.replay.game().history.opening_len());
        if let Some(Verdict::Winnable(line)) = start.map(|position| position.solve(&mut budget).verdict) {
            (self.report)(Finding::SolversCount(line.len()));
        }
    }
}

/// A moment in `low + 1..=high` that passes the test, where the one before it fails or is `low`. `high` is taken to pass.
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
