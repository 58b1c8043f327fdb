//! Keeps what the host has said, and sends it the guest's intents.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use super::{cards::GuestCards, news::News};
use crate::engine::{
    background::Wake,
    games::{GameKind, Options, Seat, SeatName},
    message,
    net::{
        Approach, Failure, Invitation, Outage,
        link::Link,
        protocol::{Chat, Pointer, Request, Roster, SeatView, Stage, Subject, Welcome},
    },
    play::{Event, Intent, Mode, Refusal, Revision, View, review::Replay},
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
    pub(super) link: Link,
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
    pub(super) noticed: Vec<Subject>,
    pub pointers: BTreeMap<Seat, Pointer>,
    /// Why the table stands still, while it does.
    pub stall: Option<String>,
    pub(super) cards: Option<GuestCards>,
    pub(super) watching: Option<Watching>,
    /// Until the room opens it.
    pub(super) replay: Option<Replay>,
    /// The seats of the next roster are those of another game.
    pub(super) is_rearranged: bool,
    /// Who last asked for an outlook.
    pub(super) asker: Option<Seat>,
    /// Goes up whenever `view` changes by more than its clock.
    pub(super) revision: Revision,
    pub(super) news: Vec<News>,
    /// The views that hold a result. The same game may come more than once.
    pub(super) endings: Vec<SeatView>,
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

    pub fn take_endings(&mut self) -> Vec<SeatView> {
        std::mem::take(&mut self.endings)
    }

    pub(super) fn cards_changed(&mut self) {
        self.revision.0 += 1;
        if let Some(request) = self.cards.as_mut().and_then(GuestCards::take_due) {
            self.link.send(request);
        }
    }
}
