//! The player's stay at a table with others, as its host or as a guest. Either way they sit at it as a guest.

use std::{io, path::PathBuf, rc::Rc, sync::Arc, time::Duration};

use super::{
    hosting::HostFault,
    own_host::{ADDRESS_CHECKED_EVERY, OwnHost},
    table_advice::TableAdvice,
    table_result::record_of,
    ticket::{Ticket, Venue},
};
use crate::engine::{
    background::Wake,
    games::GameKind,
    message,
    message::Message,
    net::{
        Approach, Guest, Invitation, LinkState, Neighbourhood, News, Reachability, Relay, Say,
        protocol::{Request, Terms},
    },
    play::{Advice, Event, Intent, Refusal, View},
    store::{Home, Lock, Writer},
};

/// Long enough for the others to be told, before a host that has closed its table stops listening.
const TIME_TO_LEAVE: Duration = Duration::from_millis(400);
/// That time only starts once the host has answered, or has had this long.
const TIME_TO_ANSWER: Duration = Duration::from_secs(3);

/// The ways to come to a table.
#[derive(Clone, Debug)]
pub enum Destination {
    Host(Venue, Terms),
    Guest(Approach),
    Return(Ticket),
}

/// What a visit needs of the room.
pub(super) struct Context {
    pub home: Home,
    pub name: String,
    pub kind: GameKind,
    pub language: &'static str,
    pub wake: Wake,
    pub say: Say,
    /// For the log of results played together.
    pub writer: Writer,
}

pub struct Visit {
    pub guest: Guest,
    pub(super) view: Option<Rc<View>>,
    advice: Option<TableAdvice>,
    /// To try again with, after a failure.
    pub destination: Destination,
    host: Option<OwnHost>,
    /// With the lock that tells other windows that this one sits there.
    ticket: Option<(Ticket, Lock)>,
    /// The disk has the ticket just as it is here.
    is_ticket_stored: bool,
    /// The name and lock that keep another window from joining too, until there is a ticket for it to find.
    joining: Option<(String, Lock)>,
    /// While the host cannot be reached.
    neighbourhood: Option<Neighbourhood>,
    /// How long it stays at most, once the seat is given up.
    leaving: Option<Duration>,
    context: Context,
}

impl Visit {
    pub(super) fn start(destination: Destination, context: Context) -> Result<Self, Message> {
        let seats = context.home.seats();
        let (mut ticket, mut joining) = (None, None);
        match &destination {
            Destination::Return(own) => ticket = Some((own.clone(), seats.lock(&own.id))),
            Destination::Guest(Approach::Join(invitation)) => joining = Some(invitation.tag()),
            Destination::Guest(Approach::Knock(_, table)) => joining = Some(table.to_string()),
            Destination::Host(..) | Destination::Guest(_) => {}
        }
        let joining = joining.map(|name| (name.clone(), seats.lock(&name)));
        let is_hosted_elsewhere = matches!(ticket, Some((Ticket { venue: Some(_), .. }, Lock::Elsewhere)));
        if is_hosted_elsewhere || matches!(joining, Some((_, Lock::Elsewhere))) {
            return Err(message!("notice-seated-elsewhere"));
        }
        let (approach, host) =
            approach(destination.clone(), &context).map_err(|fault| message!("notice-cannot-host", fault = fault))?;
        let guest = Guest::start(approach, context.name.clone(), context.language, Arc::clone(&context.wake));
        Ok(Self {
            guest,
            view: None,
            advice: None,
            destination,
            host,
            ticket,
            is_ticket_stored: false,
            joining,
            neighbourhood: None,
            leaving: None,
            context,
        })
    }

    /// Whether the table stops when this window leaves it.
    pub fn is_hosting(&self) -> bool {
        self.host.is_some()
    }

    pub(super) fn kind(&self) -> GameKind {
        self.guest.seating.as_ref().map_or(self.context.kind, |seating| seating.kind)
    }

    pub(super) fn next_poll(&self) -> Option<Duration> {
        const SOON: Duration = Duration::from_millis(100);
        if self.is_leaving() || self.guest.roster.millis > 0 {
            Some(SOON)
        } else {
            self.venue().is_some_and(|venue| venue.follows_machine).then_some(ADDRESS_CHECKED_EVERY)
        }
    }

    pub(super) fn submit(&mut self, intent: Intent) -> Result<Vec<Event>, Refusal> {
        if let Intent::Ask(question) = intent {
            let view = self.view.clone().ok_or(Refusal::Halted)?;
            self.advice = Some(TableAdvice::ask(question, &self.guest, view, &self.context.wake)?);
            return Ok(Vec::new());
        }
        let events = self.guest.submit(intent)?;
        self.refresh_view();
        Ok(events)
    }

    fn refresh_view(&mut self) {
        match &mut self.view {
            Some(view) if view.revision == self.guest.revision() => Rc::make_mut(view).clock = self.guest.clock(),
            view => *view = self.guest.view().map(Rc::new),
        }
        self.advice.take_if(|advice| self.view.as_ref().is_none_or(|view| !advice.is_about(view)));
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref().map(|advice| &advice.advice)
    }

    fn poll_advice(&mut self, news: &mut Vec<News>) {
        for item in news.iter() {
            match (item, &self.view) {
                (News::Outlook { outlook, .. }, Some(view)) => {
                    self.advice = Some(TableAdvice::given(Advice::Outlook(*outlook), Rc::clone(view)))
                }
                (News::Trouble(_) | News::Refused(_), _) => drop(self.advice.take_if(|advice| advice.awaits_host())),
                _ => {}
            }
        }
        if self.advice.as_mut().is_some_and(TableAdvice::poll) {
            news.push(News::Game(Event::Advised));
        }
    }

    fn venue(&self) -> Option<&Venue> {
        self.host.as_ref().map(|host| &host.venue)
    }

    pub fn ticket(&self) -> Option<&Ticket> {
        self.ticket.as_ref().map(|(ticket, _)| ticket)
    }

    /// As others are to be given it.
    pub fn invitation(&self) -> Option<Invitation> {
        let own = &self.guest.seating.as_ref()?.invitation;
        Some(self.host.as_ref().map_or_else(|| own.clone(), |host| host.for_guests(own)))
    }

    /// Of this window's own host, if that has a relay.
    pub fn reach(&self) -> Option<Reachability> {
        self.host.as_ref()?.reach
    }

    /// Whether this window hosts at an address that no other home can reach.
    pub fn is_for_one_home(&self) -> bool {
        self.venue().is_some_and(|venue| venue.relay.is_none() && venue.address.is_private())
    }

    /// The one that the table's invitation names.
    pub fn relay(&self) -> Option<Relay> {
        let invitation = match &self.destination {
            Destination::Host(venue, _) => return venue.relay.clone(),
            Destination::Guest(approach) => approach.invitation()?,
            Destination::Return(ticket) => &ticket.invitation,
        };
        Some(invitation.rendezvous.as_ref()?.relay.clone())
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
        self.leaving = Some(TIME_TO_ANSWER + TIME_TO_LEAVE);
        self.remove_ticket();
    }

    /// Returns the news, and adds to `notices` what went wrong on this machine.
    pub(super) fn poll(&mut self, elapsed: Duration, notices: &mut Vec<Message>) -> Vec<News> {
        if let Some(left) = &mut self.leaving {
            *left = left.saturating_sub(elapsed);
            self.guest.poll(elapsed);
            if self.guest.link_state != LinkState::Seated {
                *left = TIME_TO_LEAVE.min(*left);
            }
            return Vec::new();
        }
        let revision = self.guest.revision();
        let mut news = self.guest.poll(elapsed);
        self.refresh_view();
        self.poll_advice(&mut news);
        let has_moved = self.host.as_mut().is_some_and(|host| host.poll(notices));
        if self.guest.revision() == revision && !has_moved {
            return news;
        }
        if matches!(&self.guest.link_state, LinkState::Failed(failure) if failure.ends_seat()) {
            self.remove_ticket();
        } else if let Err((path, fault)) = self.keep_ticket() {
            notices.push(message!("notice-cannot-keep-seat", path = path, fault = fault));
        }
        for told in self.guest.take_endings() {
            // The log takes only one result for an attempt, however often the end is seen.
            if let Some(record) = self.guest.mode().and_then(|mode| record_of(told, mode)) {
                self.context.writer.record(record);
            }
        }
        if let (Some(host), Some(seating)) = (&mut self.host, &self.guest.seating) {
            host.list(seating, &self.context.name);
        }
        news
    }

    /// The seat at its host's new address, if that cannot be reached and is listed elsewhere on the home network.
    pub(super) fn find_moved_host(&mut self) -> Option<Ticket> {
        if self.guest.link_state != LinkState::Reconnecting || self.is_hosting() {
            self.neighbourhood = None;
            return None;
        }
        if self.neighbourhood.is_none() {
            self.neighbourhood = Neighbourhood::watch(Arc::clone(&self.context.wake));
        }
        let listed = self.neighbourhood.as_mut()?.tables();
        let ticket = self.ticket()?;
        let moved =
            listed.into_iter().find(|table| ticket.is_at(table.table) && table.address != ticket.invitation.address)?;
        Some(ticket.at(Invitation { address: moved.address, ..ticket.invitation.clone() }))
    }

    fn keep_ticket(&mut self) -> Result<(), (PathBuf, io::Error)> {
        let (Some(seating), Some(invitation)) = (&self.guest.seating, self.invitation()) else { return Ok(()) };
        let welcome = &seating.welcome;
        let id = format!("{}-{}", welcome.table, welcome.seat.number());
        let mut ticket = Ticket::new(id, invitation, welcome.token, seating.kind, self.venue().cloned());
        ticket.others = self.guest.others(|_| true);
        ticket.opener = self.guest.others(|other| other.opener).pop();
        if self.is_ticket_stored && self.ticket() == Some(&ticket) {
            return Ok(());
        }
        if self.ticket().is_some_and(|old| old.id != ticket.id) {
            self.remove_ticket();
        }
        let folder = self.context.home.seats();
        let written = folder.write(&ticket.id, &serde_json::to_string(&ticket).unwrap_or_default());
        let lock = self.ticket.take().map_or_else(|| folder.lock(&ticket.id), |(_, lock)| lock);
        let path = folder.path_of(&ticket.id);
        self.destination = Destination::Return(ticket.clone());
        self.ticket = Some((ticket, lock));
        self.is_ticket_stored = true;
        self.end_joining();
        written.map_err(|fault| (path, fault))
    }

    fn remove_ticket(&mut self) {
        if let Some((ticket, _)) = self.ticket.take() {
            let folder = self.context.home.seats();
            folder.remove(&ticket.id).ok();
            folder.remove_lock(&ticket.id);
        }
    }

    fn end_joining(&mut self) {
        if let Some((name, _)) = self.joining.take() {
            self.context.home.seats().remove_lock(&name);
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.end_joining();
    }
}

/// With the host that has to run for it.
fn approach(destination: Destination, context: &Context) -> Result<(Approach, Option<OwnHost>), HostFault> {
    let host_at = |venue| OwnHost::start(venue, &context.home, context.say, &context.wake);
    Ok(match destination {
        Destination::Guest(approach) => (approach, None),
        Destination::Host(venue, terms) => {
            let host = host_at(venue)?;
            (Approach::Open(host.local_invitation(), terms), Some(host))
        }
        Destination::Return(Ticket { mut invitation, token, venue, .. }) => {
            let host = venue.map(host_at).transpose()?;
            if let Some(host) = &host {
                invitation = Invitation { key: invitation.key, ..host.local_invitation() };
            }
            (Approach::Return(invitation, token), host)
        }
    })
}
