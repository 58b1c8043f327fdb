//! The short questions that come before a new deal, Show Me and quitting.

use egui::{TextEdit, Ui};

use super::DialogContext;
use crate::{
    cards::DealNumber,
    message::All,
    play::Intent,
    room::{Replacement, Session, Stake},
    store::Trouble,
    tr,
    ui::{
        command::{Command, FileUse},
        text_menu, widgets,
    },
};

pub(super) fn yes_or_no(ui: &mut Ui, context: &mut DialogContext<'_>, command: Command, yes: &str, no: &str) {
    widgets::button_row(ui, |ui| {
        if widgets::default_button(ui, yes).clicked() {
            context.finish(ui, command);
        }
        if widgets::secondary(ui, no).clicked() {
            ui.close();
        }
    });
}

pub(super) fn give_up(ui: &mut Ui, context: &mut DialogContext<'_>, replacement: &Replacement, stake: Stake) {
    let game = replacement.kind().title;
    let (text, yes) = match stake {
        Stake::Restart => (tr!("restart-text"), tr!("button-start-over")),
        Stake::LaterMoves => (tr!("same-attempt-text"), tr!("button-open")),
        Stake::Loss
            if matches!(context.room.session(), Session::Review(_)) && matches!(replacement, Replacement::File(_)) =>
        {
            (tr!("give-up-text-practice", game = game), tr!("button-give-up"))
        }
        Stake::Loss => (tr!("give-up-text", game = game), tr!("button-give-up")),
        Stake::Moves | Stake::Nothing => (tr!("give-up-text-uncounted", game = game), tr!("button-give-up")),
    };
    ui.label(text);
    yes_or_no(ui, context, Command::Replace(replacement.clone()), &yes, &tr!("button-keep-playing"));
}

pub(super) fn offer_new_game(ui: &mut Ui, context: &mut DialogContext<'_>, replacement: &Replacement) {
    let text =
        if context.room.stake(replacement) == Stake::Loss { tr!("offer-text-at-stake") } else { tr!("offer-text") };
    ui.label(text);
    yes_or_no(
        ui,
        context,
        Command::Replace(replacement.clone()),
        &tr!("button-give-up-and-deal"),
        &tr!("button-later"),
    );
}

pub(super) fn offer_show_me(ui: &mut Ui, context: &mut DialogContext<'_>) {
    ui.label(tr!("show-me-text"));
    if context.room.session().options().is_some_and(|options| options.conditions().keeps_bank) {
        ui.label(tr!("show-me-bank"));
    }
    yes_or_no(ui, context, Command::Submit(Intent::ShowMe), &tr!("action-show-me"), &tr!("button-keep-playing"));
}

pub(super) fn unsaved(ui: &mut Ui, context: &mut DialogContext<'_>, trouble: &Trouble) {
    ui.label(tr!("unsaved-text", path = trouble.path, fault = trouble.cause));
    let games = &trouble.unsaved_games;
    if !games.is_empty() {
        ui.label(tr!("unsaved-games", games = All(games.iter().map(|slot| slot.kind().title).collect())));
    }
    widgets::button_row(ui, |ui| {
        if widgets::default_button(ui, &tr!("action-save-as")).clicked() {
            let present = context.room.slot();
            let slot = games.first().copied().filter(|_| !games.contains(&present)).unwrap_or(present);
            context.finish(ui, Command::AskForFile(FileUse::SaveGame(slot)));
        }
        if widgets::secondary(ui, &tr!("button-quit-anyway")).clicked() {
            context.finish(ui, Command::QuitAnyway);
        }
        if widgets::secondary(ui, &tr!("button-cancel")).clicked() {
            ui.close();
        }
    });
}

pub(super) fn numbered_deal(ui: &mut Ui, context: &mut DialogContext<'_>, typed: &mut String) {
    let kind = context.room.kind();
    let present = context.room.session().deal_number().map(|number| number.to_string()).unwrap_or_default();
    let label = ui.label(tr!("numbered-label"));
    let field = ui
        .add(TextEdit::singleline(typed).hint_text(present).char_limit(24).margin(8.0).desired_width(f32::INFINITY))
        .labelled_by(label.id);
    text_menu::attach(&field);
    let entered = widgets::was_entered(&field);
    widgets::focus_by_default(&field);
    let number = typed.parse::<DealNumber>();
    if number.is_err() && !typed.trim().is_empty() {
        ui.colored_label(ui.visuals().error_fg_color, tr!("numbered-bad"));
    } else {
        ui.weak(tr!("numbered-note"));
    }
    widgets::button_row(ui, |ui| {
        let pressed = ui.add_enabled_ui(number.is_ok(), |ui| widgets::primary(ui, &tr!("button-deal"))).inner.clicked();
        if let Ok(number) = number
            && (pressed || entered)
        {
            context.finish(ui, Command::Request(Replacement::Numbered(kind, context.settings.options(kind), number)));
        }
        if widgets::secondary(ui, &tr!("button-cancel")).clicked() {
            ui.close();
        }
    });
}
