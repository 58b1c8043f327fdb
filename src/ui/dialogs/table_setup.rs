//! The ways to play Five Crowns, and the seats and rounds of the next game.

use egui::{Slider, TextEdit, Ui};
use strum::VariantArray;

use super::DialogContext;
use crate::{
    games::{
        GameKind, Options, Seat, SeatName,
        five_crowns::{HandSize, Level, Player, Setup},
    },
    room::MenuAction,
    room::{Replacement, Room},
    tr,
    ui::{command::Command, text_menu, widgets},
    words,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rounds {
    Standard,
    Simplified,
    Single,
    Custom,
}

pub struct TableSetup {
    setup: Setup,
    names: Vec<String>,
    rounds: Rounds,
    is_strict: bool,
}

impl TableSetup {
    pub fn new(room: &Room) -> Option<Self> {
        let setup = room.settings.options(room.kind()).setup()?.clone();
        let rounds = match (setup.first.get(), setup.last.get()) {
            (3, 13) => Rounds::Standard,
            (3, 6) => Rounds::Simplified,
            (first, last) if first == last => Rounds::Single,
            _ => Rounds::Custom,
        };
        let mut names = room.settings.seat_names.clone();
        names.resize(*Setup::SEATS.end(), String::new());
        Some(Self { is_strict: room.settings.strict_table, setup, names, rounds })
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        widgets::section(ui, &tr!("setup-seats"));
        ui.scope(|ui| self.choose_seats(ui));
        widgets::section(ui, &tr!("setup-rounds"));
        self.choose_rounds(ui);
        widgets::switch(ui, &mut self.is_strict, &tr!("setup-strict"));
        Self::other_ways(ui, context);
        widgets::button_row(ui, |ui| {
            if widgets::default_button(ui, &tr!("button-deal")).clicked() {
                let kind = context.room.kind();
                context.settings.set_options(kind, &Options::FiveCrowns(self.setup.clone()));
                context.settings.seat_names.clone_from(&self.names);
                context.settings.strict_table = self.is_strict;
                context.finish(ui, Command::Request(Replacement::New(kind)));
            }
            if widgets::secondary(ui, &tr!("button-cancel")).clicked() {
                ui.close();
            }
        });
    }

    fn other_ways(ui: &mut Ui, context: &mut DialogContext<'_>) {
        let kind = context.room.kind();
        widgets::section(ui, &tr!("setup-other-ways"));
        ui.horizontal_wrapped(|ui| {
            let solo = kind
                .solo_version
                .and_then(GameKind::with_id)
                .map(|solo| (tr!("setup-solitaire"), Command::Switch(solo)));
            let others = [
                (tr!("setup-together"), Command::Do(MenuAction::HostTable)),
                (tr!("setup-pad"), Command::Do(MenuAction::ScorePad)),
            ];
            for (label, command) in solo.into_iter().chain(others) {
                if widgets::secondary(ui, &label).clicked() {
                    context.finish(ui, command);
                }
            }
        });
    }

    fn choose_rounds(&mut self, ui: &mut Ui) {
        let choices = [
            (Rounds::Standard, tr!("setup-standard")),
            (Rounds::Simplified, tr!("setup-simplified")),
            (Rounds::Single, tr!("setup-single")),
            (Rounds::Custom, tr!("setup-custom")),
        ];
        widgets::segments(ui, &mut self.rounds, choices);
        let (mut first, mut last) = (self.setup.first.get(), self.setup.last.get());
        match self.rounds {
            Rounds::Standard => {
                first = 3;
                last = 13;
            }
            Rounds::Simplified => {
                first = 3;
                last = 6;
            }
            Rounds::Single => {
                ui.add(Slider::new(&mut first, 3..=13).text(tr!("setup-cards")));
                last = first;
            }
            Rounds::Custom => {
                ui.add(Slider::new(&mut first, 3..=13).text(tr!("setup-first")));
                ui.add(Slider::new(&mut last, 3..=13).text(tr!("setup-last")));
            }
        }
        if let Some((first, last)) = HandSize::new(first).zip(HandSize::new(last.max(first))) {
            self.setup.first = first;
            self.setup.last = last;
        }
    }

    fn choose_seats(&mut self, ui: &mut Ui) {
        let mut count = self.setup.players.len();
        widgets::segments(ui, &mut count, Setup::SEATS.map(|seats| (seats, seats)));
        self.setup.players.resize(count, Player::Computer(self.setup.strongest_computer().unwrap_or(Level::Normal)));
        ui.spacing_mut().item_spacing.y = 3.0;
        for index in 0..count {
            ui.horizontal(|ui| {
                let label =
                    ui.add_sized([46.0, 30.0], egui::Label::new(tr!("setup-seat", number = Seat(index).number())));
                let field = TextEdit::singleline(&mut self.names[index])
                    .hint_text(words::say(&SeatName::default_of(Seat(index), &self.setup.players)))
                    .char_limit(20)
                    .margin(5.0)
                    .desired_width(170.0);
                text_menu::attach(&ui.add(field).labelled_by(label.id));
                let players = [Player::Person].into_iter().chain(Level::VARIANTS.iter().copied().map(Player::Computer));
                widgets::segments(
                    ui,
                    &mut self.setup.players[index],
                    players.map(|player| (player, words::say(&player.label()))),
                );
            });
        }
    }
}
