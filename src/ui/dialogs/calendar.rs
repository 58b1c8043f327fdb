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
    room::{self, MenuAction, Room},
    store::{Digest, Medal},
    tr,
    ui::{
        command::Command,
        daily::{self, BegunDeals, DailyState},
        icons::Icon,
        stars, theme, widgets,
    },
    words,
};

/// In a narrower dialog the day's games go under the month.
const WIDE: f32 = 660.0;

pub struct Calendar {
    day: Date,
    /// The month shows only this game's wins.
    only: Option<Daily>,
    /// It lists every series, for the player to pick her set.
    is_choosing: bool,
    /// It was opened from the home for that alone.
    returns_home: bool,
    /// Of the chosen day.
    begun: BegunDeals,
}

fn latest_day(room: &Room) -> Date {
    room.log().digest().map_or_else(room::today, |digest| digest.latest_day(room::today()))
}

impl Calendar {
    pub fn new(room: &Room) -> Self {
        let mut calendar = Self {
            day: room::today(),
            only: None,
            is_choosing: false,
            returns_home: false,
            begun: BegunDeals::default(),
        };
        calendar.choose(room, if let Slot::Daily(_, day) = room.slot() { day } else { room::today() });
        calendar
    }

    pub fn for_choosing(room: &Room) -> Self {
        Self { is_choosing: true, returns_home: true, ..Self::new(room) }
    }

    fn choose(&mut self, room: &Room, day: Date) {
        self.day = day.min(latest_day(room));
        self.begun = BegunDeals::of(room, self.day);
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
                self.month(ui, room, digest, ((size.y - 178.0) / 6.0 - 4.0).max(26.0));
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
            ui.label(RichText::new(stars::month_name(first)).font(theme::serif(19.0)));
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
                    if self.day_cell(ui, cell, day, day <= latest_day(room), &won, digest.stars_on(day, self.only)) {
                        self.choose(room, day);
                    }
                }
            });
        }
        self.medals(ui, room, digest);
    }

    /// The month's own, and then every other month's.
    fn medals(&mut self, ui: &mut Ui, room: &Room, digest: &Digest) {
        let (month, count) = (self.day.first_of_month(), digest.stars_in_month(self.day));
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            stars::medal(ui, 40.0, month, count);
            ui.add(egui::Label::new(stars::month_in_words(count)).wrap());
        });
        ScrollArea::horizontal().id_salt("medals").show(ui, |ui| {
            ui.horizontal(|ui| {
                let others = digest.months().into_iter().rev().filter(|&(other, _)| other != month);
                for (other, count) in others.filter(|&(_, count)| Medal::earned_by(count).is_some()) {
                    if stars::medal(ui, 26.0, other, count).clicked() {
                        self.choose(room, other);
                    }
                    ui.label(RichText::new(stars::month_name(other)).small().weak());
                    ui.add_space(6.0);
                }
            });
        });
    }

    /// Says whether it was pressed.
    fn day_cell(
        &self,
        ui: &mut Ui,
        size: egui::Vec2,
        day: Date,
        has_come: bool,
        won: &[Daily],
        stars: Option<usize>,
    ) -> bool {
        let (palette, today) = (theme::palette(ui), room::today());
        let (rect, response) = ui.allocate_exact_size(size, if has_come { Sense::click() } else { Sense::hover() });
        let name = || match stars {
            None => words::say(&room::date(day)),
            Some(0) => tr!("calendar-day-lost", date = room::date(day)),
            Some(stars) => tr!(
                "calendar-day",
                date = room::date(day),
                games = All(won.to_vec()),
                stars = tr!("medal-stars", stars = stars)
            ),
        };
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
        let mark = (size.min_elem() * 0.4).round();
        let centre = rect.right_bottom() - vec2(mark * 0.5 + 4.0, mark * 0.5 + 3.0);
        match stars {
            None => {}
            Some(0) => Icon::Close.paint(painter, centre, mark, palette.warning),
            Some(count) => {
                Icon::Star.paint(painter, centre, mark, ink);
                painter.text(
                    centre - vec2(mark * 0.5 + 1.0, -1.0),
                    Align2::RIGHT_CENTER,
                    count,
                    theme::bold(13.5),
                    ink,
                );
            }
        }
        if stars.is_none() { response.clicked() } else { response.on_hover_text(name()).clicked() }
    }

    fn choose_set(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        ui.horizontal(|ui| {
            ui.label(RichText::new(tr!("calendar-set")).font(theme::serif(19.0)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.is_choosing = !widgets::primary(ui, &tr!("calendar-set-done")).clicked();
            });
        });
        if self.returns_home && !self.is_choosing {
            context.finish(ui, Command::Do(MenuAction::ChooseGame));
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 26.0;
        for series in Daily::all() {
            let mut is_chosen = context.settings.dailies().any(|chosen| chosen == series);
            if widgets::switch(ui, &mut is_chosen, &words::say(&series)).changed() {
                context.settings.choose_daily(series, is_chosen);
            }
        }
    }

    fn games(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>, digest: &Digest) {
        if self.is_choosing {
            return self.choose_set(ui, context);
        }
        ui.horizontal(|ui| {
            ui.label(RichText::new(words::say(&room::date(self.day))).font(theme::serif(19.0)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.is_choosing = ui.button(tr!("home-choose-set")).clicked();
            });
        });
        ui.spacing_mut().item_spacing.y = 3.0;
        let (own, others): (Vec<Daily>, Vec<Daily>) =
            Daily::all().partition(|&series| context.settings.dailies().any(|chosen| chosen == series));
        self.rows(ui, context, digest, &own);
        if !others.is_empty() {
            widgets::section(ui, &tr!("calendar-others"));
            self.rows(ui, context, digest, &others);
        }
    }

    fn rows(&self, ui: &mut Ui, context: &mut DialogContext<'_>, digest: &Digest, all: &[Daily]) {
        let height = 26.0;
        ui.spacing_mut().interact_size.y = height;
        ui.spacing_mut().button_padding.y = 1.0;
        for &series in all {
            let (win, earned) = (digest.win(series, self.day), digest.stars(series, self.day));
            let (state, par) = (self.begun.state(series, earned), series.par(self.day));
            let label = match state {
                DailyState::New => tr!("own-play"),
                DailyState::Begun => tr!("calendar-continue"),
                DailyState::Stuck | DailyState::Lost | DailyState::Won => tr!("calendar-open"),
            };
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), height),
                Layout::right_to_left(Align::Center),
                |ui| {
                    let play = ui.add(Button::new(label).min_size(vec2(88.0, 0.0)));
                    play.widget_info(|| {
                        WidgetInfo::labeled(Role::Button, true, daily::spoken(series, self.day, earned, state))
                    });
                    if play.clicked() {
                        context.finish(ui, Command::SwitchTo(Slot::Daily(series, self.day)));
                    }
                    if let Some(record) = win {
                        if ui.button(tr!("calendar-copy")).on_hover_text(tr!("action-copy-result")).clicked() {
                            context.commands.push(Command::CopyResult(series, self.day));
                        }
                        ui.weak(words::clock(record.time()));
                    } else if matches!(state, DailyState::Lost | DailyState::Stuck) {
                        ui.colored_label(theme::palette(ui).warning, daily::detail(series, self.day, state));
                    } else {
                        ui.weak(daily::detail(series, self.day, DailyState::New));
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        let (rect, _) = ui.allocate_exact_size(vec2(48.0, 20.0), Sense::hover());
                        stars::row(ui, rect.left_center(), 16.0, earned.unwrap_or_default().count(), par.is_some());
                        ui.add(egui::Label::new(words::say(&series)).truncate());
                    });
                },
            );
        }
    }
}
