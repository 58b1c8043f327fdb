//! The review's panel under the table: what it says, its timeline and its buttons.

mod commentary;
mod panel;
mod timeline;

pub(super) use commentary::Commentary;
pub(super) use panel::show;
