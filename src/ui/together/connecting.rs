//! The panels on the way to a seat: calling the host, waiting to be admitted, and failure.

use egui::{Align2, RichText, Ui};

use crate::{
    message::All,
    net::{Approach, Failure, LinkState, Outage, Relay},
    room::{Destination, MenuAction, Ticket, Visit},
    tr,
    ui::{
        command::Command,
        theme,
        widgets::{self, panel},
    },
    words,
};

/// Who runs a relay, and what they see.
pub fn relay_note(relay: &Relay) -> String {
    if relay.is_public() { tr!("relay-note-public") } else { tr!("relay-note-own", relay = relay.name()) }
}

pub fn return_label(ticket: &Ticket) -> String {
    tr!("menu-return", game = ticket.game.title, count = ticket.others.len(), names = All(ticket.others.clone()))
}

/// Says whether there was such a thing to show.
pub(super) fn show(ui: &Ui, visit: &Visit, commands: &mut Vec<Command>) -> bool {
    let guest = &visit.guest;
    let opener = visit.ticket().and_then(|ticket| ticket.opener.as_ref());
    let (title, text) = match (&guest.link_state, guest.outage, opener) {
        (LinkState::Failed(failure), ..) => {
            failed(ui, visit, failure, commands);
            return true;
        }
        (LinkState::Waiting(_), ..) => (tr!("waiting-title"), tr!("waiting-text")),
        _ if guest.seating.is_some() => return false,
        (LinkState::Reconnecting, Outage::NoRelay, _) => (tr!("no-relay-title"), words::say(&guest.outage)),
        (LinkState::Reconnecting, _, Some(name)) => (tr!("first-title", name = name), tr!("first-text", name = name)),
        (LinkState::Reconnecting, _, None) => (tr!("not-open-title"), tr!("returning-text")),
        (_, _, Some(name)) => (tr!("connecting-title"), tr!("connecting-to", name = name)),
        _ => (tr!("connecting-title"), tr!("connecting-text")),
    };
    panel(ui, &title, Align2::CENTER_CENTER, 420.0, |ui| {
        ui.heading(&title);
        ui.label(text);
        if let LinkState::Waiting(code) = &guest.link_state {
            ui.vertical_centered(|ui| ui.label(RichText::new(code).font(theme::bold(36.0))));
        }
        if let Some(relay) = visit.relay().filter(|_| !visit.is_hosting()) {
            ui.label(RichText::new(relay_note(&relay)).small().weak());
        }
        widgets::button_row(ui, |ui| {
            if widgets::secondary(ui, &tr!("button-cancel")).clicked() || widgets::escape_pressed(ui) {
                commands.push(Command::LeaveForNow);
            }
        });
    });
    true
}

fn failed(ui: &Ui, visit: &Visit, failure: &Failure, commands: &mut Vec<Command>) {
    let title = if *failure == Failure::Damaged { tr!("failure-damaged-title") } else { tr!("failure-title") };
    panel(ui, &title, Align2::CENTER_CENTER, 440.0, |ui| {
        ui.heading(&title);
        ui.label(words::capitalised(&words::say(failure)));
        widgets::button_row(ui, |ui| {
            if widgets::default_button(ui, &tr!("button-close")).clicked() {
                commands.push(Command::LeaveForNow);
            }
            if let (Failure::ServersOwn, Destination::Guest(Approach::Join(server))) = (failure, &visit.destination)
                && widgets::secondary(ui, &words::say(&MenuAction::HostTable)).clicked()
            {
                commands.push(Command::HostOn(Box::new(server.clone())));
            }
            let is_final = failure.ends_seat() || *failure == Failure::ServersOwn;
            if !is_final && widgets::secondary(ui, &tr!("button-try-again")).clicked() {
                commands.push(Command::GoOut(Box::new(visit.destination.clone())));
            }
            let may_be_gone =
                matches!(failure, Failure::NoSuchTable | Failure::Damaged | Failure::WrongCertificate { .. });
            if may_be_gone && visit.ticket().is_some() && widgets::secondary(ui, &tr!("button-give-up-seat")).clicked()
            {
                commands.push(Command::LeaveForGood);
            }
            if ui.link(tr!("menu-help")).clicked() {
                commands.push(Command::Do(MenuAction::HelpOnTogether));
            }
        });
    });
}
