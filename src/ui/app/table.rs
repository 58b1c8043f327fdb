//! The table of whichever family the active game belongs to.

use egui::{Key, Modifiers, Ui};

use super::{advice, situation::Situation};
use crate::{
    cards::CardId,
    games::{Move, Report, TableView, five_crowns},
    net::{Guest, protocol::Pointer},
    patience::PileId,
    play::{HandOrder, Intent, Mode, View},
    room::{Arrows, Room, Session, Solo},
    ui::{
        animation::{Animator, Celebration, Easel},
        art::{Design, Gallery},
        controls::Reaction,
        crowns, patience, together,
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

pub(super) struct Table {
    /// The view that was last followed.
    followed: Option<View>,
    family: Family,
}

enum Family {
    Patience(Box<patience::Table>),
    Crowns(Box<crowns::Table>),
}

impl Table {
    pub(super) fn new(session: &Session) -> Self {
        let family = if session.view().is_some_and(|view| view.table.patience().is_none()) {
            let mut table = Box::<crowns::Table>::default();
            table.hold_as(session.solo().map_or(&[], Solo::hand_orders));
            Family::Crowns(table)
        } else {
            Family::Patience(Box::default())
        };
        Self { followed: None, family }
    }

    pub(super) fn hand_orders(&self) -> Option<Vec<HandOrder>> {
        match &self.family {
            Family::Patience(_) => None,
            Family::Crowns(table) => Some(table.orders_to_save()),
        }
    }

    pub(super) fn focused_pile(&self) -> Option<PileId> {
        match &self.family {
            Family::Patience(table) => table.focused_pile(),
            Family::Crowns(_) => None,
        }
    }

    pub(super) fn lit(&self) -> &[CardId] {
        match &self.family {
            Family::Patience(table) => &table.lit,
            Family::Crowns(_) => &[],
        }
    }

    /// Until the table has followed an event, the patience as it was before.
    pub(super) fn before(&self) -> Option<&crate::patience::View> {
        self.followed.as_ref()?.table.patience()
    }

    pub(super) fn pointer(&self) -> Option<&Pointer> {
        match &self.family {
            Family::Patience(table) => Some(&table.pointer),
            Family::Crowns(_) => None,
        }
    }

    /// Brings what the player holds and sees in line with the session, before that is painted.
    pub(super) fn follow(&mut self, room: &Room, now: f64) {
        let Some(view) = room.session().view() else { return };
        let is_new = self.followed.as_ref().is_none_or(|before| before.revision != view.revision);
        match (&mut self.family, &view.table) {
            (Family::Patience(table), TableView::Patience(present)) if is_new => {
                if let Some(before) = self.followed.as_ref().and_then(|before| before.table.patience()) {
                    table.keep_hold(before, present);
                }
                self.followed = Some(View::clone(&view));
            }
            (Family::Crowns(table), TableView::FiveCrowns(present)) => {
                table.screen = screen_of(room.session());
                table.set_forgiving(room.settings.large_print);
                table.help = crowns::Help { melds: room.settings.automatic_melds, penalty: room.settings.show_penalty };
                table.follow(present, now);
            }
            _ => {}
        }
    }

    /// Whether the seat's cards are uncovered.
    pub(super) fn shows_hand(&self, view: Option<&View>) -> bool {
        match (&self.family, view.map(|view| &view.table)) {
            (Family::Crowns(table), Some(TableView::FiveCrowns(view))) => table.shows_hand(view),
            _ => true,
        }
    }

    pub(super) fn animator(&mut self) -> &mut Animator {
        match &mut self.family {
            Family::Patience(table) => &mut table.animator,
            Family::Crowns(table) => &mut table.animator,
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

    pub(super) fn show(&mut self, ui: &mut Ui, gallery: &mut Gallery, situation: &Situation<'_>) -> Vec<Input> {
        let (session, settings) = (situation.session, &situation.room.settings);
        let Some(seen) = situation.view.filter(|_| !session.is_paused()) else { return Vec::new() };
        let Arrows { hint, then, mistake, coming } = session.arrows();
        let design = gallery.design_id(Design::chosen(settings, session.kind()));
        let mut easel =
            Easel { stretch: settings.animation.stretch(), ..Easel::still(ui, gallery, design, ui.max_rect()) };
        match (&mut self.family, &seen.table) {
            (Family::Patience(table), TableView::Patience(view)) => {
                let appearance = patience::Appearance {
                    company: session
                        .guest()
                        .filter(|guest| guest.mode() == Some(Mode::Together) && !matches!(session, Session::Review(_)))
                        .map(companions),
                    settings,
                    active: situation.is_in_play() && seen.outcome.is_none(),
                    hint: hint.and_then(Move::patience),
                    reason: advice::beside_the_cards(session),
                    is_staged: view.is_won && session.solo().is_some_and(|solo| !solo.is_shown()),
                    then: &then,
                    mistake,
                    coming: coming.and_then(Move::patience),
                };
                table.show(ui, &mut easel, view, &appearance).into_iter().map(Input::Patience).collect()
            }
            (Family::Crowns(table), TableView::FiveCrowns(view)) => {
                let inputs = table.show(
                    ui,
                    &mut easel,
                    (view, &seen.names),
                    hint.or(coming).and_then(Move::five_crowns),
                    situation.is_in_play(),
                );
                inputs.into_iter().map(Input::Crowns).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn screen_of(session: &Session) -> crowns::Screen {
    match session {
        Session::Empty { .. } | Session::Solo(_) => crowns::Screen::Shared,
        Session::Shared(visit) => {
            // The opener's button for the next game stays, to deal without waiting.
            let may_insist = visit.guest.is_opener() && visit.guest.is_between_games();
            crowns::Screen::Own { is_ready: visit.guest.own_sitting().is_some_and(|own| own.ready) && !may_insist }
        }
        Session::Review(_) => crowns::Screen::Replay,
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
