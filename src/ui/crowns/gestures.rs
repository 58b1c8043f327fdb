//! What each gesture means at the Five Crowns table.

use super::{
    Table,
    target::{Input, Target},
    viewer::Viewer,
};
use crate::{
    cards::CardId,
    games::five_crowns::{Move, Phase, View},
    ui::{
        action::Action,
        controls::{Beat, Gesture, Reaction},
    },
};

impl Table {
    pub fn react(&mut self, input: Input, view: &View) -> Reaction {
        let viewer = Viewer { screen: self.screen, view, names: &[], sees: self.shows_hand(view) };
        let order = &mut self.orders[view.seat.0];
        match input {
            // What a first click brought into view must not be pressed by the second.
            Input::Gesture(Gesture::Click(Some(target), Beat::Second)) if !matches!(target, Target::Card(_)) => {
                Reaction::Nothing
            }
            Input::Gesture(Gesture::Click(Some(target), _) | Gesture::Activate(target)) => self.press(viewer, target),
            Input::Gesture(gesture) => {
                self.selection = None;
                if matches!(gesture, Gesture::Lift(_)) { Reaction::Lifted } else { Reaction::Nothing }
            }
            Input::Drop { target: Target::Card(card), on_discards: true, .. } => self.discard(view, card),
            Input::Drop { target: Target::Card(card), place: Some(place), .. } => {
                if order.place_of(card) != Some(place) {
                    order.place(card, place);
                }
                Reaction::Nothing
            }
            Input::Drop { target, place: Some(place), .. } => {
                if let (Some(card), None) = (viewer.card_at(target), order.sort()) {
                    order.place(card, place);
                }
                self.press(viewer, target)
            }
            Input::Drop { .. } => Reaction::Nothing,
            Input::Shift(by) => {
                if let Some(Target::Card(card)) = self.controls.focus()
                    && let Some(place) = order.place_of(card)
                {
                    order.place(card, place.saturating_add_signed(by));
                }
                Reaction::Nothing
            }
        }
    }

    fn press(&mut self, viewer: Viewer<'_>, target: Target) -> Reaction {
        let (view, public) = (viewer.view, viewer.public());
        match (target, self.selection) {
            (Target::NextRound, _) if public.is_over() => Reaction::Do(Action::NewGame),
            (Target::NextRound | Target::Stock, _) if public.phase == Phase::Scored => Reaction::play(Move::NextRound),
            (Target::Reveal, _) => {
                self.revealed = Some(view.seat);
                Reaction::Lifted
            }
            (Target::Seat(_) | Target::NextRound, _) => Reaction::Nothing,
            _ if !viewer.sees => Reaction::Nothing,
            (Target::Discards, Some(card)) if viewer.must(Phase::Discard) => self.discard(view, card),
            (Target::Stock | Target::Discards, _) => {
                if let Some(card) = viewer.card_at(target) {
                    self.controls.move_focus(Target::Card(card));
                }
                Reaction::play(if target == Target::Stock { Move::Draw } else { Move::Take })
            }
            (Target::Card(card), Some(selected)) if card == selected => self.discard(view, card),
            (Target::Card(card), _) => {
                self.selection = Some(card);
                Reaction::Lifted
            }
            (Target::GoOut, _) => match (view.going_out(), view.hand().last()) {
                (Some(card), _) => self.discard(view, card.id),
                // It will be refused, with the reason.
                (None, Some(card)) => Reaction::play(Move::GoOut(card.face)),
                (None, None) => Reaction::Nothing,
            },
            (Target::Sort(sort), _) => {
                self.orders[view.seat.0].sort_by(sort);
                Reaction::Lifted
            }
        }
    }

    /// A discard that leaves nothing but melds goes out, since nobody would rather play on.
    fn discard(&mut self, view: &View, id: CardId) -> Reaction {
        self.selection = None;
        let Some(card) = view.hand().into_iter().find(|card| card.id == id) else { return Reaction::Nothing };
        if let Some(leaving) = view.card_to_discard(card.face)
            && view.must(Phase::Discard)
        {
            // The rules name a discard by its face, and may take its twin; the player must see this one go.
            self.orders[view.seat.0].swap(id, leaving.id);
            self.stage.swap(id, leaving.id);
            self.controls.move_focus(Target::Stock);
        }
        let out = Move::GoOut(card.face);
        Reaction::play(if view.legal_moves().contains(&out) { out } else { Move::Discard(card.face) })
    }
}
