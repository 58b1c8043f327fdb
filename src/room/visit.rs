//! The player's stay at a table with others, as its host or as a guest. Either way they sit at it as a guest.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use super::{
    hosting::{HostFault, HostKind, start_host},
    ticket::{Ticket, Venue},
};
use crate::{
    background::Wake,
    games::DealChoice,
    message,
    message::Message,
    net::{
        Approach, Failure, Guest, Host, HostSettings, Invitation, Listing, News, Say, Standing,
        limits::Limits,
        protocol::{Mode, Request, Terms},
    },
    store::{Home, Lock, Record, Writer},
};

/// Long enough for the others to be told, before a host that has closed its table stops listening.
const TIME_TO_LEAVE: Duration = Duration::from_millis(400);

/// The ways to come to a table.
#[derive(Clone, Debug)]
pub enum Outing {
    Host(Venue, Terms),
    Guest(Approach),
    Return(Ticket),
}

/// What a visit needs of the room.
pub(super) struct Context {
    pub home: Home,
    pub name: String,
    pub language: &'static str,
    pub wake: Wake,
    pub say: Say,
    /// For the log of results played together.
    pub writer: Writer,
}

pub struct Visit {
    pub guest: Guest,
    /// To try again with, after a failure.
    pub outing: Outing,
    venue: Option<Venue>,
    listing: Option<Listing>,
    _host: Option<Host>,
    /// As it is on the disk, with the lock that keeps another window from taking the seat.
    ticket: Option<(Ticket, Lock)>,
    /// What is left of `TIME_TO_LEAVE`, once the seat is given up.
    leaving: Option<Duration>,
    context: Context,
}

impl Visit {
    pub(super) fn start(outing: Outing, context: Context) -> Result<Self, HostFault> {
        let (approach, venue, host) = match outing.clone() {
            Outing::Guest(approach) => (approach, None, None),
            Outing::Host(mut venue, terms) => {
                let host = host_at(&mut venue, &context)?;
                let invitation = host.invitation(local_address(&host).into());
                (Approach::Open(invitation, terms), Some(venue), Some(host))
            }
            Outing::Return(Ticket { invitation, token, mut venue, .. }) => {
                let host = venue.as_mut().map(|venue| host_at(venue, &context)).transpose()?;
                let address =
                    host.as_ref().map_or_else(|| invitation.address.clone(), |host| local_address(host).into());
                (Approach::Return(Invitation { address, ..invitation }, token), venue, host)
            }
        };
        let ticket = match &outing {
            Outing::Return(ticket) => Some((ticket.clone(), context.home.seats().lock(&ticket.id))),
            Outing::Host(..) | Outing::Guest(_) => None,
        };
        let guest = Guest::start(approach, context.name.clone(), context.language, Arc::clone(&context.wake));
        Ok(Self { guest, outing, venue, listing: None, _host: host, ticket, leaving: None, context })
    }

    /// Whether the table stops when this window leaves it.
    pub fn is_hosting(&self) -> bool {
        self.venue.is_some()
    }

    pub fn ticket(&self) -> Option<&Ticket> {
        self.ticket.as_ref().map(|(ticket, _)| ticket)
    }

    /// As others are to be given it.
    pub fn invitation(&self) -> Option<Invitation> {
        let own = &self.guest.seating.as_ref()?.invitation;
        let address = self.venue.as_ref().map_or(&own.address, |venue| &venue.address).clone();
        Some(Invitation { address, ..own.clone() })
    }

    pub fn is_leaving(&self) -> bool {
        self.leaving.is_some()
    }

    pub(super) fn is_over(&self) -> bool {
        self.leaving == Some(Duration::ZERO)
    }

    /// Gives up the seat. A window that hosts closes its table.
    pub(super) fn leave_for_good(&mut self) {
        self.guest.send(if self.is_hosting() { Request::Close } else { Request::Leave });
        self.leaving = Some(TIME_TO_LEAVE);
        self.remove_ticket();
    }

    /// Returns the news, and adds to `notices` what went wrong on this machine.
    pub(super) fn poll(&mut self, elapsed: Duration, notices: &mut Vec<Message>) -> Vec<News> {
        if let Some(left) = &mut self.leaving {
            *left = left.saturating_sub(elapsed);
            return Vec::new();
        }
        let revision = self.guest.revision();
        let news = self.guest.poll(elapsed);
        if self.guest.revision() == revision {
            return news;
        }
        if matches!(self.guest.standing, Standing::Failed(Failure::Gone | Failure::Removed)) {
            self.remove_ticket();
        } else if let Err((path, fault)) = self.keep_ticket() {
            notices.push(message!("notice-cannot-keep-seat", path = path, fault = fault));
        }
        self.record();
        self.start_listing();
        news
    }

    fn keep_ticket(&mut self) -> Result<(), (PathBuf, io::Error)> {
        let (Some(seating), Some(invitation)) = (&self.guest.seating, self.invitation()) else { return Ok(()) };
        let welcome = &seating.welcome;
        let id = format!("{}-{}", welcome.table, welcome.seat.number());
        let mut ticket = Ticket::new(id, invitation, welcome.token, seating.kind, self.venue.clone());
        let others = self.guest.roster.seats.iter().filter(|sitting| sitting.seat != welcome.seat);
        ticket.others = others.filter_map(|sitting| sitting.name.clone()).collect();
        if self.ticket() == Some(&ticket) {
            return Ok(());
        }
        let folder = self.context.home.seats();
        let written = folder.write(&ticket.id, &serde_json::to_string(&ticket).unwrap_or_default());
        let lock = self.ticket.take().map_or_else(|| folder.lock(&ticket.id), |(_, lock)| lock);
        let path = folder.path_of(&ticket.id);
        self.outing = Outing::Return(ticket.clone());
        self.ticket = Some((ticket, lock));
        written.map_err(|fault| (path, fault))
    }

    fn remove_ticket(&mut self) {
        if let Some((ticket, _)) = self.ticket.take() {
            let folder = self.context.home.seats();
            folder.remove(&ticket.id).ok();
            folder.remove_lock(&ticket.id);
        }
    }

    /// The log takes only one result for an attempt, however often the end is seen.
    fn record(&mut self) {
        for told in self.guest.take_endings() {
            let Some((seating, outcome)) = self.guest.seating.as_ref().zip(told.outcome) else { continue };
            let mut record = Record::of_table(told.attempt, seating.kind, &seating.options, outcome);
            // A race can be decided with the cards still on the table.
            record.finished = told.won || seating.welcome.terms.mode == Mode::Seats;
            record.deal = told.deal;
            record.chosen = if told.deal.is_some() { DealChoice::Numbered } else { DealChoice::Any };
            record.millis = told.millis;
            record.moves = told.moves as u32;
            record.score = told.score;
            record.rounds = told.rounds;
            record.players = self.guest.roster.seats.iter().filter_map(|sitting| sitting.name.clone()).collect();
            self.context.writer.record(record);
        }
    }

    /// Lists the table on the home network, if its host wants that.
    fn start_listing(&mut self) {
        let (Some(venue), Some(seating), None) = (&self.venue, &self.guest.seating, &self.listing) else { return };
        if venue.is_listed
            && let Ok(ip) = venue.address.host.parse()
        {
            let at = SocketAddr::new(ip, venue.address.port);
            let welcome = &seating.welcome;
            self.listing = Listing::start(welcome.table, at, &self.context.name, seating.kind, welcome.terms.mode);
        }
    }
}

/// A venue that tells guests of port 0 may listen on any port, and is given the one that was found.
fn host_at(venue: &mut Venue, context: &Context) -> Result<Host, HostFault> {
    let start = |listen: SocketAddr| {
        let settings = HostSettings { listen, limits: Limits::default(), say: context.say, log: Arc::new(drop) };
        start_host(&context.home, HostKind::Window, settings)
    };
    let host = match start(venue.listen) {
        Err(HostFault::CannotListen { .. }) if venue.address.port == 0 => start(SocketAddr::new(venue.listen.ip(), 0))?,
        started => started?,
    };
    venue.listen = host.listening();
    if venue.address.port == 0 {
        venue.address.port = venue.listen.port();
    }
    Ok(host)
}

/// Where the hosting window itself connects.
fn local_address(host: &Host) -> SocketAddr {
    match host.listening() {
        SocketAddr::V4(all) if all.ip().is_unspecified() => (Ipv4Addr::LOCALHOST, all.port()).into(),
        SocketAddr::V6(all) if all.ip().is_unspecified() => (Ipv6Addr::LOCALHOST, all.port()).into(),
        one => one,
    }
}
