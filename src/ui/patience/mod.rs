//! The one table on which every patience is played. It knows layouts and legal moves, and no game.

mod geometry;
mod gestures;
mod names;
mod scene;
mod scenery;

use egui::{Rect, Ui, vec2};
use geometry::Geometry;
pub(crate) use scene::picture;
use scene::{hotspots, landing, sprites};

use super::{
    controls::{Controls, Drag, Gesture},
    stage::{Easel, Party, Sprite, Stage},
    theme::felt,
};
use crate::{
    cards::{self, CardId},
    patience::{Action, Move, PileId, Position, Transfer, layout::Layout},
};

/// Something that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    /// A face-up card, counted from the buried end of its pile.
    Card(PileId, usize),
    /// An empty pile, or a pile's face-down cards.
    Pile(PileId),
    Button(Action),
}

/// The last `count` cards of a pile, picked up or selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Held {
    pile: PileId,
    count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Gesture(Gesture<Target>),
    /// The pile that a dropped card overlaps most, of those that take it.
    Drop(Option<Transfer>),
    PileKey {
        key: char,
        shift: bool,
    },
}

/// What the table shows besides the position.
pub(crate) struct View<'a> {
    pub position: &'a Position,
    pub left_handed: bool,
    pub show_keys: bool,
    /// Whether it takes input.
    pub active: bool,
    /// A move to point out, and one to warn against.
    pub hint: Option<Move>,
    pub mistake: Option<Move>,
}

#[derive(Default)]
pub(crate) struct Table {
    pub stage: Stage,
    controls: Controls<Target>,
    selection: Option<Held>,
    /// Whether the first click of the present series moved a card.
    click_moved: bool,
    pub party: Party,
}

impl Target {
    fn pile(self) -> Option<PileId> {
        match self {
            Self::Card(pile, _) | Self::Pile(pile) => Some(pile),
            Self::Button(_) => None,
        }
    }

    /// The cards that lifting this one would take, if the rules allow it.
    fn held(self, position: &Position) -> Option<Held> {
        let Self::Card(pile, depth) = self else { return None };
        let count = position.board().len(pile).checked_sub(depth)?;
        (1..=position.liftable(pile)).contains(&count).then_some(Held { pile, count })
    }
}

impl Table {
    /// Drops whatever was picked up, because the position has changed under it.
    pub(crate) fn let_go(&mut self) {
        self.selection = None;
        self.controls.let_go();
        self.party.end();
    }

    /// Has the cards of one step leave one after another, in the order of their moves.
    pub(crate) fn pace(&mut self, mut position: Position, moves: impl ExactSizeIterator<Item = Move>) {
        let interval = (3.0 / moves.len() as f32).clamp(0.035, 0.16);
        let mut time = 0.0;
        for chosen in moves {
            let Some(next) = position.after(chosen) else { return };
            let is_new = |pile: PileId, card: CardId| position.board().cards(pile).iter().all(|old| old.id != card);
            let board = next.board();
            let arrivals: Vec<CardId> = board
                .piles()
                .flat_map(|pile| board.cards(pile).iter().map(|card| card.id).filter(move |&card| is_new(pile, card)))
                .collect();
            let spread = if chosen.transfer().is_some() { 0.0 } else { (0.3 / arrivals.len() as f32).min(0.045) };
            for (turn, card) in arrivals.into_iter().enumerate() {
                self.stage.delay(card, time + spread * turn as f32);
            }
            time += interval;
            position = next;
        }
    }

    pub(crate) fn show(&mut self, ui: &Ui, easel: &mut Easel<'_>, view: &View<'_>) -> Vec<Input> {
        let position = view.position;
        let layout = if view.left_handed { position.layout().for_left_hand() } else { position.layout() };
        let mut geometry = Geometry::new(position, &layout, easel.bounds, easel.proportions(), ui.pixels_per_point());
        let attended = match (self.controls.focus(), self.controls.pointer(ui)) {
            (Some(Target::Card(pile, depth)), _) => Some((pile, depth)),
            (_, pointer) => pointer.and_then(|at| geometry.fanned_card_at(at)),
        };
        if let Some((pile, depth)) = attended.filter(|&(pile, depth)| depth >= position.board().face_down(pile)) {
            geometry.open_out(pile, depth);
        }

        let spots = hotspots(position, &layout, &geometry);
        let gestures = self.controls.read(ui, &spots, view.active).into_iter();
        let inputs: Vec<Input> = gestures
            .map(|gesture| match gesture {
                Gesture::Drop(drag) => Input::Drop(landing(position, &geometry, drag)),
                gesture => Input::Gesture(gesture),
            })
            .collect();

        let hovered = self.controls.hovered(ui, &spots).filter(|_| view.active);
        let drag = self.controls.drag();
        let in_hand = drag.and_then(|drag| drag.target.held(position)).or(self.selection);
        scenery::wells(easel, &geometry);
        let mut sprites = sprites(position, &geometry);
        self.highlight(&mut sprites, position, &layout, hovered);
        carry(&mut sprites, position, drag);
        self.party.prepare(easel, &self.stage, &mut sprites, || position.board().all_cards().to_vec());

        let origin = geometry
            .pile(PileId::STOCK)
            .map_or(easel.bounds.center_bottom() + vec2(0.0, geometry.card.y), |stock| stock.top().center());
        self.stage.show(easel, &sprites, origin, |easel| {
            scenery::buttons(easel, position, &layout, &geometry, hovered);
            let chosen = drag.and_then(|drag| landing(position, &geometry, drag));
            for transfer in in_hand.into_iter().flat_map(|held| position.transfers(held.pile, held.count)) {
                if let Some(shape) = geometry.pile(transfer.to) {
                    easel.glow(shape.top(), chosen == Some(transfer));
                }
            }
        });
        if let Some(held) = self.selection.filter(|_| drag.is_none()) {
            easel
                .outline(geometry.pile(held.pile).map_or(Rect::NOTHING, |shape| shape.end(held.count)), felt::SELECTED);
        }
        if view.show_keys {
            scenery::keys(easel, &layout, &geometry);
        }
        for (shown, colour) in [(view.mistake, felt::MISTAKE), (view.hint, felt::HINT)] {
            shown.inspect(|&shown| scenery::point_out(easel, &layout, &geometry, shown, colour));
        }
        self.party.paint(easel);
        easel.prefetch(cards::faces(position.board().all_cards()), geometry.card);
        self.controls.expose(ui, &spots, view.active, |target| names::name(position, &layout, target, self.selection));
        inputs
    }

    /// Tints what a press would lift.
    fn highlight(&self, sprites: &mut [Sprite], position: &Position, layout: &Layout, hovered: Option<Target>) {
        let tint = if layout.tints_liftable { felt::LIFTABLE_TINT } else { felt::HOVER_TINT };
        let can_go = |held: &Held| !layout.click_moves || position.transfers(held.pile, held.count).next().is_some();
        for held in hovered.and_then(|target| target.held(position)).filter(can_go).into_iter().chain(self.selection) {
            held_sprites(sprites, position, held).for_each(|sprite| sprite.tint = tint);
        }
    }
}

/// Puts the dragged cards under the pointer.
fn carry(sprites: &mut [Sprite], position: &Position, drag: Option<Drag<Target>>) {
    let Some((drag, held)) = drag.and_then(|drag| Some((drag, drag.target.held(position)?))) else { return };
    let mut shift = None;
    for sprite in held_sprites(sprites, position, held) {
        sprite.rect = sprite.rect.translate(*shift.get_or_insert(drag.corner() - sprite.rect.min));
        sprite.held = true;
    }
}

fn held_sprites<'a>(
    sprites: &'a mut [Sprite],
    position: &Position,
    held: Held,
) -> impl Iterator<Item = &'a mut Sprite> {
    let cards = position.board().end(held.pile, held.count);
    sprites.iter_mut().filter(move |sprite| cards.iter().any(|card| card.id == sprite.id))
}
