//! The game from its first move to its last: the chance as a curve, the outlook as a band, and a cursor.

use egui::{
    Align2, Color32, EventFilter, FontId, Mesh, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use crate::{
    games::kit::{Adviser, Definition},
    play::{Grade, Outlook},
    room::{QuizStage, Review},
    tr,
    ui::{
        theme::{self, Palette, felt},
        widgets,
    },
    words,
};

const BAND: f32 = 17.0;
/// Room above the curve for the marks.
const HEADROOM: f32 = 9.0;
const WINNABLE: Color32 = Color32::from_rgb(42, 128, 84);
const LOST: Color32 = Color32::from_rgb(150, 52, 44);
const NOT_KNOWN: Color32 = Color32::from_rgb(106, 110, 108);
const INACCURACY: Color32 = Color32::from_rgb(214, 178, 52);
const MISTAKE: Color32 = Color32::from_rgb(240, 138, 44);
const ROUNDS: [Color32; 2] = [Color32::from_rgb(70, 92, 122), Color32::from_rgb(98, 118, 146)];
/// How far the wheel turns for one move.
const WHEEL_STEP: f32 = 36.0;

struct Chart<'a> {
    painter: Painter,
    palette: &'a Palette,
    curve: Rect,
    band: Rect,
    last: usize,
}

/// Returns the moment that the pointer asks for.
pub(super) fn show(ui: &mut Ui, review: &Review, height: f32) -> Option<usize> {
    let (moment, last) = (review.moment(), review.shown().last_moment());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, moment as f64, tr!("review-timeline")));
    if review.quiz().is_some_and(QuizStage::is_under_way) {
        response.surrender_focus();
    } else {
        widgets::focus_by_default(&response);
    }
    ui.memory_mut(|memory| {
        memory.set_focus_lock_filter(
            response.id,
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() },
        )
    });

    let inside = rect.shrink2(vec2(7.0, 0.0)).with_min_y(rect.top() + HEADROOM);
    let (curve, band) = inside.split_top_bottom_at_y(inside.bottom() - BAND);
    let chart = Chart { painter: ui.painter_at(rect), palette: theme::palette(ui), curve, band, last };
    chart.paint(review);

    if let Some(pointer) = response.interact_pointer_pos() {
        let wanted = ((pointer.x - band.left()) / band.width() * last as f32).round().max(0.0) as usize;
        // A mark is easier to hit than the moves beside it.
        let is_near = |moment: &usize| {
            response.clicked() && review.fork().is_none() && (chart.x(*moment) - pointer.x).abs() < 7.0
        };
        let marks = review.marks().map(|(moment, _)| moment).filter(is_near);
        return Some(marks.min_by_key(|moment| moment.abs_diff(wanted)).unwrap_or(wanted));
    }
    let turned = ui.data_mut(|data| *data.get_temp_mut_or_default::<f32>(response.id)) + wheel(ui);
    let steps = (turned / WHEEL_STEP).trunc();
    ui.data_mut(|data| data.insert_temp(response.id, turned - steps * WHEEL_STEP));
    (steps != 0.0).then(|| moment.saturating_add_signed(steps as isize))
}

/// A notch of a wheel is one move, and a touchpad goes by its distance.
fn wheel(ui: &Ui) -> f32 {
    let turn = |event: &egui::Event| match *event {
        egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => -delta.x - delta.y,
        egui::Event::MouseWheel { delta, .. } => (-delta.x - delta.y) * WHEEL_STEP,
        _ => 0.0,
    };
    if ui.ctx().memory(|memory| memory.top_modal_layer().is_some()) {
        0.0
    } else {
        ui.input(|input| input.events.iter().map(turn).sum())
    }
}

impl Chart<'_> {
    fn x(&self, moment: usize) -> f32 {
        self.band.left() + self.band.width() * moment as f32 / self.last.max(1) as f32
    }

    fn paint(&self, review: &Review) {
        let kind = review.replay.kind();
        self.painter.rect_filled(self.curve.union(self.band), 3.0, self.palette.raised);
        let mut caption = None;
        if kind.adviser == Adviser::Computer {
            self.paint_rounds(&review.shuffles);
        } else if let Some(fork) = review.fork() {
            self.paint_stretch(0, fork, NOT_KNOWN, &tr!("review-own-moves"));
            self.paint_stretch(fork, self.last, WINNABLE, &tr!("review-the-win"));
        } else {
            caption = self.paint_curve(review);
            self.paint_outlooks(&review.findings.outlooks, &kind);
        }
        if review.fork().is_none() {
            for (moment, grade) in review.marks() {
                self.paint_mark(self.x(moment), grade);
            }
        }
        if let Some((corner, text)) = caption {
            self.paint_caption(corner, text);
        }
        let x = self.x(review.moment());
        self.painter.vline(x, self.curve.top()..=self.band.bottom(), Stroke::new(2.0, self.palette.text));
        self.painter.circle(pos2(x, self.band.center().y), 6.0, self.palette.text, Stroke::new(1.5, self.palette.bar));
    }

    fn paint_stretch(&self, first: usize, end: usize, colour: Color32, label: &str) {
        let right = if end >= self.last { self.band.right() } else { self.x(end) };
        let rect = self.band.with_min_x(self.x(first).min(right - 4.0)).with_max_x(right);
        self.painter.rect_filled(rect, 0.0, colour);
        let text = self.painter.layout_no_wrap(label.to_owned(), theme::bold(11.5), felt::TEXT);
        if text.size().x + 8.0 < rect.width() {
            self.painter.galley(rect.center() - text.size() / 2.0, text, felt::TEXT);
        }
    }

    fn paint_rounds(&self, shuffles: &[usize]) {
        let mut first = 0;
        for (round, &end) in shuffles.iter().chain([&self.last]).enumerate() {
            self.paint_stretch(first, end, ROUNDS[round % 2], &tr!("review-round", round = (round + 1)));
            first = end;
        }
    }

    /// A move takes the colour of the position that it led to.
    fn paint_outlooks(&self, outlooks: &[Option<Outlook>], kind: &Definition) {
        let mut moment = 0_usize;
        for stretch in outlooks.chunk_by(|one, other| one == other) {
            let (first, end) = (moment.saturating_sub(1), moment + stretch.len() - 1);
            moment += stretch.len();
            match stretch[0] {
                Some(Outlook::Winnable) => {
                    self.paint_stretch(first, end, WINNABLE, &words::say(&kind.advice_words.briefly_winnable))
                }
                Some(Outlook::Lost) => {
                    self.paint_stretch(first, end, LOST, &words::say(&kind.advice_words.briefly_lost))
                }
                Some(Outlook::NotKnown) => self.paint_stretch(first, end, NOT_KNOWN, &tr!("outlook-not-known")),
                None => {}
            }
        }
    }

    /// Once every card is in sight, the chance is all or nothing. A game that hides none shows how many moves still won.
    /// Gives the curve's caption, and the corner that is free for it.
    fn paint_curve(&self, review: &Review) -> Option<(Align2, String)> {
        let findings = &review.findings;
        if self.curve.height() < 12.0 {
            return None;
        }
        let point = |moment: usize, chance: f32| {
            pos2(self.x(moment), self.curve.bottom() - 1.0 - (self.curve.height() - 2.0) * chance)
        };
        let mut points: Vec<Pos2> = findings.chances.iter().map(|(&moment, chance)| point(moment, chance.0)).collect();
        let open_from = findings.chances.last_key_value().map_or(0, |(&moment, _)| moment + 1);
        let is_by_hindsight = !review.replay.has_checked_chances() && !review.replay.is_open(0);
        let shows_counts = !is_by_hindsight && findings.chances.is_empty() && !findings.winning_moves.is_empty();
        if shows_counts {
            let counts = findings.winning_moves.iter().filter(|(_, count)| 4 * count.undecided <= count.all);
            points.extend(
                counts.map(|(&moment, count)| point(moment, count.won as f32 / (count.all - count.undecided) as f32)),
            );
        } else if !review.is_thinking() {
            let known = findings.outlooks.iter().enumerate().skip(open_from).step_by(self.last / 1000 + 1);
            let sure = known.filter(|(_, outlook)| matches!(outlook, Some(Outlook::Winnable | Outlook::Lost)));
            points.extend(sure.map(|(moment, &outlook)| point(moment, f32::from(outlook == Some(Outlook::Winnable)))));
        }
        let mut area = Mesh::default();
        for &[left, right] in points.array_windows() {
            let first = area.vertices.len() as u32;
            for corner in [left, right, pos2(right.x, self.curve.bottom()), pos2(left.x, self.curve.bottom())] {
                area.colored_vertex(corner, self.palette.accent.gamma_multiply(0.22));
            }
            area.add_triangle(first, first + 1, first + 2);
            area.add_triangle(first, first + 2, first + 3);
        }
        self.painter.hline(self.curve.x_range(), self.curve.center().y, Stroke::new(1.0, self.palette.line));
        self.painter.add(area);
        self.painter.add(Shape::line(points, Stroke::new(1.8, self.palette.accent)));
        let starts_high = findings.chances.get(&0).is_none_or(|chance| chance.0 > 0.5);
        let corner = if starts_high { Align2::LEFT_BOTTOM } else { Align2::LEFT_TOP };
        let caption = if shows_counts {
            tr!("review-share-label")
        } else if is_by_hindsight {
            tr!("review-hindsight-label")
        } else {
            tr!("review-chance-label")
        };
        Some((corner, caption))
    }

    /// On a patch of its own, so that no mark runs through it.
    fn paint_caption(&self, corner: Align2, caption: String) {
        let text = self.painter.layout_no_wrap(caption, FontId::proportional(11.5), self.palette.weak);
        let rect = corner.align_size_within_rect(text.size(), self.curve.shrink2(vec2(6.0, 2.0)));
        self.painter.rect_filled(rect.expand2(vec2(4.0, 0.0)), 3.0, self.palette.raised);
        self.painter.galley(rect.min, text, self.palette.weak);
    }

    /// The worse, the larger and the redder.
    fn paint_mark(&self, x: f32, grade: Grade) {
        let (size, colour) = match grade {
            Grade::Good | Grade::Inaccuracy => (4.0, INACCURACY),
            Grade::Mistake => (6.0, MISTAKE),
            Grade::Blunder => (8.5, felt::MISTAKE),
        };
        let top = self.curve.top() - HEADROOM;
        self.painter.vline(x, top..=self.band.top(), Stroke::new(size / 5.0, colour));
        let corners = vec![pos2(x - size, top), pos2(x + size, top), pos2(x, top + 1.45 * size)];
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }
}
