//! The panels on the bare cloth: connecting, waiting to be admitted, the lobby, the countdown, and failure.

use egui::{Align2, RichText, Ui};

use super::{TableQuestion, people};
use crate::{
    net::{
        Approach, Failure, Guest, LinkState, Seating,
        protocol::{Request, Stage},
    },
    play::Mode,
    room::MenuAction,
    room::{Destination, Visit},
    tr,
    ui::{
        command::Command,
        theme::{self, felt},
        widgets::{self, panel},
    },
    words,
};

/// Says whether there was such a thing to show.
pub fn before_play(ui: &Ui, visit: &Visit, commands: &mut Vec<Command>) -> bool {
    let guest = &visit.guest;
    match (&guest.link_state, &guest.seating) {
        _ if visit.is_leaving() => {}
        (LinkState::Failed(failure), _) => failed(ui, visit, failure, commands),
        (LinkState::Waiting(code), _) => waiting(ui, &tr!("waiting-title"), &tr!("waiting-text"), Some(code), commands),
        (LinkState::Reconnecting, None) => {
            waiting(ui, &tr!("connecting-title"), &tr!("returning-text"), None, commands)
        }
        (_, None) => waiting(ui, &tr!("connecting-title"), &tr!("connecting-text"), None, commands),
        _ if guest.told().is_some() => return false,
        (_, Some(seating)) => match guest.roster.stage {
            Stage::Countdown => on_the_cloth(ui, &guest.roster.millis.div_ceil(1000).max(1).to_string(), 150.0),
            Stage::Dealing | Stage::Playing => on_the_cloth(ui, &tr!("shuffling"), 26.0),
            Stage::Lobby | Stage::Over => lobby(ui, visit, seating, commands),
        },
    }
    true
}

fn on_the_cloth(ui: &Ui, text: &str, size: f32) {
    ui.painter().text(ui.max_rect().center(), Align2::CENTER_CENTER, text, theme::serif(size), felt::TEXT);
}

fn waiting(ui: &Ui, title: &str, text: &str, code: Option<&str>, commands: &mut Vec<Command>) {
    panel(ui, title, Align2::CENTER_CENTER, 400.0, |ui| {
        ui.heading(title);
        ui.label(text);
        if let Some(code) = code {
            ui.vertical_centered(|ui| ui.label(RichText::new(code).font(theme::bold(36.0))));
        }
        widgets::button_row(ui, |ui| {
            if widgets::secondary(ui, &tr!("button-cancel")).clicked() || widgets::escape_pressed(ui) {
                commands.push(Command::LeaveForNow);
            }
        });
    });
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
                commands.push(Command::HostOn(server.clone()));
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
        });
    });
}

fn lobby(ui: &Ui, visit: &Visit, seating: &Seating, commands: &mut Vec<Command>) {
    let (guest, terms) = (&visit.guest, &seating.welcome.terms);
    panel(ui, &tr!("lobby-title"), Align2::CENTER_CENTER, 440.0, |ui| {
        ui.heading(tr!("table-title", game = seating.kind.title, mode = terms.mode));
        let mut facts = vec![words::options_text(&seating.options)];
        facts.retain(|options| !options.is_empty());
        facts.push(
            terms
                .deal
                .map_or_else(|| tr!("lobby-secret-deal"), |number| tr!("lobby-numbered-deal", number = number.get())),
        );
        ui.weak(words::capitalised(&words::list(facts)));
        if guest.is_number_known() {
            ui.label(RichText::new(tr!("notice-numbered-contest")).small());
        }
        ui.add_space(6.0);
        people::show(ui, guest, commands);
        ui.separator();
        ui.label(what_next(guest));
        if let Some(invitation) = visit.invitation() {
            ui.label(RichText::new(tr!("lobby-address", address = invitation.address.to_string())).small().weak());
        }
        widgets::button_row(ui, |ui| {
            let can_start = guest.is_opener() && is_full_enough(guest);
            if can_start && widgets::default_button(ui, &tr!("lobby-start")).clicked() {
                commands.push(Command::Ask(Request::Start));
            }
            let copy = if guest.is_opener() && !can_start { widgets::default_button } else { widgets::secondary };
            if ui.push_id("copy", |ui| copy(ui, &words::say(&MenuAction::CopyInvitation))).inner.clicked() {
                commands.push(Command::Do(MenuAction::CopyInvitation));
            }
            if widgets::secondary(ui, &tr!("button-leave")).clicked() {
                commands.push(Command::Confirm(TableQuestion::Leave(None)));
            }
        });
    });
}

fn is_full_enough(guest: &Guest) -> bool {
    let seats = &guest.roster.seats;
    if guest.mode() == Some(Mode::Seats) {
        seats.iter().all(|sitting| sitting.name.is_some() || sitting.stand_in)
    } else {
        seats.iter().filter(|sitting| sitting.name.is_some()).count() > 1
    }
}

fn what_next(guest: &Guest) -> String {
    match guest.roster.seats.iter().find(|sitting| sitting.opener) {
        Some(opener) if !guest.is_opener() => tr!("lobby-waits-for", name = guest.name_of(opener.seat)),
        _ if is_full_enough(guest) => tr!("lobby-can-start"),
        _ => tr!("lobby-invite"),
    }
}
