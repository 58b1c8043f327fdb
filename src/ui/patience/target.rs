//! What can be pressed and carried on a patience table.

use crate::{
    patience::{Action, Move, PileId, PileKind, Transfer, View},
    play::Intent,
    ui::controls::Gesture,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// A face-up card, counted from the buried end of its pile.
    Card(PileId, usize),
    /// An empty pile, or a pile's face-down cards.
    Pile(PileId),
    Button(Action),
}

/// The last `count` cards of a pile, picked up or selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub pile: PileId,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Gesture(Gesture<Target>),
    /// Cards were let go over another pile.
    Drop(Held, PileId),
    /// They were let go over the covered part of a column.
    DropOnCovered,
    PileKey {
        key: char,
        shift: bool,
    },
}

impl Target {
    pub fn pile(self) -> Option<PileId> {
        match self {
            Self::Card(pile, _) | Self::Pile(pile) => Some(pile),
            Self::Button(_) => None,
        }
    }

    /// This card and those that lie on it.
    pub fn with_load(self, view: &View) -> Option<Held> {
        let Self::Card(pile, depth) = self else { return None };
        let count = view.pile(pile)?.cards.len().saturating_sub(depth);
        (count > 0).then_some(Held { pile, count })
    }

    /// The same for any card: of face-down ones the uppermost.
    pub fn cards(self, view: &View) -> Option<Held> {
        let Self::Pile(pile) = self else { return self.with_load(view) };
        let pile = view.pile(pile)?;
        let depth = if pile.is_closed { 0 } else { pile.face_down.checked_sub(1)? };
        Self::Card(pile.id, depth).with_load(view)
    }

    /// This card and those on it, if the rules let them be lifted.
    pub fn held(self, view: &View) -> Option<Held> {
        self.with_load(view).filter(|held| held.can_be_lifted(view))
    }
}

impl Held {
    pub fn can_be_lifted(self, view: &View) -> bool {
        view.pile(self.pile).is_some_and(|pile| (1..=pile.liftable).contains(&self.count))
    }

    pub fn can_go(self, view: &View) -> bool {
        view.targets(self.pile, self.count).next().is_some()
    }

    /// The move that a click on a pile makes of these cards. In some games that brings as much of the run as can go.
    pub fn sent_to(self, view: &View, to: PileId) -> Move {
        let is_to_column = to.kind == PileKind::Column && view.layout.click_brings_longest_run;
        let ways =
            view.legal.iter().filter_map(|legal| legal.transfer()).filter(|way| way.from == self.pile && way.to == to);
        match ways.max_by_key(|way| way.count()) {
            Some(longest) if is_to_column => longest.into(),
            _ => self.move_to(view, to),
        }
    }

    /// Sends them to their best place, or has the referee say why there is none.
    pub fn send_on(self) -> Intent {
        Intent::SendOn { from: self.pile, count: self.count }
    }

    /// The move that carrying these cards to a pile makes, or would make if it were legal.
    pub fn move_to(self, view: &View, to: PileId) -> Move {
        let legal = view.targets(self.pile, self.count).find(|&(pile, _)| pile == to);
        match legal {
            Some((_, legal)) => legal,
            None if (self.pile, to) == (PileId::STOCK, PileId::WASTE) => Move::DRAW,
            None => Transfer::new(self.pile, to, self.count).into(),
        }
    }
}
