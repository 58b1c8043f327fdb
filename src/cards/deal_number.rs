//! The number of a deal.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::engine::{
    message,
    message::{Describe, Excerpt, Message},
};

/// Names a deal: the same number deals the same cards on every platform, in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct DealNumber(u32);

#[derive(Debug)]
pub struct BadDealNumber(Excerpt);

impl Describe for BadDealNumber {
    fn describe(&self) -> Message {
        message!("fault-deal-number", word = self.0)
    }
}

/// For serde, whose errors reach only the writer of another program.
impl fmt::Display for BadDealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "deal is not in 1..={}", DealNumber::MAX)
    }
}

impl DealNumber {
    pub const FIRST: Self = Self(1);
    const MAX: u32 = i32::MAX as u32;

    pub fn random() -> Self {
        Self(rand::random_range(1..=Self::MAX))
    }

    /// Folds any number into the range of deal numbers, keeping those already in it.
    pub fn wrapping(number: u64) -> Self {
        let max = u64::from(Self::MAX);
        Self(((number % max + max - 1) % max) as u32 + 1)
    }

    pub fn next(self) -> Self {
        Self::wrapping(u64::from(self.0) + 1)
    }

    /// This number and those after it, round and round.
    pub fn onward(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |number| Some(number.next()))
    }

    pub fn get(self) -> u32 {
        self.0
    }
}

impl TryFrom<u32> for DealNumber {
    type Error = BadDealNumber;

    fn try_from(number: u32) -> Result<Self, BadDealNumber> {
        if (1..=Self::MAX).contains(&number) {
            Ok(Self(number))
        } else {
            Err(BadDealNumber(Excerpt::of(&number.to_string())))
        }
    }
}

impl From<DealNumber> for u32 {
    fn from(number: DealNumber) -> Self {
        number.0
    }
}

impl FromStr for DealNumber {
    type Err = BadDealNumber;

    /// Takes a leading `#` too, and thousands separators where they separate thousands.
    fn from_str(text: &str) -> Result<Self, BadDealNumber> {
        let text = text.trim();
        let digits = text.strip_prefix('#').unwrap_or(text).trim_start();
        let groups: Vec<&str> = digits.split(|c: char| c == ',' || c.is_whitespace()).collect();
        let in_thousands =
            groups.len() == 1 || (groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3));
        match groups.concat().parse::<u32>() {
            Ok(number) if in_thousands => number.try_into(),
            _ => Err(BadDealNumber(Excerpt::of(text))),
        }
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_only_numbers_in_range() {
        let read = |text: &str| text.parse().ok().map(DealNumber::get);
        assert_eq!([" 617 ", "#11982", "# 11,982"].map(read), [Some(617), Some(11_982), Some(11_982)]);
        assert_eq!(read("2,147,483,647"), Some(2_147_483_647));
        for bad in ["0", "2147483648", "-1", "1,2", "1.5", "", "1234 567"] {
            assert_eq!(read(bad), None, "{bad}");
        }
    }

    #[test]
    fn the_last_deal_is_followed_by_the_first() {
        assert_eq!(DealNumber(DealNumber::MAX).next(), DealNumber::FIRST);
        assert_eq!(DealNumber::wrapping(617).get(), 617);
    }
}
