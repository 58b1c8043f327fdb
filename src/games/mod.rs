//! One folder a game, the kit in which each declares itself, and the one list.

mod daily;
mod deals;
mod family;
mod hint;
pub mod kit;
mod list;
mod options;
mod training;

pub mod five_crowns;
mod five_crowns_solitaire;
mod forty_thieves;
mod freecell;
mod frustration;
mod golf;
mod irmingard;
mod kabufuda;
mod klondike;
mod pasyans;
mod pyramid;
pub mod relatives;
mod shenzhen;
mod spider;
mod tripeaks;
mod yukon;

pub use daily::Daily;
pub use deals::{DealsTried, SecretSearch, find_deal, is_quickly_won, par_of};
pub use family::{Decision, Move, Oversight, Position, Refusal, Report, TableView};
pub use hint::Hint;
pub use kit::{DealChoice, Level, Outcome, Player, Seat, SeatName};
pub use list::GameKind;
pub use options::Options;
pub use training::train_judge;
