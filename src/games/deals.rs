//! Chooses deal numbers. It never changes what a number deals.

use std::ops::RangeInclusive;

use jiff::civil::{Date, date};

use super::{DealChoice, GameKind, Options};
use crate::{
    cards::{DealNumber, Secret},
    patience::solving::simple_wins,
    search::{Budget, Cancel},
};

/// In positions and not in time, so that the choice repeats on every machine.
const POSITIONS_FOR_A_DEAL: u64 = 60_000;
const GRADING_GAMES: usize = 12;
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

/// The first deal from `start` on that is of the kind asked for, and the kind that it is. `None` if cancelled.
pub fn find_deal(
    options: &Options,
    mut choice: DealChoice,
    start: DealNumber,
    cancel: &Cancel,
) -> Option<(DealNumber, DealChoice)> {
    let mut number = start;
    let mut tried = 0;
    while !cancel.is_set() {
        let dealt = options.deal(number);
        let Some(position) = dealt.patience().filter(|_| choice != DealChoice::Any) else {
            return Some((number, DealChoice::Any));
        };
        if tried == MOST_GRADED || wins_of_grade(choice).is_none() {
            choice = DealChoice::Winnable;
        }
        let fits_grade =
            wins_of_grade(choice).is_none_or(|wins| wins.contains(&simple_wins(position, GRADING_GAMES, 0)));
        if fits_grade
            && position.solve(&mut Budget::unless_cancelled(POSITIONS_FOR_A_DEAL, cancel)).verdict.is_winnable()
        {
            return Some((number, choice));
        }
        number = number.next();
        tried += 1;
    }
    None
}

/// A secret whose deal the solver has won, or after many tries any secret.
pub fn find_winnable_secret(options: &Options) -> Secret {
    const MOST_TRIED: usize = 100;
    let is_won = |&secret: &Secret| {
        let dealt = options.deal(secret);
        dealt
            .patience()
            .is_none_or(|position| position.solve(&mut Budget::positions(POSITIONS_FOR_A_DEAL)).verdict.is_winnable())
    };
    std::iter::repeat_with(Secret::random).take(MOST_TRIED).find(is_won).unwrap_or_else(Secret::random)
}

/// The deal of a day, for the game's default options.
///
/// It comes from a frozen list of deals that have been won, so no change to a solver can change it.
/// A game without a list, which has no unwinnable deals, uses the date as the number.
pub fn daily_deal(kind: GameKind, day: Date) -> DealNumber {
    let list: Vec<DealNumber> = kind.daily_deals.split_whitespace().filter_map(|number| number.parse().ok()).collect();
    if list.is_empty() {
        let digits = u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64;
        return DealNumber::wrapping(digits);
    }
    let days = day.duration_since(date(2026, 1, 1)).as_hours() / 24;
    list[days.rem_euclid(list.len() as i64) as usize]
}
