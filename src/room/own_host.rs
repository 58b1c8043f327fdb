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
    net::{
        self, Address, Host, HostSettings, Invitation, Listing, Reachability, Say, Seating, limits::Limits,
        protocol::Terms,
    },
    store::Home,
};

/// How often the machine's addresses are looked at.
pub const ADDRESS_CHECKED_EVERY: Duration = Duration::from_secs(3);

pub(super) struct OwnHost {
    pub venue: Venue,
    /// With what it says is played.
    listing: Option<(Terms, Listing)>,
    host: Host,
    warnings: mpsc::Receiver<Message>,
    /// `None` without a relay.
    pub reach: Option<Reachability>,
    reaches: mpsc::Receiver<Reachability>,
    address_checked: Instant,
}

/// Passes on what the host's threads report, and wakes the window for it.
fn forward<T: Send + 'static>(sender: &mpsc::Sender<T>, wake: &Wake) -> Arc<dyn Fn(T) + Send + Sync> {
    let (sender, wake) = (sender.clone(), Arc::clone(wake));
    Arc::new(move |report| {
        sender.send(report).ok();
        wake();
    })
}

impl OwnHost {
    /// A venue that tells guests of port 0 may listen on any port, and is given the one that was found.
    pub(super) fn start(mut venue: Venue, home: &Home, say: Say, wake: &Wake) -> Result<Self, HostFault> {
        let (sender, warnings) = mpsc::channel();
        let (reach_sender, reaches) = mpsc::channel();
        let (public, relay) = (Some(venue.address.clone()), venue.relay.clone());
        let start = |listen: SocketAddr| {
            let settings = HostSettings {
                listen,
                public: public.clone(),
                relay: relay.clone(),
                on_reach: forward(&reach_sender, wake),
                limits: Limits::default(),
                say,
                log: Arc::new(drop),
                warn: forward(&sender, wake),
            };
            start_host(home, HostKind::Window, settings)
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
        let reach = relay.map(|_| Reachability::Checking);
        let mut own = Self { venue, listing: None, host, warnings, reach, reaches, address_checked: Instant::now() };
        own.check_address();
        Ok(own)
    }

    fn local_address(&self) -> Address {
        let mut address = self.host.listening();
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        address.into()
    }

    /// By which the hosting window itself opens a table, and with that table's key returns to it.
    pub(super) fn local_invitation(&self) -> Invitation {
        Invitation { address: self.local_address(), rendezvous: None, ..self.host.invitation().clone() }
    }

    /// The same table as guests are to find it.
    pub(super) fn for_guests(&self, local: &Invitation) -> Invitation {
        Invitation { address: self.venue.address.clone(), key: local.key, ..self.host.invitation().clone() }
    }

    /// Says whether guests must now be given another address.
    pub(super) fn poll(&mut self, notices: &mut Vec<Message>) -> bool {
        notices.extend(self.warnings.try_iter());
        self.reach = self.reaches.try_iter().last().or(self.reach);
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
        self.listing.take_if(|(terms, _)| *terms != seating.welcome.terms);
        if self.venue.is_listed
            && self.listing.is_none()
            && let Ok(ip) = self.venue.address.host.parse()
        {
            let (at, welcome) = (SocketAddr::new(ip, self.venue.address.port), &seating.welcome);
            let listing = Listing::start(welcome.table, at, opener, seating.kind, welcome.terms.mode);
            self.listing = listing.map(|listing| (welcome.terms.clone(), listing));
        }
    }
}
