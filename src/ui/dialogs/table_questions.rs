//! The questions that come before something is done that the others at a table will feel.

use egui::Ui;

use super::{DialogContext, questions::yes_or_no};
use crate::{
    message::Phrase,
    net::protocol::Request,
    tr,
    ui::{command::Command, together::TableQuestion, widgets},
};

pub(super) fn title(question: TableQuestion) -> Phrase {
    match question {
        TableQuestion::Leave(_) => Phrase("leave-title"),
        TableQuestion::Remove(_) => Phrase("remove-title"),
        TableQuestion::DealAgain => Phrase("redeal-title"),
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
        TableQuestion::DealAgain => (tr!("redeal-text"), tr!("button-deal-now"), Request::Rematch),
        TableQuestion::Resign => (tr!("resign-text"), tr!("button-give-up"), Request::Resign),
        TableQuestion::EndRace => (tr!("end-race-text"), tr!("button-end-race"), Request::End),
    };
    ui.label(text);
    yes_or_no(ui, context, Command::Ask(request), &yes, &tr!("button-cancel"));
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
