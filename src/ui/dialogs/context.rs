//! What a dialog may look at and ask for.

use egui::Ui;

use crate::{
    games::GameKind,
    room::{MenuAction, Room},
    store::Settings,
    tr,
    ui::{
        art::{Cloths, Design, DesignId, Gallery},
        command::Command,
    },
};

pub struct DialogContext<'a> {
    pub room: &'a Room,
    /// A copy, which takes the place of the room's after the frame if it has changed.
    pub settings: &'a mut Settings,
    pub gallery: &'a mut Gallery,
    pub cloths: &'a mut Cloths,
    /// Whether a file can be dropped on the window.
    pub takes_drops: bool,
    pub commands: &'a mut Vec<Command>,
}

impl DialogContext<'_> {
    pub(super) fn design(&mut self, kind: GameKind) -> DesignId {
        self.gallery.design_id(Design::chosen(self.settings, kind))
    }

    /// A link to a page of Help, which F1 follows too.
    pub(super) fn help_link(&mut self, ui: &mut Ui, page: MenuAction) {
        if ui.link(tr!("menu-help")).clicked() || MenuAction::Rules.is_pressed(ui.ctx()) {
            self.commands.push(Command::Do(page));
        }
    }

    /// Issues a command and closes the dialog.
    pub(super) fn finish(&mut self, ui: &Ui, command: Command) {
        self.commands.push(command);
        ui.close_kind(egui::UiKind::Modal);
    }
}
