//! The tables that the player shares with others: the one that they are at, and the seats that wait.

use std::time::Duration;

use super::{Outing, Results, Ticket, Visit, visit::Context};
use crate::{
    background::Wake,
    message,
    message::Message,
    net::{Approach, Invitation, NearbyTable, News, Say},
    store::{Home, Lock, Settings, Trouble, Writer},
};

pub struct Together {
    home: Home,
    wake: Wake,
    say: Say,
    /// The code of the language in which a host is asked to answer.
    pub language: &'static str,
    writer: Writer,
    visit: Option<Visit>,
    /// The seats that wait, as they were when a visit last began or ended.
    tickets: Vec<Ticket>,
    news: Vec<News>,
}

impl Together {
    pub(super) fn new(home: Home, wake: Wake, say: Say) -> Self {
        let writer = Writer::start(home.together(), wake.clone());
        Self { tickets: Ticket::all(&home), home, wake, say, language: "en", writer, visit: None, news: Vec::new() }
    }

    pub fn visit(&self) -> Option<&Visit> {
        self.visit.as_ref()
    }

    pub(super) fn visit_mut(&mut self) -> Option<&mut Visit> {
        self.visit.as_mut()
    }

    /// The seats to which the player could return.
    pub fn tickets(&self) -> impl Iterator<Item = &Ticket> {
        let present = self.visit().and_then(Visit::ticket).map(|ticket| &ticket.id);
        self.tickets.iter().filter(move |ticket| Some(&ticket.id) != present)
    }

    /// The way to the table of an invitation: back to one's own seat, if one has one there.
    pub fn outing_to(&self, invitation: Invitation) -> Outing {
        // Everyone at a table knows its key, so only the certificate says that the token goes to the host that gave it.
        let is_same_table = |own: &Invitation| own.key == invitation.key && own.certificate == invitation.certificate;
        let own = self.tickets().find(|ticket| is_same_table(&ticket.invitation) && self.is_free(ticket));
        match own {
            Some(ticket) => Outing::Return(ticket.at(invitation)),
            None => Outing::Guest(Approach::Join(invitation)),
        }
    }

    /// The same for a table on the home network, whose host may have a new address by now.
    pub fn outing_to_listed(&self, NearbyTable { table, address, .. }: NearbyTable) -> Outing {
        match self.tickets().find(|ticket| ticket.id.starts_with(&table.to_string()) && self.is_free(ticket)) {
            Some(ticket) => Outing::Return(ticket.at(Invitation { address, ..ticket.invitation.clone() })),
            None => Outing::Guest(Approach::Knock(address, table)),
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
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

    pub(super) fn go(&mut self, outing: Outing, settings: &mut Settings) -> Result<(), Message> {
        self.end_visit(settings);
        let context = Context {
            home: self.home.clone(),
            name: settings.own_name.trim().to_owned(),
            language: self.language,
            wake: self.wake.clone(),
            say: self.say,
            writer: self.writer.clone(),
        };
        let visit = Visit::start(outing, context).map_err(|fault| message!("notice-cannot-host", fault = fault))?;
        self.visit = Some(visit);
        Ok(())
    }

    /// The seat waits, unless it has been given up.
    pub(super) fn end_visit(&mut self, settings: &mut Settings) {
        if self.visit.take().is_some() {
            self.tickets = Ticket::all(&self.home);
            settings.last_seat = None;
        }
    }

    pub(super) fn poll(&mut self, elapsed: Duration, settings: &mut Settings, notices: &mut Vec<Message>) {
        let Some(visit) = &mut self.visit else { return };
        let news = visit.poll(elapsed, notices);
        self.news.extend(news);
        settings.last_seat = visit.ticket().map(|ticket| ticket.id.clone());
        if visit.is_over() {
            self.end_visit(settings);
        }
    }
}
