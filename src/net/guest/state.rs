//! Keeps what the host has said, and sends it the guest's intents.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use super::{
    cards::GuestCards,
    news::{self, News},
};
use crate::engine::{
    background::Wake,
    games::{GameKind, Options, Seat, SeatName},
    message,
    message::Describe,
    net::{
        Approach, Failure, Invitation, Outage,
        link::{Link, LinkEvent},
        protocol::{
            ChangeKind, Chat, Errand, Pointer, Reply, Request, Roster, SeatView, Sitting, Stage, Subject, Welcome,
        },
    },
    play::{Event, Intent, Mode, Refusal, Revision, View, names, review::Replay},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkState {
    Connecting,
    /// For the opener to admit this guest, who is shown the same short code.
    Waiting(String),
    Seated,
    Reconnecting,
    Failed(Failure),
}

/// The seat that the host has given.
pub struct Seating {
    pub welcome: Welcome,
    pub invitation: Invitation,
    pub kind: GameKind,
    pub options: Options,
}

/// A line of the guest's own that the host has yet to repeat.
pub struct UnsentLine {
    pub(super) id: u32,
    pub text: String,
}

/// Another racer's board.
pub(super) struct Watching {
    pub racer: Seat,
    /// `None` until the host has sent them.
    pub cards: Option<GuestCards>,
}

pub struct Guest {
    link: Link,
    pub link_state: LinkState,
    /// While it reconnects.
    pub outage: Outage,
    pub seating: Option<Seating>,
    pub roster: Roster,
    pub chat: VecDeque<Chat>,
    pub unsent: Vec<UnsentLine>,
    /// The lines held from before a reconnection, which the host sends again unless it has restarted.
    pub(super) may_come_again: Vec<Chat>,
    /// A notice comes again with every reconnection, and is passed on once for each deal.
    noticed: Vec<Subject>,
    pub pointers: BTreeMap<Seat, Pointer>,
    /// Why the table stands still, while it does.
    pub stall: Option<String>,
    cards: Option<GuestCards>,
    pub(super) watching: Option<Watching>,
    /// Until the room opens it.
    pub(super) replay: Option<Replay>,
    /// The seats of the next roster are those of another game.
    is_rearranged: bool,
    /// Who last asked for an outlook.
    asker: Option<Seat>,
    /// Goes up whenever `view` changes by more than its clock.
    pub(super) revision: Revision,
    pub(super) news: Vec<News>,
    /// The views that hold a result. The same game may come more than once.
    endings: Vec<SeatView>,
}

impl Guest {
    pub fn start(approach: Approach, name: String, language: &'static str, wake: Wake) -> Self {
        Self {
            link: Link::start(approach, name, language, wake),
            link_state: LinkState::Connecting,
            outage: Outage::Broken,
            seating: None,
            roster: Roster::default(),
            chat: VecDeque::new(),
            unsent: Vec::new(),
            may_come_again: Vec::new(),
            noticed: Vec::new(),
            pointers: BTreeMap::new(),
            stall: None,
            cards: None,
            watching: None,
            replay: None,
            is_rearranged: false,
            asker: None,
            revision: Revision::default(),
            news: Vec::new(),
            endings: Vec::new(),
        }
    }

    pub fn seat(&self) -> Option<Seat> {
        self.seating.as_ref().map(|seating| seating.welcome.seat)
    }

    pub fn mode(&self) -> Option<Mode> {
        self.seating.as_ref().map(|seating| seating.welcome.terms.mode)
    }

    /// The host's last view, as it came.
    pub fn told(&self) -> Option<&SeatView> {
        self.cards.as_ref().map(|cards| &cards.told)
    }

    pub fn can_play(&self) -> bool {
        self.link_state == LinkState::Seated
            && self.cards.is_some()
            && self.own_sitting().is_some_and(|own| !own.resigned && !own.stand_in)
            && self.watching.is_none()
    }

    /// Whether anyone may ask for the next game.
    pub fn is_between_games(&self) -> bool {
        self.told().is_some_and(|told| told.over || told.dead_end)
    }

    pub fn is_dead_end(&self) -> bool {
        self.told().is_some_and(|told| told.dead_end) && self.is_settled()
    }

    /// Whether the host has answered every intent.
    pub fn is_settled(&self) -> bool {
        self.cards.as_ref().is_none_or(|cards| cards.mirror.is_settled())
    }

    /// At a table where people take turns.
    pub fn seat_to_move(&self) -> Option<Seat> {
        if self.mode() == Some(Mode::Seats) { self.cards.as_ref()?.mirror.seat_to_move() } else { None }
    }

    pub fn is_to_move(&self) -> bool {
        self.seat().is_some() && self.seat_to_move() == self.seat()
    }

    pub fn clock(&self) -> Duration {
        self.cards.as_ref().map_or(Duration::ZERO, |cards| cards.clock)
    }

    pub fn clock_runs(&self) -> bool {
        self.link_state == LinkState::Seated && self.roster.stage == Stage::Playing
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// With the guest's own moves made, whether or not the host has answered them.
    pub fn view(&self) -> Option<View> {
        let watched = self.watching.as_ref().and_then(|watching| watching.cards.as_ref());
        let (cards, seat) = (watched.or(self.cards.as_ref())?, self.seat()?);
        let seats = cards.mirror.seat_count().max(self.roster.seats.len());
        let name = |other: Seat| if other == seat { SeatName::You } else { self.name_of(other) };
        Some(View {
            revision: self.revision,
            seat,
            table: cards.mirror.view(),
            names: (0..seats).map(Seat).map(name).collect(),
            outcome: cards.told.final_outcome().filter(|_| watched.is_none()),
            score: cards.told.score,
            move_count: cards.told.moves,
            rounds: cards.told.rounds,
            clock: self.clock(),
            can_undo: cards.told.can_undo || (!cards.mirror.is_settled() && self.mode() != Some(Mode::Seats)),
            can_redo: cards.told.can_redo,
        })
    }

    pub fn send(&self, request: Request) {
        if self.link_state == LinkState::Seated {
            self.link.send(request);
        }
    }

    /// Whether people compete on a deal whose number they all know.
    pub fn is_number_known(&self) -> bool {
        let Some(terms) = self.seating.as_ref().map(|seating| &seating.welcome.terms) else { return false };
        let number =
            self.told().map_or(if self.roster.stage == Stage::Lobby { terms.deal } else { None }, |told| told.deal);
        number.is_some() && terms.mode.is_contest()
    }

    /// A move shows at once. If the host refuses it, a later `poll` takes it back.
    pub fn submit(&mut self, intent: Intent) -> Result<Vec<Event>, Refusal> {
        let seat = self.seat().ok_or(Refusal::NoSuchSeat)?;
        let is_one_board = self.mode() == Some(Mode::Together);
        if !self.can_play() {
            return Err(Refusal::Halted);
        }
        let cards = self.cards.as_mut().ok_or(Refusal::Halted)?;
        if cards.told.final_outcome().is_some() {
            return Err(Refusal::GameIsOver);
        }
        if let Intent::Play(chosen) = intent
            && is_one_board
            && cards.is_forestalled(chosen, seat)
        {
            if let Some((dealer, _)) = cards.last_turn.filter(|&(dealer, _)| dealer != seat) {
                self.news.push(News::Remark(message!("news-just-dealt", name = self.name_of(dealer))));
            }
            return Err(Refusal::JustDealt);
        }
        if let Some(ready) = cards.mirror.ready_move()
            && intent == Intent::Play(ready)
        {
            // It can wait on the others for long, so it is not shown ahead.
            if cards.mirror.seat_to_move().is_none() && !cards.told.legal.is_empty() {
                self.link.send(Request::Move { seen: cards.told.revision, word: ready.to_string() });
            }
            return Ok(Vec::new());
        }
        let report = cards.mirror.submit(intent)?;
        self.cards_changed();
        let Some(chosen) = report else { return Ok(Vec::new()) };
        Ok(vec![Event::Moved { seat, chosen, automatic: Vec::new() }])
    }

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

    pub fn take_endings(&mut self) -> Vec<SeatView> {
        std::mem::take(&mut self.endings)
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

    fn cards_changed(&mut self) {
        self.revision.0 += 1;
        if let Some(request) = self.cards.as_mut().and_then(GuestCards::take_due) {
            self.link.send(request);
        }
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
