//! What each gesture means in the position as it now stands.

use super::{Held, Input, Table, Target};
use crate::{
    patience::{
        Action, Move, PileId, PileKind, Position, Transfer,
        layout::{Layout, Outline},
    },
    ui::{
        action,
        controls::{Beat, Gesture, Reaction},
        stage::Nudge,
    },
};

impl From<Transfer> for Reaction {
    fn from(transfer: Transfer) -> Self {
        Self::Play(Move::from(transfer).into())
    }
}

impl Table {
    /// Whether the table uses this key for a pile or a button.
    pub(crate) fn has_key(layout: &Layout, key: char) -> bool {
        layout
            .spots
            .iter()
            .map(|spot| spot.key)
            .chain(layout.buttons.iter().map(|button| button.key))
            .any(|own| own == Some(key))
    }

    pub(crate) fn react(&mut self, input: Input, position: &Position) -> Reaction {
        match input {
            Input::Drop(landing) => landing.map_or(Reaction::Refused, Reaction::from),
            Input::PileKey { key, shift } => self.pile_key(position, key, shift),
            Input::Gesture(Gesture::Click(Some(target), beat)) => self.click(position, target, beat),
            Input::Gesture(Gesture::Activate(target)) => self.activate(position, target),
            Input::Gesture(other) => {
                self.selection = None;
                match other {
                    Gesture::Lift(_) => Reaction::Lifted,
                    Gesture::SecondaryClick => Reaction::Do(action::Action::SendUpSafeCards),
                    _ => Reaction::Nothing,
                }
            }
        }
    }

    fn click(&mut self, position: &Position, target: Target, beat: Beat) -> Reaction {
        // Every click on a stock draws; any other button could be gone, or mean something else, by a second click.
        if target.pile().is_none_or(|pile| pile.kind == PileKind::Stock) {
            let repeats = beat == Beat::First || target != Target::Button(Action::Redeal);
            return if repeats { self.press(position, target) } else { Reaction::Nothing };
        }
        let after_move = std::mem::take(&mut self.click_moved);
        let reaction = match beat {
            Beat::Second | Beat::Third if after_move => return Reaction::Nothing,
            Beat::Second => self.send(position, target),
            Beat::First | Beat::Third => {
                self.put_down(position, target).unwrap_or_else(|| self.first_click(position, target))
            }
        };
        self.click_moved = matches!(reaction, Reaction::Play(_));
        reaction
    }

    fn first_click(&mut self, position: &Position, target: Target) -> Reaction {
        let layout = position.layout();
        let Some(spot) = target.pile().and_then(|pile| layout.spot(pile)).filter(|_| layout.click_moves) else {
            return self.pick_up(position, target);
        };
        let transfers: Vec<Transfer> =
            position.transfers(spot.pile, 1).filter(|_| spot.outline == Some(Outline::Movable)).collect();
        match transfers[..] {
            [only] => only.into(),
            [_, ..] => self.pick_up(position, target),
            [] => {
                self.selection = None;
                for card in position.board().all_cards().iter().filter(|card| spot.traces.contains(&card.face)) {
                    self.stage.nudge(card.id, Nudge::Bounce);
                }
                Reaction::Nothing
            }
        }
    }

    /// Enter: a card that only a drag would move can be picked up too, and pressing it again sends it.
    fn activate(&mut self, position: &Position, target: Target) -> Reaction {
        if target.pile().is_none_or(|pile| pile.kind == PileKind::Stock) {
            return self.press(position, target);
        }
        let held = target.held(position);
        let is_settled =
            |held: &Held| position.layout().spot(held.pile).is_some_and(|spot| spot.outline == Some(Outline::Placed));
        if let Some(reaction) = self.put_down(position, target) {
            if let Some((to, carried)) = target.pile().zip(self.selection) {
                self.controls.move_focus(Target::Card(to, position.board().len(to) + carried.count - 1));
            }
            reaction
        } else if held.is_some() && held == self.selection {
            self.send(position, target)
        } else if held.filter(is_settled).is_some_and(|held| position.transfers(held.pile, 1).next().is_some()) {
            self.pick_up(position, target)
        } else {
            self.first_click(position, target)
        }
    }

    fn press(&mut self, position: &Position, target: Target) -> Reaction {
        self.selection = None;
        let chosen =
            if let Target::Button(action) = target { Some(Move::Action(action)) } else { position.stock_move() };
        chosen
            .filter(|&chosen| position.is_legal(chosen))
            .map_or(Reaction::Refused, |chosen| Reaction::Play(chosen.into()))
    }

    /// Moves the selection to the target's pile, if that is legal.
    fn put_down(&mut self, position: &Position, target: Target) -> Option<Reaction> {
        let (held, to) = self.selection.zip(target.pile())?;
        let transfer = Transfer::new(held.pile, to, held.count);
        position.is_legal(transfer.into()).then(|| transfer.into())
    }

    fn pick_up(&mut self, position: &Position, target: Target) -> Reaction {
        let before = self.selection.take();
        match target.held(position) {
            Some(held) if before == Some(held) => Reaction::Nothing,
            Some(held) => {
                self.selection = Some(held);
                Reaction::Lifted
            }
            None => match before {
                Some(held) => self.refuse(position, held),
                None => Reaction::Nothing,
            },
        }
    }

    fn send(&mut self, position: &Position, target: Target) -> Reaction {
        self.selection = None;
        let layout = position.layout();
        let Some(held) = target.held(position) else { return Reaction::Nothing };
        if layout.click_moves && layout.spot(held.pile).is_none_or(|spot| spot.outline != Some(Outline::Movable)) {
            return Reaction::Nothing;
        }
        position.sensible_transfer(held.pile, held.count).map_or_else(|| self.refuse(position, held), Reaction::from)
    }

    fn refuse(&mut self, position: &Position, held: Held) -> Reaction {
        for card in position.board().end(held.pile, held.count) {
            self.stage.nudge(card.id, Nudge::Shake);
        }
        Reaction::Refused
    }

    fn pile_key(&mut self, position: &Position, key: char, shift: bool) -> Reaction {
        let layout = position.layout();
        if let Some(button) = layout.buttons.iter().find(|button| button.key == Some(key)) {
            return self.press(position, Target::Button(button.action));
        }
        let Some(pile) = layout.spots.iter().find(|spot| spot.key == Some(key)).map(|spot| spot.pile) else {
            return Reaction::Nothing;
        };
        let count = match self.selection {
            Some(held) if held.pile != pile => {
                let moved = self.put_down(position, Target::Pile(pile));
                self.selection = None;
                return moved.unwrap_or_else(|| self.refuse(position, held));
            }
            _ if shift => position.liftable(pile),
            selection => selection.map_or(1, |held| held.count + 1),
        };
        self.select(position, pile, count)
    }

    /// Past the end of the run, nothing is selected.
    fn select(&mut self, position: &Position, pile: PileId, count: usize) -> Reaction {
        self.selection = (1..=position.liftable(pile)).contains(&count).then_some(Held { pile, count });
        if self.selection.is_some() { Reaction::Lifted } else { Reaction::Nothing }
    }
}
