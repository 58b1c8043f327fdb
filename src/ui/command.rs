//! What the menus, keys, panels and dialogs ask for. Commands are collected while a frame is
//! painted, and applied once after it.

use std::path::PathBuf;

use super::together::TableQuestion;
use crate::{
    games::{Daily, DealChoice, GameKind, Options, Seat, relatives::OwnPatience},
    net::{Invitation, protocol::Request},
    play::{AttemptId, Intent, Slot},
    room::MenuAction,
    room::{Destination, Replacement, Results, ReviewIntent},
    store::{PuzzleId, ScorePad, Settings, settings::Deck},
};

pub(super) enum Command {
    Do(MenuAction),
    Submit(Intent),
    Review(ReviewIntent),
    ReviewArchived(AttemptId),
    Puzzles(Vec<PuzzleId>),
    /// Asks first at a table with others.
    Switch(GameKind),
    SwitchAnyway(GameKind),
    /// To a Daily Deal, or to any other solo game.
    SwitchTo(Slot),
    /// Opens the dialog of the player's own patience.
    Design(OwnPatience),
    /// Goes on with it if it is under way, and else deals it.
    PlayOwn(Options),
    ChooseDailies,
    CopyResult(Daily, jiff::civil::Date),
    /// Starts a log of results afresh.
    ResetResults(Results),
    /// That has been done.
    ResultsReset,
    /// The player has been told the aim of the game on the table.
    NoteIntroduced,
    StopGuiding,
    /// Asks first if a started game would be given up.
    Request(Replacement),
    Replace(Replacement),
    /// For the next new game, which is then offered.
    SetDifficulty(Options, DealChoice),
    ChooseDeck(Deck),
    ChangeSettings(Box<Settings>),
    /// As the dialog had it before and after.
    ChangeScorePad(Box<[ScorePad; 2]>),
    ClearScorePad,
    KeepServer(String),
    AskForFile(FileUse),
    UseFile(FileUse, PathBuf),
    Paste(String),
    GoOut(Box<Destination>),
    /// Offers to open a table on the server of this invitation.
    HostOn(Box<Invitation>),
    /// Opens the dialog in which the opener chooses the table's next game.
    ChangeGame,
    /// Another racer's board, or the player's own again.
    Watch(Seat),
    /// Sends a request to the host.
    Ask(Request),
    Say(String),
    /// Puts the question that comes before it.
    Confirm(TableQuestion),
    LeaveForNow,
    LeaveForGood,
    /// Although something is unsaved.
    QuitAnyway,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileUse {
    OpenGame,
    SaveGame(Slot),
    ExportResults { together: bool },
    AddDeck,
    Cloth,
}

impl FileUse {
    pub(super) fn writes(self) -> bool {
        matches!(self, Self::SaveGame(_) | Self::ExportResults { .. })
    }
}
