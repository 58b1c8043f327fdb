//! The calendar of Daily Deals: which days were won in which games, and any past day to play.

use egui::{
    Align, Align2, Button, Layout, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
use jiff::{ToSpan, civil::Date};

use super::DialogContext;
use crate::{
    games::Daily,
    message::All,
    play::Slot,
    room::{self, Room},
    store::Digest,
    tr,
    ui::{command::Command, daily, icons::Icon, theme, widgets},
    words,
};

/// In a narrower dialog the day's games go under the month.
const WIDE: f32 = 660.0;

pub struct Calendar {
    day: Date,
    /// The month shows only this game's wins.
    only: Option<Daily>,
    /// The chosen day's deals that are under way.
    begun: Vec<Daily>,
}

fn latest_day(room: &Room) -> Date {
    room.log().digest().map_or_else(room::today, |digest| digest.latest_day(room::today()))
}

impl Calendar {
    pub fn new(room: &Room) -> Self {
        let mut calendar = Self { day: room::today(), only: None, begun: Vec::new() };
        calendar.choose(room, if let Slot::Daily(_, day) = room.slot() { day } else { room::today() });
        calendar
    }

    fn choose(&mut self, room: &Room, day: Date) {
        self.day = day.min(latest_day(room));
        self.begun = daily::begun(room, self.day);
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        let (room, none) = (context.room, Digest::default());
        let digest = room.log().digest().unwrap_or(&none);
        let size = ui.available_size();
        if size.x < WIDE {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.month(ui, room, digest, 42.0);
                self.games(ui, context, digest);
            });
            return;
        }
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(size.x * 0.54);
                self.month(ui, room, digest, ((size.y - 112.0) / 6.0 - 4.0).max(26.0));
            });
            ui.add_space(14.0);
            ui.vertical(|ui| {
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .max_height(size.y)
                    .show(ui, |ui| self.games(ui, context, digest))
            });
        });
    }

    fn month(&mut self, ui: &mut Ui, room: &Room, digest: &Digest, cell_height: f32) {
        let (today, first) = (room::today(), self.day.first_of_month());
        ui.horizontal(|ui| {
            for (icon, name, months) in
                [(Icon::Back, tr!("calendar-earlier"), -1), (Icon::Forward, tr!("calendar-later"), 1)]
            {
                let is_enabled = months < 0 || first < latest_day(room).first_of_month();
                let response =
                    ui.add_enabled(is_enabled, Button::image(icon.image(18.0)).image_tint_follows_text_color(true));
                response.widget_info(|| WidgetInfo::labeled(Role::Button, is_enabled, &name));
                if response.clicked() {
                    self.choose(room, self.day.saturating_add(months.months()));
                }
            }
            ui.label(
                RichText::new(tr!(
                    "calendar-month",
                    month = crate::room::month(first),
                    year = first.year().to_string()
                ))
                .font(theme::serif(19.0)),
            );
        });
        ui.horizontal(|ui| {
            widgets::drop_down(
                ui,
                &tr!("calendar-all-games"),
                &mut self.only,
                Daily::all().map(|series| (series, words::say(&series))),
            );
            ui.label(
                RichText::new(tr!("calendar-run", count = digest.run_of_days(today, self.only)))
                    .color(theme::palette(ui).accent),
            );
        });
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let cell = vec2(((ui.available_width() - 24.0) / 7.0).floor(), cell_height);
        ui.horizontal(|ui| {
            for weekday in 1..=7_u8 {
                ui.add_sized(
                    [cell.x, 18.0],
                    egui::Label::new(RichText::new(tr!("weekday", weekday = weekday)).small().weak()),
                );
            }
        });
        let before = first.weekday().to_monday_zero_offset() as usize;
        let days = first.series(1.day()).take(first.days_in_month() as usize).map(Some);
        let places: Vec<Option<Date>> = std::iter::repeat_n(None, before).chain(days).collect();
        for week in places.chunks(7) {
            ui.horizontal(|ui| {
                for &place in week {
                    let Some(day) = place else {
                        ui.allocate_space(cell);
                        continue;
                    };
                    let won: Vec<Daily> =
                        digest.won_on(day).filter(|&series| self.only.is_none_or(|only| only == series)).collect();
                    if self.day_cell(ui, cell, day, day <= latest_day(room), &won) {
                        self.choose(room, day);
                    }
                }
            });
        }
    }

    /// Says whether it was pressed.
    fn day_cell(&self, ui: &mut Ui, size: egui::Vec2, day: Date, has_come: bool, won: &[Daily]) -> bool {
        let (palette, today) = (theme::palette(ui), room::today());
        let (rect, response) = ui.allocate_exact_size(size, if has_come { Sense::click() } else { Sense::hover() });
        let name = || tr!("calendar-day", date = crate::room::date(day), count = won.len(), games = All(won.to_vec()));
        response.widget_info(|| WidgetInfo::selected(Role::Button, has_come, day == self.day, name()));
        if day == self.day {
            widgets::focus_by_default(&response);
        }
        let (fill, ink) = match (won.is_empty(), has_come) {
            (false, _) => (palette.accent, palette.on_accent),
            (true, true) => (if response.hovered() { palette.hovered } else { palette.raised }, palette.text),
            (true, false) => (palette.raised.gamma_multiply(0.35), palette.weak.gamma_multiply(0.6)),
        };
        let painter = ui.painter();
        painter.rect_filled(rect, 7.0, fill);
        if day == self.day || response.has_focus() {
            painter.rect_stroke(
                rect,
                7.0,
                Stroke::new(if day == self.day { 2.5 } else { 1.0 }, palette.text),
                StrokeKind::Middle,
            );
        }
        let font = if day == today { theme::bold(15.0) } else { egui::FontId::proportional(13.5) };
        let number = painter.text(rect.left_top() + vec2(6.0, 3.0), Align2::LEFT_TOP, day.day(), font, ink);
        if day == today {
            painter.hline(number.x_range(), number.bottom(), Stroke::new(1.5, ink));
        }
        if !won.is_empty() {
            let crown = (size.min_elem() * 0.42).round();
            let centre = rect.right_bottom() - vec2(crown * 0.5 + 5.0, crown * 0.5 + 3.0);
            Icon::Crown.paint(painter, centre, crown, ink);
            if won.len() > 1 {
                painter.text(
                    centre - vec2(crown * 0.5 + 2.0, -2.0),
                    Align2::RIGHT_CENTER,
                    won.len(),
                    theme::bold(13.0),
                    ink,
                );
            }
        }
        if won.is_empty() { response.clicked() } else { response.on_hover_text(name()).clicked() }
    }

    fn games(&self, ui: &mut Ui, context: &mut DialogContext<'_>, digest: &Digest) {
        ui.label(RichText::new(words::say(&crate::room::date(self.day))).font(theme::serif(19.0)));
        ui.spacing_mut().item_spacing.y = 3.0;
        // The rows close up before any has to be scrolled to.
        let pitch = (ui.clip_rect().bottom() - ui.cursor().top() - 6.0) / Daily::all().count() as f32;
        let height = if pitch < 22.0 { 30.0 } else { (pitch - 3.0).floor().clamp(20.0, 30.0) };
        ui.spacing_mut().interact_size.y = height;
        ui.spacing_mut().button_padding.y = 1.0;
        for series in Daily::all() {
            let win = digest.win(series, self.day);
            let state = daily::state(win.is_some(), self.begun.contains(&series));
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), height),
                Layout::right_to_left(Align::Center),
                |ui| {
                    let play = ui.add(Button::new(tr!("calendar-play", state = state)).min_size(vec2(88.0, 0.0)));
                    play.widget_info(|| {
                        WidgetInfo::labeled(Role::Button, true, tr!("home-daily-spoken", game = series, state = state))
                    });
                    if play.clicked() {
                        context.finish(ui, Command::SwitchTo(Slot::Daily(series, self.day)));
                    }
                    if let Some(record) = win {
                        if ui.button(tr!("calendar-copy")).on_hover_text(tr!("action-copy-result")).clicked() {
                            context.commands.push(Command::CopyResult(series, self.day));
                        }
                        ui.weak(words::clock(record.time()));
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        let palette = theme::palette(ui);
                        let (rect, _) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::hover());
                        Icon::Crown.paint(
                            ui.painter(),
                            rect.center(),
                            20.0,
                            if win.is_some() { palette.accent } else { palette.line },
                        );
                        ui.add(egui::Label::new(words::say(&series)).truncate());
                    });
                },
            );
        }
    }
}
