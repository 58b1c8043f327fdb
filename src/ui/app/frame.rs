//! One frame: paint from the view while gathering input, then apply the input once.

use std::time::Duration;

use egui::{CentralPanel, Context, Frame, Margin, Panel, Ui};

use super::{
    Cardroom, Launch, files,
    keys::{self, Gathered},
    menus, notices,
    situation::Situation,
};
use crate::{
    message,
    play::{Attention, Intent},
    room::Replacement,
    store::settings::{Cloth, Deck},
    ui::{action::Action, art::Design, command::Command, dialogs::Desk, theme},
};

impl Cardroom {
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        let kind = launch.replacement.as_ref().map(Replacement::kind).or(launch.game);
        let mut app = Self::open(ctx, launch.home, kind, launch.surroundings);
        match (launch.replacement, kind) {
            (Some(replacement), _) => app.apply(Command::Request(replacement)),
            (None, Some(kind)) => app.apply(Command::Switch(kind)),
            (None, None) if app.room.settings.last_game.is_none() => app.apply(Command::Do(Action::ChooseGame)),
            (None, None) => {}
        }
        app
    }

    fn paint(&mut self, ui: &mut Ui) -> Gathered {
        let view = self.view();
        let situation = Situation::new(&self.room, &view, &self.table, self.overlays.is_paused, self.dialog.is_some());
        let mut gathered = keys::read(ui.ctx(), &situation);
        let commands = &mut gathered.commands;
        commands.extend(files::dropped(ui.ctx()));

        let bar = Frame::new().fill(theme::palette(ui).bar).inner_margin(Margin::symmetric(8, 3));
        Panel::top("menus")
            .frame(bar)
            .show_separator_line(false)
            .show(ui, |ui| menus::menu_bar(ui, &situation, commands));
        Panel::bottom("status").frame(bar).show_separator_line(false).show(ui, |ui| self.status.show(ui, &situation));
        notices::saving_warning(ui, bar, &self.room);
        CentralPanel::no_frame().show(ui, |ui| {
            self.cloths.paint(ui.painter(), ui.max_rect(), &self.room.settings.cloth);
            let inputs = self.table.show(ui, &mut self.gallery, &situation.moment());
            gathered.inputs.extend(inputs);
            self.overlays.show(ui, &situation, !self.table.stage().is_moving(), commands);
            self.notices.show(ui);
        });
        self.show_dialog(ui.ctx(), commands);
        gathered
    }

    /// A dialog changes a copy of the settings, which then goes the way of every other command.
    fn show_dialog(&mut self, ctx: &Context, commands: &mut Vec<Command>) {
        let Some(dialog) = &mut self.dialog else { return };
        let mut settings = self.room.settings.clone();
        let mut desk = Desk {
            room: &self.room,
            settings: &mut settings,
            gallery: &mut self.gallery,
            cloths: &mut self.cloths,
            commands,
        };
        let stays_open = dialog.show(ctx, &mut desk);
        if !stays_open {
            self.dialog = None;
        }
        if settings != self.room.settings {
            commands.insert(0, Command::ChangeSettings(Box::new(settings)));
        }
    }

    fn apply_all(&mut self, gathered: Gathered) {
        if gathered.interrupts {
            self.table.celebration().end();
            if self.room.state().is_showing() {
                self.submit(Intent::StopShowing);
            }
        }
        if !gathered.inputs.is_empty() || !gathered.commands.is_empty() {
            self.window.ctx.request_repaint();
        }
        for input in gathered.inputs {
            self.react(input);
        }
        for command in gathered.commands {
            self.apply(command);
        }
    }

    /// Lets time pass, and collects all that has finished in the background.
    fn poll(&mut self, elapsed: Duration) {
        let events = self.room.poll(elapsed);
        self.show_events(&events);
        self.finish_file_job();
        self.follow_room();
        self.room.set_attention(if self.overlays.is_paused {
            Attention::Halted
        } else if self.dialog.is_some() || !self.window.is_watched() {
            Attention::Away
        } else {
            Attention::Playing
        });
        self.window.wake_when_due(self.room.state());
    }

    /// A sheet or picture that has gone bad since it was chosen gives way to the built-in one.
    fn check_pictures(&mut self) {
        let kind = self.room.kind();
        if let Some(fault) = self.cloths.prepare(&self.window.ctx, self.room.wake(), &self.room.settings.cloth) {
            self.notices.add(&message!("notice-bad-cloth", fault = fault));
            self.room.settings.cloth = Cloth::default();
        }
        let design = self.gallery.design_id(Design::chosen(&self.room.settings, kind));
        if let Some(fault) = self.gallery.fault(design) {
            self.notices.add(&message!("notice-bad-deck", fault = fault));
            self.room.settings.choose_deck(kind, Deck::default());
        }
    }
}

impl eframe::App for Cardroom {
    /// Runs even while the window is hidden, so the computers play on.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        let elapsed = self.window.elapsed();
        self.poll(elapsed);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let kind = self.room.kind();
        self.window.follow(&mut self.room.settings, kind);
        self.gallery.begin_frame();
        self.check_pictures();
        let gathered = self.paint(ui);
        self.gallery.end_frame();
        self.apply_all(gathered);
        self.poll(Duration::ZERO);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        [0.05, 0.08, 0.07, 1.0]
    }
}
