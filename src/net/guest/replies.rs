//! Takes in what the host says.

use std::time::Duration;

use super::{
    Guest, LinkState, Seating,
    cards::GuestCards,
    news::{self, News},
};
use crate::engine::{
    games::Seat,
    message,
    message::Describe,
    net::{
        Failure, Invitation,
        link::LinkEvent,
        protocol::{ChangeKind, Errand, Reply, Roster, SeatView, Sitting, Stage, Subject, Welcome},
    },
    play::names,
};

impl Guest {
    pub fn poll(&mut self, elapsed: Duration) -> Vec<News> {
        self.roster.millis = self.roster.millis.saturating_sub(elapsed.as_millis() as u64);
        if self.clock_runs()
            && let Some(cards) = &mut self.cards
        {
            cards.clock = cards.clock.saturating_add(elapsed);
            if let Some((_, ago)) = &mut cards.last_turn {
                *ago = ago.saturating_add(elapsed);
            }
        }
        while !matches!(self.link_state, LinkState::Failed(_))
            && let Some(event) = self.link.next_event()
        {
            let is_understood = self.take_event(event).is_some();
            if !is_understood {
                self.lose_link(LinkState::Failed(Failure::NotUnderstood));
            }
        }
        std::mem::take(&mut self.news)
    }

    /// `None` if the host makes no sense.
    fn take_event(&mut self, event: LinkEvent) -> Option<()> {
        match event {
            LinkEvent::Waiting(code) => {
                self.news.push(News::Remark(message!("news-waiting", code = code)));
                self.link_state = LinkState::Waiting(code);
            }
            LinkEvent::Seated(seated) => self.take_seat(seated.0, seated.1)?,
            LinkEvent::Dropped(outage) => {
                if self.link_state != LinkState::Reconnecting || outage != self.outage {
                    self.news.push(News::Trouble(outage.describe()));
                }
                self.outage = outage;
                self.lose_link(LinkState::Reconnecting);
            }
            LinkEvent::Failed(failure) => self.lose_link(LinkState::Failed(failure)),
            LinkEvent::Reply(Reply::Table(roster)) => self.take_roster(roster),
            LinkEvent::Reply(Reply::View(view)) => self.take_view(*view)?,
            LinkEvent::Reply(Reply::Earlier { view }) => {
                self.endings.push(*view);
                self.revision.0 += 1;
            }
            LinkEvent::Reply(Reply::Watched { seat, view }) => self.take_watched(seat, *view)?,
            LinkEvent::Reply(Reply::Transcript(transcript)) => self.take_transcript(&transcript)?,
            LinkEvent::Reply(Reply::Asked { seat, about }) => self.take_errand(seat, about),
            LinkEvent::Reply(Reply::Outlook { revision, outlook }) => {
                if self.is_settled() && self.told().is_some_and(|told| told.revision == revision) {
                    let asker = self.asker.filter(|&asker| Some(asker) != self.seat()).map(|asker| self.name_of(asker));
                    self.news.push(News::Outlook { outlook, asker });
                }
            }
            LinkEvent::Reply(Reply::Chat(line)) => self.take_chat(line),
            LinkEvent::Reply(Reply::Pointer { seat, pointer }) => {
                if pointer.is_plausible() {
                    self.pointers.insert(seat, pointer);
                }
            }
            LinkEvent::Reply(Reply::Refused { reason, play, .. }) => {
                if play {
                    self.take_back();
                }
                self.news.push(News::Refused(reason));
            }
            LinkEvent::Reply(Reply::Notice { about, reason }) => self.take_notice(about, reason),
            LinkEvent::Reply(Reply::Stalled { reason }) => self.stall = Some(reason),
            LinkEvent::Reply(_) => {}
        }
        Some(())
    }

    fn take_seat(&mut self, welcome: Welcome, invitation: Invitation) -> Option<()> {
        let (kind, options) = welcome.terms.read().ok()?;
        let old = self.seating.as_ref().map(|seating| &seating.welcome);
        self.is_rearranged = old.is_some_and(|old| old.terms != welcome.terms || old.seat != welcome.seat);
        let is_other_game =
            old.is_some_and(|old| old.terms.game != welcome.terms.game || old.terms.mode != welcome.terms.mode);
        if self.is_rearranged {
            self.clear_cards();
            self.pointers.clear();
        }
        let opener = self.others(|other| other.opener).pop().filter(|_| is_other_game);
        self.news.push(News::Remark(match opener {
            Some(name) => message!("news-switched", name = name, game = kind.title, mode = welcome.terms.mode),
            None => message!("news-seated", game = kind.title),
        }));
        self.seating = Some(Seating { welcome, invitation, kind, options });
        self.link_state = LinkState::Seated;
        self.take_up_chat();
        Some(())
    }

    fn take_errand(&mut self, seat: Seat, about: Errand) {
        if about == Errand::Outlook {
            self.asker = Some(seat);
        }
        let name = self.name_of(seat);
        self.news.push(News::Remark(match about {
            _ if Some(seat) == self.seat() => return,
            Errand::Hint => message!("news-asked-hint", name = name),
            Errand::Outlook => message!("news-asked-outlook", name = name),
            Errand::Repeat => message!("news-repeated", name = name),
            Errand::Review => message!("news-reviews", name = name),
            Errand::Other => return,
        }));
    }

    fn lose_link(&mut self, link_state: LinkState) {
        if let LinkState::Failed(failure) = &link_state {
            self.news.push(News::Trouble(failure.describe()));
        }
        self.link_state = link_state;
        self.pointers.clear();
        self.stop_watching();
        self.take_back();
    }

    fn clear_cards(&mut self) {
        self.watching = None;
        if self.cards.take().is_some() {
            self.news.push(News::Cleared);
            self.revision.0 += 1;
        }
    }

    fn take_back(&mut self) {
        if let Some(cards) = &mut self.cards {
            cards.mirror.take_back();
        }
        self.cards_changed();
    }

    fn take_notice(&mut self, about: Subject, reason: String) {
        if about == Subject::Numbered {
            self.news.push(News::Remark(message!("notice-numbered-contest")));
        } else if about != Subject::NoneWinnable || !self.noticed.contains(&about) {
            self.noticed.push(about);
            self.news.push(News::Notice(reason));
        }
    }

    fn take_roster(&mut self, mut roster: Roster) {
        let seated = roster.seats.iter_mut().filter_map(|sitting| sitting.name.as_mut());
        for name in seated.chain(roster.knocks.iter_mut().map(|knock| &mut knock.name)) {
            *name = names::visible(name);
        }
        if roster.stage == Stage::Dealing {
            self.noticed.clear();
        }
        if std::mem::take(&mut self.is_rearranged) {
            self.roster.seats.clear();
        }
        self.news.extend(news::between(&self.roster, &roster, self.seat()));
        let is_done = |racer: &Sitting| racer.name.is_none() || racer.resigned || racer.progress == Some(100);
        if roster.seats.iter().any(|sitting| Some(sitting.seat) == self.watched() && is_done(sitting)) {
            self.stop_watching();
        }
        self.pointers.retain(|seat, _| roster.seats.iter().any(|sitting| sitting.seat == *seat && sitting.present));
        if matches!(roster.stage, Stage::Lobby | Stage::Dealing | Stage::Countdown) {
            self.clear_cards();
        }
        self.roster = roster;
        self.stall = None;
        self.revision.0 += 1;
    }

    fn take_view(&mut self, told: SeatView) -> Option<()> {
        let (was_to_move, seating) = (self.is_to_move(), self.seating.as_ref()?);
        let (options, seat) = (&seating.options, seating.welcome.seat);
        let change = told.change.clone();
        if told.over || told.dead_end {
            self.endings.push(told.clone());
        }
        let is_same_deal =
            |cards: &&mut GuestCards| cards.told.attempt == told.attempt && cards.told.restarts == told.restarts;
        if let Some(cards) = self.cards.as_mut().filter(is_same_deal) {
            let events = cards.update(options, seat, told)?;
            self.news.extend(events.into_iter().map(News::Game));
        } else {
            self.cards = Some(GuestCards::new(options, seat, told)?);
            self.watching = None;
            self.news.retain(|news| !matches!(news, News::Game(_)));
            self.news.push(News::Dealt);
        }
        if let Some(change) = change
            && change.by != seat
        {
            let name = self.name_of(change.by);
            match change.did {
                ChangeKind::Undo => self.news.push(News::Remark(message!("news-undid", name = name))),
                ChangeKind::Redo => self.news.push(News::Remark(message!("news-redid", name = name))),
                ChangeKind::Move
                    if self.cards.as_ref().is_some_and(|cards| cards.last_turn.is_some() && cards.deals_rows()) =>
                {
                    self.news.push(News::Remark(message!("news-dealt", name = name)));
                }
                ChangeKind::Move => {}
            }
        }
        if self.is_to_move() && !was_to_move {
            self.news.push(News::YourTurn);
        }
        self.stall = None;
        self.cards_changed();
        Some(())
    }
}
