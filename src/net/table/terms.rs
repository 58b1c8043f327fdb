//! Checks what a table is asked to play, and finds the seats that it needs.

use super::chair::Chair;
use crate::engine::{
    games::{GameKind, Options, Player, Seat},
    net::{denial::Denial, protocol::Terms},
    play::Mode,
};

const MOST_AT_ONE_BOARD: usize = 4;
const MOST_RACERS: usize = 7;

/// Terms that make sense, with every option written out.
pub(super) struct CheckedTerms {
    pub terms: Terms,
    pub kind: GameKind,
    pub options: Options,
    /// All free.
    pub chairs: Vec<Chair>,
}

impl CheckedTerms {
    pub(super) fn of(terms: &Terms) -> Result<Self, Denial> {
        let (kind, options) = terms.read().map_err(|reason| Denial::BadTerms { reason })?;
        let seats: Vec<Seat> = match terms.mode {
            mode if !Mode::all_for(&options).contains(&mode) => return Err(Denial::WrongMode),
            Mode::Together => (0..MOST_AT_ONE_BOARD).map(Seat).collect(),
            Mode::Race => (0..MOST_RACERS).map(Seat).collect(),
            Mode::Seats if options.players()[0] != Player::Person => return Err(Denial::FirstSeatIsComputer),
            Mode::Seats => options.people().collect(),
        };
        let terms = Terms { game: kind.to_string(), options: Some(options.to_string()), ..*terms };
        Ok(Self { terms, kind, options, chairs: seats.into_iter().map(Chair::free).collect() })
    }
}
