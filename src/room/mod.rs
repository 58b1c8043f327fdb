//! What one player has open: the active game, starting and giving up, saving, and running jobs.

mod bulletin;
mod calendar;
mod card_room;
mod dealer;
mod hosting;
mod jobs;
mod own_host;
mod replacement;
mod results;
mod review;
mod saves;
mod ticket;
mod together;
mod visit;

pub use calendar::today;
pub use card_room::{GUIDED_STEPS, Room, Showing};
pub use hosting::{HostKind, start_host};
pub use own_host::ADDRESS_CHECKED_EVERY;
pub use replacement::{Replacement, Stake};
pub use results::Results;
pub use review::{Review, ReviewIntent};
pub use ticket::{Ticket, Venue};
pub use together::Together;
pub use visit::{Outing, Visit};
