//! The strips under a shared table: trouble with the connection, and where the player stands aside from the game.

use egui::{Frame, Panel, Ui};

use crate::{
    net::{
        Guest, LinkState, Outage, Reachability,
        protocol::{Request, Stage},
    },
    room::{MenuAction, Visit},
    tr,
    ui::{command::Command, widgets},
    words,
};

/// While the host cannot be reached or cannot store, or others cannot reach this one.
pub fn trouble_strip(ui: &mut Ui, frame: Frame, visit: &Visit) {
    let guest = &visit.guest;
    let opener = visit.ticket().and_then(|ticket| ticket.opener.as_ref());
    let text = match (&guest.link_state, &guest.stall) {
        (LinkState::Reconnecting, _) if guest.seating.is_none() => return,
        (LinkState::Reconnecting, _) => match (guest.outage, opener) {
            (Outage::HostLeft, Some(name)) => tr!("outage-table-shut", name = name),
            (outage, _) => words::say(&outage),
        },
        (LinkState::Seated, Some(reason)) => tr!("stalled", reason = reason),
        // The lobby says so itself.
        _ if visit.reach() == Some(Reachability::Offline) && guest.roster.stage != Stage::Lobby => tr!("reach-offline"),
        _ => return,
    };
    Panel::bottom("connection").frame(frame).show(ui, |ui| widgets::warning(ui, &text));
}

/// While the player watches, is stood in for, or finishes a race that is decided.
pub fn aside_strip(ui: &mut Ui, guest: &Guest, commands: &mut Vec<Command>) {
    let Some(own) = guest.own_sitting().filter(|_| guest.link_state == LinkState::Seated) else { return };
    let winner = guest.roster.seats.iter().find(|sitting| sitting.winner);
    let (title, text, mut buttons) = if let Some(racer) = guest.watched() {
        let back = (tr!("button-stop-watching"), Command::Watch(own.seat));
        (tr!("watching-title", name = guest.name_of(racer)), tr!("watching-text"), vec![back])
    } else if own.stand_in {
        (tr!("stood-in-title"), tr!("stood-in-text"), vec![(tr!("button-take-over"), Command::Ask(Request::Resume))])
    } else if guest.told().is_some_and(|told| told.may_finish) {
        let title =
            winner.map_or_else(|| tr!("ending-over"), |winner| tr!("ending-wins", name = guest.name_of(winner.seat)));
        (title, tr!("finishing-text"), vec![(tr!("button-stop-here"), Command::Ask(Request::Resign))])
    } else {
        return;
    };
    if guest.is_between_games() && !own.ready {
        buttons.push((tr!("button-rematch"), Command::Do(MenuAction::NewGame)));
    }
    let show_buttons = |ui: &mut Ui| {
        for (label, command) in buttons {
            if widgets::secondary(ui, &label).clicked() {
                commands.push(command);
            }
        }
    };
    widgets::strip(ui, "aside", 640.0, |ui| widgets::strip_text(ui, &title, &text), show_buttons);
}
