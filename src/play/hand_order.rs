//! The order in which a person holds their cards. It is saved with the game, and no rule looks at it.

use serde::{Deserialize, Serialize};

use crate::engine::cards::{Card, CardId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Melds,
    Rank,
    Suit,
}

/// Where a card is put among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Before(CardId),
    After(CardId),
    /// In a group of its own, after that card's group or else at the far left.
    AloneAfter(Option<CardId>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandOrder {
    /// Kept up as cards come and go, until a card is placed by hand.
    pub sort: Option<Sort>,
    pub groups: Vec<Vec<CardId>>,
}

impl Default for HandOrder {
    fn default() -> Self {
        Self { sort: Some(Sort::Melds), groups: Vec::new() }
    }
}

impl HandOrder {
    /// A card's group, and its place there.
    fn find(&self, card: CardId) -> Option<(usize, usize)> {
        self.groups
            .iter()
            .enumerate()
            .find_map(|(index, group)| Some((index, group.iter().position(|&held| held == card)?)))
    }

    /// Puts a card, held already or about to be, beside another. Every other gap stays.
    pub fn place(&mut self, card: CardId, placing: Placing) {
        for group in &mut self.groups {
            group.retain(|&held| held != card);
        }
        match placing {
            Placing::Before(other) | Placing::After(other) => {
                if let Some((group, place)) = self.find(other) {
                    self.groups[group].insert(place + usize::from(placing == Placing::After(other)), card);
                }
            }
            Placing::AloneAfter(other) => {
                let index = other.and_then(|other| self.find(other)).map_or(0, |(group, _)| group + 1);
                self.groups.insert(index, vec![card]);
            }
        }
        self.groups.retain(|group| !group.is_empty());
        self.sort = None;
    }

    /// One step along the hand: past a neighbour, out of the end of its group, or from alone into the next.
    pub fn shift(&mut self, card: CardId, rightward: bool) {
        let Some((group, place)) = self.find(card) else { return };
        let placing = if rightward { self.step_right(group, place) } else { self.step_left(group, place) };
        if let Some(placing) = placing {
            self.place(card, placing);
        }
    }

    fn step_right(&self, group: usize, place: usize) -> Option<Placing> {
        let cards = &self.groups[group];
        if cards.len() == 1 {
            self.groups.get(group + 1).map(|next| Placing::Before(next[0]))
        } else if place + 1 == cards.len() {
            Some(Placing::AloneAfter(Some(cards[place - 1])))
        } else {
            Some(Placing::After(cards[place + 1]))
        }
    }

    fn step_left(&self, group: usize, place: usize) -> Option<Placing> {
        let cards = &self.groups[group];
        let end_of_previous = self.groups[..group].last().and_then(|previous| previous.last().copied());
        if cards.len() == 1 {
            end_of_previous.map(Placing::After)
        } else if place == 0 {
            Some(Placing::AloneAfter(end_of_previous))
        } else {
            Some(Placing::Before(cards[place - 1]))
        }
    }

    /// Opens a gap before a card, or closes the one that is there.
    pub fn toggle_gap(&mut self, card: CardId) {
        match self.find(card) {
            None | Some((0, 0)) => return,
            Some((group, 0)) => {
                let joined = self.groups.remove(group);
                self.groups[group - 1].extend(joined);
            }
            Some((group, place)) => {
                let rest = self.groups[group].split_off(place);
                self.groups.insert(group + 1, rest);
            }
        }
        self.sort = None;
    }

    pub fn swap(&mut self, one: CardId, other: CardId) {
        for held in self.groups.iter_mut().flatten() {
            if *held == one {
                *held = other;
            } else if *held == other {
                *held = one;
            }
        }
    }

    /// The hand in these groups. Cards that are in none make a last one.
    pub fn apply(&self, hand: &[Card]) -> Vec<Vec<Card>> {
        let mut unplaced = hand.to_vec();
        let mut groups = Vec::new();
        for ids in &self.groups {
            let mut group = Vec::new();
            for &id in ids {
                if let Some(index) = unplaced.iter().position(|card| card.id == id) {
                    group.push(unplaced.remove(index));
                }
            }
            groups.push(group);
        }
        groups.push(unplaced);
        groups.retain(|group| !group.is_empty());
        groups
    }
}
