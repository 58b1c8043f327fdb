//! Paints Five Crowns from one seat's view, and gathers what the player does to it.

use egui::{Rect, Ui};

use super::{
    hand_order::HandOrder,
    names,
    scene::Scene,
    scenery, score_sheet,
    target::{Input, Target},
    viewer::{Screen, Viewer},
};
use crate::{
    cards::{CardId, Face},
    games::{
        Seat, SeatName,
        five_crowns::{self, Move, Phase, Setup, View},
    },
    ui::{
        art::Proportions,
        controls::{Controls, Gesture},
        stage::{Celebration, Easel, Nudge, Sprite, Stage},
        theme::felt,
    },
};

#[derive(Default)]
pub struct Table {
    pub screen: Screen,
    pub stage: Stage,
    pub celebration: Celebration,
    pub(super) controls: Controls<Target>,
    pub(super) selection: Option<CardId>,
    /// Where several people share the screen, the one whose cards may be shown.
    pub(super) revealed: Option<Seat>,
    pub(super) orders: [HandOrder; *Setup::SEATS.end()],
    round: Option<usize>,
}

impl Table {
    pub fn let_go(&mut self) {
        self.selection = None;
        self.controls.let_go();
        self.celebration.end();
    }

    pub fn revealed(&self) -> Option<Seat> {
        self.revealed
    }

    /// Whether the seat's cards are face up.
    pub fn shows_hand(&self, view: &View) -> bool {
        self.screen != Screen::Shared || view.public.setup.people().count() == 1 || self.revealed == Some(view.seat)
    }

    /// Shows that a discard was refused.
    pub fn shake(&mut self, view: &View, face: Face) {
        for card in view.hand().iter().filter(|card| card.face == face) {
            self.stage.nudge(card.id, Nudge::Shake);
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        easel: &mut Easel<'_>,
        (view, names): (&View, &[SeatName]),
        hint: Option<Move>,
        active: bool,
    ) -> Vec<Input> {
        self.follow(view);
        let viewer = Viewer { screen: self.screen, view, names, sees: self.shows_hand(view) };
        let groups = self.orders[view.seat.0].arrange(&view.hand(), view.public.hand_size, view.must(Phase::Discard));
        let scene = Scene::new(viewer, &groups, easel.bounds, easel.proportions(), ui.pixels_per_point());
        let spots = scene.hotspots(viewer);
        let gestures = self.controls.read(ui, &spots, active);
        let inputs = gestures.into_iter().map(|gesture| match gesture {
            Gesture::Drop(drag) => scene.drop(drag),
            gesture => Input::Gesture(gesture),
        });
        let inputs = inputs.collect();

        let hovered = self.controls.hovered(ui, &spots).filter(|_| active);
        scenery::under_cards(easel, &scene, viewer);
        self.paint_cards(easel, &scene, viewer, hovered);
        if let Some(hint) = hint.filter(|_| view.public.turn == view.seat) {
            scenery::point_out(easel, &scene, view, hint);
        }
        if let Some(area) = scene.sheet {
            score_sheet::show(ui, area, viewer);
        }
        self.celebration.paint(easel);
        easel.prefetch(if scene.sheet.is_none() { five_crowns::deck() } else { Vec::new() }, scene.card);
        self.controls.expose(ui, &spots, active, |target| names::name(viewer, target, self.selection));
        inputs
    }

    /// Deals afresh for another round, and covers the cards when the turn passes to another person.
    fn follow(&mut self, view: &View) {
        let round = view.public.round();
        if self.round.is_some_and(|before| before != round) {
            self.stage.deal();
            self.revealed = None;
            for order in &mut self.orders {
                order.forget();
            }
        }
        self.round = Some(round);
        if self.revealed != Some(view.seat) {
            self.revealed = None;
        }
    }

    fn paint_cards(&mut self, easel: &mut Easel<'_>, scene: &Scene, viewer: Viewer<'_>, hovered: Option<Target>) {
        let mut sprites = self.dress(scene, viewer, hovered);
        let winning_cards =
            || viewer.public().leaders().into_iter().flat_map(|seat| viewer.view.known_hand(seat)).collect();
        self.celebration.prepare(easel, &self.stage, &mut sprites, winning_cards);

        let dragged = self.controls.drag();
        let carries_a_card =
            self.selection.is_some() || dragged.is_some_and(|drag| matches!(drag.target, Target::Card(_)));
        let is_over_discards =
            dragged.is_some_and(|drag| matches!(scene.drop(drag), Input::Drop { on_discards: true, .. }));
        self.stage.show(easel, &sprites, scene.stock.center(), |easel| {
            if carries_a_card && viewer.must(Phase::Discard) {
                easel.glow(scene.discards, is_over_discards);
            }
            scenery::buttons(easel, scene, viewer, hovered, self.orders[viewer.view.seat.0].sort());
        });
    }

    /// The scene's cards with what the player is doing to them.
    fn dress(&self, scene: &Scene, viewer: Viewer<'_>, hovered: Option<Target>) -> Vec<Sprite> {
        let mut sprites = scene.sprites.clone();
        let (hovered, drag) = (hovered.and_then(|target| viewer.card_at(target)), self.controls.drag());
        for sprite in &mut sprites {
            if Some(sprite.id) == hovered {
                sprite.tint = felt::HOVER_TINT;
            }
            if Some(sprite.id) == self.selection {
                sprite.rect = sprite.rect.translate(egui::vec2(0.0, -0.12 * sprite.rect.height()));
                sprite.trim.outline = Some(felt::SELECTED);
            }
            if let Some(drag) = drag.filter(|drag| viewer.card_at(drag.target) == Some(sprite.id)) {
                sprite.rect = Rect::from_min_size(drag.corner(), sprite.rect.size());
                sprite.held = true;
            }
        }
        sprites
    }
}

/// The cards of a view as they lie at rest, for a picture of its table.
pub fn picture(view: &View, bounds: Rect, proportions: Proportions) -> Vec<Sprite> {
    let groups = HandOrder::default().arrange(&view.hand(), view.public.hand_size, false);
    Scene::new(Viewer { screen: Screen::Shared, view, names: &[], sees: true }, &groups, bounds, proportions, 1.0)
        .sprites
}
