//! The statistics: an overview of all games, and one game's figures, plot and history.

mod history;
mod plot;

use std::{collections::BTreeSet, io, path::PathBuf};

use egui::{Button, ComboBox, Grid, RichText, ScrollArea, Ui, vec2};
use history::History;

use super::{Desk, FileUse};
use crate::{
    background::{self, Task},
    play::{DealChoice, GameKind},
    room::Room,
    store::{Filter, Log, Record, Summary},
    ui::{action::Command, theme, widgets},
};

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
enum Tab {
    #[default]
    Figures,
    #[strum(serialize = "Best scores")]
    BestScores,
    History,
}

/// What the filter admits, worked out once and not every frame.
struct Selection {
    filter: Filter,
    summaries: Vec<Summary>,
    option_sets: BTreeSet<String>,
    plot: plot::Series,
    history: History,
}

#[derive(Default)]
pub(crate) struct Statistics {
    loading: Option<Task<io::Result<Log>>>,
    resetting: Option<Task<io::Result<PathBuf>>>,
    log: Log,
    filter: Filter,
    selection: Option<Selection>,
    tab: Tab,
    confirms_reset: bool,
    remark: Option<String>,
}

impl Selection {
    fn new(records: &[Record], filter: Filter) -> Self {
        let of_game = || records.iter().filter(|record| Some(record.game) == filter.game);
        let admitted = |kind: GameKind| {
            records.iter().filter(move |record| record.game == kind).filter(|record| filter.admits(record))
        };
        let kinds = GameKind::all().filter(|&kind| filter.game.is_none_or(|game| game == kind));
        let option_sets: BTreeSet<&str> = of_game().map(|record| record.options.as_str()).collect();
        Self {
            summaries: kinds.map(|kind| Summary::of(kind, admitted(kind))).collect(),
            option_sets: option_sets.into_iter().map(str::to_owned).collect(),
            plot: plot::Series::new(of_game().filter(|record| record.counts && filter.admits(record))),
            history: History::new(
                (0..records.len()).filter(|&index| filter.game.is_some() && filter.admits(&records[index])).collect(),
            ),
            filter,
        }
    }
}

/// A stored option set in words, or as it is stored if this release cannot read it.
fn describe_options(kind: GameKind, options: &str) -> String {
    kind.default_options().with(options).map_or_else(|_| options.to_owned(), |options| options.describe())
}

impl Statistics {
    pub(crate) fn new(room: &Room) -> Self {
        Self { loading: Some(room.read_log()), ..Self::default() }
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.loading.is_some() || self.resetting.is_some()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        self.collect(desk.room);
        let body = ui.available_size() - vec2(0.0, 52.0);
        ui.allocate_ui(body, |ui| {
            ui.set_min_size(body);
            ui.horizontal_wrapped(|ui| {
                (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 9.0);
                for game in [None].into_iter().chain(GameKind::all().map(Some)) {
                    let title = game.map_or("Overview", |kind| kind.title.split(" (").next().unwrap_or(kind.title));
                    if ui.add(Button::new(title).selected(self.filter.game == game)).clicked() {
                        self.filter = Filter { game, ..Filter::default() };
                    }
                }
            });
            self.selection.take_if(|selection| selection.filter != self.filter);
            if self.loading.is_none() {
                let mut selection =
                    self.selection.take().unwrap_or_else(|| Selection::new(&self.log.records, self.filter.clone()));
                match self.filter.game {
                    None => overview(ui, &selection.summaries),
                    Some(kind) => self.one_game(ui, desk, kind, &mut selection),
                }
                self.selection = Some(selection);
            }
        });
        self.footer(ui, desk);
    }

    fn collect(&mut self, room: &Room) {
        match background::finished(&mut self.loading) {
            Some(Ok(log)) => {
                (self.remark, self.log, self.selection) = (self.remark.take().or(log.warning()), log, None)
            }
            Some(Err(error)) => self.remark = Some(format!("The results cannot be read: {error}")),
            None => {}
        }
        if let Some(outcome) = background::finished(&mut self.resetting) {
            self.remark = Some(outcome.map_or_else(
                |error| format!("Nothing was reset: {error}"),
                |backup| format!("The old results are kept in {}", backup.display()),
            ));
            self.loading = Some(room.read_log());
        }
    }

    fn one_game(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, kind: GameKind, selection: &mut Selection) {
        ui.horizontal_wrapped(|ui| {
            widgets::segments(ui, &mut self.tab, widgets::all_of());
            ui.add_space(10.0);
            if !kind.option_specs.is_empty() {
                drop_down(
                    ui,
                    "All options",
                    &mut self.filter.options,
                    selection.option_sets.iter().map(|options| (options.clone(), describe_options(kind, options))),
                );
            }
            drop_down(ui, "All deals", &mut self.filter.chosen, widgets::all_of::<DealChoice>());
            if kind.bank_setting.is_some() {
                drop_down(
                    ui,
                    "Timed or not",
                    &mut self.filter.timed,
                    [(true, "Timed".into()), (false, "Not timed".into())].into_iter(),
                );
            }
        });
        ui.add_space(4.0);
        let summary = &selection.summaries[0];
        match self.tab {
            Tab::History => selection.history.show(ui, desk, &self.log.records),
            _ if summary.tally.played == 0 => drop(ui.weak("No results yet. Finish a game, and it appears here.")),
            Tab::BestScores => history::best_scores(ui, summary),
            Tab::Figures => {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    let across = (ui.available_width() / 150.0).max(2.0) as usize;
                    for row in summary.figures().chunks(across) {
                        ui.columns(across, |columns| {
                            columns
                                .iter_mut()
                                .zip(row)
                                .for_each(|(ui, (label, value))| widgets::figure(ui, label, value))
                        });
                        ui.add_space(4.0);
                    }
                    selection.plot.show(ui);
                });
            }
        }
    }

    fn footer(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        widgets::button_row(ui, |ui| {
            if self.confirms_reset {
                self.confirms_reset = !widgets::default_button(ui, "Keep Them").clicked();
                if widgets::secondary(ui, "Reset All").clicked() {
                    (self.resetting, self.confirms_reset) = (Some(desk.room.reset_log()), false);
                }
                ui.label("Start every game’s statistics afresh? A backup is kept.");
                return;
            }
            ui.add_enabled_ui(!self.log.records.is_empty(), |ui| {
                desk.commands.extend(
                    widgets::secondary(ui, "Export CSV…")
                        .clicked()
                        .then_some(Command::AskForFile(FileUse::ExportResults)),
                );
                self.confirms_reset = widgets::secondary(ui, "Reset…").clicked();
            });
            self.remark.iter().for_each(|remark| drop(ui.add(egui::Label::new(RichText::new(remark).small()).wrap())));
        });
    }
}

fn drop_down<T: PartialEq + Clone>(
    ui: &mut Ui,
    all: &str,
    chosen: &mut Option<T>,
    choices: impl Iterator<Item = (T, String)>,
) {
    let choices: Vec<(Option<T>, String)> =
        [(None, all.to_owned())].into_iter().chain(choices.map(|(value, label)| (Some(value), label))).collect();
    let present = choices.iter().find(|choice| choice.0 == *chosen).map_or(all, |choice| &choice.1).to_owned();
    let shown = ComboBox::from_id_salt(all).selected_text(&present).show_ui(ui, |ui| {
        for (value, label) in choices {
            ui.selectable_value(chosen, value, label);
        }
    });
    shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::ComboBox, true, &present));
}

fn overview(ui: &mut Ui, summaries: &[Summary]) {
    const COLUMNS: [&str; 7] =
        ["Played", "Won", "Win rate", "Current streak", "Longest streak", "Best time", "Best score"];
    ui.add_space(8.0);
    let width = ((ui.available_width() - 180.0) / 7.0 - 10.0).max(34.0);
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        Grid::new("overview").striped(true).min_col_width(width).min_row_height(42.0).show(ui, |ui| {
            for title in [""].iter().chain(&COLUMNS) {
                ui.label(RichText::new(title.replace(' ', "\n")).small().weak());
            }
            ui.end_row();
            for summary in summaries {
                ui.label(RichText::new(format!("  {}", summary.game.title)).font(theme::bold(15.0)));
                let figures = summary.figures();
                let figure = |label: &str| {
                    figures
                        .iter()
                        .find(|figure| figure.0 == label && summary.tally.played > 0)
                        .map(|figure| figure.1.clone())
                };
                for column in COLUMNS {
                    let instead = match column {
                        "Won" => figure("Mean score").map(|score| format!("{score} points")),
                        "Win rate" => figure("Mean rounds").map(|rounds| format!("{rounds} rounds")),
                        _ => None,
                    };
                    ui.label(figure(column).or(instead).unwrap_or_else(|| "–".into()));
                }
                ui.end_row();
            }
        });
    });
}
