//! The status line: the deal, a remark and the game's figures.

use egui::{Align, Label, Layout, RichText, TextFormat, Ui, text::LayoutJob};

use super::{advice, situation::Situation, speech::Speech};
use crate::{
    games::{DealChoice, kit::Adviser},
    net::Guest,
    play::{Mark, Outlook},
    room::{Room, Showing},
    tr,
    ui::{daily, theme, together::SidePanel, widgets},
    words,
};

const TEXT_SIZE: f32 = 13.5;
const GAP: f32 = 16.0;

#[derive(Default)]
pub(super) struct Status {
    /// Shown until something else happens.
    remark: Option<String>,
    speech: Speech,
}

impl Status {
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
        let room = situation.room;

        let width_of = |text: &str| bold_width(ui, text) + GAP;
        let mut remark = self.remark.clone();
        if remark.is_none() && matches!(room.showing(), Showing::Solo(_)) {
            // A hint names cards, so it is covered with the hand.
            remark = if situation.shows_hand { advice::remark(room.state()) } else { None };
            if remark.as_deref().is_some_and(|remark| width_of(remark) > 1.1 * ui.available_width()) {
                remark = advice::brief_remark(room.state()).or(remark);
            }
        }
        let mut figures = figures(situation, is_player_idle);
        if let Some(guest) = room.guest()
            && SidePanel::is_narrow(ui.ctx())
            && let Some(rival) = leading_rival(guest)
        {
            figures.insert(0, rival);
        }
        // The figures give way to a remark, or else to the game's name, from the left. The rules that
        // follow the name may claim two fifths of the line.
        let name = width_of(&title(room)).min(0.4 * ui.available_width());
        let name = name.max(width_of(&words::say(&room.kind().short_title)));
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
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| title_and_remark(ui, room, remark));
            });
        });
        self.speech.show(ui);
    }
}

fn bold_width(ui: &Ui, text: &str) -> f32 {
    widgets::text_width(ui.painter(), text, &theme::bold(TEXT_SIZE))
}

fn title_and_remark(ui: &mut Ui, room: &Room, remark: Option<String>) {
    let width_of = |text: &str| bold_width(ui, text);
    let needed = remark.as_deref().map_or(0.0, width_of);
    // A remark matters more than the game's name.
    if remark.is_none() || ui.available_width() > needed + width_of(&title(room)) + GAP {
        ui.add(Label::new(RichText::new(title(room)).size(TEXT_SIZE)).truncate());
    }
    if let Some(remark) = remark {
        // In the narrowest window it shrinks before it is cut.
        let size = (TEXT_SIZE * ui.available_width() / needed).floor().clamp(10.0, TEXT_SIZE);
        ui.add(Label::new(RichText::new(remark).font(theme::bold(size)).color(theme::palette(ui).accent)).truncate());
    }
}

fn solo_title(room: &Room) -> String {
    let game = room.game_in_view();
    if room.review().is_some() {
        tr!("status-review", game = game.kind.title)
    } else if game.attempt.marks.contains(&Mark::Written) && !game.starts_written {
        tr!("status-practice", game = game.kind.title)
    } else {
        words::say(&game.kind.title)
    }
}

fn title(room: &Room) -> String {
    let (name, options) = match room.guest().map(|guest| &guest.seating) {
        None => (solo_title(room), &room.game_in_view().options),
        Some(Some(seating)) => {
            (tr!("table-title", game = seating.kind.title, mode = seating.welcome.terms.mode), &seating.options)
        }
        Some(None) => return String::new(),
    };
    let options = words::options_text(options);
    if options.is_empty() { name } else { tr!("status-title", game = name, options = options) }
}

fn figures(situation: &Situation<'_>, is_player_idle: bool) -> Vec<(String, String)> {
    let (game, view) = (situation.room.game_in_view(), situation.view);
    let mut figures = Vec::new();
    if situation.room.is_dealing() || situation.room.showing() == Showing::Shared(None) {
        return figures;
    }
    if let Some(guest) = situation.room.guest() {
        if let Some(number) = guest.told().and_then(|told| told.deal) {
            figures.push((words::say(&situation.room.kind().deal_label), number.to_string()));
        }
    } else {
        if let Some(outlook) = advice::standing_outlook(situation.room.state()) {
            figures.push((tr!("label-outlook"), outlook));
        }
        figures.push(match game.deal_number() {
            _ if game.is_secret() && !game.attempt.marks.contains(&Mark::Known) => {
                (tr!("label-deal"), tr!("status-secret"))
            }
            Some(_) if let Some(day) = game.attempt.day => (tr!("label-daily-deal"), words::say(&daily::date(day))),
            Some(number) => (words::say(&game.kind.deal_label), number.to_string()),
            None => (tr!("label-deal"), tr!("status-written-out")),
        });
        if let Some(note) = note_on_the_deal(situation.room) {
            figures.insert(0, (note, "✓".to_owned()));
        }
        if let Some(bank) = bank(situation) {
            figures.push((tr!("label-bank"), words::signed_number(bank)));
        }
    }
    // The Five Crowns table shows its own figures.
    if let Some(table) = view.table.patience() {
        for (label, value) in &table.layout.counters {
            figures.push((words::say(label), words::say(value)));
        }
        if let Some(score) = view.score {
            figures.push((tr!("label-score"), words::number(score)));
        }
        figures.push((tr!("label-moves"), view.move_count.to_string()));
    }
    if situation.room.settings.show_clock {
        let time = if is_player_idle && situation.room.clock_runs() {
            tr!("clock-minutes", minutes = view.clock.as_secs() / 60)
        } else {
            words::clock(view.clock)
        };
        figures.push((tr!("label-time"), time));
    }
    figures
}

/// That the day is won already, or else that the deal can be.
fn note_on_the_deal(room: &Room) -> Option<String> {
    let game = room.game_in_view();
    if room.review().is_none() && daily::win_on_table(room).is_some() {
        return Some(tr!("status-day-won"));
    }
    match (game.kind.adviser, game.attempt.chosen) {
        // It would be taken as a word on the position.
        _ if room.review().is_some() || room.state().is_dead_end() || room.state().outlook() == Some(Outlook::Lost) => {
            None
        }
        (Adviser::Computer, _) | (_, DealChoice::Any | DealChoice::Numbered) => None,
        (Adviser::Round, _) => Some(tr!("status-perfect-possible")),
        (Adviser::WholeGame, DealChoice::Winnable | DealChoice::Daily) => Some(tr!("status-winnable")),
        (Adviser::WholeGame, grade) => Some(tr!("status-graded", grade = grade)),
    }
}

/// With the game in hand, as if it ended now.
fn bank(situation: &Situation<'_>) -> Option<i64> {
    let room = situation.room;
    let game = room.game();
    if !game.options.conditions().keeps_bank || room.review().is_some() {
        return None;
    }
    let own_score = game.score_before_shown().or(situation.view.score);
    let in_hand = if room.game_counts() { own_score.unwrap_or(0) } else { 0 };
    Some(room.bulletin().digest()?.standing(game.kind).bank.unwrap_or(0) + i64::from(in_hand))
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
