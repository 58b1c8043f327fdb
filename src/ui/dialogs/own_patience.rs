//! Where the player makes a patience: its rules, a picture of its deal, and how often it can be won.

use egui::{Button, ComboBox, Grid, Label, RichText, Role, ScrollArea, Sense, TextEdit, Ui, WidgetInfo, vec2};

use super::{DialogContext, tiles};
use crate::{
    background::{self, Task},
    games::{
        DealsTried, GameKind, TableView,
        relatives::{self, FIRST_PART_OF_PLAY, OwnPatience, PARTS, RulePart},
    },
    message::Phrase,
    patience::RuleSet,
    play::names,
    room::Room,
    tr,
    ui::{command::Command, text_menu, theme, widgets},
    words,
};

const DEALS_TO_TRY: usize = 200;
const DEALS_AT_A_TIME: usize = 5;
const LONGEST_NAME: usize = 32;
const ENOUGH_FOR_A_SHARE: usize = 50;
/// In a narrower dialog the picture goes under the parts, and then the play under the deal.
const ALL_SIDE_BY_SIDE: f32 = 980.0;
const PARTS_SIDE_BY_SIDE: f32 = 660.0;

pub struct Workbench {
    patience: OwnPatience,
    /// Of the last rules that made a game.
    shown: Option<(RuleSet, TableView)>,
    tried: DealsTried,
    trying: Option<Task<DealsTried>>,
    /// What the line was when it was last copied.
    copied: Option<OwnPatience>,
}

pub(super) fn last_played(room: &Room) -> OwnPatience {
    let options = room.options_in_view(GameKind::players_own());
    let rules = options.rule_set().unwrap_or(RuleSet::PLAIN);
    OwnPatience { name: room.settings.name_of(&options).unwrap_or_default(), rules }
}

fn plain_name(typed: &str) -> String {
    names::visible(typed).chars().take(LONGEST_NAME).collect::<String>().trim().to_owned()
}

impl Workbench {
    pub fn new(mut patience: OwnPatience) -> Self {
        patience.name = plain_name(&patience.name);
        Self { patience, shown: None, tried: DealsTried::default(), trying: None, copied: None }
    }

    pub(super) fn name(&self) -> &str {
        &self.patience.name
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        self.follow_rules(context.room);
        let (width, height) = (ui.available_width(), ui.available_height() - 52.0);
        let is_wide = width >= ALL_SIDE_BY_SIDE;
        ScrollArea::vertical().auto_shrink(false).max_height(if is_wide { height } else { height - 50.0 }).show(
            ui,
            |ui| {
                ui.horizontal_wrapped(|ui| self.start_and_name(ui, context));
                if width < PARTS_SIDE_BY_SIDE {
                    self.parts(ui);
                } else {
                    ui.horizontal_top(|ui| {
                        self.parts(ui);
                        if is_wide {
                            ui.vertical(|ui| {
                                self.picture(ui, context);
                                self.verdict(ui);
                            });
                        }
                    });
                }
                if !is_wide {
                    self.picture(ui, context);
                }
            },
        );
        if !is_wide {
            self.verdict(ui);
        }
        widgets::button_row(ui, |ui| self.buttons(ui, context));
    }

    /// As the player has named it, and with each part that has no say at its plainest.
    fn tidied(&self) -> OwnPatience {
        let mut rules = self.patience.rules;
        for part in PARTS.iter().filter(|part| !(part.matters)(&self.patience.rules)) {
            (part.set)(&mut rules, (part.get)(&RuleSet::PLAIN));
        }
        OwnPatience { name: plain_name(&self.patience.name), rules }
    }

    fn follow_rules(&mut self, room: &Room) {
        let patience = self.tidied();
        if patience.rules.check().is_err() {
            self.trying = None;
            return;
        }
        if self.shown.as_ref().is_none_or(|(rules, _)| *rules != patience.rules) {
            self.shown = Some((patience.rules, patience.options().sample()));
            self.tried = DealsTried::default();
            self.trying = None;
        }
        if let Some(answer) = background::finished(&mut self.trying) {
            let undecided = self.tried.undecided + DEALS_AT_A_TIME;
            self.tried = answer.unwrap_or(DealsTried { undecided, ..self.tried });
        }
        if self.trying.is_none() && self.tried.count() < DEALS_TO_TRY {
            let (tried, options) = (self.tried, patience.options());
            self.trying =
                Some(Task::spawn(room.wake(), move |cancel| tried.and_more(&options, DEALS_AT_A_TIME, cancel)));
        }
    }

    fn start_and_name(&mut self, ui: &mut Ui, context: &DialogContext<'_>) {
        let known = relatives::starting_points().into_iter().map(|(title, rules)| (words::say(&title), rules, false));
        let kept = context.settings.kept_patiences().map(|kept| (kept.name, kept.rules, true));
        let starts: Vec<(String, RuleSet, bool)> = kept.chain(known).collect();
        let present = self.tidied().rules;
        let chosen =
            starts.iter().find(|start| start.1 == present).map_or_else(|| tr!("own-changed"), |start| start.0.clone());
        ui.label(tr!("own-start"));
        combo(ui, &tr!("own-start"), &chosen, 230.0, |ui| {
            for (name, rules, is_kept) in starts {
                if ui.selectable_label(rules == present, &name).clicked() {
                    self.patience = OwnPatience { name: if is_kept { name } else { String::new() }, rules };
                }
            }
        });
        ui.add_space(16.0);
        let label = ui.label(tr!("own-name"));
        let field = TextEdit::singleline(&mut self.patience.name).hint_text(tr!("own-name-hint"));
        let field = field.char_limit(LONGEST_NAME).desired_width(260.0).margin(6.0);
        text_menu::attach(&ui.add(field).labelled_by(label.id));
    }

    fn parts(&mut self, ui: &mut Ui) {
        let (of_the_deal, of_the_play) = PARTS.split_at(FIRST_PART_OF_PLAY);
        self.part_rows(ui, Phrase("rules-deal"), of_the_deal, 112.0);
        ui.add_space(8.0);
        self.part_rows(ui, Phrase("own-play-heading"), of_the_play, 222.0);
        ui.add_space(8.0);
    }

    fn part_rows(&mut self, ui: &mut Ui, heading: Phrase, parts: &[RulePart], width: f32) {
        let rules = &mut self.patience.rules;
        ui.vertical(|ui| {
            widgets::section(ui, &words::say(&heading));
            Grid::new(heading.0).num_columns(2).spacing([10.0, 6.0]).show(ui, |ui| {
                for part in parts {
                    let (label, matters) = (words::say(&part.label), (part.matters)(rules));
                    let mut value = (part.get)(if matters { rules } else { &RuleSet::PLAIN });
                    let name = |value| words::capitalised(&words::say(&part.describe(value)));
                    ui.add_enabled(matters, Label::new(&label));
                    ui.add_enabled_ui(matters, |ui| {
                        combo(ui, &label, &name(value), width, |ui| {
                            for other in part.range() {
                                ui.selectable_value(&mut value, other, name(other));
                            }
                        });
                    });
                    if matters {
                        (part.set)(rules, value);
                    }
                    ui.end_row();
                }
            });
        });
    }

    fn picture(&self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        ui.add_space(12.0);
        let width = ui.available_width() - 8.0;
        let (picture, response) =
            ui.allocate_exact_size(vec2(width, (width * 0.66).min(265.0).round()), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("own-picture")));
        if let Some((_, table)) = &self.shown {
            tiles::paint_table(ui, context, GameKind::players_own(), table, picture);
        }
        if self.tidied().rules.check().is_err() {
            ui.painter().rect_filled(picture, 0.0, egui::Color32::from_black_alpha(170));
        }
        ui.add_space(4.0);
    }

    /// Why the rules make no game, or how often it can be won.
    fn verdict(&self, ui: &mut Ui) {
        if let Err(fault) = self.tidied().rules.check() {
            ui.add(Label::new(RichText::new(words::sentence(&fault)).color(ui.visuals().warn_fg_color)).wrap());
            return;
        }
        let (DealsTried { won, lost, undecided }, count) = (self.tried, self.tried.count());
        let percent = |deals: usize| (200 * deals + count) / (2 * count);
        let share = match count {
            ..ENOUGH_FOR_A_SHARE => tr!("own-measuring"),
            _ if percent(won) == percent(won + undecided) => tr!("own-share", percent = percent(won)),
            _ => tr!("own-share-between", least = percent(won), most = percent(won + undecided)),
        };
        ui.add(Label::new(RichText::new(share).font(theme::bold(15.0))).wrap());
        if count > 0 {
            let counts = tr!("own-counts", count = count, won = won, lost = lost, undecided = undecided);
            ui.add(Label::new(RichText::new(counts).small().weak()).wrap());
        }
    }

    fn buttons(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        let patience = self.tidied();
        let kept = context.settings.own_patiences.get(&patience.name);
        let is_kept = kept == Some(&patience.options().to_string());
        let replaces_another = kept.is_some() && !is_kept;
        ui.add_enabled_ui(patience.rules.check().is_ok(), |ui| {
            let plays = widgets::primary(ui, &tr!("own-play")).clicked();
            let label = if replaces_another { tr!("own-replace") } else { tr!("own-keep") };
            let may_keep = !patience.name.is_empty() && !is_kept;
            let keeps = ui.add_enabled_ui(may_keep, |ui| widgets::secondary(ui, &label)).inner.clicked();
            // Only the button that says so takes the place of another patience.
            if keeps || (plays && may_keep && !replaces_another) {
                context.settings.own_patiences.insert(patience.name.clone(), patience.options().to_string());
            }
            if plays {
                context.finish(ui, Command::PlayOwn(patience.options()));
            }
            let label = if self.copied.as_ref() == Some(&patience) { tr!("own-copied") } else { tr!("own-copy") };
            if widgets::secondary(ui, &label).clicked() {
                ui.ctx().copy_text(patience.to_string());
                self.copied = Some(patience.clone());
            }
        });
        if widgets::secondary(ui, &tr!("button-close")).clicked() {
            ui.close();
        }
        if is_kept && ui.add(Button::new(tr!("own-remove")).frame_when_inactive(false)).clicked() {
            context.settings.own_patiences.remove(&patience.name);
        }
    }
}

fn combo(ui: &mut Ui, label: &str, chosen: &str, width: f32, choices: impl FnOnce(&mut Ui)) {
    let shown = ComboBox::from_id_salt(label).width(width).height(360.0).selected_text(chosen).show_ui(ui, choices);
    let name = || tr!("host-choice", label = label, chosen = chosen);
    shown.response.widget_info(|| WidgetInfo::labeled(Role::ComboBox, ui.is_enabled(), name()));
}
