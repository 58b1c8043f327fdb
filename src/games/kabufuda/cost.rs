//! What an estimate charges, on the real board and on the solver's copy alike.

pub(super) const BREAK: i32 = 10;
pub(super) const UNFINISHED_COLUMN: i32 = 12;
pub(super) const UNFINISHED_CELL: i32 = 14;
