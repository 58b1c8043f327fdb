//! Judges the moments of a patience. Every position before a winnable one is winnable, and every one after
//! a lost one is lost, so a few verdicts settle them all.

use std::{collections::HashMap, ops::RangeInclusive};

use super::{Blame, Finding, Loss, Replay};
use crate::engine::{
    patience::{
        Move, Position, Verdict,
        coach::{FairPlayer, Guess, foreseen},
    },
    play::Outlook,
    search::{Budget, Cancel},
};

/// The positions that the solver may spend on one moment.
const SOLVING: u64 = 1_000_000;
/// A longer game has its chance estimated at only so many moments.
const MOST_CHANCES: usize = 400;
/// How far hints are followed for a card to turn up.
const MOST_HINTS: usize = 200;

struct Analysis<'a> {
    replay: &'a Replay,
    cancel: &'a Cancel,
    report: &'a mut dyn FnMut(Finding),
    verdicts: HashMap<usize, Verdict>,
    player: FairPlayer,
}

/// Reports where the game was winnable, and where it was lost.
pub fn judge_moves(replay: &Replay, cancel: &Cancel, report: &mut dyn FnMut(Finding)) {
    Analysis::new(replay, cancel, report).judge_moves();
}

/// The same, and then the solver's count and the chances.
pub fn analyse(replay: &Replay, cancel: &Cancel, report: &mut dyn FnMut(Finding)) {
    let mut analysis = Analysis::new(replay, cancel, report);
    analysis.judge_moves();
    analysis.estimate_chances();
    analysis.count_solvers_moves();
}

impl<'a> Analysis<'a> {
    fn new(replay: &'a Replay, cancel: &'a Cancel, report: &'a mut dyn FnMut(Finding)) -> Self {
        Self { replay, cancel, report, verdicts: HashMap::new(), player: FairPlayer::default() }
    }

    fn position(&self, moment: usize) -> Option<Position> {
        self.replay.position(moment).patience().cloned()
    }

    fn solve(&self, position: &Position) -> Verdict {
        position.solve(&mut Budget::unless_cancelled(SOLVING, self.cancel)).verdict
    }

    fn judge_moves(&mut self) {
        let mut first = 0;
        for shuffle in self.replay.shuffles().into_iter().chain([self.replay.last_moment() + 1]) {
            self.judge_stretch(first..=shuffle - 1);
            first = shuffle;
        }
        (self.report)(Finding::Judged);
    }

    /// Solves a moment, and reports what follows for the others of its stretch.
    fn outlook(&mut self, moment: usize, stretch: &RangeInclusive<usize>) -> Outlook {
        if !self.verdicts.contains_key(&moment) {
            let verdict = self.position(moment).map_or(Verdict::Unknown, |position| self.solve(&position));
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
            && let Some(loss) = last_won.and_then(|moment| self.loss(moment, surely_lost))
        {
            (self.report)(Finding::Loss(loss));
        }
    }

    fn loss(&mut self, moment: usize, surely_lost: usize) -> Option<Loss> {
        let Verdict::Winnable(win) = self.verdicts[&moment].clone() else { return None };
        let position = self.position(moment)?;
        let played = self.replay.moves()[moment].patience()?;
        let mut loss = Loss { moment, surely_lost, played, better: *win.first()?, win, blame: Blame::NotKnown };
        if !loss.is_exact() {
            return Some(loss);
        }
        let reason = self.player.hint(&Guess::of(&position.view())).reason;
        let (hints, end) = self.follow_hints(position.clone())?;
        let verdict = if hints.first() == Some(&played) { Verdict::Unwinnable } else { self.solve(&end) };
        match (verdict, hints.first()) {
            (Verdict::Winnable(rest), Some(&better)) => {
                loss.better = better;
                loss.win = [hints, rest].concat();
                loss.blame = Blame::Mistake(reason);
            }
            _ if position.is_open() => loss.blame = Blame::InPlainSight,
            (Verdict::Unwinnable, Some(_)) => loss.blame = Blame::BadLuck,
            _ => {}
        }
        Some(loss)
    }

    /// To the next card seen, since a hint that only puts off the same choice knew no better. With nothing to see, one move.
    fn follow_hints(&mut self, mut position: Position) -> Option<(Vec<Move>, Position)> {
        let mut hints = Vec::new();
        while hints.len() < MOST_HINTS
            && let Some(next) = self.player.hint(&Guess::of(&position.view())).next
        {
            let is_last = position.is_open() || foreseen(&position, next).is_none();
            position.play(next).ok()?;
            hints.push(next);
            if is_last {
                break;
            }
        }
        Some((hints, position))
    }

    fn estimate_chances(&mut self) {
        let last = self.replay.last_moment();
        for moment in (0..last).step_by(last.div_ceil(MOST_CHANCES).max(1)).chain([last]) {
            let Some(position) = self.position(moment) else { break };
            // With every card in sight, the chance is the outlook.
            if position.is_open() || self.cancel.is_set() {
                break;
            }
            if let Some(chance) = self.player.prospect(&Guess::of(&position.view())).chance() {
                (self.report)(Finding::Chance(moment, chance));
            }
        }
    }

    fn count_solvers_moves(&mut self) {
        let mut budget = Budget::unless_cancelled(SOLVING, self.cancel).for_a_person();
        let start = self.position(self.replay.game().history.opening_len());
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
