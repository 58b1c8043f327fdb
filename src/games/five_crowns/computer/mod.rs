//! The computer players. Each is a pure function of one seat's view, so results repeat.

mod hard;
mod knowledge;
mod normal;
mod turn;

pub use turn::choose;
