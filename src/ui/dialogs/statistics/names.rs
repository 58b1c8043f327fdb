//! The names in the log of results, which stores a seat without a given name under its English default.

use crate::{
    games::{Seat, SeatName, five_crowns::Setup},
    store::Record,
    words,
};

/// Each seat's name in the player's language.
pub(super) fn of_seats(record: &Record) -> Vec<String> {
    let setup = record.typed_options().and_then(|options| options.setup().cloned());
    let mut names = record.players.clone();
    if let Some(setup) = setup {
        for (seat, name) in setup.seats().zip(&mut names) {
            let default = crate::games::SeatName::default_of(seat, &setup.players);
            if *name == default.to_string() {
                *name = words::say(&default);
            }
        }
    }
    names
}

/// The same for a person, who may have had any seat.
pub(super) fn of_person(stored: &str) -> String {
    let numbered = (0..*Setup::SEATS.end()).map(Seat).map(SeatName::Person);
    let default = numbered.chain([SeatName::You]).find(|default| stored == default.to_string().as_str());
    default.map_or_else(|| stored.to_owned(), |default| words::say(&default))
}
