//! How the people at a table stand over all its games, and for whom they wait.

use std::cmp::Reverse;

use egui::{Label, RichText, Ui};

use crate::{
    message::All,
    net::{Guest, LinkState, protocol::Sitting},
    tr,
    ui::theme,
};

pub(super) fn show(ui: &mut Ui, guest: &Guest) {
    let mut people: Vec<&Sitting> = guest.roster.seats.iter().filter(|sitting| sitting.name.is_some()).collect();
    people.sort_by_key(|sitting| Reverse(sitting.wins));
    let mut lines = Vec::new();
    if people.iter().any(|sitting| sitting.wins > 0) {
        let entry = |sitting: &&Sitting| tr!("tally-entry", name = guest.name_of(sitting.seat), wins = sitting.wins);
        lines.push(tr!("tally-wins", entries = people.iter().map(entry).collect::<Vec<_>>().join(" · ")));
    }
    let boards = guest.roster.boards;
    if boards.played > 0 {
        lines.push(tr!("tally-boards", won = boards.won, played = boards.played));
    }
    for line in lines {
        ui.add(Label::new(RichText::new(line).small()).wrap());
    }
}

/// Who has yet to come, and who has yet to say that they are ready for the next game.
pub(super) fn awaited(ui: &mut Ui, guest: &Guest) {
    if guest.link_state != LinkState::Seated {
        return;
    }
    let (missing, not_ready) = (guest.missing(), guest.not_ready());
    let mut lines = Vec::new();
    if !missing.is_empty() {
        lines.push(tr!("awaited-missing", names = All(missing)));
    }
    if guest.is_between_games() && guest.own_sitting().is_some_and(|own| own.ready) && !not_ready.is_empty() {
        lines.push(tr!("awaited-rematch", count = not_ready.len(), names = All(not_ready)));
    }
    for line in lines {
        ui.add(Label::new(RichText::new(line).size(13.5).color(theme::palette(ui).accent)).wrap());
    }
}
