//! Cardroom, a desktop card room.
//!
//! The stable interface is the `cardroom` command and its files. This library exists for the binary
//! and its tests, and nothing in it is promised to stay.

mod background;
mod cards;
mod cli;
mod games;
#[doc(hidden)]
pub mod message;
mod net;
mod patience;
mod play;
mod room;
mod search;
mod store;
mod ui;
mod words;

#[doc(hidden)]
pub use cli::run;

/// What the tests and benchmarks reach for. Internal: it changes without notice.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        cards::{DealNumber, Face, Secret, notation::Written, shuffle::SplitMix},
        cli::Arguments,
        games::{
            Daily, DealChoice, GameKind, Hint, Move, Options, Outcome, Position, Seat, TableView, find_deal,
            five_crowns::{HandSize, Level, arrange, computer::choose, deck as five_crowns_deck, penalty},
        },
        patience::{
            Move as PatienceMove, PileId, PileKind, Position as PatiencePosition,
            coach::{FairPlayer, Prospect},
            solving::{WayOn, simple_shortfall, simple_wins, way_on},
        },
        play::{
            Advice, Event as GameEvent, Game, GameState, Intent, Mark, Mode, Outlook, Question, Refusal, Slot,
            review::{Blame, Finding, Findings, Replay, analyse, judge_moves},
        },
        room::{OpenedGame, Replacement, ReviewIntent, Room, RoomEvent, Session, Stake, today},
        search::{Budget, Cancel, Verdict},
        store::{
            Digest, Filter, Home, Log, Record, Settings, Summary, csv_text,
            game_file::{position_text, read, read_text, salvage, save_text, shared_text},
            news_of, people, read_passing_state, read_score_pad, read_settings, summaries,
        },
        ui::{Cardroom, Launch, Surroundings},
        words::{Language, figures, number, say, say_in, say_to_guest},
    };

    /// Play between machines.
    pub mod net {
        pub use crate::{
            net::{
                Address, Approach, Failure, Guest, Host, HostSettings, Invitation, Key, News, Standing, connector,
                limits::Limits,
                protocol::{Pointer, Reply, Request, SeatView, Stage, Terms},
                read_request,
            },
            room::{Destination, HostKind, Venue, start_host},
        };
    }
}
