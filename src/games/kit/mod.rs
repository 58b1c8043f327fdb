//! What a game declares of itself besides its rules.

mod definition;
pub mod foreign;
mod options;
mod seats;
mod statistics;

pub use definition::{
    ANY_DEAL, AdviceWords, Adviser, CardKind, DealChoice, Definition, DrawKey, GRADED_DEALS, OtherDaily, Topic,
};
pub use options::{
    Choice, Conditions, GameOptions, MenuEntry, MenuGroup, NoOptions, OneOption, OptionFault, PatienceOptions, Setting,
};
pub use seats::{Level, Outcome, Player, Seat, SeatName};
pub use statistics::{Better, Figure, Headline, ScoreBand, Statistics};
