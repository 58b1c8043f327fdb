//! What outlasts a visit to a table with others: the seats that wait, and the log of results played together.

use super::{Destination, Results, Ticket, Visit, visit::Context};
use crate::engine::{
    background::Wake,
    games::GameKind,
    message::Message,
    net::{Approach, Invitation, Say},
    store::{Home, Lock, Trouble, Writer},
};

pub struct Together {
    home: Home,
    wake: Wake,
    say: Say,
    /// The code of the language in which a host is asked to answer.
    pub language: &'static str,
    writer: Writer,
    /// The seats that wait, as they were when a visit last began or ended.
    pub(super) tickets: Vec<Ticket>,
    pub(super) notices: Vec<Message>,
}

impl Together {
    pub(super) fn new(home: Home, wake: Wake, say: Say) -> Self {
        let writer = Writer::start(home.together(), wake.clone());
        let mut notices = Vec::new();
        let tickets = Ticket::all(&home, &mut notices);
        Self { home, wake, say, language: "en", writer, tickets, notices }
    }

    /// Whoever has a seat at a table goes back to it, at whatever address its host has by now.
    fn by_own_seat(&self, destination: Destination) -> Destination {
        let own = self.tickets.iter().find_map(|ticket| match &destination {
            Destination::Guest(Approach::Join(invitation)) if invitation.is_for_same_table(&ticket.invitation) => {
                Some(ticket.at(invitation.clone()))
            }
            Destination::Guest(Approach::Knock(address, table)) if ticket.is_at(*table) => {
                Some(ticket.at(Invitation { address: address.clone(), ..ticket.invitation.clone() }))
            }
            _ => None,
        });
        own.map_or(destination, Destination::Return)
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.writer.trouble().map(|trouble| Trouble { would_lose: true, ..trouble })
    }

    pub fn results(&self) -> Results {
        Results { home: self.home.together(), writer: self.writer.clone(), wake: self.wake.clone() }
    }

    pub(super) fn flush(&self) {
        self.writer.flush();
    }

    /// No other window sits there.
    pub(super) fn is_free(&self, ticket: &Ticket) -> bool {
        !matches!(self.home.seats().lock(&ticket.id), Lock::Elsewhere)
    }

    /// `kind` stands for the table's game until the host has named that.
    pub(super) fn start(&mut self, destination: Destination, name: &str, kind: GameKind) -> Result<Visit, Message> {
        // Another window may have taken a seat since.
        self.tickets = Ticket::all(&self.home, &mut self.notices);
        let destination = self.by_own_seat(destination);
        let context = Context {
            home: self.home.clone(),
            name: name.to_owned(),
            kind,
            language: self.language,
            wake: self.wake.clone(),
            say: self.say,
            writer: self.writer.clone(),
        };
        Visit::start(destination, context)
    }

    /// The seat waits, unless it has been given up.
    pub(super) fn end(&mut self, visit: Visit) {
        drop(visit);
        self.tickets = Ticket::all(&self.home, &mut self.notices);
    }
}
