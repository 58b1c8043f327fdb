//! Chooses deal numbers. It never changes what a number deals.

use jiff::civil::{Date, date};

use super::{Budget, Verdict, simple_wins, solve};
use crate::{
    background::Cancel,
    cards::DealNumber,
    options::Options,
    play::{DealChoice, GameKind},
};

/// In positions and not in time, so that the choice repeats on every machine.
const POSITIONS_FOR_A_DEAL: u64 = 60_000;
const GRADING_GAMES: usize = 12;
/// Some options, such as a single pass, leave almost no deal easy; then the grade is given up.
const MOST_GRADED: usize = 400;

/// The first deal from `start` on that is of the kind asked for, and the kind that it is. `None` if cancelled.
pub fn find_deal(
    kind: GameKind,
    options: &Options,
    choice: DealChoice,
    start: DealNumber,
    cancel: &Cancel,
) -> Option<(DealNumber, DealChoice)> {
    let numbers = std::iter::successors(Some(start), |number| Some(number.next())).take_while(|_| !cancel.is_set());
    numbers.enumerate().find_map(|(tried, number)| {
        let dealt = kind.deal(options, number);
        let Some(position) = dealt.patience().filter(|_| choice != DealChoice::Any) else {
            return Some((number, DealChoice::Any));
        };
        let wanted_wins = match choice {
            DealChoice::Easy => Some(7..=GRADING_GAMES),
            DealChoice::Medium => Some(2..=5),
            DealChoice::Hard => Some(0..=0),
            _ => None,
        };
        let wanted_wins = wanted_wins.filter(|_| tried < MOST_GRADED);
        let fits_grade =
            wanted_wins.as_ref().is_none_or(|wins| wins.contains(&simple_wins(position, GRADING_GAMES, 0)));
        let is_winnable = || {
            matches!(
                solve(position, &mut Budget::positions(POSITIONS_FOR_A_DEAL).or_until(cancel)).verdict,
                Verdict::Winnable(_)
            )
        };
        (fits_grade && is_winnable())
            .then_some((number, if wanted_wins.is_some() { choice } else { DealChoice::Winnable }))
    })
}

/// The deal of a day, for the game's default options.
///
/// It comes from a frozen list of deals that have been won, so no change to a solver can change it.
/// A game without a list, which has no unwinnable deals, uses the date as the number.
pub fn daily_deal(kind: GameKind, day: Date) -> DealNumber {
    let list: Vec<DealNumber> = kind.daily_deals.split_whitespace().filter_map(|number| number.parse().ok()).collect();
    let days = day.duration_since(date(2026, 1, 1)).as_hours() / 24;
    let from_list = days.checked_rem_euclid(list.len() as i64).map(|index| list[index as usize]);
    from_list.unwrap_or_else(|| {
        DealNumber::wrapping(
            u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64,
        )
    })
}
