//! What an estimate charges, on the real board and on the solver's copy alike.

pub(super) const BREAK: i32 = 12;
/// A column whose first card can stay there to the end, and one whose cannot.
pub(super) const GOOD_BASE: i32 = 10;
pub(super) const BAD_BASE: i32 = 16;
pub(super) const CARD_IN_CELL: i32 = 16;
