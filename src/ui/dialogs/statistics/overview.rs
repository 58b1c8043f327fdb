//! All the games in one table.

use egui::{Grid, RichText, ScrollArea, Ui};

use crate::{games::kit::Figure, store::Summary, tr, ui::theme, words};

const COLUMNS: [Figure; 7] = [
    Figure::Played,
    Figure::Won,
    Figure::WinRate,
    Figure::CurrentStreak,
    Figure::LongestStreak,
    Figure::BestTime,
    Figure::BestScore,
];

pub(super) fn show(ui: &mut Ui, summaries: &[Summary]) {
    ui.add_space(8.0);
    let width = ((ui.available_width() - 180.0) / COLUMNS.len() as f32 - 10.0).max(34.0);
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        Grid::new("overview").striped(true).min_col_width(width).min_row_height(42.0).show(ui, |ui| {
            ui.label("");
            for column in COLUMNS {
                ui.label(RichText::new(words::say(&column.label()).replace(' ', "\n")).small().weak());
            }
            ui.end_row();
            for summary in summaries {
                ui.label(RichText::new(format!("  {}", words::say(&summary.game.title))).font(theme::bold(15.0)));
                for column in COLUMNS {
                    ui.label(cell(summary, column).unwrap_or_else(|| tr!("no-value")));
                }
                ui.end_row();
            }
        });
    });
}

/// A column stays empty for a game that does not declare its figure.
fn cell(summary: &Summary, column: Figure) -> Option<String> {
    let is_declared = summary.game.statistics.all_figures().contains(&column);
    words::figure(summary, column).filter(|_| is_declared && summary.tally.played > 0)
}
