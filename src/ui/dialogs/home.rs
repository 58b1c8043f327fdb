//! The home: today's deals, and every game with its table as it stands.

use egui::{Button, RichText, Role, ScrollArea, Ui, WidgetInfo, vec2};
use strum::VariantArray;

use super::{
    DialogContext, own_patience, relatives,
    tiles::{self, GameTile},
};
use crate::{
    games::{Daily, GameKind, kit::Group, relatives::OwnPatience},
    play::Slot,
    room::MenuAction,
    room::{self, Destination, Room},
    tr,
    ui::{command::Command, daily, game_search, theme, together, widgets},
    words,
};

const GAP: f32 = 10.0;
const NARROWEST_TILE: f32 = 172.0;

pub struct Chooser {
    entries: Vec<GameTile>,
    /// Today's deals that are under way.
    begun: Vec<Daily>,
    own: OwnPatience,
    typed: String,
}

/// `None` is the tile for playing together.
type Tile<'a> = Option<&'a GameTile>;

impl Chooser {
    pub fn new(room: &Room) -> Self {
        let begun = daily::begun(room, room::today());
        Self {
            entries: GameKind::all().map(|kind| GameTile::new(room, kind)).collect(),
            begun,
            own: own_patience::last_played(room),
            typed: String::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        ui.horizontal_wrapped(|ui| {
            if let Some(kind) = game_search::field(ui, &mut self.typed, 190.0) {
                context.finish(ui, Command::Switch(kind));
            }
            recent_games(ui, context);
        });
        let entry = |kind| self.entries.iter().find(|entry| entry.kind == kind);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let columns = ((ui.available_width() + GAP) / NARROWEST_TILE).clamp(1.0, 6.0) as usize;
            if !self.typed.is_empty() {
                let found: Vec<Tile<'_>> = game_search::matching(&self.typed).into_iter().map(entry).collect();
                if found.is_empty() {
                    ui.weak(tr!("chooser-no-match"));
                }
                for row in found.chunks(columns) {
                    show_row(ui, context, row, columns);
                }
                return;
            }
            waiting_tables(ui, context);
            self.today(ui, context);
            let mut shelves: Vec<(Vec<Group>, Vec<Tile<'_>>)> = Vec::new();
            for &group in Group::VARIANTS.iter().filter(|&&group| group != Group::Relatives) {
                let games = GameKind::all().filter(|kind| kind.group == group).map(entry);
                let mut tiles: Vec<Tile<'_>> = games.collect();
                if group == Group::Company {
                    tiles.push(None);
                }
                match shelves.last_mut() {
                    // Small groups share a shelf.
                    Some((groups, before)) if before.len() + tiles.len() <= 6 => {
                        groups.push(group);
                        before.extend(tiles);
                    }
                    _ => shelves.push((vec![group], tiles)),
                }
            }
            for (groups, tiles) in shelves {
                widgets::section(ui, &groups.iter().map(words::say).collect::<Vec<_>>().join(" · "));
                // Rows as even as can be, each filled from edge to edge.
                for row in tiles.chunks(tiles.len().div_ceil(tiles.len().div_ceil(columns))) {
                    show_row(ui, context, row, row.len());
                }
            }
            let begun = self.entries.iter().filter(|entry| entry.in_progress).map(|entry| entry.kind);
            relatives::shelf(ui, context, &begun.collect::<Vec<_>>(), &self.own);
        });
    }

    fn today(&self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        let (room, today, palette) = (context.room, room::today(), theme::palette(ui));
        let digest = room.log().digest();
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            ui.label(
                RichText::new(tr!("home-today", date = crate::room::date(today)))
                    .font(theme::bold(15.0))
                    .color(palette.accent),
            );
            ui.weak(tr!("calendar-run", count = digest.map_or(0, |digest| digest.run_of_days(today, None))));
            if ui.button(tr!("button-calendar")).clicked() {
                context.finish(ui, Command::Do(MenuAction::Calendar));
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
            ui.spacing_mut().button_padding.x = 9.0;
            for series in Daily::all() {
                let is_won = digest.is_some_and(|digest| digest.win(series, today).is_some());
                let state = daily::state(is_won, self.begun.contains(&series));
                let response = ui.add(
                    Button::new(tr!("home-daily", game = series, state = state)).selected(is_won).corner_radius(14.0),
                );
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Button, true, tr!("home-daily-spoken", game = series, state = state))
                });
                if response.clicked() {
                    context.finish(ui, Command::SwitchTo(Slot::Daily(series, today)));
                }
            }
        });
    }
}

fn waiting_tables(ui: &mut Ui, context: &mut DialogContext<'_>) {
    let room = context.room;
    if room.waiting_seats().next().is_none() {
        return;
    }
    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        for ticket in room.waiting_seats() {
            if widgets::primary(ui, &together::return_label(ticket)).clicked() {
                context.finish(ui, Command::GoOut(Box::new(Destination::Return(ticket.clone()))));
            }
        }
    });
}

fn recent_games(ui: &mut Ui, context: &mut DialogContext<'_>) {
    for (index, kind) in context.room.passing.recent_games.clone().into_iter().enumerate() {
        if index == 0 {
            ui.add_space(GAP);
            ui.weak(tr!("chooser-recent"));
        }
        let response = widgets::secondary(ui, &words::say(&kind.short_title));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("chooser-recent-game", game = kind.title)));
        if kind == context.room.kind() {
            widgets::focus_by_default(&response);
        }
        if response.clicked() {
            context.finish(ui, Command::Switch(kind));
        }
    }
}

fn show_row(ui: &mut Ui, context: &mut DialogContext<'_>, row: &[Tile<'_>], columns: usize) {
    let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for tile in row {
            match tile {
                Some(entry) => entry.show(ui, context, width),
                None => tiles::together(ui, context, width),
            }
        }
    });
    ui.add_space(3.0);
}
