//! Every result in a table that sorts by any column, and from which a deal can be played again.

use egui::{Button, Grid, RichText, Ui};
use egui_extras::{Column, TableBuilder};
use strum::VariantArray;

use super::describe_options;
use crate::{
    room::Replacement,
    store::{Record, Summary},
    text,
    ui::{action::Command, dialogs::Desk},
};

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
enum Field {
    Date,
    Deal,
    Result,
    Time,
    Moves,
    Score,
}

impl Field {
    fn key(self, record: &Record) -> i64 {
        match self {
            Self::Date => record.ended.as_second(),
            Self::Deal => record.deal.map_or(0, |number| number.get().into()),
            Self::Result => -(record.outcome as i64),
            Self::Time => record.millis as i64,
            Self::Moves => record.moves.into(),
            Self::Score => record.score.map_or(i64::MIN, i64::from),
        }
    }

    fn text(self, record: &Record) -> String {
        match self {
            Self::Date => record.local_time().strftime("%F %R").to_string(),
            Self::Deal => record.deal.map_or("–".into(), |number| number.to_string()),
            Self::Result => text::capitalised(&record.outcome.to_string()),
            Self::Time => text::clock(record.time()),
            Self::Moves => record.moves.to_string(),
            Self::Score => record.score.map_or("–".into(), |score| score.to_string()),
        }
    }
}

pub(crate) struct History {
    /// Indices into the log, in the order shown.
    rows: Vec<usize>,
    sorted_by: Field,
    descending: bool,
}

impl History {
    pub(crate) fn new(mut rows: Vec<usize>) -> Self {
        rows.reverse();
        Self { rows, sorted_by: Field::Date, descending: true }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, records: &[Record]) {
        let (mut pressed, mut replay) = (None, None);
        let height = ui.available_height() - 36.0;
        let widths = [122.0, 88.0, 54.0, 50.0, 56.0, 52.0];
        let table = widths.into_iter().fold(TableBuilder::new(ui), |table, width| table.column(Column::exact(width)));
        let table = table
            .column(Column::exact(88.0))
            .column(Column::remainder().clip(true))
            .striped(true)
            .min_scrolled_height(0.0)
            .max_scroll_height(height);
        let table = table.cell_layout(egui::Layout::left_to_right(egui::Align::Center)).header(28.0, |mut header| {
            for &field in Field::VARIANTS {
                let arrow = if field != self.sorted_by {
                    ""
                } else if self.descending {
                    " ▾"
                } else {
                    " ▴"
                };
                header.col(|ui| {
                    pressed = pressed.or(ui
                        .add(Button::new(RichText::new(format!("{field}{arrow}")).weak()).frame(false))
                        .clicked()
                        .then_some(field))
                });
            }
        });
        table.body(|body| {
            body.rows(28.0, self.rows.len(), |mut row| {
                let record = &records[self.rows[row.index()]];
                for field in Field::VARIANTS {
                    row.col(|ui| drop(ui.label(field.text(record))));
                }
                row.col(|ui| {
                    if let Some((number, options)) =
                        record.deal.zip(record.game.default_options().with(&record.options).ok())
                        && ui
                            .add(Button::new(RichText::new("Play again").small()).wrap_mode(egui::TextWrapMode::Extend))
                            .clicked()
                    {
                        replay = Some(Replacement::Numbered(record.game, options, number));
                    }
                });
                let notes = [
                    describe_options(record.game, &record.options),
                    text::join(&record.marks, ", "),
                    if record.counts { "" } else { "not counted" }.into(),
                ];
                row.col(|ui| {
                    drop(ui.label(
                        RichText::new(text::join(notes.iter().filter(|note| !note.is_empty()), " · ")).small().weak(),
                    ))
                });
            });
        });
        if let Some(field) = pressed {
            (self.descending, self.sorted_by) = (field != self.sorted_by || !self.descending, field);
            self.rows.sort_by_key(|&row| (field.key(&records[row]), row));
            if self.descending {
                self.rows.reverse();
            }
        }
        if let Some(replacement) = replay {
            desk.finish(ui, Command::Request(replacement));
        }
    }
}

pub(crate) fn best_scores(ui: &mut Ui, summary: &Summary) {
    if summary.best_scores.is_empty() {
        ui.weak("None of these games has a score.");
        return;
    }
    Grid::new("best scores").striped(true).min_col_width(76.0).min_row_height(26.0).show(ui, |ui| {
        for title in ["Place", "Score", "Date", "Deal", ""] {
            ui.weak(title);
        }
        for (best, place) in summary.best_scores.iter().zip(1..) {
            ui.end_row();
            for cell in [
                place.to_string(),
                best.score.to_string(),
                best.date.to_string(),
                text::join(best.deal, ""),
                describe_options(summary.game, &best.options),
            ] {
                ui.label(cell);
            }
        }
        ui.end_row();
    });
}
