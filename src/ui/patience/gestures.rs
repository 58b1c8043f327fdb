//! What each gesture means in the view as it now stands.

use itertools::Itertools;

use super::{
    Table,
    target::{Held, Input, Target},
};
use crate::{
    cards::{CardId, Face},
    message::Phrase,
    patience::{Action, Move, PileId, PileKind, Transfer, View, layout::Click},
    play::Intent,
    ui::{
        animation::Nudge,
        controls::{Beat, Gesture, Reaction},
    },
};

fn click_of(view: &View, target: Target) -> Option<&Click> {
    Some(&view.layout.spot(target.pile()?)?.click)
}

/// The move of a button, or of a pile that acts as one.
fn pressed_move(view: &View, target: Target) -> Option<Move> {
    match target {
        Target::Button(action) => Some(Move::Action(action)),
        _ => match (click_of(view, target)?, target) {
            (Click::Draw, _) => Some(view.stock_move()),
            (&Click::Bring(from), _) => Some(Transfer::one(from, target.pile()?).into()),
            (Click::Discard, Target::Card(pile, depth)) => {
                Some(Move::Action(Action::Discard(view.pile(pile)?.cards.get(depth)?.face?)))
            }
            _ => None,
        },
    }
}

fn face_up_cards(view: &View, faces: &[Face]) -> Vec<CardId> {
    let cards = view.piles.iter().flat_map(|pile| &pile.cards[pile.face_down..]);
    cards.filter(|card| card.face.is_some_and(|face| faces.contains(&face))).map(|card| card.id).collect()
}

/// Has the referee say why these cards cannot be picked up.
fn refuse_lift(view: &View, target: Target) -> Reaction {
    match target.cards(view) {
        Some(cards) if !cards.can_be_lifted(view) => Reaction::Submit(cards.send_on()),
        _ => Reaction::Nothing,
    }
}

/// Whether no move starts with these cards. Where a click brings as much of a run as can go, any of the pile counts.
fn has_no_place(view: &View, held: Held) -> bool {
    let leaves_pile = |legal: &Move| legal.transfer().is_some_and(|transfer| transfer.from == held.pile);
    let run_can_go = view.layout.click_brings_longest_run && view.legal.iter().any(leaves_pile);
    !held.can_go(view) && !run_can_go
}

impl Table {
    pub fn react(&mut self, input: Input, view: &View) -> Reaction {
        // A second request puts the light out, as anything else does.
        let was_lit = std::mem::take(&mut self.lit);
        let reaction = self.read(input, view);
        if self.lit == was_lit {
            self.lit.clear();
        }
        reaction
    }

    fn read(&mut self, input: Input, view: &View) -> Reaction {
        match input {
            Input::Drop(held, to) => Reaction::play(held.move_to(view, to)),
            Input::DropOnCovered => Reaction::Say(Phrase("refusal-onto-covered")),
            Input::Gesture(Gesture::Tug(target)) => {
                self.selection = None;
                if pressed_move(view, target).is_some() { Reaction::Nothing } else { refuse_lift(view, target) }
            }
            Input::PileKey { key, shift } => self.pile_key(view, key, shift),
            Input::Gesture(Gesture::Click(Some(target), beat)) => self.click(view, target, beat),
            Input::Gesture(Gesture::Activate(target)) => self.activate(view, target),
            Input::Gesture(other) => {
                self.selection = None;
                match other {
                    Gesture::Lift(_) => Reaction::Lifted,
                    Gesture::SecondaryClick => Reaction::Do(crate::room::MenuAction::SendUpSafeCards),
                    _ => Reaction::Nothing,
                }
            }
        }
    }

    fn click(&mut self, view: &View, target: Target, beat: Beat) -> Reaction {
        if let Some(chosen) = pressed_move(view, target) {
            let chosen = self.legal_move_to(view, target).unwrap_or(chosen);
            // Every click on a stock draws, but the tail of a double-click starts no round and discards nothing.
            let may_repeat = matches!(chosen, Move::DRAW | Move::REDEAL | Move::Action(Action::Collect(_)))
                || click_of(view, target) == Some(&Click::Draw);
            let is_idle = beat != Beat::First && (target == Target::Button(Action::Redeal) || !may_repeat);
            return if is_idle { Reaction::Nothing } else { self.press(chosen) };
        }
        let follows_a_move = std::mem::take(&mut self.click_moved);
        let reaction = match beat {
            Beat::Second | Beat::Third if follows_a_move => return Reaction::Nothing,
            Beat::Second => self.send(view, target),
            Beat::First | Beat::Third => match self.legal_move_to(view, target) {
                Some(chosen) => Reaction::play(chosen),
                None if self.goes_at_a_click(view, target) => self.send(view, target),
                None => self.first_click(view, target),
            },
        };
        self.click_moved = matches!(reaction, Reaction::Submit(_));
        reaction
    }

    /// A card with no place, or with a choice of partners, is selected instead.
    fn goes_at_a_click(&self, view: &View, target: Target) -> bool {
        if !self.clicks_send || click_of(view, target) != Some(&Click::Select) {
            return false;
        }
        let Some(held) = target.held(view) else { return false };
        let ways = || view.targets(held.pile, held.count).map(|(_, way)| way);
        let has_place = ways().filter_map(Move::transfer).any(|transfer| !view.only_shifts(transfer));
        held.pile.kind != PileKind::Foundation
            && (has_place || ways().filter(|way| way.transfer().is_none()).count() == 1)
    }

    fn first_click(&mut self, view: &View, target: Target) -> Reaction {
        match (click_of(view, target), target.held(view)) {
            (Some(Click::Move), Some(held)) => match view.targets(held.pile, held.count).exactly_one() {
                Ok((_, only)) => Reaction::play(only),
                Err(_) => self.pick_up(view, target),
            },
            (Some(Click::PointOut(faces)), _) => {
                self.selection = None;
                for card in face_up_cards(view, faces) {
                    self.animator.nudge(card, Nudge::Bounce);
                }
                match target.with_load(view) {
                    Some(held) if !held.can_go(view) => Reaction::Explain(held.send_on()),
                    _ => Reaction::Nothing,
                }
            }
            (Some(&Click::PlayTo(to)), _) => match target.with_load(view) {
                Some(held) => self.press(held.move_to(view, to)),
                None => refuse_lift(view, target),
            },
            (Some(Click::Light(faces)), _) if self.selection.is_none() => {
                self.lit = face_up_cards(view, faces);
                match target.with_load(view) {
                    Some(held) if held.can_be_lifted(view) => self.pick_up(view, target),
                    Some(held) => Reaction::Explain(held.send_on()),
                    None => Reaction::Nothing,
                }
            }
            _ => self.pick_up(view, target),
        }
    }

    /// Enter: a card that only a drag would move can be picked up too, and pressing it again sends it.
    fn activate(&mut self, view: &View, target: Target) -> Reaction {
        if let Some(chosen) = pressed_move(view, target) {
            return self.press(self.legal_move_to(view, target).unwrap_or(chosen));
        }
        if let Some(chosen) = self.legal_move_to(view, target) {
            if let (Some(to), Some(carried)) = (target.pile().and_then(|pile| view.pile(pile)), chosen.transfer()) {
                self.controls.move_focus(Target::Card(to.id, to.cards.len() + carried.count() - 1));
            }
            return Reaction::play(chosen);
        }
        if let (Some(held), Some(to)) = (self.selection, target.pile())
            && held.pile != to
        {
            return self.press(held.move_to(view, to));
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
        Some(self.selection?.sent_to(view, target.pile()?)).filter(|&chosen| view.is_legal(chosen))
    }

    fn pick_up(&mut self, view: &View, target: Target) -> Reaction {
        let before = self.selection.take();
        // A click on a pile that will not take the selection may have been meant as a move, or as another choice.
        let tried =
            before.zip(target.pile()).filter(|(held, to)| held.pile != *to).map(|(held, to)| held.move_to(view, to));
        let Some(held) = target.held(view) else {
            return tried.map_or_else(|| refuse_lift(view, target), Reaction::play);
        };
        if before == Some(held) {
            return Reaction::Nothing;
        }
        self.selection = Some(held);
        match tried {
            Some(tried) => Reaction::Explain(Intent::Play(tried.into())),
            None if has_no_place(view, held) => Reaction::Explain(held.send_on()),
            None => Reaction::Lifted,
        }
    }

    fn send(&mut self, view: &View, target: Target) -> Reaction {
        self.selection = None;
        match (click_of(view, target), target.cards(view)) {
            (Some(Click::PointOut(_)), _) | (_, None) => Reaction::Nothing,
            (_, Some(held)) => Reaction::Submit(held.send_on()),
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
            None if pile.kind == PileKind::Foundation && view.pile(pile).is_some_and(|pile| pile.liftable == 0) => {
                self.first_click(view, Target::Pile(pile))
            }
            None if view.pile(pile).is_some_and(|pile| pile.liftable == 0) => {
                Reaction::Submit(Held { pile, count: 1 }.send_on())
            }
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
