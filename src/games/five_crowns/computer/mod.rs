//! The computer players. Each is a pure function of one seat's view, so results repeat.

mod hard;
mod knowledge;
mod normal;
mod reason;
mod turn;

pub use reason::reason;
pub use turn::choose;
