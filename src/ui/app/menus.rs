//! The menu bar, with the toolbar at its right end.

use egui::{Align, Atom, Button, Layout, MenuBar, Role, Ui, WidgetInfo, vec2};
use strum::VariantArray;

use super::Cardroom;
use crate::{
    five_crowns::{Level, Player, Setup},
    options::{Options, Values},
    play::GameKind,
    store::settings::Deck,
    text,
    ui::{
        action::{Action, Command},
        icons::Icon,
        theme,
    },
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

fn menu(ui: &mut Ui, title: &str, rows: impl FnOnce(&mut Ui)) {
    ui.menu_button(title, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding = vec2(8.0, 2.0);
        egui::ScrollArea::vertical()
            .max_height(ui.ctx().content_rect().height() - 60.0)
            .min_scrolled_height(f32::INFINITY)
            .show(ui, rows);
    });
}

impl Cardroom {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        use Action as A;
        MenuBar::new().ui(ui, |ui| {
            (ui.spacing_mut().button_padding, ui.spacing_mut().item_spacing.x) = (vec2(9.0, 5.0), 1.0);
            menu(ui, "Game", |ui| {
                self.groups(
                    ui,
                    commands,
                    &[&[A::NewGame, A::RepeatGame, A::NumberedDeal, A::DailyDeal], &[A::ChooseGame]],
                );
                for kind in GameKind::all() {
                    if row(ui, kind.title, "", Some(kind == self.room.game().kind), true) {
                        commands.push(Command::Switch(kind));
                    }
                }
                ui.separator();
                self.groups(
                    ui,
                    commands,
                    &[&[A::Open, A::SaveAs, A::CopyGame, A::PasteGame], &[A::Statistics, A::Quit]],
                );
            });
            menu(ui, "Move", |ui| {
                let advice = [A::Hint, A::ShowMe, A::CanIWin, A::WhereLost];
                self.groups(
                    ui,
                    commands,
                    &[&[A::Undo, A::Redo], &advice, &[A::Draw, A::SendUpSafeCards, A::AutomaticMoves], &[A::Pause]],
                );
            });
            menu(ui, "Difficulty", |ui| self.difficulty_menu(ui, commands));
            menu(ui, "Deck", |ui| self.deck_menu(ui, commands));
            menu(ui, "View", |ui| {
                self.groups(
                    ui,
                    commands,
                    &[
                        &[A::ShowPileKeys, A::Sound, A::FullScreen],
                        &[A::ZoomIn, A::ZoomOut, A::ActualSize],
                        &[A::Preferences],
                    ],
                )
            });
            menu(ui, "Help", |ui| self.groups(ui, commands, &[&[A::Rules, A::Keys], &[A::ScoreHand], &[A::About]]));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.toolbar(ui, commands));
        });
    }

    fn groups(&self, ui: &mut Ui, commands: &mut Vec<Command>, groups: &[&[Action]]) {
        for (index, group) in groups.iter().filter(|group| group.iter().any(|&action| self.offers(action))).enumerate()
        {
            if index > 0 {
                ui.separator();
            }
            for &action in group.iter().filter(|&&action| self.offers(action)) {
                if row(
                    ui,
                    &action.to_string(),
                    &action.shortcut_text(ui.ctx()),
                    self.is_on(action),
                    self.allows(action),
                ) {
                    commands.push(Command::Do(action));
                }
            }
        }
    }

    fn difficulty_menu(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let kind = self.room.game().kind;
        let (options, deals) = (self.room.settings.options(kind), self.room.settings.deals(kind));
        let mut groups: Vec<Vec<(String, String)>> =
            vec![kind.presets.iter().map(|&(label, settings)| (label.into(), settings.into())).collect()];
        for spec in kind.option_specs.iter().skip(kind.presets.len().min(1)) {
            if let Values::OneOf(choices) = spec.values {
                groups.push(
                    choices.iter().map(|&(value, label)| (label.into(), format!("{}={value}", spec.key))).collect(),
                );
            }
        }
        if kind.patience.is_none() {
            groups.push(computer_levels(&options));
        }
        for group in groups.into_iter().filter(|group| !group.is_empty()) {
            for (label, settings) in group {
                let Ok(changed) = options.clone().with(&settings) else { continue };
                if row(ui, &label, "", Some(changed == options), true) {
                    commands.push(Command::SetDifficulty(changed, deals));
                }
            }
            ui.separator();
        }
        for &(choice, label) in kind.deal_choices.iter().filter(|_| kind.deal_choices.len() > 1) {
            if row(ui, label, "", Some(choice == deals), true) {
                commands.push(Command::SetDifficulty(options.clone(), choice));
            }
        }
        self.groups(ui, commands, &[&[Action::SetUpTable]]);
    }

    fn deck_menu(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let kind = self.room.game().kind;
        for (deck, label) in Deck::BUILT_IN {
            if row(
                ui,
                label,
                "",
                Some(!kind.has_own_deck && self.room.settings.deck_for(kind) == deck),
                !kind.has_own_deck,
            ) {
                self.room.settings.choose_deck(kind, deck);
            }
        }
        ui.separator();
        self.groups(ui, commands, &[&[Action::Decks]]);
    }

    /// Filled from the right. Labels go first, then the rarer tools, as the window narrows.
    fn toolbar(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let tools = [
            (Action::ChooseGame, Icon::Games, "Games"),
            (Action::NewGame, Icon::New, "New"),
            (Action::RepeatGame, Icon::Repeat, "Repeat"),
            (Action::Undo, Icon::Undo, "Undo"),
            (Action::Redo, Icon::Redo, "Redo"),
            (Action::Hint, Icon::Hint, "Hint"),
            (Action::Pause, if self.paused { Icon::Play } else { Icon::Pause }, ""),
            (Action::Statistics, Icon::Stats, ""),
            (Action::Rules, Icon::Help, ""),
        ];
        let (labelled, room_for) = (ui.available_width() > 680.0, (ui.available_width() / 39.0) as usize);
        for &(action, icon, label) in tools.iter().take(room_for).rev() {
            let button = if labelled && !label.is_empty() {
                Button::image_and_text(icon.image(19.0), label)
            } else {
                Button::image(icon.image(19.0))
            };
            let (enabled, name) = (self.allows(action), action.to_string().replace('…', ""));
            let response = ui.add_enabled(enabled, button.image_tint_follows_text_color(true));
            response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, &name));
            if response.on_hover_text(format!("{name} ({})", action.shortcut_text(ui.ctx()))).clicked() {
                commands.push(Command::Do(action));
            }
        }
    }
}

/// For each level, a label and the settings that give it to every computer at the table.
fn computer_levels(options: &Options) -> Vec<(String, String)> {
    let setup = Setup::from_options(options);
    let at = |&level: &Level| {
        let players = setup
            .players
            .iter()
            .map(|player| player.level().map_or(Player::Person, |_| Player::Computer(level)))
            .collect();
        (format!("{} computers", text::capitalised(&level.to_string())), Setup { players, ..setup.clone() }.settings())
    };
    Level::VARIANTS.iter().filter(|_| setup.strongest_computer().is_some()).map(at).collect()
}
