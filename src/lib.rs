//! Cardroom, a desktop card room.
//!
//! The stable interface is the `cardroom` command and its files. This library exists for the binary
//! and its tests, and nothing in it is promised to stay.

mod background;
mod cards;
mod cli;
mod five_crowns;
mod notation;
mod options;
mod patience;
mod play;
mod room;
mod solver;
mod store;
mod text;
mod ui;

#[doc(hidden)]
pub use cli::run;

/// What the tests and benchmarks reach for. Internal: it changes without notice.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        background::Cancel,
        cards::{DealNumber, Face, shuffle::SplitMix},
        cli::Arguments,
        five_crowns::{HandSize, Level, Seat, arrange, computer::choose, deck as five_crowns_deck, penalty},
        patience::{Move as PatienceMove, PileKind, Position as PatiencePosition},
        play::{DealChoice, GameKind, GameState, Mark, Move, Outcome, Position},
        room::{Advice, Advisor, Question, Replacement, Room},
        solver::{Budget, Loss, Verdict, WayOn, daily_deal, find_deal, find_loss, simple_wins, solve, way_on},
        store::{
            Filter, Home, Log, Record, Settings, csv_text,
            game_file::{position_text, read, read_text, salvage, save_text, shared_text},
            read_settings, summaries,
        },
        ui::{Cardroom, Launch},
    };
}
