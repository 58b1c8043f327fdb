//! Results over time: a running mean of the last games.

use egui::Ui;
use egui_plot::{GridMark, Line, MarkerShape, Plot, Points};

use crate::{
    games::{DealChoice, kit::Headline},
    store::Record,
    tr,
    ui::{daily, theme, widgets},
};

pub(super) const WINDOW: usize = 20;
const MOST_POINTS: usize = 500;

pub(super) struct Series {
    title: String,
    /// The best that can be.
    top: i32,
    points: Vec<[f64; 2]>,
    /// Where Daily Deals were won, and lost.
    dailies: [Vec<[f64; 2]>; 2],
    /// The first game of each day.
    days: Vec<(usize, jiff::civil::Date)>,
    games: usize,
}

impl Series {
    pub(super) fn new<'a>(records: impl Iterator<Item = &'a Record>) -> Self {
        let headline_of = |record: &Record| record.game.statistics.headline;
        let records: Vec<&Record> =
            records.filter(|record| headline_of(record) == Headline::WinRate || record.finished).collect();
        let headline = records.first().map_or(Headline::WinRate, |record| headline_of(record));
        let value = |record: &&Record| match headline {
            Headline::WinRate => 100.0 * f64::from(record.is_won()),
            Headline::MeanScore { .. } => record.score.unwrap_or(0).into(),
        };
        let (title, top) = match headline {
            Headline::WinRate => (tr!("plot-win-rate", games = WINDOW), 100),
            Headline::MeanScore { perfect } => (tr!("plot-mean-score", games = WINDOW), perfect),
        };
        Self::of(title, top, &records, &records.iter().map(value).collect::<Vec<_>>())
    }

    pub(super) fn of_accuracies<'a>(games: impl Iterator<Item = (&'a Record, u8)>) -> Self {
        let (records, values): (Vec<&Record>, Vec<f64>) =
            games.map(|(record, value)| (record, f64::from(value))).unzip();
        Self { dailies: Default::default(), ..Self::of(tr!("plot-accuracy", games = WINDOW), 100, &records, &values) }
    }

    fn of(title: String, top: i32, records: &[&Record], values: &[f64]) -> Self {
        let point = |index: usize| {
            let recent = &values[index.saturating_sub(WINDOW - 1)..=index];
            [(index + 1) as f64, recent.iter().sum::<f64>() / recent.len() as f64]
        };
        let points = (0..records.len()).rev().step_by(records.len().div_ceil(MOST_POINTS).max(1)).map(point).collect();
        let dailies = [true, false].map(|is_won| {
            let is_marked =
                |&index: &usize| records[index].chosen == DealChoice::Daily && records[index].is_won() == is_won;
            (0..records.len()).rev().filter(is_marked).take(MOST_POINTS).map(point).collect()
        });
        let zone = jiff::tz::TimeZone::system();
        let mut days: Vec<_> =
            records.iter().zip(1..).map(|(record, game)| (game, zone.to_datetime(record.ended).date())).collect();
        days.dedup_by_key(|(_, day)| *day);
        Self { title, top, points, dailies, days, games: records.len() }
    }

    /// Each date stands once, at its day's first game, and as many as have room. Games of a single day go by their number.
    fn marks(&self, width: f32) -> Vec<(usize, String)> {
        let least_gap = (self.games as f32 * 96.0 / width).ceil() as usize;
        if self.days.len() == 1 {
            return (1..=self.games)
                .step_by(least_gap.max(1))
                .map(|game| (game, tr!("plot-game", number = game)))
                .collect();
        }
        let mut marks: Vec<(usize, String)> = Vec::new();
        for &(game, day) in &self.days {
            if marks.last().is_none_or(|last| game - last.0 >= least_gap) {
                marks.push((game, daily::date_in_digits(day)));
            }
        }
        marks
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let (title, top) = (&self.title, self.top);
        widgets::section(ui, title);
        if self.points.len() < 2 {
            ui.weak(tr!("plot-too-few"));
            return;
        }
        let marks = self.marks(ui.available_width());
        let label = |game: f64| {
            marks.iter().find(|mark| mark.0 == game as usize).map(|mark| mark.1.clone()).unwrap_or_default()
        };
        let spacer =
            |_| marks.iter().map(|mark| GridMark { value: mark.0 as f64, step_size: self.games as f64 }).collect();
        let palette = theme::palette(ui);
        if self.dailies.iter().any(|points| !points.is_empty()) {
            ui.label(egui::RichText::new(tr!("plot-dailies")).small().weak());
        }
        let line = Line::new(title.clone(), self.points.clone()).color(theme::palette(ui).accent).width(2.5).fill(0.0);
        let plot = Plot::new("results").height(ui.available_height().max(150.0) - 6.0).include_y(0.0).include_y(top);
        let still = plot
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .show_grid([false, true])
            .show_x(false)
            .show_y(false);
        let shown = still.x_grid_spacer(spacer).x_axis_formatter(|mark, _| label(mark.value)).show(ui, |plot| {
            plot.line(line);
            for (points, (shape, colour)) in
                self.dailies.iter().zip([(MarkerShape::Diamond, palette.text), (MarkerShape::Cross, palette.warning)])
            {
                plot.points(Points::new("", points.clone()).shape(shape).color(colour).radius(4.5));
            }
        });
        shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, title));
    }
}
