//! The score pad for a game with real cards. It is saved as it is typed.

use egui::{Button, Frame, Grid, Id, Margin, RichText, ScrollArea, Stroke, TextEdit, Ui, vec2};

use super::{DialogContext, score_hand::ScoreHand};
use crate::{
    games::five_crowns::{HandSize, Setup},
    room::Room,
    store::ScorePad,
    tr,
    ui::{
        command::Command,
        text_menu,
        theme::{self, felt, paper},
        widgets,
    },
    words,
};

const ROUNDS: usize = ScorePad::ROUNDS;
/// What Score a Hand needs. In a dialog without that to spare, the two take turns.
const SCORER: f32 = 590.0;
const FIELD_MARGIN: Margin = Margin::symmetric(6, 1);

pub struct PadForm {
    pad: ScorePad,
    /// Its round is the one for which a scored hand is meant.
    scorer: ScoreHand,
    /// For whom it is meant.
    seat: usize,
    shows_scorer: bool,
    confirms_clearing: bool,
}

fn name_of(pad: &ScorePad, seat: usize) -> String {
    let typed = pad.names[seat].trim();
    if typed.is_empty() { tr!("seat-person", number = (seat + 1)) } else { typed.to_owned() }
}

fn cell_id(round: usize, seat: usize) -> Id {
    Id::unique(("pad-cell", round, seat))
}

/// Enter goes on to the next field, which is given in `next_focus`. A name is shortened,
/// so that no two read alike, until it is typed in.
fn name_fields(ui: &mut Ui, pad: &mut ScorePad, size: egui::Vec2, next_focus: &mut Option<Id>) {
    let font = theme::bold(14.0);
    let mut short = widgets::fitted_apart(ui.painter(), &pad.names, &font, size.x - 12.0);
    for (seat, short) in short.iter_mut().enumerate() {
        let (id, hint) = (Id::unique(("pad-name", seat)), tr!("seat-person", number = (seat + 1)));
        let text = if ui.memory(|memory| memory.has_focus(id)) { &mut pad.names[seat] } else { short };
        let response = ui.add_sized(
            size,
            TextEdit::singleline(text)
                .id(id)
                .margin(FIELD_MARGIN)
                .min_size(size)
                .align(egui::Align2::LEFT_CENTER)
                .hint_text(&hint)
                .char_limit(20)
                .font(font.clone()),
        );
        ui.ctx().accesskit_node_builder(id, |node| node.set_label(hint));
        text_menu::attach(&response);
        let is_last = seat + 1 == pad.names.len();
        if widgets::was_entered(&response) {
            *next_focus = Some(if is_last { cell_id(0, 0) } else { Id::unique(("pad-name", seat + 1)) });
        }
        if pad.names.iter().all(String::is_empty) {
            widgets::focus_by_default(&response);
        }
        response.on_hover_text(name_of(pad, seat));
    }
}

/// Across the paper, above the row that comes next.
fn rule(ui: &Ui, is_heavy: bool) {
    let stroke = if is_heavy { Stroke::new(1.5, paper::PENCIL) } else { Stroke::new(1.0, paper::RULE) };
    ui.painter().hline(ui.clip_rect().x_range(), ui.cursor().top() - 2.5, stroke);
}

fn size_of(round: usize) -> HandSize {
    HandSize::new(round + HandSize::SMALLEST.get()).unwrap_or(HandSize::LARGEST)
}

/// The round and seat of the first field that is empty, or else of the last.
fn next_field(pad: &ScorePad) -> (usize, usize) {
    let empty = pad
        .scores
        .iter()
        .enumerate()
        .find_map(|(round, fields)| Some((round, fields.iter().position(String::is_empty)?)));
    empty.unwrap_or((ROUNDS - 1, pad.names.len() - 1))
}

impl PadForm {
    pub fn new(room: &Room) -> Self {
        let pad = room.saves().score_pad();
        let (round, seat) = next_field(&pad);
        Self { pad, scorer: ScoreHand::for_round(size_of(round)), seat, shows_scorer: false, confirms_clearing: false }
    }

    pub fn names(&self) -> Vec<String> {
        self.pad.names.clone()
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        // Another window may have written on it meanwhile.
        if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.pad = context.room.saves().score_pad();
        }
        let before = self.pad.clone();
        self.pad_and_scorer(ui, context);
        if self.pad != before {
            context.commands.push(Command::ChangeScorePad(Box::new([before, self.pad.clone()])));
        }
    }

    fn aim_at_next_field(&mut self) {
        let (round, seat) = next_field(&self.pad);
        self.scorer = ScoreHand::for_round(size_of(round));
        self.seat = seat;
    }

    fn pad_and_scorer(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        let size = ui.available_size();
        if size.x < SCORER + 420.0 {
            widgets::segments(ui, &mut self.shows_scorer, [(false, tr!("pad-title")), (true, tr!("pad-score-hand"))]);
            return if self.shows_scorer { self.scorer(ui, context) } else { self.sheet(ui, context) };
        }
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(
                vec2(size.x - SCORER - 20.0, size.y),
                egui::Layout::top_down(egui::Align::Min),
                |ui| self.sheet(ui, context),
            );
            ui.add_space(8.0);
            ui.allocate_ui_with_layout(vec2(SCORER, size.y), egui::Layout::top_down(egui::Align::Min), |ui| {
                self.scorer(ui, context)
            });
        });
    }

    fn scorer(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        let seat = self.seat.min(self.pad.names.len() - 1);
        ui.horizontal(|ui| {
            ui.label(RichText::new(tr!("pad-score-hand")).font(theme::bold(15.0)).color(theme::palette(ui).accent));
            if let (Some(size), Some(penalty)) = (self.scorer.size, self.scorer.penalty())
                && ui
                    .button(tr!("pad-enter", points = penalty, name = name_of(&self.pad, seat), size = size.get()))
                    .clicked()
            {
                self.pad.scores[size.get() - HandSize::SMALLEST.get()][seat] = penalty.to_string();
                self.aim_at_next_field();
                self.shows_scorer = false;
            }
        });
        self.scorer.show(ui, context);
    }

    fn sheet(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        let width = ((ui.available_width() - 100.0) / self.pad.names.len() as f32 - 6.0).clamp(62.0, 220.0);
        // Names, rounds and totals are all in view in the least window.
        let height = ((ui.available_height() - 66.0) / (ROUNDS + 2) as f32 - 5.0).floor().clamp(20.0, 32.0);
        let most = ui.available_height() - 60.0;
        Frame::new().fill(felt::PAPER).corner_radius(10.0).inner_margin(Margin::symmetric(12, 8)).show(ui, |ui| {
            theme::write_on_paper(ui);
            ScrollArea::both().id_salt("pad").auto_shrink([false, true]).max_height(most).show(ui, |ui| {
                ui.spacing_mut().interact_size.y = height;
                let grid = Grid::new("pad").spacing([5.0, 5.0]).min_col_width(56.0).min_row_height(height);
                grid.show(ui, |ui| self.rows(ui, width));
            });
        });
        ui.horizontal_wrapped(|ui| self.buttons(ui, context));
    }

    fn rows(&mut self, ui: &mut Ui, width: f32) {
        let pad = &mut self.pad;
        let seats = pad.names.len();
        ui.weak(tr!("score-hand-wild"));
        let height = ui.spacing().interact_size.y;
        let mut next_focus = None;
        name_fields(ui, pad, vec2(width, height), &mut next_focus);
        ui.end_row();
        let mut totals = vec![0; seats];
        for (round, size) in (3..=13).filter_map(HandSize::new).enumerate() {
            rule(ui, round == 0);
            ui.weak(format!("  {}", words::rank_index(size.wild_rank())));
            for (seat, total) in totals.iter_mut().enumerate() {
                let name = tr!("pad-cell", name = name_of(pad, seat), size = size.get());
                let typed = &mut pad.scores[round][seat];
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 3.0;
                    let colour = ScorePad::points(typed).is_none().then(|| ui.visuals().error_fg_color);
                    let response = ui.add_sized(
                        [(width * 0.5).max(34.0), height],
                        TextEdit::singleline(typed)
                            .id(cell_id(round, seat))
                            .margin(FIELD_MARGIN)
                            .min_size(vec2(0.0, height))
                            .align(egui::Align2::LEFT_CENTER)
                            .char_limit(3)
                            .text_color_opt(colour),
                    );
                    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
                    text_menu::attach(&response);
                    if widgets::was_entered(&response) {
                        let next = (round * seats + seat + 1).min(ROUNDS * seats - 1);
                        next_focus = Some(cell_id(next / seats, next % seats));
                    }
                    if response.has_focus() {
                        self.scorer.size = Some(size);
                        self.seat = seat;
                    }
                    if let Some(points) = ScorePad::points(typed) {
                        *total += u32::from(points);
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
        rule(ui, true);
        ui.weak(tr!("crowns-sheet-total"));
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

    fn buttons(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        let seats = self.pad.names.len();
        if self.confirms_clearing {
            ui.label(if self.pad.final_totals().is_some() {
                tr!("pad-clear-finished")
            } else {
                tr!("pad-clear-question")
            });
            if ui.button(tr!("score-hand-clear")).clicked() {
                context.commands.push(Command::ClearScorePad);
            }
            if ui.button(tr!("button-cancel")).clicked() {
                self.confirms_clearing = false;
            }
            return;
        }
        if ui.add_enabled(seats < *Setup::SEATS.end(), Button::new(tr!("pad-add"))).clicked() {
            self.pad.set_seats(seats + 1);
        }
        // A column with scores in it is not thrown away.
        let is_unused = !self.pad.has_scores_of(seats - 1);
        if ui.add_enabled(seats > *Setup::SEATS.start() && is_unused, Button::new(tr!("pad-remove"))).clicked() {
            self.pad.set_seats(seats - 1);
        }
        if ui.button(tr!("pad-new-game")).clicked() {
            self.confirms_clearing = true;
        }
    }
}
