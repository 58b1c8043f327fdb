//! The status line: the deal, a remark and the game's figures.

use egui::{Align, Label, Layout, RichText, TextFormat, Ui, text::LayoutJob};

use super::{advice, situation::Situation, speech::Speech};
use crate::{
    message::Message,
    net::Guest,
    play::View,
    room::{Session, Status},
    tr,
    ui::{theme, together::SidePanel, widgets},
    words,
};

const TEXT_SIZE: f32 = 13.5;
const GAP: f32 = 16.0;

#[derive(Default)]
pub(super) struct StatusLine {
    /// Shown until something else happens.
    remark: Option<String>,
    speech: Speech,
}

impl StatusLine {
    /// Puts a remark in the status line, and has it read out.
    pub(super) fn say(&mut self, remark: String) {
        self.announce(remark.clone());
        self.remark = Some(remark);
    }

    pub(super) fn announce(&mut self, announcement: String) {
        self.speech.announce(announcement);
    }

    pub(super) fn clear_remark(&mut self) {
        self.remark = None;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, situation: &Situation<'_>, is_player_idle: bool) {
        let session = situation.session;
        let status = session.status(situation.room.log());
        let title = own_name(situation).unwrap_or_else(|| title(session, status.title.as_ref()));
        let width_of = |text: &str| bold_width(ui, text) + GAP;
        let mut remark = self.remark.clone();
        if remark.is_none() {
            // A hint names cards, so it is covered with the hand.
            remark = if situation.shows_hand && advice::beside_the_cards(session).is_none() {
                advice::remark(session)
            } else {
                None
            };
            if remark.as_deref().is_some_and(|remark| width_of(remark) > 1.1 * ui.available_width()) {
                remark = advice::brief_remark(session).or(remark);
            }
        }
        let mut figures =
            situation.view.map(|view| figures(situation, &status, view, is_player_idle)).unwrap_or_default();
        if let Some(guest) = session.guest()
            && SidePanel::is_narrow(ui.ctx())
            && let Some(rival) = leading_rival(guest)
        {
            figures.insert(0, rival);
        }
        // The figures give way to a remark, or else to the game's name, from the left. The rules that
        // follow the name may claim two fifths of the line.
        let name = width_of(&title).min(0.4 * ui.available_width());
        let name = name.max(width_of(&words::say(&session.kind().short_title)));
        let mut spare = ui.available_width() - remark.as_deref().map_or(name, width_of);
        let mut fitting = 0;
        for (label, value) in figures.iter().rev() {
            spare -= width_of(&format!("{label} {value}"));
            if spare < 0.0 {
                break;
            }
            fitting += 1;
        }
        figures.drain(..figures.len() - fitting);
        ui.spacing_mut().interact_size.y = 20.0;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (label, value) in figures.iter().rev() {
                    figure(ui, label, value);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| title_and_remark(ui, &title, remark));
            });
        });
        self.speech.show(ui);
    }
}

fn bold_width(ui: &Ui, text: &str) -> f32 {
    widgets::text_width(ui.painter(), text, &theme::bold(TEXT_SIZE))
}

fn title_and_remark(ui: &mut Ui, title: &str, remark: Option<String>) {
    let width_of = |text: &str| bold_width(ui, text);
    let needed = remark.as_deref().map_or(0.0, width_of);
    // A remark matters more than the game's name.
    if remark.is_none() || ui.available_width() > needed + width_of(title) + GAP {
        ui.add(Label::new(RichText::new(title).size(TEXT_SIZE)).truncate());
    }
    if let Some(remark) = remark {
        // In the narrowest window it shrinks before it is cut.
        let size = (TEXT_SIZE * ui.available_width() / needed).floor().clamp(10.0, TEXT_SIZE);
        ui.add(Label::new(RichText::new(remark).font(theme::bold(size)).color(theme::palette(ui).accent)).truncate());
    }
}

fn title(session: &Session, name: Option<&Message>) -> String {
    let name = name.map(words::say).unwrap_or_default();
    let options = session.options().map(words::options_text).unwrap_or_default();
    if options.is_empty() { name } else { tr!("status-title", game = name, options = options) }
}

fn figures(situation: &Situation<'_>, status: &Status, view: &View, is_player_idle: bool) -> Vec<(String, String)> {
    let mut figures = Vec::new();
    if let Some(note) = &status.note {
        figures.push((words::say(note), "✓".to_owned()));
    }
    if let Some(outlook) = &status.outlook {
        figures.push((tr!("label-outlook"), words::say(outlook)));
    }
    if let Some((label, deal)) = &status.deal {
        figures.push((words::say(label), words::say(deal)));
    }
    if let Some(bank) = status.bank {
        figures.push((tr!("label-bank"), words::signed_number(bank)));
    }
    // The Five Crowns table shows its own figures.
    if let Some(table) = view.table.patience() {
        for (label, value) in &table.layout.counters {
            figures.push((words::say(label), words::say(value)));
        }
        if let Some(score) = view.score {
            figures.push((tr!("label-score"), words::number(score)));
        }
        figures.extend(status.par.map(|par| (tr!("label-par"), par.to_string())));
        figures.push((tr!("label-moves"), view.move_count.to_string()));
    }
    if situation.room.settings.show_clock {
        let time = if is_player_idle && situation.session.clock_runs() {
            tr!("clock-minutes", minutes = view.clock.as_secs() / 60)
        } else {
            words::clock(view.clock)
        };
        figures.push((tr!("label-time"), time));
    }
    figures
}

/// For a race in a window that has no room for the side panel.
fn leading_rival(guest: &Guest) -> Option<(String, String)> {
    let rival = guest
        .roster
        .seats
        .iter()
        .filter(|sitting| Some(sitting.seat) != guest.seat())
        .max_by_key(|sitting| sitting.progress)?;
    Some((rival.name.clone()?, tr!("percent", percent = rival.progress?)))
}

fn figure(ui: &mut Ui, label: &str, value: &str) {
    let palette = theme::palette(ui);
    let mut job = LayoutJob::default();
    job.append(&format!("{label} "), 0.0, TextFormat::simple(egui::FontId::proportional(TEXT_SIZE), palette.weak));
    job.append(value, 0.0, TextFormat::simple(theme::bold(TEXT_SIZE), palette.text));
    ui.label(job);
}

/// The name that the player has given to the patience on the table.
fn own_name(situation: &Situation<'_>) -> Option<String> {
    let solo = situation.session.solo().filter(|solo| solo.kind().is_made_by_the_player)?;
    situation.room.settings.name_of(solo.options())
}
