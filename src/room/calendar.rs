//! The date, which decides the Daily Deals.

use jiff::civil::Date;

/// By the local clock.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
