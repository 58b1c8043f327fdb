//! What the roster says of the others.

use super::Guest;
use crate::engine::{
    games::{Seat, SeatName},
    net::protocol::Sitting,
};

impl Guest {
    pub fn sitting(&self, seat: Seat) -> Option<&Sitting> {
        self.roster.seats.iter().find(|sitting| sitting.seat == seat)
    }

    pub fn own_sitting(&self) -> Option<&Sitting> {
        self.sitting(self.seat()?)
    }

    pub fn is_opener(&self) -> bool {
        self.own_sitting().is_some_and(|own| own.opener)
    }

    pub fn name_of(&self, seat: Seat) -> SeatName {
        self.sitting(seat).and_then(|sitting| sitting.name.clone()).map_or(SeatName::Computer(seat), SeatName::Given)
    }

    /// The names of the other people who pass a test.
    pub fn others(&self, test: impl Fn(&Sitting) -> bool) -> Vec<String> {
        let others = self.roster.seats.iter().filter(|sitting| Some(sitting.seat) != self.seat());
        others.filter(|sitting| test(sitting)).filter_map(|sitting| sitting.name.clone()).collect()
    }

    /// Those who have a seat and are not there.
    pub fn missing(&self) -> Vec<String> {
        self.others(|other| !other.present)
    }

    /// Those for whom a rematch waits.
    pub fn not_ready(&self) -> Vec<String> {
        self.others(|other| other.present && !other.ready)
    }
}
