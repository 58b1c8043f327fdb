//! The seats and rounds of the next game of Five Crowns.

use egui::{ScrollArea, Slider, TextEdit, Ui};

use super::Desk;
use crate::{
    five_crowns::{HandSize, Level, Player, Seat, Setup},
    room::{Replacement, Room},
    ui::{action::Command, widgets},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rounds {
    Standard,
    Simplified,
    Single,
    Custom,
}

pub(crate) struct TableSetup {
    setup: Setup,
    names: Vec<String>,
    rounds: Rounds,
}

impl TableSetup {
    pub(crate) fn new(room: &Room) -> Self {
        let setup = Setup::from_options(&room.settings.options(room.game().kind));
        let rounds = match (setup.first.get(), setup.last.get()) {
            (3, 13) => Rounds::Standard,
            (3, 6) => Rounds::Simplified,
            (first, last) if first == last => Rounds::Single,
            _ => Rounds::Custom,
        };
        let mut names = room.settings.seat_names.clone();
        names.resize(*Setup::SEATS.end(), String::new());
        Self { setup, names, rounds }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        ScrollArea::both().auto_shrink(false).max_height(ui.available_height() - 52.0).show(ui, |ui| {
            widgets::section(ui, "Rounds");
            self.choose_rounds(ui);
            widgets::section(ui, "Seats");
            self.choose_seats(ui);
        });
        widgets::button_row(ui, |ui| {
            if widgets::default_button(ui, "Deal").clicked() {
                let kind = desk.room.game().kind;
                desk.room.settings.game_mut(kind).options = Some(self.setup.settings());
                desk.room.settings.seat_names.clone_from(&self.names);
                desk.finish(ui, Command::Request(Replacement::New(kind)));
            }
            if widgets::secondary(ui, "Cancel").clicked() {
                ui.close();
            }
        });
    }

    fn choose_rounds(&mut self, ui: &mut Ui) {
        let choices = [
            (Rounds::Standard, "Standard (11)"),
            (Rounds::Simplified, "Simplified (4)"),
            (Rounds::Single, "Single Round"),
            (Rounds::Custom, "Custom"),
        ];
        widgets::segments(ui, &mut self.rounds, choices);
        let (mut first, mut last) = (self.setup.first.get(), self.setup.last.get());
        match self.rounds {
            Rounds::Standard => (first, last) = (3, 13),
            Rounds::Simplified => (first, last) = (3, 6),
            Rounds::Single => {
                ui.add(Slider::new(&mut first, 3..=13).text("cards in a hand"));
                last = first;
            }
            Rounds::Custom => {
                ui.add(Slider::new(&mut first, 3..=13).text("cards in the first round"));
                ui.add(Slider::new(&mut last, 3..=13).text("cards in the last round"));
            }
        }
        if let Some(sizes) = HandSize::new(first).zip(HandSize::new(last.max(first))) {
            (self.setup.first, self.setup.last) = sizes;
        }
    }

    fn choose_seats(&mut self, ui: &mut Ui) {
        let mut count = self.setup.players.len();
        widgets::segments(ui, &mut count, Setup::SEATS.map(|seats| (seats, seats)));
        self.setup.players.resize(count, Player::Computer(self.setup.strongest_computer().unwrap_or(Level::Normal)));
        ui.spacing_mut().item_spacing.y = 3.0;
        for index in 0..count {
            ui.horizontal(|ui| {
                let label = ui.add_sized([46.0, 30.0], egui::Label::new(format!("Seat {}", index + 1)));
                let field = TextEdit::singleline(&mut self.names[index])
                    .hint_text(self.setup.default_name(Seat(index)))
                    .char_limit(20)
                    .margin(5.0)
                    .desired_width(130.0);
                ui.add(field).labelled_by(label.id);
                let computers = widgets::all_of::<Level>().map(|(level, name)| (Player::Computer(level), name));
                widgets::segments(
                    ui,
                    &mut self.setup.players[index],
                    [(Player::Person, "Person".to_owned())].into_iter().chain(computers),
                );
            });
        }
    }
}
