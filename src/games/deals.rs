//! Chooses deal numbers. It never changes what a number deals.

use std::ops::RangeInclusive;

use super::{DealChoice, GameKind, Options};
use crate::engine::{
    cards::{DealNumber, Secret, Seed},
    patience::solving::{simple_shortfall, simple_wins},
    search::{Budget, Cancel, Verdict},
};

/// In positions and not in time, so that the choice repeats on every machine.
const POSITIONS_FOR_A_DEAL: u64 = 60_000;
const GRADING_GAMES: usize = 12;
/// Some options leave almost no deal winnable. After this many positions in all, any deal is taken.
const POSITIONS_FOR_A_SEARCH: u64 = 2_000_000;
/// What a deal that is lost at once is charged, so that those run out too.
const LEAST_CHARGE: u64 = 500;
/// How many deals are ranked against each other where wins do not grade them.
const RANKED: usize = 15;
const RANKING_GAMES: usize = 4;
/// Some options, such as a single pass, leave almost no deal easy; then the grade is given up.
const MOST_GRADED: usize = 400;

/// How many of the grading games the simple player wins on a deal of this grade.
fn wins_of_grade(choice: DealChoice) -> Option<RangeInclusive<usize>> {
    match choice {
        DealChoice::Easy => Some(7..=GRADING_GAMES),
        DealChoice::Medium => Some(2..=5),
        DealChoice::Hard => Some(0..=0),
        _ => None,
    }
}

/// Tries deals with the solver until its positions are used up.
struct Tester<'a> {
    options: &'a Options,
    cancel: &'a Cancel,
    positions_left: u64,
}

impl Tester<'_> {
    fn go_on(&self) -> bool {
        self.positions_left > 0 && !self.cancel.is_set()
    }

    fn wins(&mut self, seed: impl Into<Seed>) -> bool {
        let mut budget = Budget::unless_cancelled(POSITIONS_FOR_A_DEAL, self.cancel);
        let is_won =
            self.options.deal(seed).patience().is_none_or(|position| position.solve(&mut budget).verdict.is_winnable());
        let spent = POSITIONS_FOR_A_DEAL - budget.positions_left();
        self.positions_left = self.positions_left.saturating_sub(spent.max(LEAST_CHARGE));
        is_won
    }

    fn first_won(&mut self, numbers: impl Iterator<Item = DealNumber>) -> Option<DealNumber> {
        for number in numbers {
            if self.wins(number) {
                return Some(number);
            } else if !self.go_on() {
                break;
            }
        }
        None
    }
}

/// A deal from `start` on that is of the kind asked for, and the kind that it is: a lesser one if the
/// search had to give up. `None` if cancelled.
pub fn find_deal(
    options: &Options,
    choice: DealChoice,
    start: DealNumber,
    cancel: &Cancel,
) -> Option<(DealNumber, DealChoice)> {
    let dealt = options.deal(start);
    let sample = match dealt.patience() {
        Some(sample) if choice != DealChoice::Any => sample,
        _ => return Some((start, DealChoice::Any)),
    };
    let mut tester = Tester { options, cancel, positions_left: POSITIONS_FOR_A_SEARCH };
    let graded = match wins_of_grade(choice) {
        Some(wins) if sample.rules().traits().is_graded_by_wins => {
            let fits = |&number: &DealNumber| {
                let dealt = options.deal(number);
                !cancel.is_set()
                    && dealt.patience().is_some_and(|position| wins.contains(&simple_wins(position, GRADING_GAMES, 0)))
            };
            tester.first_won(start.onward().take(MOST_GRADED).filter(fits))
        }
        Some(_) => by_rank(&mut tester, choice, start),
        None => None,
    };
    tester.positions_left = POSITIONS_FOR_A_SEARCH;
    let found = if let Some(number) = graded {
        (number, choice)
    } else if let Some(number) = tester.first_won(start.onward()) {
        (number, DealChoice::Winnable)
    } else {
        (start, DealChoice::Any)
    };
    (!cancel.is_set()).then_some(found)
}

/// Ranks a batch of deals by how far the simple player gets, and looks in the fifth that suits the grade.
fn by_rank(tester: &mut Tester<'_>, grade: DealChoice, start: DealNumber) -> Option<DealNumber> {
    const FIFTH: usize = RANKED / 5;
    let mut numbers = start.onward();
    for _ in 0..MOST_GRADED / RANKED {
        let mut batch: Vec<DealNumber> = numbers.by_ref().take(RANKED).collect();
        batch.sort_by_cached_key(|&number| {
            tester.options.deal(number).patience().map(|position| simple_shortfall(position, RANKING_GAMES, 0))
        });
        let suitable = match grade {
            DealChoice::Easy => &batch[..FIFTH],
            DealChoice::Hard => &batch[RANKED - FIFTH..],
            _ => &batch[2 * FIFTH..3 * FIFTH],
        };
        let found = tester.first_won(suitable.iter().copied());
        if found.is_some() || !tester.go_on() {
            return found;
        }
    }
    None
}

/// Whether the solver wins a deal as quickly as New Game asks. A daily list is made of such deals.
pub fn is_quickly_won(options: &Options, number: DealNumber) -> bool {
    Tester { options, cancel: &Cancel::default(), positions_left: POSITIONS_FOR_A_DEAL }.wins(number)
}

/// The solver's short line, with the margin of a player who cannot see as far. `None` if it finds no win.
pub fn par_of(kind: GameKind, options: &Options, number: DealNumber) -> Option<usize> {
    let dealt = options.deal(number);
    let mut budget = Budget::positions(POSITIONS_FOR_A_SEARCH).for_a_person();
    let moves = dealt.patience()?.solve(&mut budget).verdict.into_win()?.len();
    Some((moves * (100 + kind.par_margin_percent)).div_ceil(100))
}

/// What the solver made of the first so many deals, with the effort that New Game spends on each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DealsTried {
    pub won: usize,
    pub lost: usize,
    pub undecided: usize,
}

impl DealsTried {
    pub fn count(self) -> usize {
        self.won + self.lost + self.undecided
    }

    /// With so many more.
    pub fn and_more(mut self, options: &Options, more: usize, cancel: &Cancel) -> Self {
        for number in DealNumber::FIRST.onward().skip(self.count()).take(more) {
            let mut budget = Budget::unless_cancelled(POSITIONS_FOR_A_DEAL, cancel);
            match options.deal(number).patience().map(|position| position.solve(&mut budget).verdict) {
                Some(Verdict::Winnable(_)) => self.won += 1,
                Some(Verdict::Unwinnable) => self.lost += 1,
                Some(Verdict::Unknown) | None => self.undecided += 1,
            }
        }
        self
    }
}

/// The search for a secret whose deal can be won. It goes a deal at a time, so that many can take turns.
pub struct SecretSearch {
    options: Options,
    positions_left: u64,
}

impl SecretSearch {
    pub fn new(options: Options) -> Self {
        Self { options, positions_left: POSITIONS_FOR_A_SEARCH }
    }

    /// A secret whose deal the solver has won, or once the search has to give up any secret.
    pub fn try_one(&mut self, cancel: &Cancel) -> Option<(Secret, DealChoice)> {
        let mut tester = Tester { options: &self.options, cancel, positions_left: self.positions_left };
        let secret = Secret::random();
        if tester.wins(secret) {
            return Some((secret, DealChoice::Winnable));
        }
        self.positions_left = tester.positions_left;
        // The one just tried is likelier than not to be lost.
        if tester.go_on() { None } else { Some((Secret::random(), DealChoice::Any)) }
    }
}
