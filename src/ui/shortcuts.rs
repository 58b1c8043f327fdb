//! The keys of the actions.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::{room::MenuAction, tr};

impl MenuAction {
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
            Self::ChangeRules => vec![ctrl_shift(Key::R)],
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
            Self::ReadPile => vec![plain(Key::C)],
            Self::ReadEnds => vec![shift(Key::C)],
            Self::NextDaily
            | Self::ScoreSheet
            | Self::ScorePad
            | Self::CopyResult
            | Self::GuidedDeal
            | Self::Mistakes
            | Self::HelpOnHints
            | Self::HelpOnTogether
            | Self::About => Vec::new(),
        }
    }

    pub(super) fn of_key(key: Key, held: Modifiers) -> Option<Self> {
        let matches =
            |shortcut: &KeyboardShortcut| shortcut.logical_key == key && held.matches_exact(shortcut.modifiers);
        <Self as strum::VariantArray>::VARIANTS.iter().copied().find(|action| action.shortcuts().iter().any(matches))
    }

    /// For a dialog, in which shortcuts are otherwise off.
    pub(super) fn is_pressed(self, ctx: &egui::Context) -> bool {
        ctx.input_mut(|input| self.shortcuts().iter().any(|shortcut| input.consume_shortcut(shortcut)))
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
