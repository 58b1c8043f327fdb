//! What each gesture means in the view as it now stands.

use itertools::Itertools;

use super::{
    Table,
    target::{Held, Input, Target},
};
use crate::{
    patience::{Action, Move, PileId, View, layout::Click},
    play::Intent,
    ui::{
        controls::{Beat, Gesture, Reaction},
        stage::Nudge,
    },
};

fn click_of(view: &View, target: Target) -> Option<&Click> {
    Some(&view.layout.spot(target.pile()?)?.click)
}

/// The move of a button, or of a pile that acts as one.
fn pressed_move(view: &View, target: Target) -> Option<Move> {
    match target {
        Target::Button(action) => Some(Move::Action(action)),
        _ => (click_of(view, target)? == &Click::Draw).then(|| view.stock_move()),
    }
}

impl Table {
    pub fn react(&mut self, input: Input, view: &View) -> Reaction {
        match input {
            Input::Drop(held, to) => Reaction::play(held.move_to(view, to)),
            Input::PileKey { key, shift } => self.pile_key(view, key, shift),
            Input::Gesture(Gesture::Click(Some(target), beat)) => self.click(view, target, beat),
            Input::Gesture(Gesture::Activate(target)) => self.activate(view, target),
            Input::Gesture(other) => {
                self.selection = None;
                match other {
                    Gesture::Lift(_) => Reaction::Lifted,
                    Gesture::SecondaryClick => Reaction::Do(crate::ui::action::Action::SendUpSafeCards),
                    _ => Reaction::Nothing,
                }
            }
        }
    }

    fn click(&mut self, view: &View, target: Target, beat: Beat) -> Reaction {
        if let Some(chosen) = pressed_move(view, target) {
            // Every click on a stock draws, but a new round is not started by the tail of a double-click.
            let is_idle = beat != Beat::First && target == Target::Button(Action::Redeal);
            return if is_idle { Reaction::Nothing } else { self.press(chosen) };
        }
        let follows_a_move = std::mem::take(&mut self.click_moved);
        let reaction = match beat {
            Beat::Second | Beat::Third if follows_a_move => return Reaction::Nothing,
            Beat::Second => self.send(view, target),
            Beat::First | Beat::Third => match self.legal_move_to(view, target) {
                Some(chosen) => Reaction::play(chosen),
                None => self.first_click(view, target),
            },
        };
        self.click_moved = matches!(reaction, Reaction::Submit(_));
        reaction
    }

    fn first_click(&mut self, view: &View, target: Target) -> Reaction {
        match (click_of(view, target), target.held(view)) {
            (Some(Click::Move), Some(held)) => match view.targets(held.pile, held.count).exactly_one() {
                Ok((_, only)) => Reaction::play(only),
                Err(_) => self.pick_up(view, target),
            },
            (Some(Click::PointOut(faces)), _) => {
                self.selection = None;
                for card in view.piles.iter().flat_map(|pile| &pile.cards) {
                    if card.face.is_some_and(|face| faces.contains(&face)) {
                        self.stage.nudge(card.id, Nudge::Bounce);
                    }
                }
                Reaction::Nothing
            }
            _ => self.pick_up(view, target),
        }
    }

    /// Enter: a card that only a drag would move can be picked up too, and pressing it again sends it.
    fn activate(&mut self, view: &View, target: Target) -> Reaction {
        if let Some(chosen) = pressed_move(view, target) {
            return self.press(chosen);
        }
        if let Some(chosen) = self.legal_move_to(view, target) {
            if let (Some(to), Some(carried)) = (target.pile().and_then(|pile| view.pile(pile)), self.selection) {
                self.controls.move_focus(Target::Card(to.id, to.cards.len() + carried.count - 1));
            }
            return Reaction::play(chosen);
        }
        let only_points = matches!(click_of(view, target), Some(Click::PointOut(_)));
        match target.held(view) {
            Some(held) if self.selection == Some(held) => self.send(view, target),
            Some(held) if only_points && held.can_go(view) => self.pick_up(view, target),
            _ => self.first_click(view, target),
        }
    }

    fn press(&mut self, chosen: Move) -> Reaction {
        self.selection = None;
        Reaction::play(chosen)
    }

    /// The move of the selection to the target's pile.
    fn legal_move_to(&self, view: &View, target: Target) -> Option<Move> {
        Some(self.selection?.move_to(view, target.pile()?)).filter(|&chosen| view.is_legal(chosen))
    }

    fn pick_up(&mut self, view: &View, target: Target) -> Reaction {
        let before = self.selection.take();
        match (target.held(view), before, target.pile()) {
            (Some(held), ..) if before != Some(held) => {
                self.selection = Some(held);
                Reaction::Lifted
            }
            // It will be refused, with the reason.
            (None, Some(held), Some(to)) if to != held.pile => Reaction::play(held.move_to(view, to)),
            _ => Reaction::Nothing,
        }
    }

    fn send(&mut self, view: &View, target: Target) -> Reaction {
        self.selection = None;
        match (click_of(view, target), target.with_load(view)) {
            (Some(Click::PointOut(_)), _) | (_, None) => Reaction::Nothing,
            (_, Some(held)) => Reaction::Submit(Intent::SendOn { from: held.pile, count: held.count }),
        }
    }

    fn pile_key(&mut self, view: &View, key: char, shift: bool) -> Reaction {
        if let Some(button) = view.layout.buttons.iter().find(|button| button.key == Some(key)) {
            return self.press(Move::Action(button.action));
        }
        let Some(pile) = view.layout.spots.iter().find(|spot| spot.key == Some(key)).map(|spot| spot.pile) else {
            return Reaction::Nothing;
        };
        match self.selection {
            Some(held) if held.pile != pile => self.press(held.move_to(view, pile)),
            _ if shift => self.select(view, pile, view.pile(pile).map_or(0, |pile| pile.liftable)),
            Some(held) => self.select(view, pile, held.count + 1),
            None => self.select(view, pile, 1),
        }
    }

    /// Past the end of the run, nothing is selected.
    fn select(&mut self, view: &View, pile: PileId, count: usize) -> Reaction {
        self.selection = Some(Held { pile, count }).filter(|held| held.can_be_lifted(view));
        if self.selection.is_some() { Reaction::Lifted } else { Reaction::Nothing }
    }
}
