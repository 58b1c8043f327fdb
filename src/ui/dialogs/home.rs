//! The home, which fills the window: what waits, today's deals, and every game.

use egui::{Align, Layout, RichText, ScrollArea, Ui, vec2};
use jiff::civil::Date;

use super::{DialogContext, doors, own_patience, relatives, tiles};
use crate::{
    games::{GameKind, relatives::OwnPatience},
    play::Slot,
    room::{self, MenuAction, Room, Study},
    store::PuzzleId,
    tr,
    ui::{art, command::Command, daily::BegunDeals, game_search, theme, widgets},
};

/// The narrowest tile, and the most in a row.
const TILES: (f32, usize) = (190.0, 6);

pub struct Chooser {
    /// The games that are under way.
    begun: Vec<GameKind>,
    today: Date,
    begun_today: BegunDeals,
    /// What Continue goes to.
    under_way: Option<Slot>,
    own: OwnPatience,
    study: Study,
    puzzles: Vec<PuzzleId>,
    is_first_start: bool,
    typed: String,
}

impl Chooser {
    pub fn new(room: &Room) -> Self {
        let begun: Vec<GameKind> = GameKind::all().filter(|&kind| room.is_worth_continuing(kind.into())).collect();
        let recent = room.passing.recent_games.iter().copied().find(|kind| begun.contains(kind)).map(Slot::from);
        Self {
            today: room::today(),
            begun_today: BegunDeals::of(room, room::today()),
            under_way: Some(room.slot()).filter(|&slot| room.is_worth_continuing(slot)).or(recent),
            begun,
            own: own_patience::last_played(room),
            study: Study::of_graded_games(&room.saves().results()),
            puzzles: Vec::new(),
            is_first_start: room.passing.last_game.is_none(),
            typed: String::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        if self.study.poll() {
            self.puzzles = self.study.puzzles();
        }
        if self.today != room::today() {
            *self = Self::new(context.room);
        }
        for action in [MenuAction::HostTable, MenuAction::JoinTable] {
            if action.is_pressed(ui.ctx()) {
                context.finish(ui, Command::Do(action));
            }
        }
        self.masthead(ui, context);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if !self.typed.is_empty() {
                let found = game_search::matching(&self.typed);
                if found.is_empty() {
                    ui.weak(tr!("chooser-no-match"));
                }
                return self.tiles(ui, context, &found);
            }
            if self.is_first_start {
                widgets::switch(ui, &mut context.settings.large_print, &tr!("preferences-large-print"));
            }
            doors::waiting(ui, context, self.under_way, &self.puzzles);
            doors::today(ui, context, self.today, &self.begun_today);
            ui.label(RichText::new(tr!("tool-games")).font(theme::bold(15.0)).color(theme::palette(ui).accent));
            self.tiles(ui, context, &GameKind::all().filter(|kind| kind.is_main()).collect::<Vec<_>>());
            relatives::shelf(ui, context, &self.begun, &self.own);
        });
    }

    fn masthead(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 46.0), Layout::left_to_right(Align::Center), |ui| {
            let icon = egui::Image::from_bytes("bytes://cardroom.svg", art::drawing("icon").as_bytes());
            ui.add(icon.fit_to_exact_size(vec2(44.0, 44.0)).alt_text(tr!("help-icon")));
            let size = if ui.available_width() > 520.0 { 32.0 } else { 22.0 };
            ui.label(RichText::new("Cardroom").font(theme::serif(size)).color(theme::palette(ui).accent));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                widgets::close_button(ui);
                context.help_link(ui, MenuAction::Keys);
                let width = (ui.available_width() - 24.0).clamp(60.0, 240.0);
                if let Some(kind) = game_search::field(ui, &mut self.typed, width) {
                    context.finish(ui, Command::Switch(kind));
                }
            });
        });
    }

    fn tiles(&self, ui: &mut Ui, context: &mut DialogContext<'_>, kinds: &[GameKind]) {
        doors::in_rows(ui, kinds, TILES, |ui, &kind, width| {
            tiles::game_tile(ui, context, kind, self.begun.contains(&kind), width);
        });
    }
}
