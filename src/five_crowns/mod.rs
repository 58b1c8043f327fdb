//! Five Crowns: rounds, melds, one seat's view, and the computer players.

pub(crate) mod computer;
mod hand;
mod melds;
mod moves;
mod position;
mod setup;
pub(crate) mod tournament;
mod view;
mod written;

pub(crate) use melds::{Arrangement, read_hand};
pub use melds::{arrange, penalty};
pub(crate) use moves::Move;
pub(crate) use position::{Phase, Position, Source};
pub use setup::{HandSize, Level, Seat};
pub(crate) use setup::{OPTIONS, Player, Setup};
pub(crate) use view::SeatView;

use crate::cards::{Face, Rank, Suit};

/// The 116 cards: twice over, 3 to King in five suits and three Jokers.
pub fn deck() -> Vec<Face> {
    let suited = Rank::span(3, 13).flat_map(|rank| Suit::WITH_STARS.map(|suit| Face::Standard(rank, suit)));
    suited.chain([Face::Joker; 3]).collect::<Vec<_>>().repeat(2)
}
