//! The games that have been played in one table, under the totals.

use egui::{Align, Label, Layout, RichText, Role, ScrollArea, Sense, TextStyle, Ui, WidgetInfo, vec2};

use crate::{
    games::{GameKind, kit::Figure},
    message,
    message::{All, Describe, Message},
    room,
    store::{Digest, Record, Summary},
    tr,
    ui::{theme, widgets},
    words,
};

/// From the right, they give way in a narrow dialog.
const COLUMNS: [Figure; 7] = [
    Figure::Played,
    Figure::Won,
    Figure::WinRate,
    Figure::CurrentStreak,
    Figure::LongestStreak,
    Figure::BestTime,
    Figure::BestScore,
];
const NAMES: f32 = 190.0;
const ROW_HEIGHT: f32 = 30.0;

/// One for each game that has been played, or for each value of the option that makes different games of it.
pub(super) fn rows(records: &[Record]) -> Vec<(Message, Summary)> {
    let mut rows = Vec::new();
    for kind in GameKind::all() {
        let own: Vec<&Record> = records.iter().filter(|record| record.game == kind).collect();
        let Some(key) = kind.statistics.rows_by else {
            rows.push((kind.short_title.describe(), Summary::of(kind, own)));
            continue;
        };
        let entries = kind.default_options().menu().into_iter().flat_map(|group| group.entries);
        for entry in entries.filter(|entry| entry.settings.iter().any(|setting| setting.0 == key)) {
            let Ok(options) = kind.default_options().with_entry(&entry) else { continue };
            let stored = options.to_string();
            let name = message!("status-title", game = kind.short_title, options = All(options.labels()));
            rows.push((name, Summary::of(kind, own.iter().copied().filter(|record| record.options == stored))));
        }
    }
    rows.retain(|(_, summary)| summary.tally.played > 0);
    rows
}

pub(super) fn show(ui: &mut Ui, rows: &[(Message, Summary)], digest: Option<&Digest>) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        widgets::headlines(ui, &totals(rows, digest));
        if rows.is_empty() {
            ui.weak(tr!("statistics-none-yet"));
            return;
        }
        let bar = if ui.available_width() > 760.0 { 110.0 } else { 0.0 };
        let (columns, width) = columns_that_fit(ui, ui.available_width() - NAMES - bar - 12.0);
        ui.scope(|ui| {
            give_role(ui, Role::Table);
            ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
            table_row(ui, false, |ui| {
                write_cell(ui, NAMES, Role::ColumnHeader, RichText::new(tr!("menu-game")).small().weak(), true);
                for &column in columns {
                    let width = if column == Figure::WinRate { width + bar } else { width };
                    write_cell(ui, width, Role::ColumnHeader, RichText::new(heading(column)).small().weak(), false);
                }
            });
            for (index, (name, summary)) in rows.iter().enumerate() {
                table_row(ui, index % 2 == 0, |ui| {
                    write_cell(
                        ui,
                        NAMES,
                        Role::RowHeader,
                        RichText::new(words::say(name)).font(theme::bold(14.0)),
                        true,
                    );
                    for &column in columns {
                        let text = cell(summary, column);
                        if column == Figure::WinRate && bar > 0.0 {
                            ui.add_space(24.0);
                            share_bar(ui, bar - 24.0, if text.is_some() { summary.win_rate } else { None });
                        }
                        let text = text.map_or_else(|| RichText::new(tr!("no-value")).weak(), RichText::new);
                        write_cell(ui, width, Role::Cell, text, false);
                    }
                });
            }
        });
    });
}

/// So that a screen reader can walk the table by rows and columns.
fn give_role(ui: &Ui, role: Role) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_role(role));
}

fn table_row(ui: &mut Ui, is_striped: bool, cells: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    if is_striped {
        ui.painter().rect_filled(egui::Rect::from_min_size(ui.cursor().min, size), 5.0, ui.visuals().faint_bg_color);
    }
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        give_role(ui, Role::Row);
        ui.set_min_size(size);
        ui.add_space(6.0);
        cells(ui);
    });
}

/// Names stand at the left, and figures at the right.
fn write_cell(ui: &mut Ui, width: f32, role: Role, text: RichText, is_a_name: bool) {
    let (rect, _) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::hover());
    let (spoken, align) = (text.text().replace('\n', " "), if is_a_name { Align::Min } else { Align::Max });
    let layout = if is_a_name { Layout::left_to_right(Align::Center) } else { Layout::right_to_left(Align::Center) };
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(layout));
    inside.add(Label::new(text).halign(align).extend()).widget_info(|| WidgetInfo::labeled(role, true, &spoken));
}

fn heading(column: Figure) -> String {
    words::say(&column.label()).replace(' ', "\n")
}

/// With the least width of a column that shares out the room to spare.
fn columns_that_fit(ui: &Ui, mut room: f32) -> (&'static [Figure], f32) {
    const NARROWEST: f32 = 48.0;
    const BETWEEN: f32 = 10.0;
    let font = TextStyle::Small.resolve(ui.style());
    let mut count = 0;
    for column in COLUMNS {
        let needed = widgets::text_width(ui.painter(), &heading(column), &font).max(NARROWEST) + BETWEEN;
        if needed > room && count > 0 {
            break;
        }
        room -= needed;
        count += 1;
    }
    (&COLUMNS[..count], NARROWEST + room.max(0.0) / count as f32)
}

fn totals(rows: &[(Message, Summary)], digest: Option<&Digest>) -> Vec<(String, String)> {
    let summaries = || rows.iter().map(|(_, summary)| summary);
    let sum = |count: fn(&Summary) -> usize| words::number(summaries().map(count).sum::<usize>() as i64);
    let longest = summaries().map(|summary| summary.longest_streak).max().unwrap_or(0);
    let mut totals = vec![
        (tr!("statistics-games-played"), sum(|summary| summary.tally.played)),
        (tr!("statistics-games-won"), sum(|summary| summary.tally.won)),
        (tr!("figure-longest-streak"), longest.to_string()),
    ];
    if let Some(digest) = digest {
        totals.push((tr!("statistics-run-of-days"), digest.run_of_days(room::today(), None).to_string()));
    }
    totals
}

fn share_bar(ui: &mut Ui, width: f32, share: Option<f64>) {
    let (rect, _) = ui.allocate_exact_size(vec2(width, 8.0), Sense::hover());
    if let Some(share) = share {
        ui.painter().rect_filled(rect, 4.0, theme::palette(ui).line);
        ui.painter().rect_filled(rect.with_max_x(rect.left() + width * share as f32), 4.0, theme::palette(ui).accent);
    }
}

/// A column stays empty for a game that does not declare its figure.
fn cell(summary: &Summary, column: Figure) -> Option<String> {
    let is_declared = summary.game.statistics.all_figures().contains(&column);
    if is_declared { words::figure(summary, column) } else { None }
}
