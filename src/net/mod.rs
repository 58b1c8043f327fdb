//! Play between machines: the protocol, the host that referees its tables, and the guest.

mod addresses;
mod connection;
mod denial;
mod dialling;
mod discovery;
mod doors;
mod ended;
mod guest;
mod host;
mod invitation;
mod journal;
mod key;
mod knock;
pub mod limits;
mod link;
mod peer;
pub mod protocol;
mod registry;
mod relay;
mod table;
mod tls;
mod workers;

pub use addresses::{own_addresses, successor};
pub use denial::Say;
pub use discovery::{Listing, Neighbourhood};
pub use doors::Reachability;
pub use guest::{Guest, LinkState, News, Seating};
pub use host::{Host, HostSettings};
pub use invitation::{Address, BadInvitation, DEFAULT_PORT, Invitation};
pub use journal::{Journal, Storage};
pub use key::{Key, TableId};
pub use link::{Approach, Failure, Outage};
pub use relay::{BadRelay, Relay, Rendezvous};
pub use tls::Identity;
#[cfg(feature = "internal")]
pub use {denial::read_request, tls::connector};
