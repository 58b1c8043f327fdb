//! The home's tiles, and the picture of a table.

use egui::{Align2, Color32, FontId, Pos2, Rect, Ui, emath::RectTransform, vec2};

use super::DialogContext;
use crate::{
    games::{GameKind, TableView},
    tr,
    ui::{
        animation::{Easel, Pose},
        art::emblems,
        command::Command,
        crowns, patience,
        theme::{self, felt},
        widgets,
    },
    words,
};

const CAPTION_HEIGHT: f32 = 76.0;

pub(super) fn game_tile(ui: &mut Ui, context: &mut DialogContext<'_>, kind: GameKind, is_begun: bool, width: f32) {
    let title = words::say(&kind.title);
    let name = if is_begun { tr!("chooser-game-in-progress", game = title) } else { title.clone() };
    let picture_height = (width * 0.44).min(150.0).round();
    let response = widgets::tile(ui, vec2(width, picture_height + CAPTION_HEIGHT), &name, false);
    let picture = Rect::from_min_size(response.rect.min, vec2(width, picture_height)).shrink(6.0);
    if kind == context.room.kind() && context.room.passing.last_game.is_none() {
        widgets::focus_by_default(&response);
    }
    if ui.is_rect_visible(response.rect) {
        paint_emblem(ui, context, kind, picture);
        let (painter, palette) = (ui.painter_at(response.rect.shrink(2.0)), theme::palette(ui));
        let font = theme::serif((width / 12.5).min(17.0).round());
        let title = painter.text(picture.left_bottom() + vec2(4.0, 6.0), Align2::LEFT_TOP, title, font, palette.text);
        let wrap = egui::text::TextWrapping { max_width: picture.width() - 8.0, max_rows: 3, ..Default::default() };
        let job =
            egui::text::LayoutJob::simple_singleline(caption(context, kind), FontId::proportional(12.0), palette.weak);
        let words = painter.layout_job(egui::text::LayoutJob { wrap, ..job });
        painter.galley(title.left_bottom() + vec2(0.0, 2.0), words, palette.weak);
        if is_begun {
            let words = painter.layout_no_wrap(tr!("chooser-in-progress"), theme::bold(12.0), felt::INK);
            let badge =
                Align2::RIGHT_BOTTOM.align_size_within_rect(words.size() + vec2(16.0, 4.0), picture.shrink(4.0));
            painter.rect_filled(badge, 10.0, felt::GOLD);
            painter.galley(badge.min + vec2(8.0, 2.0), words, felt::INK);
        }
    }
    if response.on_hover_text(words::say(&kind.blurb)).clicked() {
        context.finish(ui, Command::Switch(kind));
    }
}

/// The player's record, or for a game never played what it is.
fn caption(context: &DialogContext<'_>, kind: GameKind) -> String {
    match context.room.log().digest().map(|digest| digest.standing(kind)) {
        Some(standing) if standing.played > 0 => {
            tr!("home-standing", won = standing.won, played = standing.played, streak = standing.streak)
        }
        _ => words::say(&kind.blurb),
    }
}

/// A game without one shows its deal.
pub(super) fn paint_emblem(ui: &Ui, context: &mut DialogContext<'_>, kind: GameKind, picture: Rect) {
    let Some(emblem) = emblems::of(kind) else {
        return paint_table(ui, context, kind, &context.room.settings.options(kind).sample(), picture);
    };
    ui.painter().rect_filled(picture, 6.0, emblem.ground);
    let design = context.design(kind);
    let mut easel = Easel::still(ui, context.gallery, design, picture);
    let height = (picture.height() * 0.66).min(picture.width() * 0.3).round();
    let size = vec2((height / easel.proportions().aspect).round(), height);
    for &(face, x, y, angle) in emblem.cards {
        let pose = Pose { centre: picture.center() + height * vec2(x, y), size, angle };
        easel.shadow(pose, 0.2);
        easel.card(face.parse().ok(), size * 2.0, pose, Color32::WHITE);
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
