//! Results over time: a running mean of the last games.

use egui::Ui;
use egui_plot::{Line, Plot};

use crate::{
    games::kit::Headline,
    store::Record,
    tr,
    ui::{theme, widgets},
};

const WINDOW: usize = 20;
const MOST_POINTS: usize = 500;

pub(super) struct Series {
    headline: Headline,
    points: Vec<[f64; 2]>,
    dates: Vec<jiff::Timestamp>,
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
        let point = |index: usize| {
            let recent = &records[index.saturating_sub(WINDOW - 1)..=index];
            [(index + 1) as f64, recent.iter().map(value).sum::<f64>() / recent.len() as f64]
        };
        let points = (0..records.len()).rev().step_by(records.len().div_ceil(MOST_POINTS).max(1)).map(point).collect();
        Self { headline, points, dates: records.iter().map(|record| record.ended).collect() }
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let (title, top) = match self.headline {
            Headline::WinRate => (tr!("plot-win-rate", games = WINDOW), 100),
            Headline::MeanScore { perfect } => (tr!("plot-mean-score", games = WINDOW), perfect),
        };
        widgets::section(ui, &title);
        if self.points.len() < 2 {
            ui.weak(tr!("plot-too-few"));
            return;
        }
        let date = |game: f64| {
            let ended = self.dates.get((game as usize).wrapping_sub(1)).filter(|_| game.fract() == 0.0);
            ended
                .map(|&ended| jiff::tz::TimeZone::system().to_datetime(ended).strftime("%-d %b %y").to_string())
                .unwrap_or_default()
        };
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
        let shown = still.x_axis_formatter(|mark, _| date(mark.value)).show(ui, |plot| plot.line(line));
        shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &title));
    }
}
