//! Messages, lists and numbers in the language that this thread speaks.

use std::time::Duration;

use super::{Language, fluent};
use crate::{
    cards::Rank,
    message,
    message::{Describe, Message},
};

/// `tr!("id", name = value, …)` is that message as text.
#[macro_export]
#[doc(hidden)]
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::words::say(&$crate::message!($($message)*))
    };
}

pub fn say(what: &impl Describe) -> String {
    say_in(Language::spoken(), what)
}

pub fn say_in(language: Language, what: &impl Describe) -> String {
    fluent::format(language, &what.describe())
}

/// For a guest who has sent this `Accept-Language` header, which lists the best first.
pub fn say_to_guest(message: &Message, accepted: &str) -> String {
    let language = accepted.split([',', ';']).find_map(Language::of_tag);
    say_in(language.unwrap_or(Language::ENGLISH), message)
}

/// A clause made to stand alone.
pub fn sentence(clause: &impl Describe) -> String {
    capitalised(&say(&message!("sentence", clause = clause)))
}

/// "a, b, c".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    fluent::with_commas(Language::spoken(), items)
}

/// The first letter may follow a mark such as ¿.
pub fn capitalised(text: &str) -> String {
    let (marks, rest) = text.split_at(text.len() - text.trim_start_matches(['¿', '¡']).len());
    let mut letters = rest.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    marks.chars().chain(first).chain(letters).collect()
}

/// What stands for a rank in a card's corner.
pub fn rank_index(rank: Rank) -> String {
    say(&message!("rank-index", index = rank.index()))
}

/// "3:07", or "1:03:07" from an hour on.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// A score or a sum, with its thousands set apart from five digits on.
pub fn number(number: impl Into<i64>) -> String {
    let digits = number.into().to_string();
    if digits.trim_start_matches('-').len() < 5 { digits } else { in_thousands(&digits) }
}

/// The same with its sign, for a bank.
pub fn signed_number(sum: i64) -> String {
    if sum < 0 { number(sum) } else { format!("+{}", number(sum)) }
}

fn in_thousands(digits: &str) -> String {
    if digits.trim_start_matches('-').len() <= 3 {
        return digits.to_owned();
    }
    let (high, low) = digits.split_at(digits.len() - 3);
    say(&message!("thousands", high = in_thousands(high), low = low))
}

/// With one decimal.
pub fn decimal(number: f64) -> String {
    let digits = format!("{number:.1}");
    let (whole, tenths) = digits.split_once('.').unwrap_or_default();
    say(&message!("decimal", whole = whole, tenths = tenths))
}
