//! The dialogs. At most one is open, and play waits while it is.

mod chooser;
mod decks;
mod file_prompt;
mod help;
mod markdown;
mod preferences;
mod questions;
mod score_hand;
mod statistics;
mod table_setup;

use egui::{Color32, Context, Frame, Id, Modal, RichText, Ui, Vec2, vec2};
pub(crate) use file_prompt::FileUse;
pub(crate) use help::Page;

use super::{
    action::Command,
    art::{Cloths, Design, DesignId, Gallery},
    icons::Icon,
    theme,
};
use crate::{
    play::GameKind,
    room::{Replacement, Room},
};

/// What a dialog may look at and ask for. Of the room it changes only the settings.
pub(crate) struct Desk<'a> {
    pub room: &'a mut Room,
    pub gallery: &'a mut Gallery,
    pub cloths: &'a mut Cloths,
    pub commands: &'a mut Vec<Command>,
}

impl Desk<'_> {
    fn design(&mut self, kind: GameKind) -> DesignId {
        self.gallery.design_id(Design::chosen(&self.room.settings, kind))
    }

    /// Issues a command and closes the dialog.
    fn finish(&mut self, ui: &Ui, command: Command) {
        self.commands.push(command);
        ui.close_kind(egui::UiKind::Modal);
    }
}

pub(crate) enum Dialog {
    GiveUp(Replacement),
    /// After a change of difficulty.
    OfferNewGame(Replacement),
    NumberedDeal(String),
    Chooser(chooser::Chooser),
    Decks(decks::Decks),
    File(file_prompt::FilePrompt),
    Help(Page),
    Preferences,
    ScoreHand(score_hand::ScoreHand),
    Statistics(Box<statistics::Statistics>),
    TableSetup(table_setup::TableSetup),
}

impl Dialog {
    pub(crate) fn chooser(room: &Room) -> Self {
        Self::Chooser(chooser::Chooser::new(room))
    }

    pub(crate) fn decks(room: &Room) -> Self {
        Self::Decks(decks::Decks::new(room))
    }

    pub(crate) fn file(room: &Room, purpose: FileUse, native: bool) -> Self {
        Self::File(file_prompt::FilePrompt::new(room, purpose, native))
    }

    pub(crate) fn score_hand() -> Self {
        Self::ScoreHand(score_hand::ScoreHand::default())
    }

    pub(crate) fn statistics(room: &Room) -> Self {
        Self::Statistics(Box::new(statistics::Statistics::new(room)))
    }

    pub(crate) fn table_setup(room: &Room) -> Self {
        Self::TableSetup(table_setup::TableSetup::new(room))
    }

    pub(crate) fn is_loading(&self) -> bool {
        matches!(self, Self::Statistics(statistics) if statistics.is_loading())
    }

    /// Shows the dialog, and says whether it stays open.
    pub(crate) fn show(&mut self, ctx: &Context, desk: &mut Desk<'_>) -> bool {
        let (title, wanted): (&str, Vec2) = match self {
            Self::GiveUp(Replacement::Repeat(_)) => ("Start this deal over?", vec2(420.0, 0.0)),
            Self::GiveUp(_) => ("Give up this game?", vec2(420.0, 0.0)),
            Self::OfferNewGame(_) => ("Start a new game now?", vec2(420.0, 0.0)),
            Self::NumberedDeal(_) => ("Numbered deal", vec2(380.0, 0.0)),
            Self::Chooser(_) => ("Choose a game", vec2(1000.0, 552.0)),
            Self::Decks(_) => ("Decks and cloths", vec2(800.0, 590.0)),
            Self::File(prompt) => (prompt.title(), vec2(480.0, 0.0)),
            Self::Help(_) => ("Help", vec2(820.0, 640.0)),
            Self::Preferences => ("Preferences", vec2(470.0, 440.0)),
            Self::ScoreHand(_) => ("Score a Five Crowns hand", vec2(620.0, 480.0)),
            Self::Statistics(_) => ("Statistics", vec2(940.0, 640.0)),
            Self::TableSetup(_) => ("Seats and rounds", vec2(520.0, 496.0)),
        };
        let size = wanted.min(ctx.content_rect().size() - vec2(64.0, 104.0)).max(vec2(200.0, 0.0));
        let modal = Modal::new(Id::unique(title))
            .frame(Frame::window(&ctx.global_style()))
            .backdrop_color(Color32::from_black_alpha(120));
        let shown = modal.show(ctx, |ui| {
            ui.set_width(size.x);
            heading(ui, title);
            if wanted.y > 0.0 {
                ui.allocate_ui(size, |ui| {
                    ui.set_min_size(size);
                    self.contents(ui, desk);
                });
            } else {
                self.contents(ui, desk);
            }
        });
        !shown.should_close()
    }

    fn contents(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        match self {
            Self::GiveUp(replacement) => questions::give_up(ui, desk, replacement),
            Self::OfferNewGame(replacement) => questions::offer_new_game(ui, desk, replacement),
            Self::NumberedDeal(typed) => questions::numbered_deal(ui, desk, typed),
            Self::Chooser(chooser) => chooser.show(ui, desk),
            Self::Decks(decks) => decks.show(ui, desk),
            Self::File(prompt) => prompt.show(ui, desk),
            Self::Help(page) => help::show(ui, desk, page),
            Self::Preferences => preferences::show(ui, &mut desk.room.settings),
            Self::ScoreHand(scorer) => scorer.show(ui, desk),
            Self::Statistics(statistics) => statistics.show(ui, desk),
            Self::TableSetup(setup) => setup.show(ui, desk),
        }
    }
}

fn heading(ui: &mut Ui, title: &str) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).font(theme::serif(23.0)));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            ui.spacing_mut().button_padding = Vec2::splat(5.0);
            let button = egui::Button::image(Icon::Close.image(18.0).alt_text("Close"))
                .image_tint_follows_text_color(true)
                .frame_when_inactive(false);
            if ui.add(button).clicked() {
                ui.close();
            }
        });
    });
    ui.add_space(4.0);
}
