//! Paints a patience from its view, and gathers what the player does to it.

use egui::{Rect, Ui, vec2};

use super::{
    arch,
    callout::Callout,
    company::{self, Companion},
    geometry::{self, Geometry},
    names, plan, scene, scenery,
    target::{Held, Input, Target},
};
use crate::{
    cards::{Card, CardId},
    net::protocol::Pointer,
    patience::{
        Action, Move, PileId, Report, View,
        layout::{Click, Layout},
    },
    store::Settings,
    ui::{
        animation::{Animator, Celebration, Easel, Nudge, Sprite},
        controls::{Controls, Drag, Gesture},
        theme::felt,
    },
};

/// What the table shows besides the view.
pub struct Appearance<'a> {
    /// The others at this board, if it is shared.
    pub company: Option<Vec<Companion<'a>>>,
    pub settings: &'a Settings,
    /// Whether it takes input.
    pub active: bool,
    /// A move to point out, and one to warn against.
    pub hint: Option<Move>,
    pub mistake: Option<Move>,
    pub reason: Option<Callout>,
    /// The player has won, and the cards leave their piles for an arch.
    pub is_staged: bool,
    /// The moves that follow the hint's.
    pub then: &'a [Move],
    /// The next move of a review.
    pub coming: Option<Move>,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each holds whatever the others are")]
pub struct Table {
    pub animator: Animator,
    pub celebration: Celebration,
    /// The player's own, as a shared board last had it.
    pub pointer: Pointer,
    pub(super) controls: Controls<Target>,
    pub(super) selection: Option<Held>,
    /// The cards that the player has asked to see.
    pub lit: Vec<CardId>,
    /// Whether the first click of the present series moved a card.
    pub(super) click_moved: bool,
    /// One click sends a card to its best place.
    pub(super) clicks_send: bool,
    shows_targets: bool,
    /// The cards have come to rest after the winning move, and have set out for the arch.
    is_arched: bool,
}

impl Table {
    pub fn focused_pile(&self) -> Option<PileId> {
        self.controls.focus()?.pile()
    }

    /// Drops whatever was picked up, because the position has changed under it.
    pub fn let_go(&mut self) {
        self.selection = None;
        self.lit.clear();
        self.controls.let_go();
        self.celebration.end();
    }

    /// After someone else's move, lets go only of cards that can no longer be lifted from where they lay.
    pub fn keep_hold(&mut self, before: &View, now: &View) {
        let still_held = |target: Target| {
            let Target::Card(pile, depth) = target else { return None };
            let id_in = |view: &View| Some(view.pile(pile)?.cards.get(depth)?.id);
            if id_in(before) == id_in(now) { target.held(now) } else { None }
        };
        let lowest =
            |held: Held| Some(Target::Card(held.pile, before.pile(held.pile)?.cards.len().checked_sub(held.count)?));
        self.selection = self.selection.and_then(lowest).and_then(still_held);
        if self.controls.gripped().is_some_and(|target| still_held(target).is_none()) {
            self.controls.let_go();
        }
    }

    /// Has the cards of one step leave one after another, in the order of their moves.
    pub fn pace(&mut self, reports: &[&Report]) {
        let interval = (3.0 / reports.len() as f32).clamp(0.035, 0.16);
        for (index, report) in reports.iter().enumerate() {
            // What a transfer sets off, such as a finished suit, leaves card by card.
            let travel_together =
                report.played.transfer().is_some_and(|transfer| report.arrivals.len() <= transfer.count());
            let spread = if travel_together { 0.0 } else { (0.45 / report.arrivals.len() as f32).min(0.045) };
            for (turn, &card) in report.arrivals.iter().enumerate() {
                self.animator.delay(card, interval * index as f32 + spread * turn as f32);
            }
        }
    }

    /// Lights each card that leads a legal move, and the stock if it can be played. Returns the number of the former.
    pub fn light_moves(&mut self, view: &View) -> usize {
        let leader = |pile: PileId, count: usize| view.end(pile, count).first().map(|card| card.id);
        self.lit.clear();
        for &legal in &view.legal {
            match legal {
                // A whole pile that only changes places is no move to a player.
                Move::Transfer(transfer) if view.only_shifts(transfer) => {}
                Move::Transfer(transfer) => self.lit.extend(leader(transfer.from, transfer.count())),
                Move::Action(Action::Pair(one, other)) => {
                    self.lit.extend(leader(one, 1).into_iter().chain(leader(other, 1)))
                }
                Move::Action(Action::Discard(face)) => {
                    let card = view.to_discard(face).and_then(|(pile, depth)| view.pile(pile)?.cards.get(depth));
                    if let Some(card) = card {
                        self.lit.push(card.id);
                    }
                }
                Move::Action(_) => {}
            }
        }
        self.lit.sort_unstable();
        self.lit.dedup();
        let count = self.lit.len();
        if view.is_legal(Move::DRAW) && view.pile(PileId::STOCK).is_some_and(|stock| stock.liftable == 0) {
            self.lit.extend(leader(PileId::STOCK, 1));
        }
        count
    }

    /// Shows that the last cards of a pile were refused.
    pub fn shake(&mut self, view: &View, pile: PileId, count: usize) {
        self.click_moved = false;
        for card in view.end(pile, count) {
            self.animator.nudge(card.id, Nudge::Shake);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, easel: &mut Easel<'_>, view: &View, appearance: &Appearance<'_>) -> Vec<Input> {
        let settings = appearance.settings;
        self.clicks_send = settings.one_click && !ui.input(|input| input.modifiers.shift);
        self.shows_targets = settings.show_targets;
        self.controls.is_forgiving = settings.large_print;
        let arrangement = geometry::best_arrangement(&view.layout, easel.bounds, easel.proportions());
        let mirrored = settings.left_handed.then(|| arrangement.clone().for_left_hand());
        let layout = mirrored.as_ref().unwrap_or(arrangement);
        let mut geometry = Geometry::fitted(
            view,
            layout,
            easel.bounds,
            easel.proportions(),
            ui.pixels_per_point(),
            settings.card_size.scale(),
        );
        if self.show_arch(easel, view, layout, &geometry, appearance.is_staged) {
            return Vec::new();
        }
        match (self.controls.focus(), self.controls.pointer(ui)) {
            (Some(Target::Card(pile, depth)), _) => geometry.open_out(pile, depth),
            (_, Some(pointer)) => geometry.open_out_at(pointer),
            _ => {}
        }
        let spots = scene::hotspots(view, layout, &geometry);
        let gestures = self.controls.read(ui, &spots, appearance.active);
        let inputs = gestures.into_iter().map(|gesture| match gesture {
            Gesture::Drop(drag) => scene::input_of_drop(view, &geometry, drag),
            gesture => Input::Gesture(gesture),
        });
        let inputs = inputs.collect();

        let hovered = if appearance.active { self.controls.hovered(ui, &spots) } else { None };
        scenery::mats(easel, &geometry);
        scenery::wells(easel, &geometry);
        scenery::captions(easel, layout, &geometry);
        scenery::melds(easel, &geometry);
        let company = appearance.company.as_deref().unwrap_or_default();
        if view.is_won && !appearance.is_staged {
            self.celebration.prepare(easel, &self.animator, &scene::sprites(&geometry, layout), || known_cards(view));
        }
        self.paint_cards(easel, view, layout, &geometry, hovered, company);
        for companion in company {
            companion.paint(easel, &geometry);
        }
        if appearance.company.is_some() {
            let drag = self.controls.drag();
            let focused =
                spots.iter().find(|spot| Some(spot.target) == self.controls.focus()).map(|spot| spot.rect.center());
            let at = drag.map(|drag| drag.pointer).or(focused).or(self.controls.pointer(ui));
            self.pointer = company::own_pointer(&geometry, view, at, self.in_hand(view), drag);
        }
        if settings.show_keys {
            scenery::keys(easel, layout, &geometry);
        }
        for (shown, colour) in
            [(appearance.coming, felt::TEXT), (appearance.mistake, felt::MISTAKE), (appearance.hint, felt::HINT)]
        {
            if let Some(shown) = shown {
                scenery::point_out(easel, view, layout, &geometry, shown, colour);
            }
        }
        if let Some(first) = appearance.hint {
            plan::point_out(easel, &geometry, first, appearance.then);
        }
        if let Some(reason) = &appearance.reason {
            let plan: Vec<Move> = appearance.hint.into_iter().chain(appearance.then.iter().copied()).collect();
            reason.show(ui, easel, view, &geometry, &plan);
        }
        self.celebration.paint(easel);
        easel.prefetch(view.deck.iter().copied(), geometry.card);
        self.controls
            .expose(ui, &spots, appearance.active, |target| names::name(view, target, self.selection, &self.lit));
        inputs
    }

    /// Says whether the arch has taken the place of the piles.
    fn show_arch(
        &mut self,
        easel: &mut Easel<'_>,
        view: &View,
        layout: &Layout,
        geometry: &Geometry<'_>,
        is_staged: bool,
    ) -> bool {
        let was_arched = self.is_arched;
        let has_landed = || !self.animator.is_moving() && self.animator.shows(&scene::sprites(geometry, layout));
        self.is_arched = is_staged && (was_arched || has_landed());
        if !self.is_arched {
            if is_staged {
                easel.painter.ctx().request_repaint();
            }
            return false;
        }
        let sprites = arch::sprites(view, easel.bounds, geometry.card);
        for (card, delay) in arch::delays(&sprites).filter(|_| !was_arched) {
            self.animator.delay(card, delay);
        }
        if was_arched {
            self.celebration.prepare(easel, &self.animator, &sprites, || known_cards(view));
        }
        self.animator.show(easel, &sprites, easel.bounds.center(), |_| ());
        self.celebration.paint(easel);
        true
    }

    fn in_hand(&self, view: &View) -> Option<Held> {
        self.controls.drag().and_then(|drag| drag.target.held(view)).or(self.selection)
    }

    fn paint_cards(
        &mut self,
        easel: &mut Easel<'_>,
        view: &View,
        layout: &Layout,
        geometry: &Geometry<'_>,
        hovered: Option<Target>,
        company: &[Companion<'_>],
    ) {
        let drag = self.controls.drag();
        let mut sprites = scene::sprites(geometry, layout);
        self.highlight(&mut sprites, view, hovered);
        if let Some(drag) = drag {
            carry(&mut sprites, view, drag);
        }
        for companion in company {
            companion.hold(easel, geometry, view, &mut sprites);
        }

        let below_the_table = easel.bounds.center_bottom() + vec2(0.0, geometry.card.y);
        let origin = geometry.pile(PileId::STOCK).map_or(below_the_table, |stock| stock.top().center());
        let in_hand = if self.shows_targets { self.in_hand(view) } else { None };
        let landing = drag.and_then(|drag| scene::landing(view, geometry, drag)).map(|(_, pile)| pile);
        self.animator.show(easel, &sprites, origin, |easel| {
            scenery::buttons(easel, view, layout, geometry, hovered);
            scenery::counts(easel, geometry);
            for (pile, _) in in_hand.into_iter().flat_map(|held| view.targets(held.pile, held.count)) {
                if let Some(shape) = geometry.pile(pile) {
                    easel.glow(shape.face(), landing == Some(pile));
                }
            }
        });
        if let (Some(held), None) = (self.selection, drag) {
            easel
                .outline(geometry.pile(held.pile).map_or(Rect::NOTHING, |shape| shape.end(held.count)), felt::SELECTED);
        }
    }

    /// Tints what a press would lift, and the lit cards.
    fn highlight(&self, sprites: &mut [Sprite], view: &View, hovered: Option<Target>) {
        if let Some(Target::Card(pile, depth)) = hovered
            && let Some((spot, pile)) = view.layout.spot(pile).zip(view.pile(pile))
        {
            let meant = match spot.click {
                Click::Discard => &pile.cards[depth..=depth],
                Click::Bring(_) => &pile.cards[..],
                _ => &[],
            };
            for sprite in sprites.iter_mut().filter(|sprite| meant.iter().any(|card| card.id == sprite.id)) {
                sprite.tint = felt::HOVER_TINT;
            }
        }
        for sprite in sprites.iter_mut().filter(|sprite| self.lit.contains(&sprite.id)) {
            sprite.trim.outline = Some(felt::TARGET);
            sprite.tint = sprite.tint.lerp_to_gamma(felt::TARGET, 0.5);
        }
        let tint = if view.layout.tints_liftable { felt::LIFTABLE_TINT } else { felt::HOVER_TINT };
        let invites = |held: &Held| {
            view.layout.spot(held.pile).is_some_and(|spot| matches!(spot.click, Click::Select | Click::Light(_)))
                || held.can_go(view)
        };
        let hovered = hovered.and_then(|target| target.held(view)).filter(invites);
        for (held, tint) in [(hovered, tint), (self.selection, felt::SELECTED_TINT)] {
            let Some(held) = held else { continue };
            for sprite in held_sprites(sprites, view, held) {
                sprite.tint = tint;
            }
        }
    }
}

fn known_cards(view: &View) -> Vec<Card> {
    view.piles.iter().flat_map(|pile| &pile.cards).filter_map(|card| card.known()).collect()
}

/// Puts the dragged cards under the pointer.
fn carry(sprites: &mut [Sprite], view: &View, drag: Drag<Target>) {
    let Some(held) = drag.target.held(view) else { return };
    let Some(shift) = held_sprites(sprites, view, held).next().map(|first| drag.corner() - first.rect.min) else {
        return;
    };
    for sprite in held_sprites(sprites, view, held) {
        sprite.rect = sprite.rect.translate(shift);
        sprite.held = true;
    }
}

fn held_sprites<'a>(sprites: &'a mut [Sprite], view: &View, held: Held) -> impl Iterator<Item = &'a mut Sprite> {
    let cards = view.end(held.pile, held.count);
    sprites.iter_mut().filter(move |sprite| cards.iter().any(|card| card.id == sprite.id))
}
