//! What each gesture means at the Five Crowns table.

use super::{Input, Table, Target, going_out};
use crate::{
    cards::CardId,
    five_crowns::{Move, Phase, Position},
    ui::{
        action::Action,
        controls::{Beat, Gesture, Reaction},
        stage::Nudge,
    },
};

impl Table {
    /// What a letter presses.
    pub(crate) fn target_of_key(key: egui::Key) -> Option<Target> {
        use super::Sort;
        Some(match key {
            egui::Key::D => Target::Stock,
            egui::Key::T => Target::Discards,
            egui::Key::G => Target::GoOut,
            egui::Key::M => Target::Sort(Sort::Melds),
            egui::Key::R => Target::Sort(Sort::Rank),
            egui::Key::S => Target::Sort(Sort::Suit),
            _ => return None,
        })
    }

    pub(crate) fn react(&mut self, input: Input, position: &Position) -> Reaction {
        let seat = self.viewer(position).seat;
        match input {
            // What a first click brought into view must not be pressed by the second.
            Input::Gesture(Gesture::Click(Some(target), Beat::Second)) if !matches!(target, Target::Card(_)) => {
                Reaction::Nothing
            }
            Input::Gesture(Gesture::Click(Some(target), _) | Gesture::Activate(target)) => self.press(position, target),
            Input::Gesture(gesture) => {
                self.selection = None;
                if matches!(gesture, Gesture::Lift(_)) { Reaction::Lifted } else { Reaction::Nothing }
            }
            Input::Drop { target: Target::Card(card), on_discards: true, .. } => self.discard(position, card),
            Input::Drop { target: Target::Card(card), place: Some(place), .. } => {
                if self.orders[seat.0].place_of(card) != Some(place) {
                    self.orders[seat.0].place(card, place);
                }
                Reaction::Nothing
            }
            Input::Drop { target, place: Some(place), .. } => {
                let pile = if target == Target::Stock { position.stock() } else { position.discards() };
                let reaction = self.press(position, target);
                if let (Some(card), None) = (pile.last(), self.orders[seat.0].sort()) {
                    self.orders[seat.0].place(card.id, place);
                }
                reaction
            }
            Input::Drop { .. } => Reaction::Refused,
            Input::Shift(by) => {
                if let Some(Target::Card(card)) = self.controls.focus()
                    && let Some(place) = self.orders[seat.0].place_of(card)
                {
                    self.orders[seat.0].place(card, place.saturating_add_signed(by));
                }
                Reaction::Nothing
            }
        }
    }

    fn press(&mut self, position: &Position, target: Target) -> Reaction {
        let viewer = self.viewer(position);
        let discards = viewer.must(position, Phase::Discard);
        match (target, self.selection) {
            (Target::NextRound, _) if position.is_over() => Reaction::Do(Action::NewGame),
            (Target::NextRound | Target::Stock, _) if position.is_legal(Move::NextRound) => {
                Reaction::Play(Move::NextRound.into())
            }
            (Target::Stock | Target::Discards, _) if viewer.must(position, Phase::Draw) => {
                let (chosen, pile) = if target == Target::Stock {
                    (Move::Draw, position.stock())
                } else {
                    (Move::Take, position.discards())
                };
                pile.last().inspect(|card| self.controls.move_focus(Target::Card(card.id)));
                Reaction::Play(chosen.into())
            }
            (Target::Discards, Some(card)) if discards => self.discard(position, card),
            (Target::Card(card), Some(selected)) if card == selected => self.discard(position, card),
            (Target::Card(card), _) => {
                self.selection = Some(card);
                Reaction::Lifted
            }
            (Target::GoOut, _) if discards => {
                going_out(position).map_or(Reaction::Refused, |card| self.discard(position, card.id))
            }
            (Target::Sort(sort), _) => {
                self.orders[viewer.seat.0].sort_by(sort);
                Reaction::Lifted
            }
            (Target::Reveal, _) => {
                self.revealed = Some(position.turn());
                Reaction::Lifted
            }
            (Target::Seat(_), _) => Reaction::Nothing,
            _ => Reaction::Refused,
        }
    }

    /// A discard that leaves nothing but melds goes out, since nobody would rather play on.
    fn discard(&mut self, position: &Position, id: CardId) -> Reaction {
        let viewer = self.viewer(position);
        self.selection = None;
        let held = position.place(viewer.seat).hand.iter().find(|card| card.id == id);
        let Some(leaving) =
            held.filter(|_| viewer.must(position, Phase::Discard)).and_then(|card| position.card_to_discard(card.face))
        else {
            self.stage.nudge(id, Nudge::Shake);
            return Reaction::Refused;
        };
        // The rules name a discard by its face, and may take its twin; the player must see this one go.
        self.orders[viewer.seat.0].swap(id, leaving.id);
        self.stage.swap(id, leaving.id);
        self.controls.move_focus(Target::Stock);
        let out = Move::GoOut(leaving.face);
        Reaction::Play(if position.is_legal(out) { out } else { Move::Discard(leaving.face) }.into())
    }
}
