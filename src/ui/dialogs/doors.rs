//! The top of the home: what waits for the player, and today's deals.

use egui::{Align, Align2, FontId, Layout, Rect, Response, RichText, Ui, vec2};
use jiff::civil::Date;

use super::{DialogContext, tiles};
use crate::{
    games::{Daily, GameKind},
    play::Slot,
    room::{self, Destination, MenuAction},
    store::PuzzleId,
    tr,
    ui::{command::Command, daily, icons::Icon, stars, theme, together, widgets},
    words,
};

pub(super) const GAP: f32 = 10.0;
const HEIGHT: f32 = 62.0;

/// Lays things of one width out in rows, with as many in a row as are at least so wide.
pub(super) fn in_rows<T>(
    ui: &mut Ui,
    things: &[T],
    (narrowest, most): (f32, usize),
    mut show: impl FnMut(&mut Ui, &T, f32),
) {
    let columns = (((ui.available_width() + GAP) / (narrowest + GAP)) as usize).clamp(1, most.max(1));
    let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
    for row in things.chunks(columns) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for thing in row {
                show(ui, thing, width);
            }
        });
        ui.add_space(GAP - ui.spacing().item_spacing.y);
    }
}

enum DoorPicture {
    Game(GameKind),
    Sign(Icon),
}

struct Doorway {
    picture: DoorPicture,
    title: String,
    detail: String,
    command: Box<dyn Fn() -> Command>,
}

/// A tile with a picture at its left, and the place for its second line.
fn wide_tile(
    ui: &mut Ui,
    context: &mut DialogContext<'_>,
    width: f32,
    name: &str,
    title: &str,
    picture: &DoorPicture,
) -> (Response, Rect) {
    let response = widgets::tile(ui, vec2(width, HEIGHT), name, false);
    let (left, words) = response.rect.shrink(6.0).split_left_right_at_x(response.rect.left() + 86.0);
    let palette = theme::palette(ui);
    match *picture {
        DoorPicture::Game(kind) => tiles::paint_emblem(ui, context, kind, left),
        DoorPicture::Sign(icon) => {
            ui.painter().rect_filled(left, 6.0, palette.sheet);
            icon.paint(ui.painter(), left.center(), 32.0, palette.accent);
        }
    }
    let (upper, lower) = words.shrink2(vec2(10.0, 2.0)).split_top_bottom_at_fraction(0.52);
    let title = widgets::fitted(ui.painter(), title, &theme::bold(15.0), upper.width() + 8.0);
    ui.painter().text(upper.left_center(), Align2::LEFT_CENTER, title, theme::bold(15.0), palette.text);
    (response, lower)
}

fn write_detail(ui: &Ui, place: Rect, detail: &str) {
    let font = FontId::proportional(13.0);
    let detail = widgets::fitted(ui.painter(), detail, &font, place.width() + 8.0);
    ui.painter().text(place.left_center(), Align2::LEFT_CENTER, detail, font, theme::palette(ui).weak);
}

/// Continue, the tables at which the player has a seat or else a way to one, and the puzzles.
pub(super) fn waiting(ui: &mut Ui, context: &mut DialogContext<'_>, under_way: Option<Slot>, puzzles: &[PuzzleId]) {
    let mut doors = Vec::new();
    let mut add = |picture, title, detail, command: Box<dyn Fn() -> Command>| {
        doors.push(Doorway { picture, title, detail, command })
    };
    if let Some(slot) = under_way {
        let detail = match slot {
            Slot::Game(kind) => words::say(&kind.title),
            Slot::Daily(series, day) => words::list([words::say(&series), daily::date_in_digits(day)]),
        };
        add(DoorPicture::Game(slot.kind()), tr!("home-continue"), detail, Box::new(move || Command::SwitchTo(slot)));
    }
    for ticket in context.room.waiting_seats().cloned() {
        let (picture, title) = (DoorPicture::Game(ticket.game), together::return_label(&ticket));
        let go = move || Command::GoOut(Box::new(Destination::Return(ticket.clone())));
        add(picture, title, tr!("home-table-waits"), Box::new(go));
    }
    if context.room.waiting_seats().next().is_none() {
        let host = Box::new(|| Command::Do(MenuAction::HostTable));
        add(DoorPicture::Sign(Icon::People), tr!("chooser-together"), tr!("home-host"), host);
        let join = Box::new(|| Command::Do(MenuAction::JoinTable));
        add(DoorPicture::Sign(Icon::Forward), tr!("join-title"), tr!("home-join"), join);
    }
    if !puzzles.is_empty() {
        let (title, puzzles) = (tr!("home-puzzles", count = puzzles.len()), puzzles.to_vec());
        add(
            DoorPicture::Sign(Icon::Hint),
            title,
            tr!("home-puzzles-detail"),
            Box::new(move || Command::Puzzles(puzzles.clone())),
        );
    } else if context.room.passing.last_game.is_some() {
        let coach = Box::new(|| Command::Do(MenuAction::Mistakes));
        add(DoorPicture::Sign(Icon::Hint), tr!("statistics-mistakes"), tr!("home-coach"), coach);
    }
    in_rows(ui, &doors, (270.0, doors.len().max(3)), |ui, door, width| {
        let name = words::list([door.title.clone(), door.detail.clone()]);
        let (response, lower) = wide_tile(ui, context, width, &name, &door.title, &door.picture);
        write_detail(ui, lower, &door.detail);
        if context.room.passing.last_game.is_some() && under_way.is_some() {
            widgets::focus_by_default(&response);
        }
        if response.clicked() {
            context.finish(ui, (door.command)());
        }
    });
}

pub(super) fn today(ui: &mut Ui, context: &mut DialogContext<'_>, today: Date, begun: &daily::BegunDeals) {
    let (room, palette) = (context.room, theme::palette(ui));
    let digest = room.log().digest();
    let in_month = digest.map_or(0, |digest| digest.stars_in_month(today));
    let is_wide = ui.available_width() > 1000.0;
    let heading = |ui: &mut Ui| {
        ui.label(
            RichText::new(tr!("home-today", date = room::date(today))).font(theme::bold(15.0)).color(palette.accent),
        );
        ui.weak(tr!("calendar-run", count = digest.map_or(0, |digest| digest.run_of_days(today, None))));
    };
    let mut command = None;
    let mut month = |ui: &mut Ui| {
        if ui.button(tr!("button-calendar")).clicked() {
            command = Some(Command::Do(MenuAction::Calendar));
        }
        if ui.button(tr!("home-choose-set")).clicked() {
            command = Some(Command::ChooseDailies);
        }
        ui.add_space(6.0);
        ui.weak(stars::month_in_words(in_month));
        if stars::medal(ui, 30.0, today, in_month).clicked() {
            command = Some(Command::Do(MenuAction::Calendar));
        }
    };
    if is_wide {
        ui.horizontal(|ui| {
            heading(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), &mut month);
        });
    } else {
        ui.horizontal_wrapped(heading);
        ui.horizontal_wrapped(&mut month);
    }
    let chosen: Vec<Daily> = room.settings.dailies().collect();
    in_rows(ui, &chosen, (220.0, 5), |ui, &series, width| {
        let earned = digest.and_then(|digest| digest.stars(series, today));
        let state = begun.state(series, earned);
        let name = daily::spoken(series, today, earned, state);
        let (response, lower) =
            wide_tile(ui, context, width, &name, &words::say(&series), &DoorPicture::Game(series.kind));
        let par = series.par(today);
        stars::row(ui, lower.left_center(), 17.0, earned.unwrap_or_default().count(), par.is_some());
        write_detail(ui, lower.with_min_x(lower.left() + 58.0), &daily::detail(series, today, state));
        if response.clicked() {
            command = Some(Command::SwitchTo(Slot::Daily(series, today)));
        }
    });
    if let Some(command) = command {
        context.finish(ui, command);
    }
}
