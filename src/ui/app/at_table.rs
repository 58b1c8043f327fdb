//! The commands that mean something else at a table with others.

use super::Cardroom;
use crate::{
    games::GameKind,
    message::All,
    net::{Approach, Guest, Invitation, LinkState, protocol::Request},
    play::Mode,
    room::{Destination, Visit},
    tr,
    ui::{command::Command, dialogs::Dialog, together::TableQuestion},
};

impl Cardroom {
    /// Joins a table at once, unless the player sits at another or has yet to give a name.
    pub(super) fn accept(&mut self, invitation: Invitation) {
        let standing = self.room.session().guest().map(|guest| &guest.link_state);
        let present = self.room.session().visit().and_then(Visit::invitation);
        let is_this_table = present.as_ref().is_some_and(|present| present.is_for_same_table(&invitation));
        if is_this_table && standing == Some(&LinkState::Seated) {
            self.status.say(tr!("remark-at-this-table"));
        } else if present.is_some() && !is_this_table && !matches!(standing, Some(LinkState::Failed(_))) {
            self.dialog = Some(Dialog::Move(Box::new(invitation)));
        } else if self.room.settings.own_name.trim().is_empty() {
            self.dialog = Some(Dialog::join(invitation.to_string(), self.window.parent().is_some()));
        } else {
            self.dialog = None;
            self.room.go_out(Destination::Guest(Approach::Join(invitation)));
        }
    }

    pub(super) fn ask_host(&self, request: Request) {
        if let Some(guest) = self.room.session().guest() {
            guest.send(request);
        }
    }

    /// Without a seat there is nothing to ask.
    pub(super) fn ask_to_leave(&mut self, next: Option<GameKind>) {
        if self.room.session().visit().is_some_and(|visit| visit.ticket().is_some()) {
            self.dialog = Some(Dialog::AtTable(TableQuestion::Leave(next)));
        } else {
            self.apply(next.map_or(Command::LeaveForNow, Command::SwitchAnyway));
        }
    }

    /// The opener chooses it for everyone. Anyone else would have to play it alone.
    pub(super) fn choose_game_at_table(&mut self, kind: GameKind) {
        if self.room.session().guest().is_some_and(|guest| guest.is_opener() && guest.link_state == LinkState::Seated) {
            self.dialog = Some(Dialog::change_game(&self.room, kind));
        } else {
            self.ask_to_leave(Some(kind));
        }
    }

    /// Nobody is dealt to unawares, unless the opener insists.
    pub(super) fn ask_for_rematch(&mut self) {
        let Some(guest) = self.room.session().guest() else { return };
        let is_ready = guest.own_sitting().is_some_and(|own| own.ready);
        let is_alone = guest.others(|other| other.present).is_empty() && !guest.missing().is_empty();
        if !guest.is_between_games() {
            self.dialog = Some(Dialog::AtTable(TableQuestion::DealAgain));
        } else if (is_ready && guest.is_opener()) || (is_alone && guest.mode().is_some_and(Mode::is_contest)) {
            self.dialog = Some(Dialog::AtTable(TableQuestion::DealNow));
        } else {
            guest.send(Request::Rematch { wait: true });
            let names = guest.not_ready();
            if !names.is_empty() {
                self.status.say(tr!("awaited-rematch", count = names.len(), names = All(names)));
            }
        }
    }

    pub(super) fn ask_to_repeat(&mut self) {
        if self.room.session().guest().is_some_and(Guest::is_dead_end) {
            self.ask_host(Request::Repeat);
        } else {
            self.dialog = Some(Dialog::AtTable(TableQuestion::Repeat));
        }
    }
}
