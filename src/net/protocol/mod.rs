//! The messages between guest and host, as `docs/maintainers/protocol.md` gives them.

mod pointer;
mod reply;
mod request;
mod roster;
pub(super) mod seat_number;
mod seat_view;
mod socket;
mod terms;

pub use pointer::Pointer;
pub use reply::{Cause, Chat, Errand, Fate, Reply, Subject, Transcript, Welcome};
pub use request::Request;
pub use roster::{BoardCount, Knock, Roster, Sitting, Stage};
pub use seat_view::{Change, ChangeKind, SeatView, TableResult};
pub use socket::PROTOCOL;
pub(super) use socket::socket_config;
pub use terms::Terms;
