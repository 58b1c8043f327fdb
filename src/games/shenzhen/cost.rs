//! What an estimate charges, on the real board and on the solver's copy alike.

pub(super) const NUMBER_NOT_UP: i32 = 3;
pub(super) const BREAK: i32 = 17;
pub(super) const DRAGONS_AT_LARGE: i32 = 30;
pub(super) const CARD_IN_CELL: i32 = 11;
pub(super) const ON_A_LOWER_CARD: i32 = 3;
pub(super) const COLUMN_IN_USE: i32 = 3;
