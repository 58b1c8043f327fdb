//! A game's best scores, in a list for each kind of score.

use egui::{Grid, ScrollArea, Ui};

use super::history::describe_options;
use crate::{
    games::GameKind,
    store::{BestScore, Summary},
    tr,
    ui::daily,
    words,
};

pub(super) fn show(ui: &mut Ui, summary: &Summary) {
    if summary.best_scores.is_empty() {
        ui.weak(tr!("statistics-no-scores"));
        return;
    }
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        for (index, list) in [&summary.best_scores].into_iter().chain(&summary.other_best_scores).enumerate() {
            score_list(ui, index, summary.game, list);
            ui.add_space(16.0);
        }
    });
}

fn score_list(ui: &mut Ui, index: usize, kind: GameKind, list: &[BestScore]) {
    Grid::new(("best scores", index)).striped(true).min_col_width(76.0).min_row_height(26.0).show(ui, |ui| {
        for title in [tr!("label-place"), tr!("label-score"), tr!("label-date"), tr!("label-deal"), String::new()] {
            ui.weak(title);
        }
        for (best, place) in list.iter().zip(1..) {
            ui.end_row();
            for cell in [
                place.to_string(),
                words::number(best.score),
                daily::date_in_digits(best.date),
                best.deal.map(|number| number.to_string()).unwrap_or_default(),
                describe_options(kind, &best.options),
            ] {
                ui.label(cell);
            }
        }
        ui.end_row();
    });
}
