//! The entries of the menus, with their labels and keys.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::{
    message,
    message::{Describe, Message},
    tr,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(super) enum Action {
    NewGame,
    RepeatGame,
    NumberedDeal,
    DailyDeal,
    Calendar,
    CopyResult,
    ChooseGame,
    Open,
    SaveAs,
    CopyGame,
    PasteGame,
    Statistics,
    Quit,
    Undo,
    Redo,
    WhatCanIPlay,
    Hint,
    AllSeeingHint,
    ShowMe,
    CanIWin,
    WhereLost,
    Review,
    Draw,
    SendUpSafeCards,
    AutomaticMoves,
    Pause,
    HostTable,
    JoinTable,
    CopyInvitation,
    Chat,
    LeaveTable,
    SetUpTable,
    ScoreSheet,
    ScorePad,
    ScoreHand,
    Decks,
    ShowPileKeys,
    Sound,
    FullScreen,
    ZoomIn,
    ZoomOut,
    ActualSize,
    Preferences,
    Rules,
    GuidedDeal,
    Keys,
    About,
}

impl Describe for Action {
    fn describe(&self) -> Message {
        match self {
            Self::NewGame => message!("action-new-game"),
            Self::RepeatGame => message!("action-repeat-game"),
            Self::NumberedDeal => message!("action-numbered-deal"),
            Self::DailyDeal => message!("action-daily-deal"),
            Self::Calendar => message!("action-calendar"),
            Self::CopyResult => message!("action-copy-result"),
            Self::GuidedDeal => message!("action-guided-deal"),
            Self::ChooseGame => message!("action-choose-game"),
            Self::Open => message!("action-open"),
            Self::SaveAs => message!("action-save-as"),
            Self::CopyGame => message!("action-copy-game"),
            Self::PasteGame => message!("action-paste-game"),
            Self::Statistics => message!("action-statistics"),
            Self::Quit => message!("action-quit"),
            Self::Undo => message!("action-undo"),
            Self::Redo => message!("action-redo"),
            Self::Hint => message!("action-hint"),
            Self::WhatCanIPlay => message!("action-what-can-i-play"),
            Self::AllSeeingHint => message!("action-all-seeing-hint"),
            Self::Review => message!("action-review"),
            Self::ShowMe => message!("action-show-me"),
            Self::CanIWin => message!("action-can-i-win"),
            Self::WhereLost => message!("action-where-lost"),
            Self::Draw => message!("action-draw"),
            Self::SendUpSafeCards => message!("action-send-up"),
            Self::AutomaticMoves => message!("action-automatic-moves"),
            Self::Pause => message!("action-pause"),
            Self::HostTable => message!("action-host"),
            Self::JoinTable => message!("action-join"),
            Self::CopyInvitation => message!("action-copy-invitation"),
            Self::Chat => message!("action-chat"),
            Self::LeaveTable => message!("action-leave"),
            Self::SetUpTable => message!("action-set-up-table"),
            Self::ScoreSheet => message!("action-score-sheet"),
            Self::ScorePad => message!("action-score-pad"),
            Self::ScoreHand => message!("action-score-hand"),
            Self::Decks => message!("action-decks"),
            Self::ShowPileKeys => message!("action-show-pile-keys"),
            Self::Sound => message!("action-sound"),
            Self::FullScreen => message!("action-full-screen"),
            Self::ZoomIn => message!("action-zoom-in"),
            Self::ZoomOut => message!("action-zoom-out"),
            Self::ActualSize => message!("action-actual-size"),
            Self::Preferences => message!("action-preferences"),
            Self::Rules => message!("action-rules"),
            Self::Keys => message!("action-keys"),
            Self::About => message!("action-about"),
        }
    }
}

impl Action {
    /// The first is the one that menus show.
    pub(super) fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let with = |modifiers, key| KeyboardShortcut::new(modifiers, key);
        let plain = |key| with(Modifiers::NONE, key);
        let shift = |key| with(Modifiers::SHIFT, key);
        let ctrl = |key| with(Modifiers::COMMAND, key);
        let ctrl_shift = |key| with(Modifiers::COMMAND | Modifiers::SHIFT, key);
        match self {
            Self::NewGame => vec![plain(Key::N), plain(Key::F2), ctrl(Key::N)],
            Self::RepeatGame => vec![plain(Key::Z), plain(Key::F3)],
            Self::NumberedDeal => vec![shift(Key::N), plain(Key::F4)],
            Self::DailyDeal => vec![ctrl(Key::T)],
            Self::Calendar => vec![ctrl_shift(Key::T)],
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
            Self::WhatCanIPlay => vec![plain(Key::L)],
            Self::AllSeeingHint => vec![ctrl(Key::H)],
            Self::Review => vec![plain(Key::F9)],
            Self::ShowMe => vec![shift(Key::H)],
            Self::CanIWin => vec![plain(Key::F7)],
            Self::WhereLost => vec![plain(Key::F8)],
            Self::Draw => vec![plain(Key::D)],
            Self::SendUpSafeCards => vec![plain(Key::S)],
            Self::AutomaticMoves => vec![plain(Key::A), plain(Key::F5)],
            Self::Pause => vec![ctrl(Key::P)],
            Self::HostTable => vec![ctrl_shift(Key::H)],
            Self::JoinTable => vec![ctrl(Key::J)],
            Self::CopyInvitation => vec![ctrl(Key::I)],
            Self::Chat => vec![ctrl(Key::L)],
            Self::LeaveTable => vec![ctrl(Key::W)],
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
            Self::ScoreSheet | Self::ScorePad | Self::CopyResult | Self::GuidedDeal | Self::About => Vec::new(),
        }
    }

    pub(super) fn of_key(key: Key, held: Modifiers) -> Option<Self> {
        let matches =
            |shortcut: &KeyboardShortcut| shortcut.logical_key == key && held.matches_exact(shortcut.modifiers);
        <Self as strum::VariantArray>::VARIANTS.iter().copied().find(|action| action.shortcuts().iter().any(matches))
    }

    pub(super) fn shortcut_text(self, ctx: &egui::Context) -> String {
        let Some(&shortcut) = self.shortcuts().first() else { return String::new() };
        if ctx.os().is_mac() {
            return ctx.format_shortcut(&shortcut);
        }
        let mut keys = Vec::new();
        if shortcut.modifiers.command {
            keys.push(tr!("key-ctrl"));
        }
        if shortcut.modifiers.shift {
            keys.push(tr!("key-shift"));
        }
        keys.push(match shortcut.logical_key {
            Key::Plus => tr!("key-plus"),
            Key::Minus => tr!("key-minus"),
            Key::Comma => tr!("key-comma"),
            key => key.name().to_owned(),
        });
        keys.join("+")
    }

    /// Whether holding its key down repeats it.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut)
    }
}
