//! One frame: paint from the view while gathering input, then apply the input once.

use std::time::Duration;

use egui::{CentralPanel, Context, Event, Frame, ImeEvent, Margin, Panel, Ui};

use super::{
    Cardroom, Launch, files,
    keys::{self, Gathered},
    menus,
    situation::Situation,
};
use crate::{
    message,
    play::Intent,
    room::MenuAction,
    room::{Replacement, Session, Solo},
    store::settings::Deck,
    tr,
    ui::{
        art::{Design, sheet_list},
        command::{Command, FileUse},
        desktop::handover::Handover,
        dialogs::{Dialog, DialogContext},
        review, theme, together,
    },
};

impl Cardroom {
    pub fn new(creation: &eframe::CreationContext<'_>, launch: Launch) -> Self {
        let kind = launch.replacement.as_ref().map(Replacement::kind).or(launch.game);
        let mut app = Self::open(&creation.egui_ctx, &launch, kind, creation.winit_window().cloned());
        if let Some(handover) = launch.handover {
            app.take_over(handover);
            return app;
        }
        if kind.is_none() {
            app.room.return_to_last_seat();
        }
        match (launch.replacement, kind) {
            (Some(replacement), _) => app.apply(Command::Request(replacement)),
            (None, Some(kind)) => app.apply(Command::SwitchAnyway(kind)),
            (None, None) if app.room.passing.last_game.is_none() && app.room.session().visit().is_none() => {
                app.apply(Command::Do(MenuAction::ChooseGame))
            }
            (None, None) => {}
        }
        app
    }

    fn take_over(&mut self, handover: Handover) {
        match handover {
            Handover::File(path) => self.apply(Command::UseFile(FileUse::OpenGame, path)),
            Handover::Link(text) => match text.parse() {
                Ok(invitation) => self.accept(invitation),
                Err(_) => self.dialog = Some(Dialog::join(text, self.window.parent().is_some())),
            },
        }
    }

    fn paint(&mut self, ui: &mut Ui) -> Gathered {
        let view = self.room.session().view();
        let situation =
            Situation::new(&self.room, view.as_deref(), self.table.shows_hand(view.as_deref()), self.dialog.is_some());
        let mut gathered = keys::read(ui.ctx(), &situation);
        let commands = &mut gathered.commands;
        if let Some(command) = files::dropped(ui.ctx()) {
            commands.push(command);
        }

        let bar = Frame::new().fill(theme::palette(ui).bar).inner_margin(Margin::symmetric(8, 3));
        Panel::top("menus")
            .frame(bar)
            .show_separator_line(false)
            .show(ui, |ui| menus::menu_bar(ui, &situation, commands));
        let is_idle = self.window.is_player_idle();
        Panel::bottom("status")
            .frame(bar)
            .show_separator_line(false)
            .show(ui, |ui| self.status.show(ui, &situation, is_idle));
        self.notices.show_saving(ui, bar);
        let mut is_covered = false;
        match situation.session {
            Session::Empty { .. } => {}
            Session::Solo(_) => self.overlays.show_strip(ui, &situation, commands),
            Session::Review(review) => {
                review::show(ui, review, self.dialog.is_none() && !ui.ctx().text_edit_focused(), commands);
                if let Some(guest) = situation.session.guest() {
                    is_covered = self.company.panel.show(ui, guest, commands);
                }
            }
            Session::Shared(visit) => {
                together::trouble_strip(ui, bar, visit);
                together::aside_strip(ui, &visit.guest, commands);
                self.overlays.show_strip(ui, &situation, commands);
                is_covered = self.company.panel.show(ui, &visit.guest, commands);
            }
        }
        CentralPanel::no_frame().show(ui, |ui| {
            if is_covered {
                return;
            }
            self.cloths.paint(ui.painter(), ui.max_rect(), &self.room.settings.cloth);
            let inputs = self.table.show(ui, &mut self.gallery, &situation);
            gathered.inputs.splice(..0, inputs.into_iter().map(|input| (0, input)));
            self.overlays.show(ui, &situation, !self.table.animator().is_moving(), commands);
            self.notices.show(ui);
        });
        self.show_dialog(ui.ctx(), commands);
        gathered
    }

    /// A dialog changes a copy of the settings, which then goes the way of every other command.
    fn show_dialog(&mut self, ctx: &Context, commands: &mut Vec<Command>) {
        let Some(dialog) = &mut self.dialog else { return };
        let mut settings = self.room.settings.clone();
        let mut context = DialogContext {
            room: &self.room,
            settings: &mut settings,
            gallery: &mut self.gallery,
            cloths: &mut self.cloths,
            takes_drops: self.window.takes_drops(),
            commands,
        };
        let stays_open = dialog.show(ctx, &mut context);
        if !stays_open {
            self.dialog = self.dialog.take().and_then(Dialog::into_beneath);
        }
        if settings != self.room.settings {
            commands.insert(0, Command::ChangeSettings(Box::new(settings)));
        }
    }

    fn apply_all(&mut self, gathered: Gathered) {
        if gathered.interrupts {
            self.table.celebration().end();
            if self.room.session().solo().is_some_and(Solo::is_showing) {
                self.submit(Intent::StopShowing);
            }
        }
        if !gathered.inputs.is_empty() || !gathered.commands.is_empty() {
            self.window.ctx.request_repaint();
        }
        let had_dialog = self.dialog.is_some();
        let mut commands = gathered.commands.into_iter();
        let mut applied = 0;
        for (before, input) in gathered.inputs {
            for command in commands.by_ref().take(before - applied) {
                self.apply_unless_stray(command, had_dialog);
            }
            applied = before;
            if self.dialog.is_none() && self.room.session().can_play() {
                self.react(input);
                self.poll(Duration::ZERO);
            }
        }
        for command in commands {
            self.apply_unless_stray(command, had_dialog);
        }
        if let (Some(guest), Some(pointer)) = (self.room.session().guest(), self.table.pointer())
            && self.room.session().can_play()
        {
            self.company.send_pointer(&self.window.ctx, guest, pointer);
        }
    }

    /// Once a key has opened a dialog, the keys after it were not meant for the table.
    fn apply_unless_stray(&mut self, command: Command, had_dialog: bool) {
        if had_dialog || self.dialog.is_none() || !matches!(command, Command::Do(_)) {
            self.apply(command);
            self.poll(Duration::ZERO);
        }
    }

    /// Lets time pass, and shows all that has happened in the room.
    fn poll(&mut self, elapsed: Duration) {
        if let Some(done) = self.files.finished() {
            self.take_file(done);
        }
        self.room.poll(elapsed);
        for event in self.room.take_events() {
            self.show(event);
        }
        self.table.follow(&self.room, self.window.ctx.input(|input| input.time));
        if let Some(orders) = self.table.hand_orders() {
            self.room.hold_hands(orders);
        }
        self.notices.follow_saving(self.room.trouble());
        for notice in self.notices.take_unspoken() {
            self.status.announce(notice);
            self.window.ctx.request_repaint();
        }
        self.room.set_away(self.dialog.is_some() || !self.window.is_watched());
        self.window.wake_when_due(&self.room);
    }

    /// For what is typed here, and the names and chat that come from files and other machines.
    fn check_fonts(&mut self) {
        let (view, ctx, settings) = (self.room.session().view(), self.window.ctx.clone(), &self.room.settings);
        let mut texts: Vec<String> = view.iter().flat_map(|view| &view.names).map(ToString::to_string).collect();
        texts.extend(settings.seat_names.iter().chain([&settings.own_name]).cloned());
        texts.extend(self.dialog.iter().flat_map(Dialog::names));
        texts.extend(self.room.settings.own_patiences.keys().cloned());
        if let Some(guest) = self.room.session().guest() {
            texts.extend(guest.roster.seats.iter().filter_map(|sitting| sitting.name.clone()));
            texts.extend(guest.chat.iter().map(|line| line.text.clone()).filter(|text| !text.is_ascii()));
        }
        for event in ctx.input(|input| input.events.clone()) {
            if let Event::Text(text) | Event::Paste(text) | Event::Ime(ImeEvent::Commit(text)) = event {
                texts.push(text);
            }
        }
        for text in texts {
            self.fonts.want(&ctx, &text);
        }
        self.fonts.poll(&ctx, self.room.wake());
    }

    /// While a sheet or picture cannot be used, a built-in one stands in. The choice stays, since a drive may come back.
    fn check_pictures(&mut self) {
        if let Some((path, fault)) = self.cloths.prepare(&self.window.ctx, self.room.wake(), &self.room.settings.cloth)
        {
            self.notices.add(&message!("notice-bad-cloth", path = path, fault = fault));
        }
        let design = Design::chosen(&self.room.settings, self.room.kind());
        if let Deck::Sheet(path) = &design.deck
            && let Some(fault) = self.gallery.untold_fault(path)
        {
            self.notices.add(&message!("notice-bad-deck", deck = sheet_list::name(path), path = path, fault = fault));
        }
    }
}

impl eframe::App for Cardroom {
    /// Runs even while the window is hidden, so the computers play on.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.follow_language();
        while let Some(handover) = self.handovers.as_ref().and_then(|handovers| handovers.try_recv().ok()) {
            self.window.come_forward();
            self.take_over(handover);
        }
        let elapsed = self.window.elapsed();
        self.poll(elapsed);
        self.guard_quitting();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.window.follow(&mut self.room);
        self.gallery.begin_frame();
        self.check_pictures();
        self.check_fonts();
        if self.clipboard.was_found_empty(ui.ctx()) && self.dialog.is_none() && !ui.ctx().text_edit_focused() {
            self.status.say(tr!("remark-clipboard-empty"));
        }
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
