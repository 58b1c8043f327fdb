//! The host that a window runs for its own table, and where guests are told to find it.

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

use super::{
    hosting::{HostFault, HostKind, start_host},
    ticket::Venue,
};
use crate::engine::{
    background::Wake,
    message::Message,
    net::{self, Address, Host, HostSettings, Invitation, Listing, Say, Seating, limits::Limits},
    store::Home,
};

/// How often the machine's addresses are looked at.
pub const ADDRESS_CHECKED_EVERY: Duration = Duration::from_secs(3);

pub(super) struct OwnHost {
    pub venue: Venue,
    listing: Option<Listing>,
    host: Host,
    warnings: mpsc::Receiver<Message>,
    address_checked: Instant,
}

impl OwnHost {
    /// A venue that tells guests of port 0 may listen on any port, and is given the one that was found.
    pub(super) fn start(mut venue: Venue, home: &Home, say: Say, wake: &Wake) -> Result<Self, HostFault> {
        let (sender, warnings) = mpsc::channel();
        let start = |listen: SocketAddr| {
            let (sender, wake) = (sender.clone(), Arc::clone(wake));
            let warn = Arc::new(move |warning| {
                sender.send(warning).ok();
                wake();
            });
            start_host(
                home,
                HostKind::Window,
                HostSettings { listen, limits: Limits::default(), say, log: Arc::new(drop), warn },
            )
        };
        if venue.listen.ip().is_unspecified() {
            venue.listen = venue.address.where_to_listen(venue.listen.port());
        }
        let host = match start(venue.listen) {
            Err(HostFault::CannotListen { .. }) if venue.address.port == 0 => {
                start(SocketAddr::new(venue.listen.ip(), 0))?
            }
            started => started?,
        };
        venue.listen = host.listening();
        if venue.address.port == 0 {
            venue.address.port = venue.listen.port();
        }
        let mut own = Self { venue, listing: None, host, warnings, address_checked: Instant::now() };
        own.check_address();
        Ok(own)
    }

    /// Where the hosting window itself connects.
    pub(super) fn local_address(&self) -> Address {
        let mut address = self.host.listening();
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        address.into()
    }

    /// The one that opens tables.
    pub(super) fn invitation(&self) -> Invitation {
        self.host.invitation(self.local_address())
    }

    /// Says whether guests must now be given another address.
    pub(super) fn poll(&mut self, notices: &mut Vec<Message>) -> bool {
        notices.extend(self.warnings.try_iter());
        self.address_checked.elapsed() >= ADDRESS_CHECKED_EVERY && self.check_address()
    }

    fn check_address(&mut self) -> bool {
        self.address_checked = Instant::now();
        if !self.venue.follows_machine {
            return false;
        }
        let has_moved = self.venue.follow(&net::own_addresses());
        if has_moved {
            self.listing = None;
        }
        has_moved
    }

    /// Lists the table on the home network, if its host wants that.
    pub(super) fn list(&mut self, seating: &Seating, opener: &str) {
        if self.venue.is_listed
            && self.listing.is_none()
            && let Ok(ip) = self.venue.address.host.parse()
        {
            let (at, welcome) = (SocketAddr::new(ip, self.venue.address.port), &seating.welcome);
            self.listing = Listing::start(welcome.table, at, opener, seating.kind, welcome.terms.mode);
        }
    }
}
