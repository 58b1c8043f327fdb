//! What each gesture means at the Five Crowns table.

use super::{
    Table,
    target::{Input, Target},
    viewer::Viewer,
};
use crate::{
    cards::{CardId, Face},
    games::five_crowns::{Move, Phase, View},
    play::Sort,
    room::MenuAction,
    ui::controls::{Beat, Gesture, Reaction},
};

impl Table {
    pub fn react(&mut self, input: Input, view: &View) -> Reaction {
        let viewer = Viewer { screen: self.screen, view, names: &[], sees: self.shows_hand(view), help: self.help };
        let order = &mut self.orders[view.seat.0];
        match input {
            // What a first click brought into view must not be pressed by the second.
            Input::Gesture(Gesture::Click(Some(target), Beat::Second)) if !matches!(target, Target::Card(_)) => {
                Reaction::Nothing
            }
            Input::Gesture(Gesture::Click(Some(target), _)) => self.press(viewer, target),
            Input::Gesture(Gesture::Activate(target)) => self.activate(viewer, target),
            // The referee says why no card can be drawn now.
            Input::Gesture(Gesture::Tug(Target::Stock)) if viewer.sees && !view.must(Phase::Draw) => {
                Reaction::play(Move::Draw)
            }
            Input::Gesture(Gesture::Tug(Target::Discards)) if viewer.sees && !view.must(Phase::Draw) => {
                Reaction::play(Move::Take)
            }
            Input::Gesture(gesture) => {
                self.selection = None;
                if matches!(gesture, Gesture::Lift(_)) { Reaction::Lifted } else { Reaction::Nothing }
            }
            Input::DropOnGoOut(card) => self.discard(view, card, Move::GoOut),
            Input::Drop { target: Target::Card(card), on_discards: true, .. } => {
                self.discard(view, card, Move::Discard)
            }
            Input::Drop { target: Target::Card(card), place: Some(place), .. } => {
                order.place(card, place);
                Reaction::Nothing
            }
            Input::Drop { target, place: Some(place), .. } => {
                if let (Some(card), None) = (viewer.card_at(target), order.sort) {
                    order.place(card, place);
                }
                self.press(viewer, target)
            }
            Input::Drop { .. } => Reaction::Nothing,
            Input::Shift { rightward } => {
                if let Some(card) = self.meant_card() {
                    self.orders[view.seat.0].shift(card, rightward);
                }
                Reaction::Nothing
            }
        }
    }

    /// The card with the focus, or else the selected one.
    fn meant_card(&self) -> Option<CardId> {
        if let Some(Target::Card(card)) = self.controls.focus() { Some(card) } else { self.selection }
    }

    /// By the keyboard, a drawn card gets the focus, and one Enter discards.
    fn activate(&mut self, viewer: Viewer<'_>, target: Target) -> Reaction {
        match (target, viewer.card_at(target)) {
            (Target::Card(card), _) if viewer.must(Phase::Discard) => {
                return self.discard(viewer.view, card, Move::Discard);
            }
            (Target::Stock | Target::Discards, Some(card)) => self.controls.take_focus(Target::Card(card)),
            _ => {}
        }
        self.press(viewer, target)
    }

    fn press(&mut self, viewer: Viewer<'_>, target: Target) -> Reaction {
        let (view, public) = (viewer.view, viewer.public());
        match (target, self.selection) {
            (Target::NextRound, _) if public.is_over() => Reaction::Do(MenuAction::NewGame),
            (Target::NextRound | Target::Stock, _) if public.phase == Phase::Scored => Reaction::play(Move::NextRound),
            (Target::Scores, _) => Reaction::Do(MenuAction::ScoreSheet),
            (Target::Statistics, _) => Reaction::Do(MenuAction::Statistics),
            (Target::Review, _) => Reaction::Do(MenuAction::Review),
            (Target::Reveal | Target::Hide, _) if viewer.is_covered() => {
                self.revealed = Some(view.seat);
                self.is_hidden = false;
                Reaction::Lifted
            }
            (Target::Seat(_) | Target::NextRound | Target::Reveal, _) => Reaction::Nothing,
            _ if !viewer.sees || public.phase == Phase::Scored => Reaction::Nothing,
            (Target::Hide, _) => {
                self.revealed = None;
                self.selection = None;
                self.is_hidden = true;
                Reaction::Lifted
            }
            (Target::Discards, Some(card)) if viewer.must(Phase::Discard) => self.discard(view, card, Move::Discard),
            (Target::Stock, _) => Reaction::play(Move::Draw),
            (Target::Discards, _) => Reaction::play(Move::Take),
            (Target::Card(card), Some(selected)) if card == selected => self.discard(view, card, Move::Discard),
            (Target::Card(card), _) => {
                self.selection = Some(card);
                Reaction::Lifted
            }
            (Target::GoOut, _) => self.go_out(view),
            (Target::Gap, _) => {
                if let Some(card) = self.meant_card().or_else(|| Some(view.hand().last()?.id)) {
                    self.orders[view.seat.0].toggle_gap(card);
                }
                Reaction::Lifted
            }
            (Target::Sort(Sort::Melds), _) if !self.help.melds => Reaction::Nothing,
            (Target::Sort(sort), _) => {
                self.orders[view.seat.0].sort = Some(sort);
                Reaction::Lifted
            }
        }
    }

    /// With the card meant, if the rest melds, and otherwise with any that will do.
    /// Failing that it is refused, with the reason.
    fn go_out(&mut self, view: &View) -> Reaction {
        let (hand, legal) = (view.hand(), view.legal_moves());
        let meant = hand
            .iter()
            .copied()
            .find(|card| Some(card.id) == self.meant_card() && legal.contains(&Move::GoOut(card.face)));
        meant
            .or_else(|| view.going_out())
            .or(hand.last().copied())
            .map_or(Reaction::Nothing, |card| self.discard(view, card.id, Move::GoOut))
    }

    fn discard(&mut self, view: &View, id: CardId, as_move: fn(Face) -> Move) -> Reaction {
        self.selection = None;
        let Some(card) = view.hand().into_iter().find(|card| card.id == id) else { return Reaction::Nothing };
        if let Some(leaving) = view.card_to_discard(card.face)
            && view.legal_moves().contains(&as_move(card.face))
        {
            // The rules name a discard by its face, and may take its twin; the player must see this one go.
            self.orders[view.seat.0].swap(id, leaving.id);
            self.animator.swap(id, leaving.id);
            self.controls.move_focus(Target::Stock);
        }
        Reaction::play(as_move(card.face))
    }
}
