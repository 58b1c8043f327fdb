//! What one player has open: the session on the table, starting and giving up, saving, and running jobs.

mod action;
mod calendar;
mod card_room;
mod dealer;
mod hosting;
mod jobs;
mod log_summary;
mod opening;
mod own_host;
mod replacement;
mod results;
mod review;
mod saves;
mod session;
mod solo;
mod table_advice;
mod table_result;
mod ticket;
mod together;
mod visit;

pub use action::MenuAction;
pub use calendar::{date, hours_east, month, today};
pub use card_room::{Room, RoomEvent};
pub use hosting::{HostKind, start_host};
pub use log_summary::LogSummary;
pub use opening::Opening;
pub use replacement::{OpenedGame, Replacement, Stake};
pub use results::Results;
pub use review::{Review, ReviewIntent};
pub use session::{Arrows, Impasse, Session, Status};
pub use solo::{GUIDED_STEPS, Solo};
pub use ticket::{Ticket, Venue};
pub use together::Together;
pub use visit::{Destination, Visit};
