//! Who is at the table and who waits at its door, with what the opener can do about them.

use egui::{Align, Button, Color32, Frame, Label, Layout, ProgressBar, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::TableQuestion;
use crate::{
    games::Seat,
    net::{
        Guest, LinkState,
        protocol::{Knock, Request, Sitting, Stage},
    },
    play::Mode,
    tr,
    ui::{command::Command, icons::Icon, theme, widgets},
    words,
};

/// Light enough for dark letters, and unlike the table's own marks.
pub fn colour_of(seat: Seat) -> Color32 {
    const COLOURS: [[u8; 3]; 7] = [
        [255, 138, 128],
        [110, 190, 255],
        [206, 160, 255],
        [255, 190, 96],
        [96, 220, 200],
        [255, 150, 206],
        [190, 220, 100],
    ];
    let [red, green, blue] = COLOURS[seat.0 % COLOURS.len()];
    Color32::from_rgb(red, green, blue)
}

pub(super) fn dot(ui: &mut Ui, seat: Seat, is_filled: bool) {
    let (rect, _) = ui.allocate_exact_size(vec2(14.0, 20.0), Sense::hover());
    let fill = if is_filled { colour_of(seat) } else { Color32::TRANSPARENT };
    ui.painter().circle(rect.center(), 6.0, fill, (1.5, colour_of(seat).lerp_to_gamma(Color32::BLACK, 0.2)));
}

pub(super) fn bar(ui: &mut Ui, seat: Seat, share: f32, label: &str) {
    let response = ui.add(ProgressBar::new(share).desired_height(7.0).fill(colour_of(seat)));
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, label));
}

pub(super) fn name(guest: &Guest, sitting: &Sitting) -> String {
    match &sitting.name {
        Some(name) if Some(sitting.seat) == guest.seat() => tr!("people-you", name = name),
        None if !sitting.stand_in => tr!("people-free"),
        _ => words::say(&guest.name_of(sitting.seat)),
    }
}

pub(super) fn show(ui: &mut Ui, guest: &Guest, commands: &mut Vec<Command>) {
    // Free seats that need not be filled are shown in the lobby only, and as one.
    let mut free_shown = match (guest.mode(), guest.roster.stage) {
        (Some(Mode::Seats), _) => usize::MAX,
        (_, Stage::Lobby) => 1,
        _ => 0,
    };
    for sitting in &guest.roster.seats {
        if sitting.name.is_none() {
            if free_shown == 0 {
                continue;
            }
            free_shown -= 1;
        }
        ui.push_id(sitting.seat, |ui| row(ui, guest, sitting, commands));
    }
    for knock in &guest.roster.knocks {
        ui.push_id(knock.id, |ui| at_the_door(ui, knock, commands));
    }
}

fn row(ui: &mut Ui, guest: &Guest, sitting: &Sitting, commands: &mut Vec<Command>) {
    let name = name(guest, sitting);
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal(|ui| {
        dot(ui, sitting.seat, sitting.present && is_known(guest));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().button_padding = vec2(5.0, 3.0);
            if guest.is_opener() && !sitting.opener && sitting.name.is_some() {
                let label = tr!("people-remove", name = name);
                let button =
                    Button::image(Icon::Close.image(14.0).alt_text(&label)).image_tint_follows_text_color(true);
                if ui.add(button.frame_when_inactive(false)).on_hover_text(label).clicked() {
                    commands.push(Command::Confirm(TableQuestion::Remove(sitting.seat)));
                }
            }
            if let Some(state) = state(guest, sitting).filter(|_| is_known(guest)) {
                ui.label(RichText::new(state).small().weak());
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let text = if sitting.name.is_some() {
                    RichText::new(&name).font(theme::bold(14.5))
                } else {
                    RichText::new(&name).weak()
                };
                ui.add(Label::new(text).truncate());
            });
        });
    });
    if let Some(progress) = sitting.progress {
        bar(ui, sitting.seat, f32::from(progress) / 100.0, &tr!("people-progress", name = name, percent = progress));
    }
    offer_button(ui, guest, sitting, commands);
    ui.add_space(4.0);
}

pub(super) fn offer_button(ui: &mut Ui, guest: &Guest, sitting: &Sitting, commands: &mut Vec<Command>) {
    let Some((label, command)) = offer(guest, sitting).filter(|_| is_known(guest)) else { return };
    ui.horizontal(|ui| {
        ui.add_space(22.0);
        if ui.add(Button::new(RichText::new(label).small()).truncate()).clicked() {
            commands.push(command);
        }
    });
}

/// Without the host, nobody knows who is there.
fn is_known(guest: &Guest) -> bool {
    guest.link_state == LinkState::Seated
}

/// A computer for someone who holds up the game, or a look at another racer's board.
fn offer(guest: &Guest, sitting: &Sitting) -> Option<(String, Command)> {
    let (seat, is_own) = (sitting.seat, Some(sitting.seat) == guest.seat());
    let attends = |person: &Sitting| person.present && !person.idle && !person.stand_in;
    let may_ask = guest.is_opener() || guest.roster.seats.iter().any(|other| other.opener && !attends(other));
    if guest.mode() == Some(Mode::Seats) && !attends(sitting) && !sitting.stand_in && may_ask && !is_own {
        Some((tr!("people-stand-in"), Command::Ask(Request::StandIn { seat })))
    } else if guest.may_watch() && is_racing(guest, sitting) && !is_own && guest.watched() != Some(seat) {
        Some((tr!("people-watch", name = guest.name_of(seat)), Command::Watch(seat)))
    } else {
        None
    }
}

/// Whether that racer's cards may yet move.
fn is_racing(guest: &Guest, sitting: &Sitting) -> bool {
    let goes_on =
        guest.roster.stage == Stage::Playing || guest.roster.seats.iter().any(|other| other.progress == Some(100));
    goes_on && sitting.present && !sitting.resigned && sitting.progress.is_some_and(|percent| percent < 100)
}

fn state(guest: &Guest, sitting: &Sitting) -> Option<String> {
    Some(match sitting {
        Sitting { stand_in: true, .. } => tr!("people-computer"),
        Sitting { name: None, .. } => return None,
        Sitting { ready: true, .. } if guest.is_between_games() => tr!("people-ready"),
        Sitting { resigned: true, progress, .. } => tr!("people-resigned", percent = progress.unwrap_or(0)),
        Sitting { present: false, .. } => tr!("people-away"),
        Sitting { ready: true, .. } => tr!("people-ready"),
        Sitting { idle: true, .. } => tr!("people-idle"),
        Sitting { progress: Some(percent), .. } => tr!("percent", percent = *percent),
        _ if guest.seat_to_move() == Some(sitting.seat) => tr!("people-to-move"),
        Sitting { opener: true, .. } => tr!("people-host"),
        _ => return None,
    })
}

fn at_the_door(ui: &mut Ui, knock: &Knock, commands: &mut Vec<Command>) {
    let frame = Frame::new().fill(theme::palette(ui).raised).corner_radius(9).inner_margin(10);
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(tr!("knock-text", name = knock.name));
        ui.label(RichText::new(&knock.code).font(theme::bold(24.0)));
        ui.horizontal(|ui| {
            if widgets::primary(ui, &tr!("knock-admit")).clicked() {
                commands.push(Command::Ask(Request::Admit { knock: knock.id, admit: true }));
            }
            if widgets::secondary(ui, &tr!("knock-decline")).clicked() {
                commands.push(Command::Ask(Request::Admit { knock: knock.id, admit: false }));
            }
        });
    });
}
