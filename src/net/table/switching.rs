//! Another game for the same people.

use super::{HostedTable, chair::Chair, terms::CheckedTerms};
use crate::engine::net::{
    denial::Denial,
    journal::Entry,
    protocol::{Stage, Terms},
};

impl HostedTable {
    pub(super) fn switch(&mut self, terms: &Terms) -> Result<(), Denial> {
        let CheckedTerms { terms, chairs, .. } = CheckedTerms::of(terms)?;
        if self.taken_chairs().count() > chairs.len() {
            return Err(Denial::TooManyPeople { most: chairs.len() });
        }
        self.enter(Entry::Switched { terms });
        for seat in self.present_seats() {
            self.send_welcome(seat);
        }
        self.send_roster();
        for seat in self.present_seats() {
            self.send_notices(seat);
        }
        Ok(())
    }

    /// Everyone keeps their seat if the new game has it for a person, and otherwise takes the first that is free.
    pub(super) fn rearrange(&mut self, terms: &Terms) -> Option<()> {
        let CheckedTerms { terms, kind, options, chairs } = CheckedTerms::of(terms).ok()?;
        let mut people = std::mem::replace(&mut self.chairs, chairs);
        people.retain(|chair| chair.sitter.is_some());
        people.sort_by_key(|person| self.chair(person.seat).is_none());
        let opener = self.opener;
        for person in people {
            let own = self.chairs.iter().position(|chair| chair.seat == person.seat);
            let index = own.or_else(|| self.chairs.iter().position(|chair| chair.sitter.is_none()))?;
            let seat = self.chairs[index].seat;
            if person.seat == opener {
                self.opener = seat;
            }
            self.chairs[index] = Chair { seat, has_stand_in: false, ..person };
            self.chairs[index].forget_game();
        }
        self.clear_deal();
        self.stage = Stage::Lobby;
        self.terms = terms;
        self.kind = kind;
        self.options = options;
        Some(())
    }
}
