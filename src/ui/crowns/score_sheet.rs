//! The paper score sheet, with each round's penalty beside the running total.

use egui::{Color32, FontId, Label, Rect, RichText, Stroke, Ui, epaint::RectShape, pos2, vec2};

use super::names;
use crate::{
    games::{SeatName, five_crowns::Public},
    tr,
    ui::{
        theme::{
            self, felt,
            paper::{LEADING, PENCIL, RULE},
        },
        widgets,
    },
    words,
};

pub fn show(ui: &mut Ui, sheet: Rect, public: &Public, seat_names: &[SeatName]) {
    let setup = &public.setup;
    ui.painter().add(
        RectShape::filled(sheet.translate(vec2(0.0, 4.0)), 10.0, Color32::from_black_alpha(100)).with_blur_width(14.0),
    );
    ui.painter().rect_filled(sheet, 10.0, felt::PAPER);
    let inside = sheet.shrink(10.0);
    let line = inside.height() / (setup.rounds() as f32 + 4.0);
    let column = inside.width() / (setup.players.len() as f32 + 0.7);
    let size = (line * 0.56).min(column * 0.24).round().max(8.0);

    let heading =
        if public.is_over() { words::say(&names::winners(public, seat_names)) } else { tr!("crowns-score-sheet") };
    let widest = inside.width() * 1.6 / heading.chars().count() as f32;
    let title = RichText::new(heading)
        .font(theme::serif((line * if public.is_over() { 1.15 } else { 0.8 }).min(widest).max(8.0).round()))
        .color(LEADING);
    ui.place(inside.with_max_y(inside.top() + 1.8 * line), Label::new(title).truncate());

    let cell = |row: usize, seat: usize| {
        Rect::from_min_size(
            pos2(inside.left() + (seat as f32 + 0.7) * column, inside.top() + (row as f32 + 2.0) * line),
            vec2(column, line),
        )
    };
    let write = |ui: &mut Ui, rect: Rect, text: String, font: FontId, colour: Color32| {
        ui.place(rect, Label::new(RichText::new(text).font(font).color(colour)).extend());
    };
    let sizes = (0..setup.rounds()).map(|round| (setup.first.get() + round).to_string());
    for (row, label) in
        [tr!("crowns-sheet-hand")].into_iter().chain(sizes).chain([tr!("crowns-sheet-total")]).enumerate()
    {
        let rect = cell(row, 0).with_min_x(inside.left()).with_max_x(inside.left() + 0.7 * column);
        write(ui, rect, label, FontId::proportional(size), PENCIL);
        if row > 0 {
            let is_heavy = row == 1 || row == setup.rounds() + 1;
            ui.painter().hline(
                inside.x_range(),
                rect.top(),
                if is_heavy { Stroke::new(1.5, PENCIL) } else { Stroke::new(1.0, RULE) },
            );
        }
    }
    let full: Vec<String> = seat_names.iter().map(words::say).collect();
    let headings = widgets::fitted_apart(ui.painter(), &full, &theme::bold(size), column - 4.0);
    let leaders = public.leaders();
    for (seat, name) in setup.seats().zip(headings) {
        let colour = if leaders.contains(&seat) && leaders.len() < setup.players.len() { LEADING } else { felt::INK };
        write(ui, cell(0, seat.0), name, theme::bold(size), colour);
        let mut total = 0;
        for (&points, row) in public.record(seat).sheet.iter().zip(1..) {
            total += points;
            let (left, right) = cell(row, seat.0).shrink2(vec2(column * 0.08, 0.0)).split_left_right_at_fraction(0.5);
            write(ui, left, format!("+{points}"), FontId::proportional((size * 0.82).round()), PENCIL);
            write(ui, right, total.to_string(), FontId::proportional(size), felt::INK);
        }
        let text = if colour == LEADING { tr!("crowns-sheet-leading", total = total) } else { total.to_string() };
        write(ui, cell(setup.rounds() + 1, seat.0), text, theme::bold(size), colour);
    }
}
