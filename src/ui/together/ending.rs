//! The end of a patience played with others: who did how much, or a race's standings.

use std::cmp::Reverse;

use egui::{Align, Align2, Label, Layout, RichText, Ui};

use super::{TableQuestion, people, tally};
use crate::{
    games::Outcome,
    message::All,
    net::{Guest, protocol::Sitting},
    play::{Mode, View},
    room::MenuAction,
    store::Manner,
    tr,
    ui::{
        command::Command,
        icons::Icon,
        theme,
        widgets::{self, panel},
    },
    words,
};

/// Says whether the player has asked to see the table instead.
pub fn ending(ui: &Ui, guest: &Guest, view: &View, commands: &mut Vec<Command>) -> bool {
    let mut players: Vec<&Sitting> = guest.roster.seats.iter().filter(|sitting| sitting.name.is_some()).collect();
    players.sort_by_key(|sitting| {
        (!sitting.winner, sitting.place.unwrap_or(u8::MAX), Reverse(sitting.progress), Reverse(sitting.moves))
    });
    let mut is_closed = false;
    panel(ui, &tr!("label-result"), Align2::CENTER_CENTER, 460.0, |ui| {
        ui.vertical_centered(|ui| {
            if view.outcome == Some(Outcome::Won) {
                ui.add(Icon::Crown.image(42.0).tint(theme::palette(ui).accent).alt_text(tr!("result-crown")));
            }
            ui.label(RichText::new(headline(guest, view, &players)).font(theme::serif(28.0)));
            let mut facts = vec![tr!("ending-time", time = words::clock(view.clock))];
            // Whether it was a first attempt is for the log to say, so only help is named here. A beaten racer's marks
            // say nothing of the win.
            if let Some(result) = guest.told().and_then(|told| told.result.as_ref())
                && !result.marks.is_empty()
                && view.outcome == Some(Outcome::Won)
            {
                facts.push(words::say(&Manner::of(&result.marks, true)));
            }
            ui.weak(words::list(facts));
            if view.outcome == Some(Outcome::Lost) && guest.told().is_some_and(|told| told.won) {
                ui.label(tr!("ending-finished-too"));
            }
        });
        ui.add_space(8.0);
        let all_moves: usize = players.iter().map(|sitting| sitting.moves).sum();
        for sitting in &players {
            let percent = sitting.progress.map_or(100 * sitting.moves / all_moves.max(1), usize::from);
            let mut name = people::name(guest, sitting);
            if let Some(place) = sitting.place {
                name = tr!("ending-place", place = place, name = name);
            }
            standing(ui, sitting, &name, percent);
            people::offer_button(ui, guest, sitting, commands);
        }
        tally::show(ui, guest);
        tally::awaited(ui, guest);
        widgets::button_row(ui, |ui| {
            let is_ready = guest.own_sitting().is_some_and(|own| own.ready);
            let rematch = if is_ready && guest.is_opener() { tr!("button-deal-now") } else { tr!("button-rematch") };
            if ui
                .add_enabled_ui(!is_ready || guest.is_opener(), |ui| widgets::default_button(ui, &rematch))
                .inner
                .clicked()
            {
                commands.push(Command::Do(MenuAction::NewGame));
            }
            let (label, command) = if guest.is_opener() {
                (tr!("button-change-game"), Command::ChangeGame)
            } else {
                (tr!("button-leave"), Command::Confirm(TableQuestion::Leave(None)))
            };
            if widgets::secondary(ui, &label).clicked() {
                commands.push(command);
            }
            if widgets::secondary(ui, &tr!("button-review")).clicked() {
                commands.push(Command::Do(MenuAction::Review));
            }
            is_closed = widgets::secondary(ui, &tr!("button-close")).clicked() || widgets::escape_pressed(ui);
        });
    });
    is_closed
}

fn headline(guest: &Guest, view: &View, players: &[&Sitting]) -> String {
    let winners: Vec<_> =
        players.iter().filter(|sitting| sitting.winner).map(|sitting| guest.name_of(sitting.seat)).collect();
    match (view.outcome, &winners[..]) {
        _ if guest.mode() == Some(Mode::Together) => tr!("ending-together"),
        (Some(Outcome::Won), _) => tr!("ending-you-win"),
        (_, [winner]) => tr!("ending-wins", name = winner),
        (_, []) => tr!("ending-over"),
        _ => tr!("crowns-tie", names = All(winners)),
    }
}

fn standing(ui: &mut Ui, sitting: &Sitting, name: &str, percent: usize) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal(|ui| {
        people::dot(ui, sitting.seat, true);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let share = tr!("ending-share", moves = sitting.moves, percent = percent);
            ui.label(if sitting.place.is_some() {
                tr!("ending-undos", undos = sitting.undos, share = share)
            } else {
                share
            });
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(name).font(theme::bold(15.0))).truncate());
            });
        });
    });
    people::bar(ui, sitting.seat, percent as f32 / 100.0, &tr!("people-progress", name = name, percent = percent));
    ui.add_space(6.0);
}
