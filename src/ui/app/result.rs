//! The panel at the end of a patience. It stands under the arch that the cards make.

use std::cmp::Ordering;

use egui::{Align, Align2, Layout, RichText, Ui, vec2};

use super::situation::Situation;
use crate::{
    play::Slot,
    room::MenuAction,
    room::{self, Room, Solo},
    store::Record,
    tr,
    ui::{command::Command, icons::Icon, stars, theme, widgets},
    words,
};

const WIDTH: f32 = 560.0;
/// In a lower table there is room for less news, and none for the arch above the panel.
const TALL: f32 = 560.0;

/// What the player is likeliest to want once a game is over.
pub(super) fn main_action(situation: &Situation<'_>) -> MenuAction {
    if situation.allows(MenuAction::NextDaily) { MenuAction::NextDaily } else { MenuAction::NewGame }
}

/// Says whether the player has closed it.
pub(super) fn show(ui: &Ui, situation: &Situation<'_>, solo: &Solo, commands: &mut Vec<Command>) -> bool {
    let room = situation.room;
    let mut is_closed = false;
    let mut place = ui.max_rect().shrink(12.0);
    let is_tall = place.height() > TALL;
    if is_tall {
        place.min.y += place.height() * 0.38;
    }
    widgets::panel_in(ui, place, &tr!("label-result"), Align2::CENTER_CENTER, WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        heading(ui, room, solo);
        if let (Slot::Daily(series, day), Some(digest)) = (room.slot(), room.log().digest()) {
            stars::with_reasons(ui, digest.stars(series, day).unwrap_or_default(), series.par(day));
        }
        news(ui, room, solo, if is_tall { 4 } else { 2 });
        widgets::button_row(ui, |ui| {
            let main = main_action(situation);
            if widgets::default_button(ui, &words::say(&main)).clicked() {
                commands.push(Command::Do(main));
            }
            let offers = if matches!(room.slot(), Slot::Daily(..)) {
                vec![
                    (MenuAction::Review, tr!("button-review")),
                    (MenuAction::CopyResult, tr!("action-copy-result")),
                    (MenuAction::Calendar, tr!("button-calendar")),
                ]
            } else {
                vec![(MenuAction::Review, tr!("button-review")), (MenuAction::Statistics, tr!("button-statistics"))]
            };
            for (action, label) in offers.into_iter().filter(|(action, _)| situation.allows(*action)) {
                if widgets::secondary(ui, &label).clicked() {
                    commands.push(Command::Do(action));
                }
            }
            is_closed = widgets::secondary(ui, &tr!("button-close")).clicked() || widgets::escape_pressed(ui);
        });
    });
    is_closed
}

fn heading(ui: &mut Ui, room: &Room, solo: &Solo) {
    let (kind, view, is_shown) = (solo.kind(), solo.view(), solo.is_shown());
    let grade = kind.statistics.grade.zip(view.score).map(|(grade, score)| grade(score));
    let mut figures = vec![words::clock(view.clock), tr!("daily-moves", count = view.move_count)];
    figures.extend(view.rounds.map(|rounds| tr!("result-rounds", count = rounds)));
    figures.extend(view.score.map(|score| match grade {
        Some(grade) => tr!("result-grade", score = words::number(score), grade = grade.label),
        None => tr!("daily-score", score = words::number(score)),
    }));
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 80.0), Layout::left_to_right(Align::Center), |ui| {
        if !is_shown && grade.is_none_or(|grade| grade.is_praised) {
            ui.add(Icon::Crown.image(56.0).tint(theme::palette(ui).accent).alt_text(tr!("result-crown")));
            ui.add_space(6.0);
        }
        ui.vertical(|ui| {
            let title = if is_shown { tr!("result-shown") } else { words::say(&kind.victory) };
            ui.label(RichText::new(title).font(theme::serif(34.0)));
            ui.label(RichText::new(figures.join("  ·  ")).font(theme::bold(15.0)));
            ui.weak(room.log().logged.result.as_ref().map(|result| subtitle(room, solo, result)).unwrap_or_default());
        });
    });
}

/// It says what the statistics say.
fn subtitle(room: &Room, solo: &Solo, result: &Record) -> String {
    let manner = result.manner();
    match (room.slot(), result.score_before_shown) {
        _ if result.is_won() && !room.log().logged.is_of_this_ending => tr!("result-won-earlier"),
        _ if !result.is_won() && !result.counts => tr!("result-shown-uncounted"),
        (_, Some(score)) if solo.options().conditions().keeps_bank => tr!("result-shown-bank", score = score),
        _ if !result.is_won() => tr!("result-shown-text"),
        (Slot::Daily(series, day), _) => {
            tr!("result-of-daily", game = series, date = crate::room::date(day), manner = manner)
        }
        (Slot::Game(kind), _) => tr!("result-of", game = kind.title, manner = manner),
    }
}

fn news(ui: &mut Ui, room: &Room, solo: &Solo, most: usize) {
    let log = room.log();
    let mut lines: Vec<String> = log.logged.news.iter().map(words::say).collect();
    let run = log.digest().map_or(0, |digest| digest.run_of_days(room::today(), None));
    if run > 1 && log.daily_win(room.slot()).is_some() {
        lines.insert(0, tr!("news-run-of-days", count = run));
    }
    lines.truncate(most - 1);
    if let Some(count) = log.solvers_count
        && !solo.is_shown()
    {
        lines.push(match solo.view().move_count.cmp(&count) {
            Ordering::Less => tr!("news-beat-solver", count = count),
            Ordering::Equal => tr!("news-matched-solver"),
            Ordering::Greater => tr!("news-solver", count = count),
        });
    }
    ui.vertical(|ui| {
        for line in lines {
            ui.horizontal(|ui| {
                ui.spacing_mut().interact_size.y = 18.0;
                ui.label(RichText::new("◆").small().color(theme::palette(ui).accent));
                ui.add(egui::Label::new(line).wrap());
            });
        }
    });
}
