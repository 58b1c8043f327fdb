//! Shenzhen: three suits of tiles, three cells, and dragons that are collected four at a time.

mod cost;
mod definition;
mod rows;
mod rules;
mod solver;

pub(super) use definition::{DEFINITION, OPTIONS};
