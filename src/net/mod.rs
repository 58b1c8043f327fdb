//! Play between machines: the protocol, the host that referees its tables, and the guest.

mod connection;
mod denial;
mod discovery;
mod guest;
mod host;
mod invitation;
mod journal;
mod key;
pub mod limits;
mod link;
mod peer;
pub mod protocol;
mod registry;
mod table;
mod tls;

pub use denial::{Say, read_request};
pub use discovery::{Listing, NearbyTable, Neighbourhood, own_addresses};
pub use guest::{Guest, News, Seating, Standing};
pub use host::{Host, HostSettings};
pub use invitation::{Address, BadInvitation, DEFAULT_PORT, Invitation};
pub use journal::{Shelf, Shelved};
pub use key::{Key, TableId};
pub use link::{Approach, Failure};
pub use tls::{Identity, connector};
