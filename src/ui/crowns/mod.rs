//! The Five Crowns table.

mod gestures;
mod hand_order;
mod scene;
mod scenery;
mod score_sheet;

use egui::{Pos2, Rect, Ui};
use hand_order::HandOrder;
pub(crate) use hand_order::Sort;
use scene::Scene;
pub(crate) use score_sheet::winners_sentence;

use super::{
    art::Proportions,
    controls::{Controls, Gesture},
    stage::{Easel, Party, Sprite, Stage},
    theme::felt,
};
use crate::{
    cards::{self, CardId},
    five_crowns::{self, Move, Phase, Player, Position, Seat},
};

/// Something that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    Stock,
    Discards,
    Card(CardId),
    Sort(Sort),
    GoOut,
    NextRound,
    /// Lifts the cover between two people's turns.
    Reveal,
    /// What the table shows of a seat; pressing it does nothing, but it can be read out.
    Seat(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Gesture(Gesture<Target>),
    /// A card was let go: over the discard pile or not, and nearest to this place in the hand.
    Drop {
        target: Target,
        on_discards: bool,
        place: Option<usize>,
    },
    /// Moves the card with the focus one place left or right.
    Shift(isize),
}

pub(crate) struct View<'a> {
    pub position: &'a Position,
    pub names: Vec<String>,
    pub active: bool,
    pub hint: Option<Move>,
}

#[derive(Default)]
pub(crate) struct Table {
    pub stage: Stage,
    pub party: Party,
    controls: Controls<Target>,
    selection: Option<CardId>,
    /// Where several people share the screen, the one whose cards may be shown.
    revealed: Option<Seat>,
    orders: [HandOrder; *five_crowns::Setup::SEATS.end()],
    round: Option<usize>,
}

/// The seat at the foot of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Viewer {
    seat: Seat,
    /// Its cards are face up.
    sees: bool,
}

impl Viewer {
    fn must(self, position: &Position, phase: Phase) -> bool {
        self.sees && position.turn() == self.seat && position.phase() == phase
    }

    fn is_covered(self, position: &Position) -> bool {
        !self.sees && position.player_to_move() == Some(Player::Person)
    }
}

impl Table {
    pub(crate) fn let_go(&mut self) {
        self.selection = None;
        self.controls.let_go();
        self.party.end();
    }

    /// Whether the person to move can see their cards, and so may be given a hint.
    pub(crate) fn awaits_person(&self, position: &Position) -> bool {
        position.player_to_move() == Some(Player::Person) && self.viewer(position).sees
    }

    fn viewer(&self, position: &Position) -> Viewer {
        let people: Vec<Seat> = position.setup().people().collect();
        match (&people[..], position.player_to_move()) {
            ([], _) => Viewer { seat: Seat(0), sees: false },
            (&[only], _) => Viewer { seat: only, sees: true },
            (_, Some(Player::Person)) => Viewer { seat: position.turn(), sees: self.revealed == Some(position.turn()) },
            (&[first, ..], _) => Viewer { seat: self.revealed.unwrap_or(first), sees: self.revealed.is_some() },
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, easel: &mut Easel<'_>, view: &View<'_>) -> Vec<Input> {
        let position = view.position;
        if self.round.replace(position.round()).is_some_and(|before| before != position.round()) {
            self.stage.deal();
            self.revealed = None;
            self.orders.iter_mut().for_each(HandOrder::forget);
        }
        let viewer = self.viewer(position);
        self.revealed = self.revealed.filter(|_| viewer.sees);
        let groups = self.orders[viewer.seat.0].arrange(
            &position.place(viewer.seat).hand,
            position.hand_size(),
            position.phase() == Phase::Discard && position.turn() == viewer.seat,
        );
        let scene = Scene::new(position, viewer, &groups, easel.bounds, easel.proportions(), ui.pixels_per_point());

        let spots = scene.hotspots(position, viewer);
        let gestures = self.controls.read(ui, &spots, view.active).into_iter();
        let inputs = gestures.map(|gesture| match gesture {
            Gesture::Drop(drag) => scene.drop(drag),
            gesture => Input::Gesture(gesture),
        });
        let inputs: Vec<Input> = inputs.collect();

        let hovered = self.controls.hovered(ui, &spots).filter(|_| view.active);
        let mut sprites = self.dress(&scene, position, viewer, hovered);
        let winners = if position.is_over() { position.leaders() } else { Vec::new() };
        let winning_cards = || winners.iter().flat_map(|&seat| &position.place(seat).hand).copied().collect();
        self.party.prepare(easel, &self.stage, &mut sprites, winning_cards);

        scenery::under_cards(easel, &scene, view, viewer);
        let dragged = self.controls.drag();
        self.stage.show(easel, &sprites, scene.stock.center(), |easel| {
            let carries_a_card =
                self.selection.is_some() || dragged.is_some_and(|drag| matches!(drag.target, Target::Card(_)));
            if carries_a_card && viewer.must(position, Phase::Discard) {
                easel.glow(
                    scene.discards,
                    dragged.is_some_and(|drag| matches!(scene.drop(drag), Input::Drop { on_discards: true, .. })),
                );
            }
            scenery::buttons(easel, &scene, view, hovered, self.orders[viewer.seat.0].sort());
        });
        view.hint.inspect(|&hint| scenery::point_out(easel, &scene, position, hint));
        if let Some(area) = scene.sheet {
            score_sheet::show(ui, area, view);
        }
        self.party.paint(easel);
        easel.prefetch(if scene.sheet.is_none() { five_crowns::deck() } else { Vec::new() }, scene.card);
        self.controls.expose(ui, &spots, view.active, |target| scenery::name(view, viewer, target, self.selection));
        inputs
    }

    /// The scene's cards with what the player is doing to them.
    fn dress(&self, scene: &Scene, position: &Position, viewer: Viewer, hovered: Option<Target>) -> Vec<Sprite> {
        let mut sprites = scene.sprites.clone();
        let card_of = |target: Target| match target {
            Target::Card(id) => Some(id),
            Target::Stock => position.stock().last().map(|card| card.id).filter(|_| viewer.must(position, Phase::Draw)),
            Target::Discards => {
                position.discards().last().map(|card| card.id).filter(|_| viewer.must(position, Phase::Draw))
            }
            _ => None,
        };
        let (hovered, drag) = (hovered.and_then(card_of), self.controls.drag());
        for sprite in &mut sprites {
            if Some(sprite.id) == hovered {
                sprite.tint = felt::HOVER_TINT;
            }
            if Some(sprite.id) == self.selection {
                sprite.rect = sprite.rect.translate(egui::vec2(0.0, -0.12 * sprite.rect.height()));
                sprite.trim.outline = Some(felt::SELECTED);
            }
            if let Some(drag) = drag.filter(|drag| card_of(drag.target) == Some(sprite.id)) {
                (sprite.rect, sprite.held) = (Rect::from_min_size(drag.corner(), sprite.rect.size()), true);
            }
        }
        sprites
    }
}

/// The cards of a position as they lie at rest, for a picture of its table.
pub(crate) fn picture(position: &Position, bounds: Rect, proportions: Proportions) -> Vec<Sprite> {
    let viewer = Viewer { seat: Seat(0), sees: true };
    let groups = HandOrder::default().arrange(&position.place(viewer.seat).hand, position.hand_size(), false);
    Scene::new(position, viewer, &groups, bounds, proportions, 1.0).sprites
}

/// The discard with which the seat to move would go out.
fn going_out(position: &Position) -> Option<cards::Card> {
    let mut faces = position
        .legal_moves()
        .into_iter()
        .filter_map(|legal| if let Move::GoOut(face) = legal { Some(face) } else { None });
    faces.next().and_then(|face| position.card_to_discard(face))
}

fn centred(centre: Pos2, width: f32, height: f32) -> Rect {
    Rect::from_center_size(centre, egui::vec2(width, height))
}
