//! What lies on the bare cloth before the cards: the lobby and the countdown.

use egui::{Align2, RichText, Ui};

use super::{TableQuestion, connecting, people, tally};
use crate::{
    games::{
        Options, Seat, SeatName,
        five_crowns::{Level, Player, Setup},
    },
    net::{
        Guest, Reachability, Seating,
        protocol::{Request, Stage, Terms},
    },
    play::Mode,
    room::MenuAction,
    room::Visit,
    tr,
    ui::{
        command::Command,
        icons::Icon,
        theme::{self, felt},
        widgets::{self, panel},
    },
    words,
};

/// Says whether there was such a thing to show.
pub fn before_play(ui: &Ui, visit: &Visit, commands: &mut Vec<Command>) -> bool {
    let guest = &visit.guest;
    if visit.is_leaving() || connecting::show(ui, visit, commands) {
        return true;
    }
    let (None, Some(seating)) = (guest.told(), &guest.seating) else { return false };
    match guest.roster.stage {
        Stage::Countdown => on_the_cloth(ui, &guest.roster.millis.div_ceil(1000).max(1).to_string(), 150.0),
        Stage::Dealing | Stage::Playing => on_the_cloth(ui, &tr!("shuffling"), 26.0),
        Stage::Lobby | Stage::Over => lobby(ui, visit, seating, commands),
    }
    true
}

fn on_the_cloth(ui: &Ui, text: &str, size: f32) {
    ui.painter().text(ui.max_rect().center(), Align2::CENTER_CENTER, text, theme::serif(size), felt::TEXT);
}

fn lobby(ui: &Ui, visit: &Visit, seating: &Seating, commands: &mut Vec<Command>) {
    let (guest, terms) = (&visit.guest, &seating.welcome.terms);
    panel(ui, &tr!("lobby-title"), Align2::CENTER_CENTER, 500.0, |ui| {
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
        computers(ui, &seating.options);
        if guest.is_opener() {
            change_buttons(ui, guest, seating, commands);
        }
        tally::show(ui, guest);
        ui.separator();
        tally::awaited(ui, guest);
        ui.label(what_next(guest));
        reach(ui, visit, commands);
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

fn computers(ui: &mut Ui, options: &Options) {
    for (index, player) in options.players().iter().enumerate() {
        if let Some(level) = player.level() {
            ui.horizontal(|ui| {
                ui.spacing_mut().interact_size.y = 22.0;
                people::dot(ui, Seat(index), true);
                ui.label(tr!("setup-computer", name = SeatName::Computer(Seat(index)), level = level.label()));
            });
        }
    }
}

fn change_buttons(ui: &mut Ui, guest: &Guest, seating: &Seating, commands: &mut Vec<Command>) {
    ui.horizontal_wrapped(|ui| {
        if ui.button(tr!("button-change-game")).clicked() {
            commands.push(Command::ChangeGame);
        }
        let Some(setup) = seating.options.setup() else { return };
        for (label, players) in other_seatings(setup, guest) {
            if ui.button(label).clicked() {
                let options = Options::FiveCrowns(Setup { players, ..*setup });
                let terms = Terms { options: Some(options.to_string()), ..seating.welcome.terms.clone() };
                commands.push(Command::Ask(Request::Switch { terms }));
            }
        }
    });
}

/// With one seat more, or without one that no person has.
fn other_seatings(setup: &Setup, guest: &Guest) -> Vec<(String, Vec<Player>)> {
    let mut seatings = Vec::new();
    let computer = Player::Computer(setup.strongest_computer().unwrap_or(Level::Normal));
    if setup.players.len() < *Setup::SEATS.end() {
        for (label, player) in [(tr!("lobby-add-seat"), Player::Person), (tr!("lobby-add-computer"), computer)] {
            seatings.push((label, [&setup.players[..], &[player]].concat()));
        }
    }
    let is_free = |seat| guest.sitting(seat).is_some_and(|sitting| sitting.name.is_none());
    let free = setup.people().skip(1).filter(|&seat| is_free(seat)).last();
    let computers = setup.seats().filter(|&seat| setup.player(seat) != Player::Person).last();
    for (label, seat) in [(tr!("lobby-drop-seat"), free), (tr!("lobby-drop-computer"), computers)] {
        if let Some(seat) = seat.filter(|_| setup.players.len() > *Setup::SEATS.start()) {
            let mut players = setup.players.clone();
            players.remove(seat.0);
            seatings.push((label, players));
        }
    }
    seatings
}

/// Who can get to the table, which its host must know before sending anything.
fn reach(ui: &mut Ui, visit: &Visit, commands: &mut Vec<Command>) {
    let note = |ui: &mut Ui, text: String| ui.add(egui::Label::new(RichText::new(text).small().weak()).wrap());
    match (visit.reach(), visit.relay()) {
        (Some(Reachability::Checking), _) => {
            ui.horizontal(|ui| {
                ui.spinner();
                ui.label(tr!("reach-checking"));
            });
        }
        (Some(Reachability::Online), _) => {
            ui.horizontal(|ui| {
                ui.add(Icon::Check.image(20.0).tint(theme::palette(ui).accent));
                ui.add(egui::Label::new(tr!("reach-online")).wrap());
            });
        }
        (Some(Reachability::Offline), _) => widgets::warning(ui, &tr!("reach-offline")),
        (None, Some(relay)) => drop(note(ui, connecting::relay_note(&relay))),
        (None, None) => {
            let Some(invitation) = visit.invitation() else { return };
            let address = invitation.address.to_string();
            if !visit.is_for_one_home() {
                note(ui, tr!("lobby-address", address = address));
                return;
            }
            note(ui, tr!("reach-home", address = address));
            if ui.button(tr!("button-open-up")).clicked() {
                commands.push(Command::Confirm(TableQuestion::OpenToOtherHomes));
            }
        }
    }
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
