//! The paper score sheet that lies beside the hands at the end of a round.

use egui::{Color32, FontId, Label, Rect, RichText, Stroke, Ui, epaint::RectShape, pos2, vec2};

use super::{names, viewer::Viewer};
use crate::{
    games::Seat,
    tr,
    ui::theme::{self, felt},
    words,
};

const RULE: Color32 = Color32::from_rgb(214, 204, 178);
const PENCIL: Color32 = Color32::from_rgb(110, 108, 98);
const LEADING: Color32 = Color32::from_rgb(22, 110, 66);

pub(super) fn show(ui: &mut Ui, sheet: Rect, viewer: Viewer<'_>) {
    let (public, setup) = (viewer.public(), &viewer.public().setup);
    ui.painter().add(
        RectShape::filled(sheet.translate(vec2(0.0, 4.0)), 10.0, Color32::from_black_alpha(100)).with_blur_width(14.0),
    );
    ui.painter().rect_filled(sheet, 10.0, felt::PAPER);

    let inside = sheet.shrink(10.0);
    let line = inside.height() / (setup.rounds() as f32 + 4.0);
    let column = inside.width() / (setup.players.len() as f32 + 0.8);
    let size = (line * 0.56).min(column * 0.25).round().max(8.0);
    let heading =
        if public.is_over() { words::say(&names::winners(public, viewer.names)) } else { tr!("crowns-score-sheet") };
    let widest = inside.width() * 1.6 / heading.chars().count() as f32;
    let title = RichText::new(heading)
        .font(theme::serif((line * if public.is_over() { 1.15 } else { 0.8 }).min(widest).round()))
        .color(LEADING);
    ui.place(inside.with_max_y(inside.top() + 1.8 * line), Label::new(title).truncate());

    let leaders = public.leaders();
    let mut row = |index: usize, label: &str, strong: bool, cell: &dyn Fn(Seat) -> String| {
        let top = inside.top() + (index as f32 + 2.0) * line;
        let font = if strong { theme::bold(size) } else { FontId::proportional(size) };
        if index > 0 {
            let heavy = index == 1 || strong;
            ui.painter().hline(
                inside.x_range(),
                top,
                if heavy { Stroke::new(1.5, PENCIL) } else { Stroke::new(1.0, RULE) },
            );
        }
        ui.place(
            Rect::from_min_size(pos2(inside.left(), top), vec2(column * 0.8, line)),
            Label::new(RichText::new(label).size(size).color(PENCIL)).truncate(),
        );
        for seat in setup.seats() {
            let colour = if strong && leaders.contains(&seat) { LEADING } else { felt::INK };
            let rect =
                Rect::from_min_size(pos2(inside.left() + (seat.0 as f32 + 0.8) * column, top), vec2(column, line));
            ui.place(rect, Label::new(RichText::new(cell(seat)).font(font.clone()).color(colour)).truncate());
        }
    };
    row(0, &tr!("crowns-sheet-hand"), true, &|seat| words::say(viewer.name(seat)));
    for round in 0..setup.rounds() {
        let points = |seat| public.record(seat).sheet.get(round).map(u32::to_string).unwrap_or_default();
        row(round + 1, &(setup.first.get() + round).to_string(), false, &points);
    }
    row(setup.rounds() + 1, &tr!("crowns-sheet-total"), true, &|seat| public.total(seat).to_string());
}
