//! The rows in which a table's game is chosen, when it opens and whenever it changes.

use egui::{TextEdit, Ui};

use super::form::{combo_row, note_row, text_row};
use crate::{
    cards::DealNumber,
    games::{
        DealChoice, GameKind, Options,
        five_crowns::{HandSize, Level, Player, Setup},
    },
    message::{Describe, Message},
    net::{Guest, protocol::Terms},
    play::Mode,
    store::Settings,
    tr,
    ui::widgets,
    words,
};

pub struct TermsForm {
    pub(super) kind: GameKind,
    options: Options,
    mode: Mode,
    deal: String,
    /// How many people have seats already.
    seated: usize,
}

impl TermsForm {
    /// For a table that is open already, it starts from what is played there.
    pub fn new(kind: GameKind, settings: &Settings, guest: Option<&Guest>) -> Self {
        let seated = guest.map_or(1, |guest| guest.others(|_| true).len() + 1);
        let present = guest.and_then(|guest| guest.seating.as_ref()).filter(|seating| seating.kind == kind);
        let options = present.map_or_else(|| usual_options(kind, settings, seated), |seating| seating.options.clone());
        let mode = guest.and_then(Guest::mode).unwrap_or(Mode::Together);
        let mut form = Self { kind, options, mode, deal: String::new(), seated };
        form.keep_mode_if_possible();
        form
    }

    fn keep_mode_if_possible(&mut self) {
        let modes = Mode::all_for(&self.options);
        if !modes.contains(&self.mode) {
            self.mode = modes[0];
        }
    }

    pub(super) fn rows(&mut self, ui: &mut Ui, settings: &Settings) {
        let before = self.kind;
        combo_row(ui, &tr!("menu-game"), &words::say(&before.title), |ui| {
            for kind in GameKind::all() {
                ui.selectable_value(&mut self.kind, kind, words::say(&kind.title));
            }
        });
        if self.kind != before {
            self.options = usual_options(self.kind, settings, self.seated);
            self.keep_mode_if_possible();
        }
        if let Options::FiveCrowns(setup) = &mut self.options {
            seat_rows(ui, setup, self.seated);
        } else {
            ui.label(tr!("host-mode"));
            widgets::segments(
                ui,
                &mut self.mode,
                Mode::all_for(&self.options).iter().map(|mode| (*mode, words::capitalised(&words::say(mode)))),
            );
            ui.end_row();
            note_row(ui, &tr!("host-mode-note", mode = self.mode.to_string()));
        }
        let entries: Vec<_> = self.options.menu().into_iter().flat_map(|group| group.entries).collect();
        if !entries.is_empty() {
            let strongest = self.options.opposition().map(|opposition| words::say(&opposition.label()));
            combo_row(
                ui,
                &tr!("menu-difficulty"),
                &strongest.unwrap_or_else(|| words::options_text(&self.options)),
                |ui| {
                    for entry in &entries {
                        let Ok(changed) = self.options.clone().with_entry(entry) else { continue };
                        ui.selectable_value(&mut self.options, changed, words::say(&entry.label));
                    }
                },
            );
        }
        if self.kind.is_made_by_the_player {
            let chosen = settings.name_of(&self.options).unwrap_or_else(|| words::options_text(&self.options));
            combo_row(ui, &tr!("chooser-own"), &chosen, |ui| {
                ui.selectable_value(&mut self.options, settings.options(self.kind), tr!("own-last-played"));
                for kept in settings.kept_patiences() {
                    ui.selectable_value(&mut self.options, kept.options(), kept.name);
                }
            });
        }
        text_row(
            ui,
            &tr!("numbered-label"),
            TextEdit::singleline(&mut self.deal).hint_text(tr!("host-secret-deal")).char_limit(24),
        );
        if self.mode.is_contest() && !self.deal.trim().is_empty() {
            note_row(ui, &tr!("notice-numbered-contest"));
        }
    }

    pub(super) fn terms(&self, settings: &Settings) -> Result<Terms, Message> {
        let deal = Some(self.deal.trim()).filter(|typed| !typed.is_empty()).map(str::parse::<DealNumber>);
        Ok(Terms {
            mode: self.mode,
            game: self.kind.to_string(),
            options: Some(self.options.to_string()),
            deal: deal.transpose().map_err(|fault| fault.describe())?,
            automatic: settings.automatic_moves(self.kind),
            finish: true,
            winnable: settings.deals(self.kind) != DealChoice::Any,
        })
    }
}

/// The player's own, with seats for everyone where the game has seats.
fn usual_options(kind: GameKind, settings: &Settings, seated: usize) -> Options {
    let mut options = settings.options(kind);
    if let Options::FiveCrowns(setup) = &mut options {
        setup.players = vec![Player::Person; seated.max(2)];
    }
    options
}

fn seat_rows(ui: &mut Ui, setup: &mut Setup, seated: usize) {
    let mut people = setup.people().count();
    let mut computers = setup.players.len() - people;
    ui.label(tr!("host-people"));
    widgets::segments(ui, &mut people, Setup::SEATS.filter(|&count| count >= seated).map(|count| (count, count)));
    ui.end_row();
    let room_for = Setup::SEATS.end() - people;
    ui.label(tr!("host-computers"));
    widgets::segments(ui, &mut computers, (0..=room_for).map(|count| (count, count)));
    ui.end_row();
    let computer = Player::Computer(setup.strongest_computer().unwrap_or(Level::Normal));
    setup.players = [vec![Player::Person; people], vec![computer; computers.min(room_for)]].concat();

    let mut hands = (setup.first.get(), setup.last.get());
    let mut choices =
        vec![((3, 13), tr!("setup-standard")), ((3, 6), tr!("setup-simplified")), ((7, 7), tr!("setup-single"))];
    if choices.iter().all(|choice| choice.0 != hands) {
        choices[2] = (hands, tr!("setup-custom"));
    }
    ui.label(tr!("setup-rounds"));
    widgets::segments(ui, &mut hands, choices);
    ui.end_row();
    if let Some((first, last)) = HandSize::new(hands.0).zip(HandSize::new(hands.1)) {
        setup.first = first;
        setup.last = last;
    }
}
