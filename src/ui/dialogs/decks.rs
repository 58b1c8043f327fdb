//! Decks, backs and cloths, each shown as it would look. A choice applies at once.

use std::path::PathBuf;

use egui::{Align2, FontId, Rect, Response, ScrollArea, Ui, Vec2, text::LayoutJob, vec2};
use strum::VariantArray;

use super::DialogContext;
use crate::{
    cards::{Face, Rank, Suit},
    games::kit::CardKind,
    room::Room,
    store::settings::{Back, Cloth, Deck},
    tr,
    ui::{
        animation::Easel,
        art::{Design, sheet_list},
        command::{Command, FileUse},
        theme, widgets,
    },
    words,
};

const DECK_TILE: Vec2 = vec2(186.0, 146.0);
const SMALL_TILE: Vec2 = vec2(89.0, 122.0);

pub struct Decks {
    /// Each with its name.
    sheets: Vec<(String, PathBuf)>,
}

/// A tile with its name at the foot, and the space above that for a picture.
fn named_tile(ui: &mut Ui, size: Vec2, name: &str, chosen: bool) -> (Response, Rect) {
    let response = widgets::tile(ui, size, name, chosen);
    let mut job = LayoutJob::simple_singleline(name.into(), FontId::proportional(13.0), theme::palette(ui).text);
    job.wrap = egui::text::TextWrapping::truncate_at_width(size.x - 10.0);
    let label = ui.painter().layout_job(job);
    ui.painter().galley(
        Align2::CENTER_BOTTOM.align_size_within_rect(label.size(), response.rect.shrink(6.0)).min,
        label,
        egui::Color32::PLACEHOLDER,
    );
    let picture = response.rect.shrink(9.0).with_max_y(response.rect.bottom() - 28.0);
    (response, picture)
}

impl Decks {
    pub fn new(room: &Room) -> Self {
        let found = sheet_list::find(&room.saves().home().decks());
        Self { sheets: found.into_iter().map(|path| (sheet_list::name(&path), path)).collect() }
    }

    pub fn show(&self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        context.gallery.is_strict = true;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            built_in_decks(ui, context);
            backs_and_cloths(ui, context);
            widgets::section(ui, &tr!("decks-more"));
            ui.weak(if context.takes_drops { tr!("decks-more-text-with-drop") } else { tr!("decks-more-text") });
            ui.horizontal_wrapped(|ui| {
                for (name, path) in &self.sheets {
                    deck_tile(ui, context, Deck::Sheet(path.clone()), name);
                }
            });
        });
        context.gallery.is_strict = false;
    }
}

fn built_in_decks(ui: &mut Ui, context: &mut DialogContext<'_>) {
    widgets::section(ui, &tr!("menu-deck"));
    let kind = context.room.kind();
    if kind.cards == CardKind::Own {
        ui.weak(tr!("decks-own-cards", game = kind.title));
    }
    ui.horizontal_wrapped(|ui| {
        for deck in Deck::BUILT_IN {
            deck_tile(ui, context, deck.clone(), &words::say(&deck));
        }
    });
    widgets::switch(ui, &mut context.settings.four_colours, &tr!("decks-four-colours"));
}

fn backs_and_cloths(ui: &mut Ui, context: &mut DialogContext<'_>) {
    widgets::section(ui, &tr!("decks-back-and-cloth"));
    ui.horizontal_wrapped(|ui| {
        for &back in Back::VARIANTS {
            back_tile(ui, context, back);
        }
    });
    ui.horizontal_wrapped(|ui| {
        let own = Some(context.settings.cloth.clone()).filter(|cloth| matches!(cloth, Cloth::Picture(_)));
        for cloth in Cloth::BUILT_IN.into_iter().chain(own) {
            cloth_tile(ui, context, cloth);
        }
    });
    ui.horizontal(|ui| {
        if widgets::secondary(ui, &tr!("decks-own-picture")).clicked() {
            context.commands.push(Command::AskForFile(FileUse::Cloth));
        }
        if widgets::secondary(ui, &tr!("decks-add")).clicked() {
            context.commands.push(Command::AskForFile(FileUse::AddDeck));
        }
    });
}

fn deck_tile(ui: &mut Ui, context: &mut DialogContext<'_>, choice: Deck, name: &str) {
    let kind = context.room.kind();
    let (response, picture) = named_tile(ui, DECK_TILE, name, context.settings.deck_for(kind) == choice);
    if !ui.is_rect_visible(picture) {
        return;
    }
    let design = context.gallery.design_id(Design { deck: choice.clone(), ..Design::chosen(context.settings, kind) });
    if let Some(cause) = context.gallery.fault(design) {
        let text = ui.painter().layout(
            tr!("decks-unusable", fault = cause),
            FontId::proportional(12.0),
            theme::palette(ui).warning,
            picture.width(),
        );
        ui.painter_at(picture).galley(picture.min, text, egui::Color32::PLACEHOLDER);
        return;
    }
    let mut easel = Easel::still(ui, context.gallery, design, response.rect);
    let card = vec2(picture.height() / easel.proportions().aspect, picture.height()).round();
    let samples = [(Rank::TEN, Suit::Clubs), (Rank::QUEEN, Suit::Diamonds), (Rank::KING, Suit::Spades)];
    for ((rank, suit), place) in samples.into_iter().zip([0.0, 0.5, 1.0]) {
        easel.resting_card(
            Some(Face::Standard(rank, suit)),
            Rect::from_min_size(picture.min + vec2((picture.width() - card.x) * place, 0.0), card),
        );
    }
    if response.clicked() {
        context.settings.choose_deck(kind, choice);
    }
}

fn back_tile(ui: &mut Ui, context: &mut DialogContext<'_>, back: Back) {
    let (response, picture) = named_tile(ui, SMALL_TILE, &words::say(&back), context.settings.back == back);
    let design = context.gallery.design_id(Design {
        back,
        deck: Deck::default(),
        ..Design::chosen(context.settings, context.room.kind())
    });
    Easel::still(ui, context.gallery, design, response.rect)
        .resting_card(None, Rect::from_center_size(picture.center(), vec2(60.0, 84.0)));
    if response.clicked() {
        context.settings.back = back;
    }
}

fn cloth_tile(ui: &mut Ui, context: &mut DialogContext<'_>, cloth: Cloth) {
    let (response, picture) =
        named_tile(ui, vec2(SMALL_TILE.x, 84.0), &words::say(&cloth), context.settings.cloth == cloth);
    context.cloths.paint(ui.painter(), picture, &cloth);
    if response.clicked() {
        context.settings.cloth = cloth;
    }
}
