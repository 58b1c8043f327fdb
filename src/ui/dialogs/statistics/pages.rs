//! The statistics dialog: its filters, its tabs and its footer.

use std::{collections::BTreeSet, io, path::PathBuf};

use egui::{Button, RichText, ScrollArea, Ui, vec2};

use super::{
    best_scores,
    history::{HistoryPage, describe_options},
    mistakes::MistakesPage,
    overview, people, plot,
};
use crate::{
    background::{self, Task},
    described,
    games::{DealChoice, GameKind},
    message::Message,
    room::{Results, Room},
    store::{Filter, Log, Meetings, Person, Record, Summary},
    tr,
    ui::{
        command::{Command, FileUse},
        dialogs::DialogContext,
        widgets::{self, drop_down},
    },
    words,
};

/// In a narrower dialog the list of games folds into a drop-down.
const WIDE: f32 = 700.0;

described! {
    #[derive(Clone, Copy, Default, PartialEq, Eq, strum::VariantArray)]
    enum Tab {
        #[default]
        Figures => "statistics-figures",
        BestScores => "statistics-best-scores",
        History => "statistics-history",
        People => "statistics-people",
        Mistakes => "statistics-mistakes",
    }
}

/// What the filter admits, worked out once and not every frame.
struct Selection {
    filter: Filter,
    summaries: Vec<Summary>,
    /// Of the overview, each with its name.
    rows: Vec<(Message, Summary)>,
    option_sets: BTreeSet<String>,
    has_scores: bool,
    plot: plot::Series,
    history: HistoryPage,
    /// Once that tab has been opened.
    people: Option<Vec<Person>>,
}

#[derive(Default)]
pub struct StatisticsPages {
    loading: Option<Task<io::Result<Log>>>,
    resetting: Option<Task<io::Result<PathBuf>>>,
    meetings: Option<Meetings>,
    loading_meetings: Option<Task<io::Result<Meetings>>>,
    /// It shows the games played with others instead of the solo ones.
    is_together: bool,
    log: Log,
    filter: Filter,
    selection: Option<Selection>,
    /// Only while it is in view, since it grades games.
    mistakes: Option<MistakesPage>,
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
            rows: if filter.game.is_none() { overview::rows(records) } else { Vec::new() },
            option_sets: option_sets.into_iter().map(str::to_owned).collect(),
            has_scores: of_game().any(|record| record.score.is_some()),
            people: None,
            plot: plot::Series::new(of_game().filter(|record| record.counts && filter.admits(record))),
            history: HistoryPage::new(
                (0..records.len()).filter(|&index| filter.admits(&records[index])).collect(),
                filter.game.is_none(),
            ),
            filter,
        }
    }
}

impl StatisticsPages {
    pub fn new(room: &Room, is_of_game: bool) -> Self {
        let mut statistics = Self::of(room, room.session().visit().is_some());
        statistics.filter.game = is_of_game.then(|| room.kind());
        if is_of_game && room.session().solo().is_some_and(|solo| solo.options().people().count() > 1) {
            statistics.tab = Tab::People;
        }
        statistics
    }

    pub fn at_mistakes(room: &Room) -> Self {
        Self { tab: Tab::Mistakes, ..Self::of(room, false) }
    }

    pub fn names(&self) -> Vec<String> {
        self.selection
            .iter()
            .filter_map(|selection| selection.people.as_ref())
            .flatten()
            .map(|person| person.name.to_string())
            .collect()
    }

    fn of(room: &Room, is_together: bool) -> Self {
        let mut statistics = Self { is_together, ..Self::default() };
        statistics.loading = Some(statistics.results(room).read());
        statistics
    }

    fn results(&self, room: &Room) -> Results {
        if self.is_together { room.together.results() } else { room.saves().results() }
    }

    pub fn await_reset(&mut self, resetting: Task<io::Result<PathBuf>>) {
        self.resetting = Some(resetting);
    }

    #[cfg(feature = "internal")]
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
            || self.resetting.is_some()
            || self.loading_meetings.is_some()
            || self.mistakes.as_ref().is_some_and(|page| page.study.is_busy())
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        self.collect(context);
        let body = ui.available_size() - vec2(0.0, 52.0);
        ui.allocate_ui(body, |ui| {
            ui.set_min_size(body);
            if body.x < WIDE {
                let mut game = self.filter.game;
                widgets::drop_down(
                    ui,
                    &tr!("statistics-overview"),
                    &mut game,
                    GameKind::all().map(|kind| (kind, words::say(&kind.short_title))),
                );
                self.choose(game);
                return self.page(ui, context);
            }
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ScrollArea::vertical().id_salt("games").max_height(body.y).show(ui, |ui| self.games(ui))
                });
                ui.add_space(8.0);
                ui.vertical(|ui| {
                    ui.set_height(body.y);
                    self.page(ui, context);
                });
            });
        });
        self.footer(ui, context);
    }

    fn choose(&mut self, game: Option<GameKind>) {
        if game != self.filter.game {
            self.filter = Filter { game, ..Filter::default() };
        }
    }

    fn games(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding.y = 3.0;
        ui.spacing_mut().interact_size.y = 26.0;
        for game in [None].into_iter().chain(GameKind::all().map(Some)) {
            let title = game.map_or(tr!("statistics-overview"), |kind| words::say(&kind.short_title));
            if ui
                .add(Button::selectable(self.filter.game == game, title).right_text("").min_size(vec2(142.0, 26.0)))
                .clicked()
            {
                self.choose(game);
            }
        }
    }

    fn page(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        self.selection.take_if(|selection| selection.filter != self.filter);
        self.mistakes
            .take_if(|page| self.tab != Tab::Mistakes || page.kind != self.filter.game || self.loading.is_some());
        if self.loading.is_some() {
            return;
        }
        let mut selection =
            self.selection.take().unwrap_or_else(|| Selection::new(&self.log.records, self.filter.clone()));
        match self.filter.game {
            None => self.all_games(ui, context, &mut selection),
            Some(kind) => self.one_game(ui, context, kind, &mut selection),
        }
        self.selection = Some(selection);
    }

    fn all_games(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>, selection: &mut Selection) {
        let other = if self.is_together { Tab::People } else { Tab::Mistakes };
        if self.tab != other && self.tab != Tab::History {
            self.tab = Tab::Figures;
        }
        widgets::segments(
            ui,
            &mut self.tab,
            [
                (Tab::Figures, tr!("statistics-overview")),
                (Tab::History, words::say(&Tab::History)),
                (other, words::say(&other)),
            ],
        );
        ui.add_space(4.0);
        match self.tab {
            Tab::People => self.people(ui, context.room, selection),
            Tab::Mistakes => self.mistakes(ui, context),
            Tab::History => selection.history.show(ui, context, &self.log.records),
            _ if self.is_together => overview::show(ui, &selection.rows, None),
            _ => overview::show(ui, &selection.rows, context.room.log().digest()),
        }
    }

    fn mistakes(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        self.mistakes.get_or_insert_with(|| MistakesPage::new(context.room, self.filter.game)).show(ui, context);
    }

    /// They come from every log, so they are read only when they are looked at.
    fn people(&mut self, ui: &mut Ui, room: &Room, selection: &mut Selection) {
        if let Some(meetings) = &self.meetings {
            people::show(ui, selection.people.get_or_insert_with(|| meetings.people(&selection.filter)));
        } else if self.loading_meetings.is_none() {
            self.loading_meetings = Some(room.meetings());
        }
    }

    fn collect(&mut self, context: &mut DialogContext<'_>) {
        let room = context.room;
        if let Some(read) = background::finished_or_failed(&mut self.loading_meetings) {
            if let Err(fault) = &read {
                self.remark = Some(words::sentence(fault));
            }
            self.meetings = Some(read.unwrap_or_default());
        }
        match background::finished_or_failed(&mut self.loading) {
            Some(Ok(log)) => {
                if self.remark.is_none() {
                    self.remark = log.warning().map(|warning| words::say(&warning));
                }
                self.log = log;
                self.selection = None;
            }
            Some(Err(fault)) => {
                self.remark =
                    Some(tr!("notice-results-unreadable", path = self.results(room).home.results(), fault = fault))
            }
            None => {}
        }
        if let Some(outcome) = background::finished_or_failed(&mut self.resetting) {
            self.remark = Some(match outcome {
                Ok(backup) => tr!("statistics-reset-done", path = backup),
                Err(fault) => tr!("statistics-reset-failed", fault = fault),
            });
            self.loading = Some(self.results(room).read());
            self.meetings = None;
            context.commands.push(Command::ResultsReset);
        }
    }

    fn one_game(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>, kind: GameKind, selection: &mut Selection) {
        ui.horizontal_wrapped(|ui| {
            let has_people = self.is_together || kind.has_seats();
            let is_offered = |tab: Tab| match tab {
                Tab::Figures | Tab::History => true,
                Tab::BestScores => selection.has_scores,
                Tab::People => has_people,
                Tab::Mistakes => !has_people,
            };
            if !is_offered(self.tab) {
                self.tab = Tab::Figures;
            }
            widgets::segments(ui, &mut self.tab, widgets::all_of().filter(|&(tab, _)| is_offered(tab)));
            if self.tab == Tab::Mistakes {
                return;
            }
            ui.add_space(10.0);
            if !kind.default_options().settings().is_empty() {
                drop_down(
                    ui,
                    &tr!("statistics-all-options"),
                    &mut self.filter.options,
                    selection.option_sets.iter().map(|options| (options.clone(), describe_options(kind, options))),
                );
            }
            drop_down(ui, &tr!("statistics-all-deals"), &mut self.filter.chosen, widgets::all_of::<DealChoice>());
            if kind.statistics.may_be_timed {
                drop_down(
                    ui,
                    &tr!("statistics-timed-or-not"),
                    &mut self.filter.timed,
                    [(true, tr!("statistics-timed")), (false, tr!("statistics-not-timed"))].into_iter(),
                );
            }
        });
        ui.add_space(4.0);
        let summary = &selection.summaries[0];
        match self.tab {
            Tab::People => self.people(ui, context.room, selection),
            Tab::Mistakes => self.mistakes(ui, context),
            Tab::History => selection.history.show(ui, context, &self.log.records),
            _ if summary.tally.played == 0 => {
                ui.weak(tr!("statistics-none"));
            }
            Tab::BestScores => best_scores::show(ui, summary),
            Tab::Figures => {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    show_figures(ui, summary);
                    selection.plot.show(ui);
                });
            }
        }
    }

    fn footer(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        widgets::button_row(ui, |ui| {
            if self.confirms_reset {
                if widgets::default_button(ui, &tr!("statistics-keep")).clicked() {
                    self.confirms_reset = false;
                }
                // It comes up under the pointer, where a double click on Reset… would land on it.
                let reset = widgets::secondary(ui, &tr!("statistics-reset-all"));
                if reset.clicked() && !reset.double_clicked() && !reset.triple_clicked() {
                    context.commands.push(Command::ResetResults(self.results(context.room)));
                    self.confirms_reset = false;
                }
                ui.label(tr!("statistics-reset-question"));
                return;
            }
            ui.add_enabled_ui(!self.log.records.is_empty(), |ui| {
                if widgets::secondary(ui, &tr!("statistics-export")).clicked() {
                    context.commands.push(Command::AskForFile(FileUse::ExportResults { together: self.is_together }));
                }
                if widgets::secondary(ui, &tr!("statistics-reset")).clicked() {
                    self.confirms_reset = true;
                }
            });
            for (is_together, label) in [(true, tr!("menu-together")), (false, tr!("statistics-solo"))] {
                if ui
                    .add(Button::new(label).selected(is_together == self.is_together).min_size(vec2(0.0, 32.0)))
                    .clicked()
                {
                    *self = Self::of(context.room, is_together);
                }
            }
            if let Some(remark) = &self.remark {
                ui.add(egui::Label::new(RichText::new(remark).small()).wrap());
            }
        });
    }
}

/// The game's headlines, and under them its other figures in rows as even as can be.
fn show_figures(ui: &mut Ui, summary: &Summary) {
    let chosen = summary.game.statistics.headlines();
    let headlines: Vec<_> = chosen.iter().filter_map(|&which| words::labelled_figure(summary, which)).collect();
    widgets::headlines(ui, &headlines);
    let figures = words::figures_except(summary, &chosen);
    let most_across = (ui.available_width() / 135.0).max(2.0) as usize;
    let rows = figures.len().div_ceil(most_across).max(1);
    let across = figures.len().div_ceil(rows).max(1);
    for row in figures.chunks(across) {
        widgets::figures(ui, across, row);
    }
}
