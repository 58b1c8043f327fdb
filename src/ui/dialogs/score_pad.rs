//! A score pad for a game with real cards. It lives in the settings, and so is saved as it is typed.

use egui::{Button, Grid, Id, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::{DialogContext, score_hand::ScoreHand};
use crate::{
    games::five_crowns::{HandSize, Setup},
    store::Settings,
    tr,
    ui::{theme, widgets},
};

const ROUNDS: usize = 11;
/// What Score a Hand needs. In a dialog without that to spare, the two take turns.
const SCORER: f32 = 590.0;
const FIELD_MARGIN: egui::Margin = egui::Margin::symmetric(4, 1);

#[derive(Default)]
pub struct ScorePad {
    scorer: ScoreHand,
    /// The round and the seat last typed in, for which a scored hand is meant.
    cell: Option<(usize, usize)>,
    shows_scorer: bool,
    confirms_clearing: bool,
}

fn points(typed: &str) -> Option<u32> {
    typed.trim().parse::<u16>().ok().map(u32::from)
}

fn name_of(settings: &Settings, seat: usize) -> String {
    let typed = settings.pad_names[seat].trim();
    if typed.is_empty() { tr!("seat-person", number = (seat + 1)) } else { typed.to_owned() }
}

fn cell_id(round: usize, seat: usize) -> Id {
    Id::unique(("pad-cell", round, seat))
}

/// Enter goes on to the next field, which is given in `next_focus`. A name is shortened,
/// so that no two read alike, until it is typed in.
fn name_fields(ui: &mut Ui, settings: &mut Settings, size: egui::Vec2, next_focus: &mut Option<Id>) {
    let font = theme::bold(14.0);
    let mut short = widgets::fitted_apart(ui.painter(), &settings.pad_names, &font, size.x - 12.0);
    for (seat, short) in short.iter_mut().enumerate() {
        let (id, hint) = (Id::unique(("pad-name", seat)), tr!("seat-person", number = (seat + 1)));
        let text = if ui.memory(|memory| memory.has_focus(id)) { &mut settings.pad_names[seat] } else { short };
        let response = ui.add_sized(
            size,
            TextEdit::singleline(text)
                .id(id)
                .margin(FIELD_MARGIN)
                .min_size(size)
                .hint_text(&hint)
                .char_limit(20)
                .font(font.clone()),
        );
        ui.ctx().accesskit_node_builder(id, |node| node.set_label(hint));
        let is_last = seat + 1 == settings.pad_names.len();
        if widgets::was_entered(&response) {
            *next_focus = Some(if is_last { cell_id(0, 0) } else { Id::unique(("pad-name", seat + 1)) });
        }
        if settings.pad_names.iter().all(String::is_empty) {
            widgets::focus_by_default(&response);
        }
        response.on_hover_text(name_of(settings, seat));
    }
}

impl ScorePad {
    pub fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        let settings = &mut *context.settings;
        let seats = settings.pad_names.len().clamp(*Setup::SEATS.start(), *Setup::SEATS.end());
        settings.pad_names.resize(seats, String::new());
        settings.pad_scores.resize(ROUNDS, Vec::new());
        for round in &mut settings.pad_scores {
            round.resize(seats, String::new());
        }
        let size = ui.available_size();
        if size.x < SCORER + 420.0 {
            widgets::segments(ui, &mut self.shows_scorer, [(false, tr!("pad-title")), (true, tr!("pad-score-hand"))]);
            return if self.shows_scorer { self.scorer(ui, context) } else { self.pad(ui, context.settings) };
        }
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(
                vec2(size.x - SCORER - 20.0, size.y),
                egui::Layout::top_down(egui::Align::Min),
                |ui| self.pad(ui, context.settings),
            );
            ui.add_space(8.0);
            ui.allocate_ui_with_layout(vec2(SCORER, size.y), egui::Layout::top_down(egui::Align::Min), |ui| {
                self.scorer(ui, context)
            });
        });
    }

    fn scorer(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        let cell = self.cell.filter(|&(_, seat)| seat < context.settings.pad_names.len());
        ui.horizontal(|ui| {
            ui.label(RichText::new(tr!("pad-score-hand")).font(theme::bold(15.0)).color(theme::palette(ui).accent));
            if let (Some((round, seat)), Some(penalty)) = (cell, self.scorer.penalty())
                && ui
                    .button(tr!(
                        "pad-enter",
                        points = penalty,
                        name = name_of(context.settings, seat),
                        size = (round + 3)
                    ))
                    .clicked()
            {
                context.settings.pad_scores[round][seat] = penalty.to_string();
                self.scorer = ScoreHand::default();
                self.shows_scorer = false;
            }
        });
        self.scorer.show(ui, context);
    }

    fn pad(&mut self, ui: &mut Ui, settings: &mut Settings) {
        let width = ((ui.available_width() - 70.0) / settings.pad_names.len() as f32 - 6.0).clamp(62.0, 130.0);
        // Names, rounds and totals are all in view in the least window.
        let height = ((ui.available_height() - 50.0) / (ROUNDS + 2) as f32 - 5.0).floor().clamp(20.0, 26.0);
        ScrollArea::both().id_salt("pad").auto_shrink(false).max_height(ui.available_height() - 44.0).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = height;
            Grid::new("pad")
                .striped(true)
                .spacing([5.0, 5.0])
                .min_col_width(56.0)
                .min_row_height(height)
                .show(ui, |ui| self.rows(ui, settings, width));
        });
        ui.horizontal_wrapped(|ui| self.buttons(ui, settings));
    }

    fn rows(&mut self, ui: &mut Ui, settings: &mut Settings, width: f32) {
        let seats = settings.pad_names.len();
        ui.weak(tr!("score-hand-wild"));
        let height = ui.spacing().interact_size.y;
        let mut next_focus = None;
        name_fields(ui, settings, vec2(width, height), &mut next_focus);
        ui.end_row();
        let mut totals = vec![0; seats];
        for (round, size) in (3..=13).filter_map(HandSize::new).enumerate() {
            ui.label(format!("  {}", size.wild_rank().index()));
            for (seat, total) in totals.iter_mut().enumerate() {
                let name = tr!("pad-cell", name = name_of(settings, seat), size = size.get());
                let typed = &mut settings.pad_scores[round][seat];
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 3.0;
                    let colour = points(typed).is_none().then(|| ui.visuals().error_fg_color);
                    let response = ui.add_sized(
                        [(width * 0.5).max(34.0), height],
                        TextEdit::singleline(typed)
                            .id(cell_id(round, seat))
                            .margin(FIELD_MARGIN)
                            .min_size(vec2(0.0, height))
                            .char_limit(3)
                            .text_color_opt(colour),
                    );
                    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
                    if widgets::was_entered(&response) {
                        let next = (round * seats + seat + 1).min(ROUNDS * seats - 1);
                        next_focus = Some(cell_id(next / seats, next % seats));
                    }
                    if response.has_focus() {
                        self.cell = Some((round, seat));
                    }
                    if let Some(points) = points(typed) {
                        *total += points;
                        ui.label(RichText::new(total.to_string()).small().weak());
                    }
                });
            }
            ui.end_row();
        }
        // Only now, or the next field would take the same keys again.
        if let Some(id) = next_focus {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        ui.label(tr!("crowns-sheet-total"));
        let (lowest, highest) = (totals.iter().min().copied(), totals.iter().max().copied());
        for total in totals {
            let leads = Some(total) == lowest && lowest != highest;
            let text =
                RichText::new(if leads { tr!("crowns-sheet-leading", total = total) } else { total.to_string() })
                    .font(theme::bold(17.0));
            ui.label(if leads { text.color(theme::palette(ui).accent) } else { text });
        }
        ui.end_row();
    }

    fn buttons(&mut self, ui: &mut Ui, settings: &mut Settings) {
        if self.confirms_clearing {
            ui.label(tr!("pad-clear-question"));
            if ui.button(tr!("score-hand-clear")).clicked() {
                settings.pad_scores.clear();
                self.confirms_clearing = false;
            }
            if ui.button(tr!("button-cancel")).clicked() {
                self.confirms_clearing = false;
            }
            return;
        }
        let seats = settings.pad_names.len();
        if ui.add_enabled(seats < *Setup::SEATS.end(), Button::new(tr!("pad-add"))).clicked() {
            settings.pad_names.push(String::new());
        }
        // A column with scores in it is not thrown away.
        let is_unused = settings.pad_scores.iter().all(|round| round[seats - 1].is_empty());
        if ui.add_enabled(seats > *Setup::SEATS.start() && is_unused, Button::new(tr!("pad-remove"))).clicked() {
            settings.pad_names.pop();
        }
        if ui.button(tr!("pad-new-game")).clicked() {
            self.confirms_clearing = true;
        }
    }
}
