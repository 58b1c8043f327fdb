//! The home's tiles, each with a picture of its table.

use egui::{Align2, Color32, FontId, Pos2, Rect, Response, Ui, emath::RectTransform, vec2};

use super::DialogContext;
use crate::{
    cards::{Face, Rank, Suit},
    games::{GameKind, Seat, TableView},
    room::MenuAction,
    room::Room,
    tr,
    ui::{
        animation::{Easel, Pose},
        command::Command,
        crowns, patience,
        theme::{self, felt},
        together, widgets,
    },
    words,
};

pub(super) struct GameTile {
    pub kind: GameKind,
    /// The game under way, or else a sample deal.
    table: TableView,
    pub in_progress: bool,
}

/// A tile with its title and blurb, and the place for its picture.
fn captioned_tile(
    ui: &mut Ui,
    width: f32,
    name: &str,
    [title, blurb]: [String; 2],
    is_chosen: bool,
) -> (Response, Rect) {
    let picture_height = (width * 0.56).min(150.0).round();
    // A blurb takes two lines of a wide tile, and up to three of a narrow one.
    let (caption_height, blurb_size) = if width > 330.0 { (70.0, 13.5) } else { (78.0, 12.0) };
    let response = widgets::tile(ui, vec2(width, picture_height + caption_height), name, is_chosen);
    let picture = Rect::from_min_size(response.rect.min, vec2(width, picture_height)).shrink(8.0);
    let (painter, palette) = (ui.painter_at(response.rect), theme::palette(ui));
    let font = theme::serif((width / 12.5).min(17.0).round());
    let title = painter.text(picture.left_bottom() + vec2(3.0, 7.0), Align2::LEFT_TOP, title, font, palette.text);
    let blurb = painter.layout(blurb, FontId::proportional(blurb_size), palette.weak, picture.width() - 6.0);
    painter.galley(title.left_bottom() + vec2(0.0, 2.0), blurb, palette.weak);
    (response, picture)
}

/// Two people's pointers over one pair of cards.
pub(super) fn together(ui: &mut Ui, context: &mut DialogContext<'_>, width: f32) {
    let title = tr!("chooser-together");
    let (response, picture) = captioned_tile(ui, width, &title, [title.clone(), tr!("chooser-together-blurb")], false);
    context.cloths.paint(ui.painter(), picture, &context.settings.cloth);
    let design = context.design(GameKind::FIRST);
    let mut easel = Easel::still(ui, context.gallery, design, picture);
    let card = (vec2(1.0 / easel.proportions().aspect, 1.0) * picture.height() * 0.6).round();
    for (seat, side, suit, name) in
        [(0, -1.0, Suit::Hearts, tr!("seat-you")), (1, 1.0, Suit::Spades, tr!("chooser-friend"))]
    {
        let pose = Pose { centre: picture.center() + vec2(side * card.x * 0.62, -8.0), size: card, angle: side * 0.14 };
        easel.shadow(pose, 0.5);
        easel.card(Some(Face::Standard(Rank::QUEEN, suit)), card * 2.0, pose, Color32::WHITE);
        easel.pointer(pose.centre + vec2(-4.0, card.y * 0.22), &name, together::colour_of(Seat(seat)));
    }
    if response.clicked() {
        context.finish(ui, Command::Do(MenuAction::HostTable));
    }
}

impl GameTile {
    pub(super) fn new(room: &Room, kind: GameKind) -> Self {
        let (table, in_progress) = room.preview(kind);
        Self { kind, table, in_progress }
    }

    pub(super) fn show(&self, ui: &mut Ui, context: &mut DialogContext<'_>, width: f32) {
        let kind = self.kind;
        let name =
            if self.in_progress { tr!("chooser-game-in-progress", game = kind.title) } else { words::say(&kind.title) };
        let is_present = context.room.passing.last_game == Some(kind);
        let (response, picture) =
            captioned_tile(ui, width, &name, [words::say(&kind.title), self.caption(context)], is_present);
        if kind == context.room.kind() {
            widgets::focus_by_default(&response);
        }
        if ui.is_rect_visible(picture) {
            paint_table(ui, context, kind, &self.table, picture);
        }
        if self.in_progress {
            let painter = ui.painter_at(response.rect);
            let badge = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(84.0, 21.0), picture.shrink(5.0));
            painter.rect_filled(badge, 10.0, felt::GOLD);
            painter.text(
                badge.center(),
                Align2::CENTER_CENTER,
                tr!("chooser-in-progress"),
                theme::bold(12.0),
                felt::INK,
            );
        }
        if response.clicked() {
            context.finish(ui, Command::Switch(kind));
        }
    }

    /// The player's record, or for a game never played what it is.
    fn caption(&self, context: &DialogContext<'_>) -> String {
        match context.room.log().digest().map(|digest| digest.standing(self.kind)) {
            Some(standing) if standing.played > 0 => {
                tr!("home-standing", won = standing.won, played = standing.played, streak = standing.streak)
            }
            _ => words::say(&self.kind.blurb),
        }
    }
}

/// The real layout, worked out for a large table and then shrunk.
pub(super) fn paint_table(ui: &Ui, context: &mut DialogContext<'_>, kind: GameKind, table: &TableView, picture: Rect) {
    context.cloths.paint(ui.painter(), picture, &context.settings.cloth);
    let design = context.design(kind);
    let mut easel = Easel::still(ui, context.gallery, design, picture);
    let large = Rect::from_min_size(Pos2::ZERO, picture.size() * (900.0 / picture.width()));
    let (wells, sprites) = match table {
        TableView::Patience(view) => patience::picture(view, large, easel.proportions()),
        TableView::FiveCrowns(view) => (Vec::new(), crowns::picture(view, large, easel.proportions())),
    };
    let shrink = RectTransform::from_to(large, picture);
    for well in wells {
        easel.painter.rect(
            shrink.transform_rect(well),
            2.0,
            felt::WELL,
            egui::Stroke::new(1.0, felt::MARK),
            egui::StrokeKind::Inside,
        );
    }
    for sprite in sprites {
        let rect = shrink.transform_rect(sprite.rect);
        // Drawn at twice the size, so that such small cards keep their detail.
        let size = (rect.size() * 2.0).round();
        easel.card(sprite.face, size, Pose { angle: sprite.angle, ..Pose::at(rect) }, Color32::WHITE);
        if let Some(face) = sprite.trim.finished_set {
            easel.finished_set(face, size, rect);
        }
    }
}
