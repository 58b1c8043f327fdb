//! Every result in a table that sorts by any column, and from which a deal can be played again.

use std::{collections::HashMap, time::Duration};

use egui::{Button, RichText, TextStyle, Ui};
use egui_extras::{Column, TableBuilder};
use strum::VariantArray;

use crate::{
    described,
    games::{GameKind, Outcome},
    play::{AttemptId, Mark},
    room::{self, Replacement},
    store::Record,
    tr,
    ui::{command::Command, daily, dialogs::DialogContext, widgets},
    words,
};

/// With less room than this, a row's notes show only under the pointer.
const LEAST_FOR_NOTES: f32 = 90.0;

described! {
    #[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
    enum HistoryColumn {
        Date => "label-date",
        Game => "menu-game",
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

fn widest(ui: &Ui, style: &TextStyle, texts: impl IntoIterator<Item = String>) -> f32 {
    let font = style.resolve(ui.style());
    texts.into_iter().map(|text| widgets::text_width(ui.painter(), &text, &font).ceil()).fold(0.0, f32::max)
}

impl HistoryColumn {
    /// Enough for its heading and its longest usual text, in the language spoken.
    fn width(self, ui: &Ui) -> f32 {
        let mut texts = match self {
            Self::Date => vec![tr!("date-and-time", date = daily::date_in_digits(room::today()), time = "00:00")],
            Self::Game => GameKind::all().map(|kind| words::say(&kind.short_title)).collect(),
            Self::Deal => {
                vec![u32::MAX.to_string(), tr!("history-daily", day = daily::date_in_digits(room::today())) + " "]
            }
            Self::Result => {
                let outcomes = [Outcome::Won, Outcome::Tied, Outcome::Lost];
                outcomes.iter().map(words::say).chain([tr!("outcome-shown")]).collect()
            }
            Self::Time => vec![words::clock(Duration::from_hours(1))],
            Self::Moves | Self::Score => vec![words::number(10_000)],
        };
        texts.push(words::say(&self) + " ▾");
        widest(ui, &TextStyle::Body, texts)
    }

    fn key(self, record: &Record) -> i64 {
        match self {
            Self::Date => record.ended.as_second(),
            Self::Game => GameKind::all().take_while(|&kind| kind != record.game).count() as i64,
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
            Self::Game => words::say(&record.game.short_title),
            Self::Deal if let Some(day) = record.day => tr!("history-daily", day = daily::date_in_digits(day)),
            Self::Deal => record.deal.map_or_else(|| tr!("no-value"), |number| number.to_string()),
            Self::Result if record.marks.contains(&Mark::Shown) => tr!("outcome-shown"),
            Self::Result => words::say(&record.outcome),
            Self::Time => words::clock(record.time()),
            Self::Moves => record.moves.to_string(),
            Self::Score => record.score.map_or_else(|| tr!("no-value"), words::number),
        }
    }
}

pub(super) struct HistoryPage {
    /// Indices into the log, in the order shown.
    rows: Vec<usize>,
    is_of_all_games: bool,
    sorted_by: HistoryColumn,
    descending: bool,
    /// Whether each result that has been in view has its moves in the archive.
    is_archived: HashMap<AttemptId, bool>,
}

impl HistoryPage {
    pub(super) fn new(mut rows: Vec<usize>, is_of_all_games: bool) -> Self {
        rows.reverse();
        Self { rows, is_of_all_games, sorted_by: HistoryColumn::Date, descending: true, is_archived: HashMap::new() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>, records: &[Record]) {
        let (mut pressed, mut command) = (None, None);
        ui.spacing_mut().interact_size.y = 24.0;
        let small_button = |ui: &mut Ui, label: String| {
            ui.add(Button::new(RichText::new(label).small()).wrap_mode(egui::TextWrapMode::Extend)).clicked()
        };
        let height = ui.available_height() - 36.0;
        let button_width = |label: String| widest(ui, &TextStyle::Small, [label]) + 2.0 * ui.spacing().button_padding.x;
        let buttons = [tr!("history-review"), tr!("history-play-again")].map(button_width);
        let gap = ui.spacing().item_spacing.x;
        let mut room = ui.available_width() - buttons.iter().sum::<f32>() - 4.0 * gap;
        // From the right, the figures give way to the buttons in a narrow dialog.
        let mut widths = Vec::new();
        let is_shown = |field: &HistoryColumn| self.is_of_all_games || *field != HistoryColumn::Game;
        let fields: Vec<HistoryColumn> = HistoryColumn::VARIANTS.iter().copied().filter(is_shown).collect();
        for width in fields.iter().map(|field| field.width(ui)) {
            if width > room && !widths.is_empty() {
                break;
            }
            room -= width + gap;
            widths.push(width);
        }
        let fields = &fields[..widths.len()];
        let has_room_for_notes = room > LEAST_FOR_NOTES;
        let columns = widths.into_iter().chain(buttons).map(Column::exact);
        let table = columns
            .fold(TableBuilder::new(ui), TableBuilder::column)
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
                        ui.label(field.text(record)).on_hover_ui(|ui| {
                            ui.label(notes(record));
                        });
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
                    if has_room_for_notes {
                        ui.label(RichText::new(notes(record)).small().weak());
                    }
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
        record.table.as_ref().map(words::say).unwrap_or_default(),
        words::list(record.names().iter().map(words::say)),
        describe_options(record.game, &record.options),
        words::list(record.marks.iter().map(words::say)),
    ];
    if !record.counts {
        notes.push(tr!("history-not-counted"));
    } else if !record.is_first {
        notes.push(tr!("manner-again"));
    }
    notes.retain(|note| !note.is_empty());
    notes.join(" · ")
}
