//! What the player can ask of the app, from a menu, the toolbar, a key or a dialog.

use std::path::PathBuf;

use egui::{Key, KeyboardShortcut, Modifiers};

use super::dialogs::FileUse;
use crate::{
    options::Options,
    play::{DealChoice, GameKind},
    room::Replacement,
    solver::Turn,
};

/// A menu entry. Its name is its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "title_case")]
pub(crate) enum Action {
    NewGame,
    RepeatGame,
    #[strum(serialize = "Numbered Deal…")]
    NumberedDeal,
    DailyDeal,
    #[strum(serialize = "Choose a Game…")]
    ChooseGame,
    #[strum(serialize = "Open…")]
    Open,
    #[strum(serialize = "Save As…")]
    SaveAs,
    CopyGame,
    PasteGame,
    Statistics,
    Quit,
    Undo,
    Redo,
    Hint,
    ShowMe,
    #[strum(serialize = "Can I Still Win?")]
    CanIWin,
    #[strum(serialize = "Where Did I Lose It?")]
    WhereLost,
    Draw,
    SendUpSafeCards,
    AutomaticMoves,
    Pause,
    #[strum(serialize = "Seats and Rounds…")]
    SetUpTable,
    #[strum(serialize = "Score a Hand…")]
    ScoreHand,
    #[strum(serialize = "Decks and Cloths…")]
    Decks,
    ShowPileKeys,
    Sound,
    FullScreen,
    ZoomIn,
    ZoomOut,
    ActualSize,
    #[strum(serialize = "Preferences…")]
    Preferences,
    Rules,
    #[strum(serialize = "Playing and Keys")]
    Keys,
    #[strum(serialize = "About Cardroom")]
    About,
}

/// Collected while a frame is painted, and applied once after it.
pub(crate) enum Command {
    Do(Action),
    Switch(GameKind),
    /// Asks first if a started game would be given up.
    Request(Replacement),
    Replace(Replacement),
    /// For the next new game, which is then offered.
    SetDifficulty(Options, DealChoice),
    UseFile(FileUse, PathBuf),
    AskForFile(FileUse),
    GoBack(Turn),
    Tell(String),
}

impl Action {
    /// The first is the one that menus show.
    pub(crate) fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let with = |modifiers, key| KeyboardShortcut::new(modifiers, key);
        let (plain, shift, ctrl) =
            (|key| with(Modifiers::NONE, key), |key| with(Modifiers::SHIFT, key), |key| with(Modifiers::COMMAND, key));
        let ctrl_shift = |key| with(Modifiers::COMMAND | Modifiers::SHIFT, key);
        match self {
            Self::NewGame => vec![plain(Key::N), plain(Key::F2), ctrl(Key::N)],
            Self::RepeatGame => vec![plain(Key::Z), plain(Key::F3)],
            Self::NumberedDeal => vec![shift(Key::N), plain(Key::F4)],
            Self::DailyDeal => vec![ctrl(Key::T)],
            Self::ChooseGame => vec![ctrl(Key::G)],
            Self::Open => vec![ctrl(Key::O)],
            Self::SaveAs => vec![ctrl(Key::S)],
            Self::CopyGame => vec![ctrl(Key::C)],
            Self::PasteGame => vec![ctrl(Key::V)],
            Self::Statistics => vec![plain(Key::F6)],
            Self::Quit => vec![ctrl(Key::Q), shift(Key::X), plain(Key::F10)],
            Self::Undo => vec![ctrl(Key::Z)],
            Self::Redo => vec![ctrl(Key::Y), ctrl_shift(Key::Z)],
            Self::Hint => vec![plain(Key::H)],
            Self::ShowMe => vec![shift(Key::H)],
            Self::CanIWin => vec![plain(Key::F7)],
            Self::WhereLost => vec![plain(Key::F8)],
            Self::Draw => vec![plain(Key::D)],
            Self::SendUpSafeCards => vec![plain(Key::S)],
            Self::AutomaticMoves => vec![plain(Key::A), plain(Key::F5)],
            Self::Pause => vec![ctrl(Key::P)],
            Self::SetUpTable => vec![ctrl(Key::R)],
            Self::ScoreHand => vec![ctrl(Key::E)],
            Self::Decks => vec![ctrl(Key::D)],
            Self::ShowPileKeys => vec![ctrl(Key::K)],
            Self::Sound => vec![ctrl(Key::M)],
            Self::FullScreen => vec![plain(Key::F11)],
            Self::ZoomIn => vec![ctrl(Key::Plus), ctrl(Key::Equals), ctrl_shift(Key::Plus)],
            Self::ZoomOut => vec![ctrl(Key::Minus)],
            Self::ActualSize => vec![ctrl(Key::Num0)],
            Self::Preferences => vec![ctrl(Key::Comma)],
            Self::Rules => vec![plain(Key::F1)],
            Self::Keys => vec![shift(Key::F1)],
            Self::About => Vec::new(),
        }
    }

    pub(crate) fn of_key(key: Key, held: Modifiers) -> Option<Self> {
        let matches =
            |shortcut: &KeyboardShortcut| shortcut.logical_key == key && held.matches_exact(shortcut.modifiers);
        <Self as strum::VariantArray>::VARIANTS.iter().copied().find(|action| action.shortcuts().iter().any(matches))
    }

    pub(crate) fn shortcut_text(self, ctx: &egui::Context) -> String {
        self.shortcuts().first().map(|shortcut| ctx.format_shortcut(shortcut)).unwrap_or_default()
    }

    /// Whether holding its key down repeats it.
    pub(crate) fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut)
    }
}
