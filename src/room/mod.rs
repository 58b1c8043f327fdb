//! What one player has open: the active game, starting and giving up, saving, and running jobs.

mod card_room;
mod dealer;
mod jobs;
mod replacement;
mod saves;

pub use card_room::Room;
pub use replacement::{Replacement, Stake};
