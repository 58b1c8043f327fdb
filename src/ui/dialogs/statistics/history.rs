//! Every result in a table that sorts by any column, and from which a deal can be played again.

use std::collections::HashMap;

use egui::{Button, RichText, Ui};
use egui_extras::{Column, TableBuilder};
use strum::VariantArray;

use super::names;
use crate::{
    described,
    games::{DealChoice, GameKind},
    play::{AttemptId, Mark},
    room::Replacement,
    store::Record,
    tr,
    ui::{command::Command, daily, dialogs::DialogContext},
    words,
};

described! {
    #[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
    enum Field {
        Date => "label-date",
        Deal => "label-deal",
        Result => "label-result",
        Time => "label-time",
        Moves => "label-moves",
        Score => "label-score",
    }
}

/// A stored option set in words, or as it is stored if this release cannot read it.
pub(super) fn describe_options(kind: GameKind, options: &str) -> String {
    kind.default_options().with(options).map_or_else(|_| options.to_owned(), |options| words::options_text(&options))
}

impl Field {
    fn key(self, record: &Record) -> i64 {
        match self {
            Self::Date => record.ended.as_second(),
            Self::Deal => record.deal.map_or(0, |number| number.get().into()),
            Self::Result => i64::from(record.is_won()) - record.outcome as i64,
            Self::Time => record.millis as i64,
            Self::Moves => record.moves.into(),
            Self::Score => record.score.map_or(i64::MIN, i64::from),
        }
    }

    fn text(self, record: &Record) -> String {
        match self {
            Self::Date => {
                let ended = record.local_time();
                tr!(
                    "date-and-time",
                    date = daily::date_in_digits(ended.date()),
                    time = ended.strftime("%R").to_string()
                )
            }
            Self::Deal if record.chosen == DealChoice::Daily => tr!("history-daily"),
            Self::Deal => record.deal.map_or_else(|| tr!("no-value"), |number| number.to_string()),
            Self::Result if record.marks.contains(&Mark::Shown) => tr!("outcome-shown"),
            Self::Result => words::say(&record.outcome),
            Self::Time => words::clock(record.time()),
            Self::Moves => record.moves.to_string(),
            Self::Score => record.score.map_or_else(|| tr!("no-value"), words::number),
        }
    }
}

pub(super) struct History {
    /// Indices into the log, in the order shown.
    rows: Vec<usize>,
    sorted_by: Field,
    descending: bool,
    /// Whether each result that has been in view has its moves in the archive.
    is_archived: HashMap<AttemptId, bool>,
}

impl History {
    pub(super) fn new(mut rows: Vec<usize>) -> Self {
        rows.reverse();
        Self { rows, sorted_by: Field::Date, descending: true, is_archived: HashMap::new() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>, records: &[Record]) {
        let (mut pressed, mut command) = (None, None);
        let small_button = |ui: &mut Ui, label: String| {
            ui.add(Button::new(RichText::new(label).small()).wrap_mode(egui::TextWrapMode::Extend)).clicked()
        };
        let height = ui.available_height() - 36.0;
        // From the right, the figures give way to the buttons in a narrow dialog.
        let widths = [122.0, 88.0, 54.0, 50.0, 56.0, 52.0];
        let shown = (2..=widths.len())
            .rfind(|&count| widths[..count].iter().sum::<f32>() + 8.0 * count as f32 + 180.0 < ui.available_width())
            .unwrap_or(1);
        let fields = &Field::VARIANTS[..shown];
        let table = widths
            .into_iter()
            .take(shown)
            .fold(TableBuilder::new(ui), |table, width| table.column(Column::exact(width)));
        let table = table
            .column(Column::exact(66.0))
            .column(Column::exact(88.0))
            .column(Column::remainder().clip(true))
            .striped(true)
            .min_scrolled_height(0.0)
            .max_scroll_height(height);
        let table = table.cell_layout(egui::Layout::left_to_right(egui::Align::Center)).header(28.0, |mut header| {
            for &field in fields {
                let arrow = if field != self.sorted_by {
                    ""
                } else if self.descending {
                    " ▾"
                } else {
                    " ▴"
                };
                header.col(|ui| {
                    let heading = RichText::new(words::say(&field) + arrow).weak();
                    if ui.add(Button::new(heading).frame(false)).clicked() {
                        pressed = Some(field);
                    }
                });
            }
        });
        table.body(|body| {
            body.rows(28.0, self.rows.len(), |mut row| {
                let record = &records[self.rows[row.index()]];
                for field in fields {
                    row.col(|ui| {
                        ui.label(field.text(record));
                    });
                }
                row.col(|ui| {
                    let is_archived = *self
                        .is_archived
                        .entry(record.attempt)
                        .or_insert_with(|| context.room.saves().home().archived(record.attempt).exists());
                    if is_archived && small_button(ui, tr!("history-review")) {
                        command = Some(Command::ReviewArchived(record.attempt));
                    }
                });
                row.col(|ui| {
                    if let Some((number, options)) = record.deal.zip(record.typed_options())
                        && small_button(ui, tr!("history-play-again"))
                    {
                        command = Some(Command::Request(Replacement::Numbered(record.game, options, number)));
                    }
                });
                row.col(|ui| {
                    ui.label(RichText::new(notes(record)).small().weak());
                });
            });
        });
        if let Some(field) = pressed {
            self.descending = field != self.sorted_by || !self.descending;
            self.sorted_by = field;
            self.rows.sort_by_key(|&row| (field.key(&records[row]), row));
            if self.descending {
                self.rows.reverse();
            }
        }
        if let Some(command) = command {
            context.finish(ui, command);
        }
    }
}

fn notes(record: &Record) -> String {
    let mut notes = vec![
        describe_options(record.game, &record.options),
        words::list(record.marks.iter().map(words::say)),
        words::list(names::of_seats(record)),
    ];
    if !record.counts {
        notes.push(tr!("history-not-counted"));
    }
    notes.retain(|note| !note.is_empty());
    notes.join(" · ")
}
