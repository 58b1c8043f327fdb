//! Stars and medals, painted.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, RichText, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};
use jiff::civil::Date;

use super::{icons::Icon, theme};
use crate::{
    room,
    store::{Medal, Stars},
    tr,
};

/// It shows on light and dark alike.
pub(super) const LIT: Color32 = Color32::from_rgb(226, 164, 24);

/// From the middle of the first star's left edge. A deal with no par has two.
pub(super) fn row(ui: &Ui, left: Pos2, size: f32, lit: usize, has_par: bool) {
    for place in 0..2 + usize::from(has_par) {
        let colour = if place < lit { LIT } else { theme::palette(ui).weak.gamma_multiply(0.35) };
        Icon::Star.paint(ui.painter(), left + vec2(size * (place as f32 + 0.5), 0.0), size, colour);
    }
}

/// Each star, with what earns it.
pub(super) fn with_reasons(ui: &mut Ui, stars: Stars, par: Option<u32>) {
    let mut all = vec![(stars.is_won, tr!("star-won")), (stars.is_clean, tr!("star-clean"))];
    all.extend(par.map(|par| (stars.is_within_par, tr!("star-par", par = par))));
    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        for (is_earned, reason) in all {
            let colour = if is_earned { LIT } else { theme::palette(ui).weak.gamma_multiply(0.35) };
            let state = if is_earned { tr!("star-earned") } else { tr!("star-missed") };
            ui.add(Icon::Star.image(28.0).tint(colour).alt_text(state));
            ui.label(if is_earned { RichText::new(reason) } else { RichText::new(reason).weak() });
            ui.add_space(8.0);
        }
    });
    ui.add_space(6.0);
}

fn metal(medal: Medal) -> Color32 {
    match medal {
        Medal::Bronze => Color32::from_rgb(190, 118, 62),
        Medal::Silver => Color32::from_rgb(168, 178, 190),
        Medal::Gold => Color32::from_rgb(232, 182, 48),
    }
}

/// The medal earned, in a ring that fills toward the next.
fn paint_medal(painter: &Painter, rect: Rect, stars: usize, bare: Color32) {
    let (centre, radius) = (rect.center(), rect.width() * 0.45);
    let (earned, next) = (Medal::earned_by(stars), Medal::next_after(stars));
    let reached = earned.map_or(0, Medal::stars_needed);
    let share = next.map_or(1.0, |next| (stars - reached) as f32 / (next.stars_needed() - reached) as f32);
    let width = rect.width() * 0.09;
    painter.circle_stroke(centre, radius - width / 2.0, Stroke::new(width, bare));
    let point = |step: u8| centre + radius * Vec2::angled(TAU * (share * f32::from(step) / 48.0 - 0.25));
    if share > 0.0 {
        painter.add(Shape::line((0..=48).map(point).collect(), Stroke::new(width, metal(next.unwrap_or(Medal::Gold)))));
    }
    painter.circle_filled(centre, radius * 0.76, earned.map_or(bare, metal));
    let ink = if earned.is_some() { Color32::from_white_alpha(235) } else { Color32::from_gray(140) };
    Icon::Star.paint(painter, centre, radius * 1.05, ink);
}

/// What a month's stars have earned, and what more would.
pub(super) fn month_in_words(stars: usize) -> String {
    let standing = match Medal::earned_by(stars) {
        Some(medal) => tr!("medal-earned", medal = medal, stars = stars),
        None => tr!("medal-stars", stars = stars),
    };
    match Medal::next_after(stars) {
        Some(next) => tr!("medal-next", standing = standing, more = (next.stars_needed() - stars), medal = next),
        None => standing,
    }
}

pub(super) fn month_name(day: Date) -> String {
    tr!("calendar-month", month = room::month(day), year = day.year().to_string())
}

/// A month's medal, which can be pressed.
pub(super) fn medal(ui: &mut Ui, size: f32, month: Date, stars: usize) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::click());
    let name = || tr!("speech-by", name = month_name(month), what = month_in_words(stars));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    paint_medal(ui.painter(), rect, stars, theme::palette(ui).line);
    if response.has_focus() {
        ui.painter().circle_stroke(rect.center(), size / 2.0, Stroke::new(2.0, theme::palette(ui).text));
    }
    response.on_hover_ui(|ui| {
        ui.label(name());
    })
}
