//! The date, which decides the Daily Deals.

use jiff::civil::Date;

use crate::engine::{message, message::Message};

/// By the local clock.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// Of the local clock, which says roughly where the player is.
pub fn hours_east() -> i32 {
    jiff::ZonedDateTime::now().offset().seconds() / 3600
}

pub fn date(day: Date) -> Message {
    message!("date", day = (day.day() as u8), month = month(day), year = day.year().to_string())
}

pub fn month(day: Date) -> Message {
    message!("month", month = (day.month() as u8))
}
