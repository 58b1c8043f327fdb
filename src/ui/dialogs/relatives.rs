//! The home's shelf of games that are like better known ones, and of the player's own.

use egui::{Button, Grid, Response, Role, Ui, WidgetInfo, vec2};

use super::DialogContext;
use crate::{
    games::{GameKind, relatives::OwnPatience},
    tr,
    ui::{command::Command, widgets},
    words,
};

/// `begun` are those with a game under way, and `last` is the player's own that was played last.
pub(super) fn shelf(ui: &mut Ui, context: &mut DialogContext<'_>, begun: &[GameKind], last: &OwnPatience) {
    widgets::section(ui, &tr!("chooser-relatives"));
    let room_for_chips = (ui.available_width() - 170.0).max(150.0);
    Grid::new("relatives").num_columns(2).spacing([14.0, 6.0]).max_col_width(room_for_chips).show(ui, |ui| {
        for known in GameKind::all().filter(|known| known.relatives().next().is_some()) {
            row(ui, &tr!("chooser-like", game = known.short_title), |ui| {
                for kind in known.relatives() {
                    let response = chip(ui, &words::say(&kind.title), begun.contains(&kind));
                    if response.on_hover_text(words::say(&kind.blurb)).clicked() {
                        context.finish(ui, Command::Switch(kind));
                    }
                }
            });
        }
        row(ui, &tr!("chooser-own"), |ui| own_chips(ui, context, begun, last));
    });
}

fn row(ui: &mut Ui, label: &str, chips: impl FnOnce(&mut Ui)) {
    ui.weak(label);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
        chips(ui);
    });
    ui.end_row();
}

fn own_chips(ui: &mut Ui, context: &mut DialogContext<'_>, begun: &[GameKind], last: &OwnPatience) {
    let kind = GameKind::players_own();
    let under_way = begun.contains(&kind).then_some(last.rules);
    if under_way.is_some() && last.name.is_empty() && chip(ui, &words::say(&kind.title), true).clicked() {
        context.finish(ui, Command::Switch(kind));
    }
    for kept in context.room.settings.kept_patiences() {
        if chip(ui, &kept.name, under_way == Some(kept.rules)).clicked() {
            context.finish(ui, Command::PlayOwn(kept.options()));
        }
    }
    if chip(ui, &tr!("chooser-make-own"), false).on_hover_text(words::say(&kind.blurb)).clicked() {
        context.finish(ui, Command::Design(last.clone()));
    }
}

fn chip(ui: &mut Ui, name: &str, is_begun: bool) -> Response {
    let label = if is_begun { tr!("chooser-game-in-progress", game = name) } else { name.to_owned() };
    let response = ui.add(Button::new(&label).selected(is_begun).corner_radius(14.0));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    response
}
