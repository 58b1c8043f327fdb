//! All the games in one table, under the totals.

use egui::{Grid, RichText, ScrollArea, Sense, TextStyle, Ui, vec2};

use crate::{
    games::kit::Figure,
    room,
    store::{Digest, Summary},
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
const NAMES: f32 = 130.0;

pub(super) fn show(ui: &mut Ui, summaries: &[Summary], digest: Option<&Digest>) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        widgets::headlines(ui, &totals(summaries, digest));
        let bar = if ui.available_width() > 760.0 { 110.0 } else { 0.0 };
        let room_for = ui.available_width() - NAMES - bar;
        let (columns, width) = columns_that_fit(ui, room_for);
        Grid::new("overview").striped(true).spacing([8.0, 2.0]).min_col_width(width).min_row_height(28.0).show(
            ui,
            |ui| {
                ui.allocate_space(vec2(NAMES, 0.0));
                for column in columns {
                    ui.label(RichText::new(heading(*column)).small().weak());
                }
                ui.end_row();
                for summary in summaries {
                    let name =
                        RichText::new(format!("  {}", words::say(&summary.game.short_title))).font(theme::bold(14.0));
                    ui.label(if summary.tally.played > 0 { name } else { name.weak() });
                    for &column in columns {
                        let text = cell(summary, column);
                        ui.horizontal(|ui| {
                            if column == Figure::WinRate && bar > 0.0 {
                                share_bar(ui, bar - 10.0, if text.is_some() { summary.win_rate } else { None });
                            }
                            ui.label(text.map_or_else(|| RichText::new(tr!("no-value")).weak(), RichText::new));
                            ui.add_space(14.0);
                        });
                    }
                    ui.end_row();
                }
            },
        );
    });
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

fn totals(summaries: &[Summary], digest: Option<&Digest>) -> Vec<(String, String)> {
    let sum = |count: fn(&Summary) -> usize| summaries.iter().map(count).sum::<usize>().to_string();
    let longest = summaries.iter().map(|summary| summary.longest_streak).max().unwrap_or(0);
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
    if is_declared && summary.tally.played > 0 { words::figure(summary, column) } else { None }
}
