//! The questions that come before something is done that the others at a table will feel.

use egui::Ui;

use super::{DialogContext, questions::yes_or_no};
use crate::{
    message::{All, Phrase},
    net::{Approach, Invitation, protocol::Request},
    room::{Destination, Room, Visit},
    tr,
    ui::{
        command::Command,
        together::{self, TableQuestion},
        widgets,
    },
    words,
};

pub(super) fn title(question: TableQuestion) -> Phrase {
    match question {
        TableQuestion::Leave(_) => Phrase("leave-title"),
        TableQuestion::Remove(_) => Phrase("remove-title"),
        TableQuestion::DealAgain => Phrase("redeal-title"),
        TableQuestion::DealNow => Phrase("deal-now-title"),
        TableQuestion::Repeat => Phrase("restart-title"),
        TableQuestion::OpenToOtherHomes => Phrase("open-up-title"),
        TableQuestion::Resign => Phrase("resign-title"),
        TableQuestion::EndRace => Phrase("end-race-title"),
    }
}

pub(super) fn show(ui: &mut Ui, context: &mut DialogContext<'_>, question: TableQuestion) {
    let Some(visit) = context.room.session().visit() else { return ui.close() };
    let (text, yes, request) = match question {
        TableQuestion::Leave(next) => {
            return leave(ui, context, visit.is_hosting(), next.map_or(Command::LeaveForNow, Command::SwitchAnyway));
        }
        TableQuestion::Remove(seat) => {
            (tr!("remove-text", name = visit.guest.name_of(seat)), tr!("button-remove"), Request::Remove { seat })
        }
        TableQuestion::DealAgain => (tr!("redeal-text"), tr!("button-deal-now"), Request::Rematch { wait: false }),
        TableQuestion::DealNow => {
            let names = visit.guest.others(|other| !other.ready);
            let text = tr!("deal-now-text", count = names.len(), names = All(names));
            (text, tr!("button-deal-now"), Request::Rematch { wait: false })
        }
        TableQuestion::Repeat => (tr!("repeat-for-all-text"), tr!("button-start-over"), Request::Repeat),
        TableQuestion::OpenToOtherHomes => return open_to_other_homes(ui, context, visit),
        TableQuestion::Resign => (tr!("resign-text"), tr!("button-give-up"), Request::Resign),
        TableQuestion::EndRace => (tr!("end-race-text"), tr!("button-end-race"), Request::End),
    };
    ui.label(text);
    yes_or_no(ui, context, Command::Ask(request), &yes, &tr!("button-cancel"));
}

pub(super) fn offer_move(ui: &mut Ui, context: &mut DialogContext<'_>, invitation: &Invitation) {
    let is_hosting = context.room.session().visit().is_some_and(Visit::is_hosting);
    ui.label(if is_hosting { tr!("move-text-host") } else { tr!("move-text") });
    let destination = Destination::Guest(Approach::Join(invitation.clone()));
    yes_or_no(ui, context, Command::GoOut(Box::new(destination)), &tr!("button-move"), &tr!("button-stay"));
}

fn open_to_other_homes(ui: &mut Ui, context: &mut DialogContext<'_>, visit: &Visit) {
    let Some(ticket) = visit.ticket() else { return ui.close() };
    let relay = match Room::relay(context.settings) {
        Ok(relay) => relay,
        Err(fault) => return widgets::warning(ui, &words::sentence(&fault)),
    };
    ui.label(together::relay_note(&relay));
    ui.label(tr!("open-up-text"));
    let command = Command::GoOut(Box::new(Destination::Return(ticket.through(relay))));
    yes_or_no(ui, context, command, &tr!("button-open"), &tr!("button-cancel"));
}

fn leave(ui: &mut Ui, context: &mut DialogContext<'_>, is_hosting: bool, for_now: Command) {
    let (text, for_good) = if is_hosting {
        (tr!("leave-text-host"), tr!("button-close-table"))
    } else {
        (tr!("leave-text"), tr!("button-give-up-seat"))
    };
    ui.label(text);
    widgets::button_row(ui, |ui| {
        if widgets::default_button(ui, &tr!("button-leave-for-now")).clicked() {
            context.finish(ui, for_now);
        }
        if widgets::secondary(ui, &for_good).clicked() {
            context.finish(ui, Command::LeaveForGood);
        }
        if widgets::secondary(ui, &tr!("button-stay")).clicked() {
            ui.close();
        }
    });
}
