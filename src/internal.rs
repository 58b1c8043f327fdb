//! What the tests and benchmarks reach for, hidden cards included. Only they build it, and it changes without notice.

use crate::engine::{
    cards::{CardId, Seed},
    games::five_crowns,
    play::AttemptId,
    store::game_file::{ReadError, Salvage, survey},
};
pub use crate::engine::{
    cards::{DealNumber, Face, Secret, notation::Written, shuffle::SplitMix},
    cli::Arguments,
    games::{
        Daily, DealChoice, GameKind, Hint, Move, Options, Outcome, Position, Seat, TableView, find_deal,
        five_crowns::{HandSize, Level, Pool, arrange, computer::choose, deck as five_crowns_deck, penalty},
        relatives::{OwnPatience, PARTS, starting_points},
    },
    patience::{
        Move as PatienceMove, PileId, PileKind, Position as PatiencePosition,
        coach::{FairPlayer, Guess, Prospect},
        solving::{WayOn, simple_shortfall, simple_wins, way_on},
    },
    play::{
        Advice, Event as GameEvent, Game, GameState, Intent, Mark, Mode, Outlook, Question, Refusal, Slot,
        review::{Attention, Findings, Grade, Habit, Replay, SecondTry},
    },
    room::{
        OpenedGame, QuizStage, Replacement, ReviewIntent, Room, RoomEvent, Scope, Session, Stake, Study, analyse, today,
    },
    search::{Budget, Cancel, Verdict},
    store::{
        Digest, Filter, Home, Log, Medal, Meetings, Record, ScorePad, Settings, Stars, Summary, csv_text,
        game_file::{position_text, read_text, salvage, save_text, shared_text},
        news_of, read_passing_state, read_score_pad, read_settings, summaries,
    },
    ui::{Cardroom, Handover, Launch, Surroundings},
    words::{Language, figures, number, say, say_in, say_to_guest},
};

/// Play between machines.
pub mod net {
    pub use crate::engine::{
        net::{
            Address, Approach, Failure, Guest, Host, HostSettings, Invitation, Key, LinkState, News, Outage,
            Reachability, Relay, Rendezvous, connector,
            limits::Limits,
            protocol::{Pointer, Reply, Request, SeatView, Stage, Terms},
            read_request,
        },
        room::{Destination, HostKind, Venue, start_host},
    };
}

/// All the games of a text, of which there is at least one, or its first fault.
pub fn read(text: &str) -> Result<Vec<Game>, ReadError> {
    let mut games = Vec::new();
    survey(text, |game| games.push(game.clone()))?;
    Ok(games)
}

impl Position {
    pub fn five_crowns(&self) -> Option<&five_crowns::Position> {
        if let Self::FiveCrowns(position) = self { Some(position) } else { None }
    }
}

pub trait OptionsInside {
    fn deal(&self, seed: impl Into<Seed>) -> Position;
    fn imagine(&self, seen: &Written, ids: &[CardId]) -> Option<Position>;
}

impl OptionsInside for Options {
    fn deal(&self, seed: impl Into<Seed>) -> Position {
        self.deal(seed)
    }

    fn imagine(&self, seen: &Written, ids: &[CardId]) -> Option<Position> {
        self.imagine(seen, ids)
    }
}

pub trait HomeInside {
    fn read_save(&self, slot: impl Into<Slot>) -> Salvage;
    fn read_archived(&self, attempt: AttemptId) -> Result<(Game, Option<ReadError>), ReadError>;
}

impl HomeInside for Home {
    fn read_save(&self, slot: impl Into<Slot>) -> Salvage {
        self.read_save(slot)
    }

    fn read_archived(&self, attempt: AttemptId) -> Result<(Game, Option<ReadError>), ReadError> {
        self.read_archived(attempt)
    }
}

pub trait RoomInside {
    /// Of the solo game, which must be open.
    fn state(&self) -> &GameState;

    fn game(&self) -> &Game {
        self.state().game()
    }
}

impl RoomInside for Room {
    fn state(&self) -> &GameState {
        &self.session().own().expect("a solo game is open").state
    }
}
