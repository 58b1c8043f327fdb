//! Paints Five Crowns from one seat's view, and gathers what the player does to it.

use egui::{Rect, Ui};

use super::{
    hand_order, names,
    scene::Scene,
    scenery, score_sheet,
    target::{Input, Target},
    viewer::{Help, Screen, Viewer},
};
use crate::{
    cards::{Card, CardId, Face},
    games::{
        Seat, SeatName,
        five_crowns::{self, Move, Phase, Setup, View},
    },
    play::{HandOrder, Sort},
    ui::{
        animation::{Animator, Celebration, Easel, Nudge, Sprite},
        art::Proportions,
        controls::{Controls, Gesture},
        theme::felt,
    },
};

/// Seconds after a turn's end in which no key lifts the cover, since it may be the discard's key pressed twice.
const KEY_BOUNCE: f64 = 0.6;

#[derive(Default)]
pub struct Table {
    pub screen: Screen,
    pub help: Help,
    pub animator: Animator,
    pub celebration: Celebration,
    pub(super) controls: Controls<Target>,
    pub(super) selection: Option<CardId>,
    /// Where several people share the screen, the one whose cards may be shown.
    pub(super) revealed: Option<Seat>,
    /// One person alone at the screen has covered their cards.
    pub(super) is_hidden: bool,
    pub(super) orders: [HandOrder; *Setup::SEATS.end()],
    /// What the hand was last arranged from, and the order that came of it.
    arranged: Option<(Vec<Card>, bool, HandOrder)>,
    round: Option<usize>,
    /// When a person's turn last ended, in the window's time.
    turn_ended: Option<f64>,
}

impl Table {
    pub fn set_forgiving(&mut self, is_forgiving: bool) {
        self.controls.is_forgiving = is_forgiving;
    }
    pub fn let_go(&mut self) {
        self.selection = None;
        self.controls.let_go();
        self.celebration.end();
    }

    /// Whether the seat's cards are face up. Where people share the screen, that is only during its own turn.
    pub fn shows_hand(&self, view: &View) -> bool {
        if self.screen == Screen::Shared && view.public.setup.people().count() > 1 {
            self.revealed == Some(view.seat) && view.public.seat_to_move() == Some(view.seat)
        } else {
            !self.is_hidden
        }
    }

    pub fn hold_as(&mut self, saved: &[HandOrder]) {
        for (order, saved) in self.orders.iter_mut().zip(saved) {
            order.clone_from(saved);
        }
    }

    /// What is worth saving: a sorted hand needs only its sort, and no choice at all needs nothing.
    pub fn orders_to_save(&self) -> Vec<HandOrder> {
        let brief = |order: &HandOrder| {
            if order.sort.is_some() { HandOrder { groups: Vec::new(), ..*order } } else { order.clone() }
        };
        let mut orders: Vec<HandOrder> = self.orders.iter().map(brief).collect();
        while orders.last() == Some(&HandOrder::default()) {
            orders.pop();
        }
        orders
    }

    /// Shows that a discard was refused.
    pub fn shake(&mut self, view: &View, face: Face) {
        for card in view.hand().iter().filter(|card| card.face == face) {
            self.animator.nudge(card.id, Nudge::Shake);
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
        let now = ui.input(|input| input.time);
        let viewer = Viewer { screen: self.screen, view, names, sees: self.shows_hand(view), help: self.help };
        let groups = self.orders[view.seat.0].apply(&view.hand());
        let scene = scene(viewer, &groups, easel.bounds, easel.proportions(), ui.pixels_per_point());
        let spots = scene.hotspots(viewer);
        let mut gestures = self.controls.read(ui, &spots, active);
        if self.turn_ended.is_some_and(|ended| now - ended < KEY_BOUNCE) {
            gestures.retain(|gesture| !matches!(gesture, Gesture::Activate(Target::Reveal)));
        }
        let inputs = gestures.into_iter().map(|gesture| match gesture {
            Gesture::Drop(drag) => scene.input_of_drop(drag),
            gesture => Input::Gesture(gesture),
        });
        let inputs = inputs.collect();

        let hovered = if active { self.controls.hovered(ui, &spots) } else { None };
        scenery::under_cards(easel, &scene, viewer);
        self.paint_cards(easel, &scene, viewer, hovered);
        if let Some(hint) = hint
            && view.public.turn == view.seat
        {
            scenery::point_out(easel, &scene, view, hint);
        }
        self.celebration.paint(easel);
        // The winner's cards bounce behind the standings.
        if let Some(area) = scene.sheet {
            scenery::over_cards(easel, &scene, viewer, hovered, None);
            score_sheet::show(ui, area, &view.public, names);
        }
        easel.prefetch(if scene.sheet.is_none() { five_crowns::deck() } else { Vec::new() }, scene.card);
        self.controls.expose(ui, &spots, active, |target| names::name(viewer, target, self.selection));
        inputs
    }

    /// Deals afresh for another round, covers the cards when the turn passes to another person, and sorts the hand.
    pub fn follow(&mut self, view: &View, now: f64) {
        let round = view.public.round();
        if self.round.is_some_and(|before| before != round) {
            self.animator.deal();
            self.revealed = None;
            for order in &mut self.orders {
                order.groups.clear();
            }
        }
        self.round = Some(round);
        if self.revealed.is_some() && self.revealed != view.public.seat_to_move() {
            self.revealed = None;
            self.turn_ended = Some(now);
        }
        let order = &mut self.orders[view.seat.0];
        if !self.help.melds && order.sort == Some(Sort::Melds) {
            order.sort = Some(Sort::Rank);
        }
        let (hand, to_spare) = (view.hand(), view.must(Phase::Discard));
        if self.arranged.as_ref().is_none_or(|last| last.0 != hand || last.1 != to_spare || last.2 != *order) {
            hand_order::arrange(order, &hand, view.public.hand_size, to_spare);
            self.arranged = Some((hand, to_spare, order.clone()));
        }
    }

    fn paint_cards(&mut self, easel: &mut Easel<'_>, scene: &Scene, viewer: Viewer<'_>, hovered: Option<Target>) {
        let sprites = self.highlighted(scene, viewer, hovered);
        let winning_cards =
            || viewer.public().leaders().into_iter().flat_map(|seat| viewer.view.known_hand(seat)).collect();
        self.celebration.prepare(easel, &self.animator, &sprites, winning_cards);

        let dragged = self.controls.drag();
        let carries_a_card =
            self.selection.is_some() || dragged.is_some_and(|drag| matches!(drag.target, Target::Card(_)));
        let is_over_discards =
            dragged.is_some_and(|drag| matches!(scene.input_of_drop(drag), Input::Drop { on_discards: true, .. }));
        self.animator.show(easel, &sprites, scene.stock.center(), |easel| {
            if carries_a_card && viewer.must(Phase::Discard) {
                easel.glow(scene.discards, is_over_discards);
            }
            if scene.sheet.is_none() {
                scenery::over_cards(easel, scene, viewer, hovered, self.orders[viewer.view.seat.0].sort);
            }
        });
    }

    /// The scene's cards with what the player is doing to them.
    fn highlighted(&self, scene: &Scene, viewer: Viewer<'_>, hovered: Option<Target>) -> Vec<Sprite> {
        let mut sprites = scene.sprites.clone();
        let (hovered, drag) = (hovered.and_then(|target| viewer.card_at(target)), self.controls.drag());
        for sprite in &mut sprites {
            if Some(sprite.id) == hovered {
                sprite.tint = felt::HOVER_TINT;
            }
            if Some(sprite.id) == self.selection {
                sprite.rect = sprite.rect.translate(egui::vec2(0.0, -0.12 * sprite.rect.height()));
                sprite.trim.outline = Some(felt::SELECTED);
                sprite.trim.dashed = false;
            }
            if let Some(drag) = drag.filter(|drag| viewer.card_at(drag.target) == Some(sprite.id)) {
                sprite.rect = Rect::from_min_size(drag.corner(), sprite.rect.size());
                sprite.held = true;
            }
        }
        sprites
    }
}

fn scene(
    viewer: Viewer<'_>,
    groups: &[Vec<Card>],
    bounds: Rect,
    proportions: Proportions,
    pixels_per_point: f32,
) -> Scene {
    let mut scene = if viewer.public().phase == Phase::Scored {
        Scene::scored(viewer, bounds, proportions, pixels_per_point)
    } else {
        Scene::in_play(viewer, groups, bounds, proportions, pixels_per_point)
    };
    for sprite in &mut scene.sprites {
        sprite.trim.wild = sprite.face.is_some_and(|face| viewer.public().hand_size.is_wild(face));
    }
    scene
}

/// The cards of a view as they lie at rest, for a picture of its table.
pub fn picture(view: &View, bounds: Rect, proportions: Proportions) -> Vec<Sprite> {
    let mut order = HandOrder::default();
    hand_order::arrange(&mut order, &view.hand(), view.public.hand_size, false);
    let groups = order.apply(&view.hand());
    let viewer = Viewer { screen: Screen::Shared, view, names: &[], sees: true, help: Help::default() };
    scene(viewer, &groups, bounds, proportions, 1.0).sprites
}
