//! All the games, each with a picture of its table.

use egui::{
    Align2, Color32, FontId, Pos2, Rect, Response, Role, ScrollArea, Ui, WidgetInfo, emath::RectTransform, vec2,
};
use strum::VariantArray;

use super::Desk;
use crate::{
    cards::{DealNumber, Face, Rank, Suit},
    games::{DealChoice, GameKind, Seat, TableView, kit::Group},
    play::{Game, GameState},
    room::Room,
    tr,
    ui::{
        action::Action,
        command::Command,
        crowns, game_search, patience,
        stage::{Easel, Pose},
        theme::{self, felt},
        together, widgets,
    },
    words,
};

const GAP: f32 = 10.0;

struct Entry {
    kind: GameKind,
    sample: TableView,
    in_progress: bool,
}

pub struct Chooser {
    entries: Vec<Entry>,
    typed: String,
}

impl Chooser {
    pub fn new(room: &Room) -> Self {
        let entry = |kind: GameKind| {
            let options = kind.default_options().with(kind.sample_options).unwrap_or_else(|_| kind.default_options());
            let sample = GameState::new(Game::deal(kind, options, DealNumber::wrapping(11), DealChoice::Any));
            Entry { kind, sample: sample.view(Seat::FIRST).table, in_progress: room.is_in_progress(kind) }
        };
        Self { entries: GameKind::all().map(entry).collect(), typed: String::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        ui.horizontal_wrapped(|ui| {
            if let Some(kind) = game_search::field(ui, &mut self.typed, 190.0) {
                desk.finish(ui, Command::Switch(kind));
            }
            recent_games(ui, desk);
        });
        let entry = |kind| self.entries.iter().find(|entry| entry.kind == kind);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if !self.typed.is_empty() {
                let found: Vec<_> = game_search::matching(&self.typed).into_iter().map(entry).collect();
                if found.is_empty() {
                    ui.weak(tr!("chooser-no-match"));
                }
                return tiles(ui, desk, &found);
            }
            for &group in Group::VARIANTS {
                widgets::section(ui, &words::say(&group));
                let games = GameKind::all().filter(|kind| kind.group == group).map(entry);
                tiles(ui, desk, &games.chain((group == Group::Company).then_some(None)).collect::<Vec<_>>());
            }
        });
    }
}

fn recent_games(ui: &mut Ui, desk: &mut Desk<'_>) {
    for (index, kind) in desk.settings.recent_games.clone().into_iter().enumerate() {
        if index == 0 {
            ui.add_space(GAP);
            ui.weak(tr!("chooser-recent"));
        }
        let response = widgets::secondary(ui, &words::say(&kind.title));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("chooser-recent-game", game = kind.title)));
        if kind == desk.room.kind() {
            widgets::focus_by_default(&response);
        }
        if response.clicked() {
            desk.finish(ui, Command::Switch(kind));
        }
    }
}

/// `None` is the tile for playing together.
fn tiles(ui: &mut Ui, desk: &mut Desk<'_>, tiles: &[Option<&Entry>]) {
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    let columns = ((ui.available_width() + GAP) / 172.0).clamp(1.0, 5.0).floor();
    let width = ((ui.available_width() + GAP) / columns - GAP).floor();
    for row in tiles.chunks(columns as usize) {
        ui.horizontal(|ui| {
            for tile in row {
                match tile {
                    Some(entry) => entry.show(ui, desk, width),
                    None => together_tile(ui, desk, width),
                }
            }
        });
    }
}

/// A tile with its title and blurb, and the place for its picture.
fn captioned_tile(
    ui: &mut Ui,
    width: f32,
    name: &str,
    [title, blurb]: [String; 2],
    is_chosen: bool,
) -> (Response, Rect) {
    let picture_height = (width * 0.64).round();
    let response = widgets::tile(ui, vec2(width, picture_height + 82.0), name, is_chosen);
    let picture = Rect::from_min_size(response.rect.min, vec2(width, picture_height)).shrink(8.0);
    let (painter, palette) = (ui.painter_at(response.rect), theme::palette(ui));
    let font = theme::serif((width / 12.5).min(18.0).round());
    let title = painter.text(picture.left_bottom() + vec2(3.0, 9.0), Align2::LEFT_TOP, title, font, palette.text);
    let font = FontId::proportional(if width > 200.0 { 13.5 } else { 12.0 });
    let blurb = painter.layout(blurb, font, palette.weak, picture.width() - 6.0);
    painter.galley(title.left_bottom() + vec2(0.0, 4.0), blurb, palette.weak);
    (response, picture)
}

/// Two people's pointers over one pair of cards.
fn together_tile(ui: &mut Ui, desk: &mut Desk<'_>, width: f32) {
    let title = tr!("chooser-together");
    let (response, picture) = captioned_tile(ui, width, &title, [title.clone(), tr!("chooser-together-blurb")], false);
    desk.cloths.paint(ui.painter(), picture, &desk.settings.cloth);
    let design = desk.design(GameKind::FIRST);
    let mut easel = Easel::still(ui, desk.gallery, design, picture);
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
        desk.finish(ui, Command::Do(Action::HostTable));
    }
}

impl Entry {
    fn show(&self, ui: &mut Ui, desk: &mut Desk<'_>, width: f32) {
        let kind = self.kind;
        let name =
            if self.in_progress { tr!("chooser-game-in-progress", game = kind.title) } else { words::say(&kind.title) };
        let is_present = desk.settings.last_game == Some(kind);
        let (response, picture) =
            captioned_tile(ui, width, &name, [words::say(&kind.title), words::say(&kind.blurb)], is_present);
        if kind == desk.room.kind() {
            widgets::focus_by_default(&response);
        }
        if ui.is_rect_visible(picture) {
            self.paint_table(ui, desk, picture);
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
            desk.finish(ui, Command::Switch(kind));
        }
    }

    /// The real layout, worked out for a large table and then shrunk.
    fn paint_table(&self, ui: &Ui, desk: &mut Desk<'_>, picture: Rect) {
        desk.cloths.paint(ui.painter(), picture, &desk.settings.cloth);
        let design = desk.design(self.kind);
        let mut easel = Easel::still(ui, desk.gallery, design, picture);
        let large = Rect::from_min_size(Pos2::ZERO, picture.size() * (900.0 / picture.width()));
        let (wells, sprites) = match &self.sample {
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
            easel.card(
                sprite.face,
                (rect.size() * 2.0).round(),
                Pose { angle: sprite.angle, ..Pose::at(rect) },
                Color32::WHITE,
            );
        }
    }
}
