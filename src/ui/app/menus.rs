//! The menu bar, with the toolbar at its right end.

use super::situation::Situation;
use crate::{
    games::{GameKind, kit::CardKind},
    message::Phrase,
    room::Destination,
    room::MenuAction,
    store::settings::Deck,
    tr,
    ui::{command::Command, icons::Icon, theme, together},
    words,
};
use egui::{
    Align, Atom, AtomExt, Button, IntoAtoms, Layout, MenuBar, PopupCloseBehavior, Role, Ui, WidgetInfo,
    containers::menu::MenuConfig, vec2,
};

/// A menu row, with room for a tick before its label.
fn row(ui: &mut Ui, label: &str, shortcut: &str, ticked: Option<bool>, enabled: bool) -> bool {
    let tick: Atom<'_> = Icon::Check
        .image(15.0)
        .tint(if ticked == Some(true) { theme::palette(ui).accent } else { egui::Color32::TRANSPARENT })
        .into();
    let response = ui.add_enabled(
        enabled,
        Button::new((tick, label))
            .shortcut_text(shortcut)
            .min_size(vec2(230.0, 26.0))
            .wrap_mode(egui::TextWrapMode::Extend),
    );
    response.widget_info(|| match ticked {
        Some(on) => WidgetInfo::selected(Role::MenuItemCheckBox, enabled, on, label),
        None => WidgetInfo::labeled(Role::MenuItem, enabled, label),
    });
    if response.clicked() {
        ui.close();
    }
    response.clicked()
}

fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(5.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        ui.add_space(8.0);
        ui.label(egui::RichText::new(title).font(theme::bold(12.5)).color(theme::palette(ui).accent));
    });
}

fn submenu(ui: &mut Ui, title: &str, rows: impl FnOnce(&mut Ui)) {
    menu(ui, (Atom::default().atom_size(vec2(15.0, 22.0)), title), rows);
}

fn menu<'a>(ui: &mut Ui, title: impl IntoAtoms<'a>, rows: impl FnOnce(&mut Ui)) {
    ui.menu_button(title, |ui| {
        ui.spacing_mut().interact_size.y = 26.0;
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding = vec2(8.0, 2.0);
        let height = ui.ctx().content_rect().height() - 50.0;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, rows);
    });
}

pub(super) fn menu_bar(ui: &mut Ui, situation: &Situation<'_>, commands: &mut Vec<Command>) {
    use MenuAction as A;
    let mut menus = Menus { situation, commands };
    // A row closes its menu itself, and a heading must not.
    MenuBar::new().config(MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside)).ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(9.0, 5.0);
        ui.spacing_mut().item_spacing.x = 1.0;
        menu(ui, tr!("menu-game"), |ui| menus.game(ui));
        if situation.session.offers(A::Undo) {
            menu(ui, tr!("menu-move"), |ui| menus.moves(ui));
        }
        let kind = situation.room.kind();
        if situation.session.offers_choice_of_game()
            && (kind.deal_choices.len() > 1 || !situation.room.settings.options(kind).menu().is_empty())
        {
            menu(ui, tr!("menu-difficulty"), |ui| menus.difficulty(ui));
        }
        menu(ui, tr!("menu-together"), |ui| menus.together(ui));
        menu(ui, tr!("menu-deck"), |ui| menus.deck(ui));
        menu(ui, tr!("menu-view"), |ui| {
            menus.groups(
                ui,
                &[
                    &[A::ShowPileKeys, A::Sound, A::FullScreen],
                    &[A::ZoomIn, A::ZoomOut, A::ActualSize],
                    &[A::Preferences],
                ],
            );
        });
        menu(ui, tr!("menu-help"), |ui| {
            menus.groups(
                ui,
                &[
                    &[A::Rules, A::GuidedDeal],
                    &[A::Keys, A::HelpOnHints, A::HelpOnTogether],
                    &[A::ScorePad, A::ScoreHand],
                    &[A::About],
                ],
            )
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| menus.toolbar(ui));
    });
}

struct Menus<'a> {
    situation: &'a Situation<'a>,
    commands: &'a mut Vec<Command>,
}

impl Menus<'_> {
    fn groups(&mut self, ui: &mut Ui, groups: &[&[MenuAction]]) {
        let situation = self.situation;
        let offered = groups.iter().filter(|group| group.iter().any(|&action| situation.session.offers(action)));
        for (index, group) in offered.enumerate() {
            if index > 0 {
                ui.separator();
            }
            for &action in group.iter().filter(|&&action| situation.session.offers(action)) {
                if row(
                    ui,
                    &words::say(&action),
                    &action.shortcut_text(ui.ctx()),
                    situation.is_on(action),
                    situation.allows(action),
                ) {
                    self.commands.push(Command::Do(action));
                }
            }
        }
    }

    fn game(&mut self, ui: &mut Ui) {
        use MenuAction as A;
        self.groups(
            ui,
            &[&[A::NewGame, A::RepeatGame, A::NumberedDeal, A::SetUpTable, A::ChangeRules], &[A::ChooseGame]],
        );
        submenu(ui, &tr!("tool-games"), |ui| {
            self.game_rows(ui, GameKind::all().filter(|kind| kind.is_main()));
            ui.separator();
            submenu(ui, &tr!("chooser-relatives"), |ui| self.relatives(ui));
        });
        submenu(ui, &tr!("calendar-title"), |ui| self.groups(ui, &[&[A::DailyDeal, A::Calendar, A::CopyResult]]));
        self.groups(ui, &[&[A::Statistics]]);
        ui.separator();
        submenu(ui, &tr!("menu-files"), |ui| self.groups(ui, &[&[A::Open, A::SaveAs], &[A::CopyGame, A::PasteGame]]));
        self.groups(ui, &[&[A::Quit]]);
    }

    fn moves(&mut self, ui: &mut Ui) {
        use MenuAction as A;
        self.groups(ui, &[&[A::Undo, A::Redo], &[A::Hint, A::Review]]);
        let more: &[&[A]] =
            &[&[A::WhatCanIPlay, A::CanIWin], &[A::AllSeeingHint, A::ShowMe], &[A::WhereLost, A::Mistakes]];
        if more.concat().into_iter().any(|action| self.situation.session.offers(action)) {
            submenu(ui, &tr!("menu-more-help"), |ui| self.groups(ui, more));
        }
        ui.separator();
        self.groups(ui, &[&[A::Draw, A::SendUpSafeCards, A::AutomaticMoves, A::ScoreSheet, A::Pause]]);
    }

    fn relatives(&mut self, ui: &mut Ui) {
        for known in GameKind::all().filter(|known| known.relatives().next().is_some()) {
            heading(ui, &tr!("chooser-like", game = known.short_title));
            self.game_rows(ui, known.relatives());
        }
        ui.separator();
        self.game_rows(ui, [GameKind::players_own()].into_iter());
    }

    fn game_rows(&mut self, ui: &mut Ui, kinds: impl Iterator<Item = GameKind>) {
        for kind in kinds {
            if row(ui, &words::say(&kind.title), "", Some(kind == self.situation.room.kind()), true) {
                self.commands.push(Command::Switch(kind));
            }
        }
    }

    fn together(&mut self, ui: &mut Ui) {
        use MenuAction as A;
        self.groups(ui, &[&[A::HostTable, A::JoinTable], &[A::CopyInvitation, A::Chat, A::LeaveTable]]);
        let room = self.situation.room;
        for (index, ticket) in room.waiting_seats().enumerate() {
            if index == 0 {
                ui.separator();
            }
            if row(ui, &together::return_label(ticket), "", None, self.situation.allows(A::JoinTable)) {
                self.commands.push(Command::GoOut(Box::new(Destination::Return(ticket.clone()))));
            }
        }
    }

    fn difficulty(&mut self, ui: &mut Ui) {
        let (kind, settings) = (self.situation.room.kind(), &self.situation.room.settings);
        let (options, deals) = (settings.options(kind), settings.deals(kind));
        for group in options.menu() {
            heading(ui, &words::say(&group.heading));
            for entry in group.entries {
                let Ok(changed) = options.clone().with_entry(&entry) else { continue };
                if row(ui, &words::say(&entry.label), "", Some(changed == options), true) {
                    self.commands.push(Command::SetDifficulty(changed, deals));
                }
            }
        }
        if kind.deal_choices.len() > 1 {
            heading(ui, &tr!("heading-deals"));
            for &(choice, label) in kind.deal_choices {
                if row(ui, &words::say(&label), "", Some(choice == deals), true) {
                    self.commands.push(Command::SetDifficulty(options.clone(), choice));
                }
            }
        }
    }

    fn deck(&mut self, ui: &mut Ui) {
        let room = self.situation.room;
        let has_choice = room.kind().cards != CardKind::Own;
        for deck in Deck::BUILT_IN {
            let is_chosen = has_choice && room.settings.deck_for(room.kind()) == deck;
            if row(ui, &words::say(&deck), "", Some(is_chosen), has_choice) {
                self.commands.push(Command::ChooseDeck(deck));
            }
        }
        ui.separator();
        self.groups(ui, &[&[MenuAction::Decks]]);
    }

    /// Filled from the right. Labels go first, then the rarer tools, as the window narrows.
    fn toolbar(&mut self, ui: &mut Ui) {
        let tools = [
            (MenuAction::ChooseGame, Icon::Games, Some(Phrase("tool-games"))),
            (MenuAction::NewGame, Icon::New, Some(Phrase("tool-new"))),
            (MenuAction::RepeatGame, Icon::Repeat, Some(Phrase("tool-repeat"))),
            (MenuAction::Undo, Icon::Undo, Some(Phrase("action-undo"))),
            (MenuAction::Redo, Icon::Redo, Some(Phrase("action-redo"))),
            (MenuAction::Hint, Icon::Hint, Some(Phrase("action-hint"))),
            (MenuAction::Pause, if self.situation.session.is_paused() { Icon::Play } else { Icon::Pause }, None),
            (MenuAction::Calendar, Icon::Calendar, None),
            (MenuAction::Statistics, Icon::Stats, None),
            (MenuAction::Rules, Icon::Help, None),
        ];
        let width = ui.available_width();
        // In large print a few tools with their words serve better than all of them without.
        let keeps_few = self.situation.room.settings.large_print && (540.0..=720.0).contains(&width);
        let (has_labels, room_for) = (keeps_few || width > 720.0, (width / 39.0) as usize);
        let tools = tools.into_iter().filter(|tool| !keeps_few || (tool.2.is_some() && tool.0 != MenuAction::Redo));
        let offered: Vec<_> = tools.filter(|tool| self.situation.session.offers(tool.0)).take(room_for).collect();
        for (action, icon, label) in offered.into_iter().rev() {
            let button = match label {
                Some(label) if has_labels => Button::image_and_text(icon.image(19.0), words::say(&label)),
                _ => Button::image(icon.image(19.0)),
            };
            let enabled = self.situation.allows(action);
            let name = || words::say(&action).replace('…', "");
            let response = ui.add_enabled(enabled, button.image_tint_follows_text_color(true));
            response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, name()));
            // An open tip would stay, over a dialog that a key has opened.
            if !self.situation.has_dialog {
                response.clone().on_hover_ui(|ui| {
                    ui.label(tr!("tool-tip", name = name(), keys = action.shortcut_text(ui.ctx())));
                });
            }
            if response.clicked() {
                self.commands.push(Command::Do(action));
            }
        }
    }
}
