//! The eframe app. A frame paints from the one active game and collects commands, then applies them.

mod advice;
mod announce;
mod commands;
mod files;
mod keys;
mod menus;
mod opponents;
mod overlays;
mod status;
mod table;
mod window;

use std::sync::Arc;

use egui::{CentralPanel, Context, Frame, Margin, Panel, Ui};

use super::{
    action::{Action, Command},
    art::{Cloths, Gallery},
    dialogs::{self, Dialog},
    icons::Icon,
    sound::{Sound, Speaker},
    theme,
};
use crate::{
    play::{GameKind, GameState},
    room::{Advisor, Replacement, Room},
    store::Home,
};

/// How the app starts.
pub struct Launch {
    pub home: Home,
    /// The game to open instead of the last one played.
    pub game: Option<GameKind>,
    pub replacement: Option<Replacement>,
    /// Whether to use the sound device and the system's file dialogs.
    pub on_desktop: bool,
}

pub struct Cardroom {
    ctx: Context,
    room: Room,
    advisor: Advisor,
    gallery: Gallery,
    cloths: Cloths,
    speaker: Speaker,
    on_desktop: bool,
    table: table::Table,
    opponents: opponents::Opponents,
    dialog: Option<Dialog>,
    import: Option<files::Import>,
    window: window::WindowState,
    paused: bool,
    /// When Show Me makes its next move.
    demonstration: Option<f64>,
    /// The panel over the table has been closed for this position.
    panel_closed: bool,
    /// A remark for the status line, until the position changes.
    remark: String,
    /// What a screen reader says of the last change.
    announcement: String,
}

impl Cardroom {
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        theme::install(ctx);
        Icon::install(ctx);
        let waker = ctx.clone();
        let kind = launch.replacement.as_ref().map(Replacement::kind).or(launch.game);
        let room = Room::open(launch.home, Arc::new(move || waker.request_repaint()), kind);
        let mut app = Self {
            ctx: ctx.clone(),
            advisor: Advisor::default(),
            table: table::Table::new(&room),
            room,
            gallery: Gallery::new(ctx),
            cloths: Cloths::default(),
            speaker: if launch.on_desktop { Speaker::start() } else { Speaker::silent() },
            on_desktop: launch.on_desktop,
            opponents: opponents::Opponents::default(),
            dialog: None,
            import: None,
            window: window::WindowState::default(),
            paused: false,
            demonstration: None,
            panel_closed: false,
            remark: String::new(),
            announcement: String::new(),
        };
        match (launch.replacement, kind) {
            (Some(replacement), _) => app.apply(Command::Request(replacement)),
            (None, Some(kind)) => app.apply(Command::Switch(kind)),
            (None, None) if app.room.settings.last_game.is_none() => app.perform(Action::ChooseGame),
            (None, None) => {}
        }
        app
    }

    pub fn game(&self) -> &GameState {
        self.room.game()
    }

    /// Whether the window waits for nothing: no deal, picture, computer or solver is on its way.
    pub fn is_settled(&self) -> bool {
        !self.room.is_dealing()
            && self.gallery.is_complete()
            && !self.advisor.is_busy()
            && self.import.is_none()
            && !self.opponents.are_to_move(&self.room)
            && self.dialog.as_ref().is_none_or(|dialog| !dialog.is_loading())
    }

    /// Saves everything and waits for the disk.
    pub fn close(&mut self) {
        self.room.close();
    }

    fn sound(&self, sound: Sound) {
        if self.room.settings.sound {
            self.speaker.play(sound, f32::from(self.room.settings.volume_percent) / 100.0);
        }
    }

    /// Whether the game is in the foreground, with nothing over it that stops play.
    fn is_in_play(&self) -> bool {
        self.dialog.is_none() && !self.paused && self.room.can_play()
    }

    fn show_dialog(&mut self, commands: &mut Vec<Command>) {
        let Some(dialog) = &mut self.dialog else { return };
        let mut desk =
            dialogs::Desk { room: &mut self.room, gallery: &mut self.gallery, cloths: &mut self.cloths, commands };
        if !dialog.show(&self.ctx, &mut desk) {
            self.dialog = None;
        }
    }
}

impl eframe::App for Cardroom {
    /// Runs even while the window is hidden, so the clock can stop then.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.run_clock();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.gallery.begin_frame();
        self.follow_window();
        let mut commands = Vec::new();
        let mut inputs = self.read_keys(&mut commands);
        self.notice_dropped_files(&mut commands);

        let bar = Frame::new().fill(theme::palette(ui).bar).inner_margin(Margin::symmetric(8, 3));
        Panel::top("menus").frame(bar).show_separator_line(false).show(ui, |ui| self.menu_bar(ui, &mut commands));
        Panel::bottom("status").frame(bar).show_separator_line(false).show(ui, |ui| self.status_line(ui));
        self.saving_warning(ui, bar);
        CentralPanel::no_frame().show(ui, |ui| {
            inputs.extend(self.show_table(ui));
            self.show_overlays(ui, &mut commands);
        });
        self.show_dialog(&mut commands);
        self.gallery.end_frame();

        if !inputs.is_empty() || !commands.is_empty() {
            self.ctx.request_repaint();
        }
        for input in inputs {
            self.react(input);
        }
        for command in commands {
            self.apply(command);
        }
        self.finish_import();
        self.move_opponents();
        self.room.tend();
        self.follow_room();
        self.tend_advice();
        self.run_clock();
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        [0.05, 0.08, 0.07, 1.0]
    }
}
