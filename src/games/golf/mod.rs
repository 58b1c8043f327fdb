//! Golf: seven columns go onto the waste, one rank up or down, and a low score is good.

mod definition;
mod rules;

pub(super) use definition::{DEFINITION, OPTIONS};
