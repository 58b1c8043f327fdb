//! Decks, backs and cloths, each shown as it would look. A choice applies at once.

use egui::{Align2, FontId, Rect, Response, ScrollArea, Ui, Vec2, text::LayoutJob, vec2};
use strum::VariantArray;

use super::{Desk, FileUse};
use crate::{
    cards::{Face, Rank, Suit},
    room::Room,
    store::settings::{Back, Cloth, Deck},
    ui::{
        action::Command,
        art::{Design, sheet},
        stage::Easel,
        theme, widgets,
    },
};

const DECK_TILE: Vec2 = vec2(186.0, 146.0);
const SMALL_TILE: Vec2 = vec2(89.0, 122.0);

pub(crate) struct Decks {
    sheets: Vec<sheet::Found>,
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
    pub(crate) fn new(room: &Room) -> Self {
        Self { sheets: sheet::find(&room.home().decks()) }
    }

    pub(crate) fn show(&self, ui: &mut Ui, desk: &mut Desk<'_>) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            widgets::section(ui, "Deck");
            if desk.room.game().kind.has_own_deck {
                ui.weak(format!("{} has cards of its own; this choice is for the other games.", desk.room.game().kind.title));
            }
            ui.horizontal_wrapped(|ui| Deck::BUILT_IN.into_iter().for_each(|(choice, name)| deck_tile(ui, desk, choice, name)));
            ui.checkbox(&mut desk.room.settings.four_colours, "Four colours: orange diamonds and navy clubs");
            widgets::section(ui, "Back and cloth");
            ui.horizontal_wrapped(|ui| Back::VARIANTS.iter().for_each(|&back| back_tile(ui, desk, back)));
            ui.horizontal_wrapped(|ui| {
                let own = Some(desk.room.settings.cloth.clone()).filter(|cloth| matches!(cloth, Cloth::Picture(_)));
                Cloth::BUILT_IN.into_iter().chain(own).for_each(|cloth| cloth_tile(ui, desk, cloth));
            });
            ui.horizontal(|ui| {
                for (label, purpose) in [("Use My Own Picture…", FileUse::Cloth), ("Add a Deck…", FileUse::AddDeck)] {
                    desk.commands.extend(widgets::secondary(ui, label).clicked().then_some(Command::AskForFile(purpose)));
                }
            });
            widgets::section(ui, "More decks");
            ui.weak("The SVG decks of Aisleriot and KPatience appear here when they are installed, and so does any such sheet that you add or drop on the window.");
            ui.horizontal_wrapped(|ui| self.sheets.iter().for_each(|found| deck_tile(ui, desk, Deck::Sheet(found.path.clone()), &found.name)));
        });
    }
}

fn deck_tile(ui: &mut Ui, desk: &mut Desk<'_>, choice: Deck, name: &str) {
    let kind = desk.room.game().kind;
    let (response, picture) = named_tile(ui, DECK_TILE, name, desk.room.settings.deck_for(kind) == choice);
    if !ui.is_rect_visible(picture) {
        return;
    }
    let design = desk.gallery.design_id(Design { deck: choice.clone(), ..Design::chosen(&desk.room.settings, kind) });
    if let Some(cause) = desk.gallery.fault(design) {
        let words = ui.painter().layout(
            format!("This deck cannot be used: {cause}."),
            FontId::proportional(12.0),
            theme::palette(ui).warning,
            picture.width(),
        );
        return ui.painter_at(picture).galley(picture.min, words, egui::Color32::PLACEHOLDER);
    }
    let mut easel = Easel::still(ui, desk.gallery, design, response.rect);
    let card = vec2(picture.height() / easel.proportions().aspect, picture.height()).round();
    let samples = [(Rank::TEN, Suit::Clubs), (Rank::QUEEN, Suit::Diamonds), (Rank::KING, Suit::Spades)];
    for ((rank, suit), place) in samples.into_iter().zip([0.0, 0.5, 1.0]) {
        easel.resting_card(
            Some(Face::Standard(rank, suit)),
            Rect::from_min_size(picture.min + vec2((picture.width() - card.x) * place, 0.0), card),
        );
    }
    if response.clicked() {
        desk.room.settings.choose_deck(kind, choice);
    }
}

fn back_tile(ui: &mut Ui, desk: &mut Desk<'_>, back: Back) {
    let (response, picture) = named_tile(ui, SMALL_TILE, &back.to_string(), desk.room.settings.back == back);
    let design = desk.gallery.design_id(Design {
        back,
        deck: Deck::default(),
        ..Design::chosen(&desk.room.settings, desk.room.game().kind)
    });
    Easel::still(ui, desk.gallery, design, response.rect)
        .resting_card(None, Rect::from_center_size(picture.center(), vec2(60.0, 84.0)));
    if response.clicked() {
        desk.room.settings.back = back;
    }
}

fn cloth_tile(ui: &mut Ui, desk: &mut Desk<'_>, cloth: Cloth) {
    let (response, picture) =
        named_tile(ui, vec2(SMALL_TILE.x, 84.0), &cloth.to_string(), desk.room.settings.cloth == cloth);
    desk.cloths.paint(ui.painter(), picture, &cloth);
    if response.clicked() {
        desk.room.settings.cloth = cloth;
    }
}
