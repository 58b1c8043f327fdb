//! The table of whichever family the active game belongs to.

use std::rc::Rc;

use egui::{Key, Modifiers, Ui};

use crate::{
    games::{Move, Report, Seat, TableView, five_crowns},
    net::{Guest, protocol::Pointer},
    play::{Advice, GameState, HandOrder, Intent, Mode, Revision, View},
    room::{Room, Showing},
    ui::{
        art::{Design, Gallery},
        controls::Reaction,
        crowns, patience,
        stage::{Celebration, Easel, Stage},
        together,
    },
    words,
};

pub(super) enum Input {
    Patience(patience::Input),
    Crowns(crowns::Input),
}

impl Input {
    /// What a key means to the table. Pile keys go by their `place` on the keyboard, and others by their letter.
    pub(super) fn of_key(view: &View, key: Key, place: Key, modifiers: Modifiers) -> Option<Self> {
        if modifiers.command || modifiers.ctrl || modifiers.alt {
            return None;
        }
        match &view.table {
            TableView::Patience(table) => {
                let key = table.layout.keys().find(|&own| place.name().parse() == Ok(own))?;
                Some(Self::Patience(patience::Input::PileKey { key, shift: modifiers.shift }))
            }
            TableView::FiveCrowns(_) => crowns::Input::of_key(key, modifiers.shift).map(Self::Crowns),
        }
    }
}

/// What the table is to show in one frame.
pub(super) struct TableFrame<'a> {
    pub room: &'a Room,
    pub view: &'a View,
    /// The game is paused, or has yet to be dealt.
    pub is_hidden: bool,
    pub is_active: bool,
}

pub(super) struct Table {
    showing: Showing,
    /// Kept from frame to frame, since listing the legal moves takes longer than painting them.
    view: Rc<View>,
    family: Family,
}

enum Family {
    Patience(Box<patience::Table>),
    Crowns(Box<crowns::Table>),
}

impl Table {
    pub(super) fn new(room: &Room) -> Self {
        // Before a shared deal, the solo game's view lies hidden in its place.
        let reviewed = room.review().map(|review| review.shown().view(review.moment()));
        let view = Rc::new(reviewed.or_else(|| room.guest()?.view()).unwrap_or_else(|| room.state().view(Seat::FIRST)));
        let family = match view.table {
            TableView::Patience(_) => Family::Patience(Box::default()),
            TableView::FiveCrowns(_) => {
                let mut table = Box::<crowns::Table>::default();
                if matches!(room.showing(), Showing::Solo(_)) {
                    table.hold_as(&room.game().hand_orders);
                }
                Family::Crowns(table)
            }
        };
        Self { showing: room.showing(), view, family }
    }

    pub(super) fn showing(&self) -> Showing {
        self.showing
    }

    pub(super) fn hand_orders(&self) -> Option<Vec<HandOrder>> {
        match &self.family {
            Family::Patience(_) => None,
            Family::Crowns(table) => Some(table.orders_to_save()),
        }
    }

    pub(super) fn pointer(&self) -> Option<&Pointer> {
        match &self.family {
            Family::Patience(table) => Some(&table.pointer),
            Family::Crowns(_) => None,
        }
    }

    /// Of the seat at the screen.
    pub(super) fn view(&mut self, room: &Room) -> Rc<View> {
        if let Some(guest) = room.guest() {
            self.follow(guest);
        } else if let Some(review) = room.review() {
            if let Family::Crowns(table) = &mut self.family {
                table.screen = crowns::Screen::Replay;
            }
            if self.view.revision != Revision(review.moment() as u64) {
                self.view = Rc::new(review.shown().view(review.moment()));
            }
        } else {
            let seat = self.seat(room.state());
            room.state().refresh(Rc::make_mut(&mut self.view), seat);
        }
        Rc::clone(&self.view)
    }

    fn follow(&mut self, guest: &Guest) {
        if let Family::Crowns(table) = &mut self.family {
            table.screen = crowns::Screen::Own { is_ready: guest.own_sitting().is_some_and(|own| own.ready) };
        }
        if self.view.revision != guest.revision()
            && let Some(view) = guest.view()
        {
            if let (Family::Patience(table), Some(before), Some(now)) =
                (&mut self.family, self.view.table.patience(), view.table.patience())
            {
                table.keep_hold(before, now);
            }
            self.view = Rc::new(view);
        }
        Rc::make_mut(&mut self.view).clock = guest.clock();
    }

    /// The person to move, or else the last one who was.
    fn seat(&self, state: &GameState) -> Seat {
        let revealed = match &self.family {
            Family::Patience(_) => None,
            Family::Crowns(table) => table.revealed(),
        };
        let last = revealed.filter(|seat| seat.0 < state.game().seats().count());
        state.person_to_move().or(last).unwrap_or_else(|| state.game().own_seat())
    }

    /// Whether the seat's cards are uncovered.
    pub(super) fn shows_hand(&self, view: &View) -> bool {
        match (&self.family, &view.table) {
            (Family::Crowns(table), TableView::FiveCrowns(view)) => table.shows_hand(view),
            _ => true,
        }
    }

    pub(super) fn stage(&mut self) -> &mut Stage {
        match &mut self.family {
            Family::Patience(table) => &mut table.stage,
            Family::Crowns(table) => &mut table.stage,
        }
    }

    pub(super) fn celebration(&mut self) -> &mut Celebration {
        match &mut self.family {
            Family::Patience(table) => &mut table.celebration,
            Family::Crowns(table) => &mut table.celebration,
        }
    }

    pub(super) fn let_go(&mut self) {
        match &mut self.family {
            Family::Patience(table) => table.let_go(),
            Family::Crowns(table) => table.let_go(),
        }
    }

    /// Lights the cards that can move, and says how many they are.
    pub(super) fn light_moves(&mut self, view: &crate::patience::View) -> usize {
        match &mut self.family {
            Family::Patience(table) => table.light_moves(view),
            Family::Crowns(_) => 0,
        }
    }

    pub(super) fn animate(&mut self, chosen: &Report, automatic: &[Report]) {
        if let Family::Patience(table) = &mut self.family {
            let reports: Vec<_> = [chosen].into_iter().chain(automatic).filter_map(Report::patience).collect();
            table.pace(&reports);
        }
    }

    /// Shakes the cards that a refused intent would have moved.
    pub(super) fn shake(&mut self, view: &View, intent: Intent) {
        match (&mut self.family, &view.table, intent) {
            (Family::Patience(table), TableView::Patience(view), Intent::SendOn { from, count }) => {
                table.shake(view, from, count)
            }
            (Family::Patience(table), TableView::Patience(view), Intent::Play(Move::Patience(chosen))) => {
                if let Some(transfer) = chosen.transfer() {
                    table.shake(view, transfer.from, transfer.count());
                }
            }
            (
                Family::Crowns(table),
                TableView::FiveCrowns(view),
                Intent::Play(Move::FiveCrowns(five_crowns::Move::Discard(face))),
            ) => table.shake(view, face),
            _ => {}
        }
    }

    pub(super) fn react(&mut self, input: Input, view: &View) -> Reaction {
        match (&mut self.family, &view.table, input) {
            (Family::Patience(table), TableView::Patience(view), Input::Patience(input)) => table.react(input, view),
            (Family::Crowns(table), TableView::FiveCrowns(view), Input::Crowns(input)) => table.react(input, view),
            _ => Reaction::Nothing,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, gallery: &mut Gallery, frame: &TableFrame<'_>) -> Vec<Input> {
        if frame.is_hidden {
            return Vec::new();
        }
        let settings = &frame.room.settings;
        let Arrows { hint, mistake, coming } = Arrows::of(frame.room);
        let design = gallery.design_id(Design::chosen(settings, frame.room.kind()));
        let mut easel =
            Easel { stretch: settings.animation.stretch(), ..Easel::still(ui, gallery, design, ui.max_rect()) };
        match (&mut self.family, &frame.view.table) {
            (Family::Patience(table), TableView::Patience(view)) => {
                let appearance = patience::Appearance {
                    company: frame.room.guest().filter(|guest| guest.mode() == Some(Mode::Together)).map(companions),
                    settings,
                    active: frame.is_active && frame.view.outcome.is_none(),
                    hint: hint.and_then(Move::patience),
                    mistake,
                    coming: coming.and_then(Move::patience),
                };
                table.show(ui, &mut easel, view, &appearance).into_iter().map(Input::Patience).collect()
            }
            (Family::Crowns(table), TableView::FiveCrowns(view)) => {
                table.help = crowns::Help { melds: settings.automatic_melds, penalty: settings.show_penalty };
                let inputs = table.show(
                    ui,
                    &mut easel,
                    (view, &frame.view.names),
                    hint.or(coming).and_then(Move::five_crowns),
                    frame.is_active,
                );
                inputs.into_iter().map(Input::Crowns).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// The moves to point out.
#[derive(Default)]
struct Arrows {
    hint: Option<Move>,
    mistake: Option<crate::patience::Move>,
    /// The next move of a review.
    coming: Option<Move>,
}

impl Arrows {
    fn of(room: &Room) -> Self {
        match (room.review(), room.review().and_then(|review| review.loss())) {
            (_, Some(loss)) => Self { hint: Some(loss.better.into()), mistake: Some(loss.played), coming: None },
            (Some(review), None) if review.next_move_in().is_none() => {
                Self { coming: review.shown().moves().get(review.moment()).copied(), ..Self::default() }
            }
            (None, None) if room.visit().is_none() => {
                Self { hint: room.state().advice().and_then(Advice::suggestion), ..Self::default() }
            }
            _ => Self::default(),
        }
    }
}

fn companions(guest: &Guest) -> Vec<patience::Companion<'_>> {
    let mut companions = Vec::new();
    for (&seat, pointer) in &guest.pointers {
        let name = words::say(&guest.name_of(seat));
        companions.push(patience::Companion { seat, name, colour: together::colour_of(seat), pointer });
    }
    companions
}
