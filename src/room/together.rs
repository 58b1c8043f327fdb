//! The tables that the player shares with others: the one that they are at, and the seats that wait.

use std::time::Duration;

use super::{Outing, Results, Ticket, Visit, visit::Context};
use crate::{
    background::Wake,
    message::Message,
    net::{Approach, Invitation, News, Say},
    store::{Home, Lock, PassingState, Settings, Trouble, Writer},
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
    notices: Vec<Message>,
}

impl Together {
    pub(super) fn new(home: Home, wake: Wake, say: Say) -> Self {
        let writer = Writer::start(home.together(), wake.clone());
        let mut notices = Vec::new();
        let tickets = Ticket::all(&home, &mut notices);
        Self { home, wake, say, language: "en", writer, visit: None, tickets, news: Vec::new(), notices }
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

    /// Whoever has a seat at a table goes back to it, at whatever address its host has by now.
    fn by_own_seat(&self, outing: Outing) -> Outing {
        let own = self.tickets.iter().find_map(|ticket| match &outing {
            Outing::Guest(Approach::Join(invitation)) if invitation.is_for_same_table(&ticket.invitation) => {
                Some(ticket.at(invitation.clone()))
            }
            Outing::Guest(Approach::Knock(address, table)) if ticket.is_at(*table) => {
                Some(ticket.at(Invitation { address: address.clone(), ..ticket.invitation.clone() }))
            }
            _ => None,
        });
        own.map_or(outing, Outing::Return)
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

    pub(super) fn go(
        &mut self,
        outing: Outing,
        settings: &Settings,
        passing: &mut PassingState,
    ) -> Result<(), Message> {
        let before =
            self.visit.as_mut().and_then(|visit| Some((visit.ticket()?.clone(), visit.guest.take_conversation())));
        self.end_visit(passing);
        // Another window may have taken a seat since.
        self.tickets = Ticket::all(&self.home, &mut self.notices);
        let outing = self.by_own_seat(outing);
        let context = Context {
            home: self.home.clone(),
            name: settings.own_name.trim().to_owned(),
            language: self.language,
            wake: self.wake.clone(),
            say: self.say,
            writer: self.writer.clone(),
        };
        let mut visit = Visit::start(outing, context)?;
        if let Some((earlier, conversation)) = before
            && visit.ticket().is_some_and(|ticket| ticket.id == earlier.id)
        {
            visit.guest.resume(conversation);
        }
        self.visit = Some(visit);
        Ok(())
    }

    /// The seat waits, unless it has been given up.
    pub(super) fn end_visit(&mut self, passing: &mut PassingState) {
        if self.visit.take().is_some() {
            self.tickets = Ticket::all(&self.home, &mut self.notices);
            passing.last_seat = None;
        }
    }

    pub(super) fn poll(
        &mut self,
        elapsed: Duration,
        settings: &Settings,
        passing: &mut PassingState,
        notices: &mut Vec<Message>,
    ) {
        notices.append(&mut self.notices);
        let Some(visit) = &mut self.visit else { return };
        let news = visit.poll(elapsed, notices);
        self.news.extend(news);
        passing.last_seat = visit.ticket().map(|ticket| ticket.id.clone());
        if visit.is_over() {
            self.end_visit(passing);
        } else if settings.home_network
            && let Some(ticket) = visit.find_moved_host()
            && let Err(notice) = self.go(Outing::Return(ticket), settings, passing)
        {
            notices.push(notice);
        }
    }
}
