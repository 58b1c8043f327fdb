//! TriPeaks: three peaks go onto the waste, one rank up or down, and streaks pay.

mod definition;
mod rules;

pub(super) use definition::{DEFINITION, OPTIONS};
