//! Yukon: no stock, and any face-up card moves with all that lies on it.

mod blind;
mod definition;
mod relaxed;
mod rules;
mod solver;

pub(super) use definition::{DEFINITION, OPTIONS};
