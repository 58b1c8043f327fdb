//! A seat that is for a person, and who has it.

use crate::engine::{
    games::Seat,
    net::{Key, peer::Peer, protocol::SeatView},
};

#[expect(clippy::struct_excessive_bools, reason = "each holds whatever the others are")]
pub(super) struct Chair {
    pub seat: Seat,
    pub sitter: Option<Sitter>,
    pub peer: Option<Peer>,
    pub has_stand_in: bool,
    /// For the next round.
    pub is_ready: bool,
    pub wants_rematch: bool,
    pub has_resigned: bool,
    /// The racer whose board its person is shown.
    pub watches: Option<Seat>,
    /// The contests that its person has won here.
    pub wins: u32,
    /// Its person has yet to be told that lines of the journal were lost.
    pub must_hear_of_damage: bool,
    /// How its last game ended, in case its person was away.
    pub ending: Option<Box<SeatView>>,
}

impl Chair {
    pub(super) fn free(seat: Seat) -> Self {
        Self {
            seat,
            sitter: None,
            peer: None,
            has_stand_in: false,
            is_ready: false,
            wants_rematch: false,
            has_resigned: false,
            watches: None,
            wins: 0,
            must_hear_of_damage: false,
            ending: None,
        }
    }

    pub(super) fn forget_game(&mut self) {
        self.is_ready = false;
        self.wants_rematch = false;
        self.has_resigned = false;
        self.watches = None;
    }
}

pub(super) struct Sitter {
    pub name: String,
    pub token: Key,
}
