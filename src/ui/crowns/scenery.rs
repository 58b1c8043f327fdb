//! The inlay, the words and the plates on the Five Crowns table.

use egui::{
    Align, Align2, Color32, FontId, Rect, Stroke, StrokeKind,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::{
    names,
    scene::{Scene, Tag},
    target::Target,
    viewer::{Screen, Viewer},
};
use crate::{
    cards::Face,
    games::{
        Seat, SeatName,
        five_crowns::{Move, Phase, Player, View},
    },
    play::Sort,
    tr,
    ui::{
        animation::Easel,
        art::CORNER,
        felt_button::{self, Look},
        icons::{self, Icon},
        theme::{self, felt},
        widgets,
    },
    words,
};

/// A text with its font and colour.
type TextLine = (String, FontId, Color32);

fn title(text: String, unit: f32) -> TextLine {
    (text, theme::bold(15.0 * unit), felt::TEXT)
}

fn detail(text: String, unit: f32) -> TextLine {
    (text, FontId::proportional(13.0 * unit), felt::FAINT_TEXT)
}

fn gilded(text: String, size: f32) -> TextLine {
    (text, theme::serif(size), felt::GOLD)
}

/// Lines of text centred in a rectangle, each on at most so many rows.
fn write(easel: &Easel<'_>, rect: Rect, max_rows: usize, lines: &[TextLine]) {
    let lay_out = |(line, font, colour): &TextLine| {
        let font = FontId { size: font.size.round(), ..font.clone() };
        let wrap = TextWrapping { max_width: rect.width() - 8.0, max_rows, ..TextWrapping::default() };
        easel.painter.layout_job(LayoutJob {
            wrap,
            halign: Align::Center,
            ..LayoutJob::simple_singleline(line.clone(), font, *colour)
        })
    };
    let galleys: Vec<_> = lines.iter().filter(|line| !line.0.is_empty()).map(lay_out).collect();
    let mut top = rect.center() - vec2(0.0, galleys.iter().map(|galley| galley.size().y).sum::<f32>() / 2.0);
    for galley in galleys {
        let height = galley.size().y;
        easel.painter.galley(top, galley, felt::TEXT);
        top.y += height;
    }
}

fn plaque(easel: &Easel<'_>, rect: Rect, lit: bool) {
    let edge = if lit { Stroke::new(2.5, felt::GOLD) } else { Stroke::new(1.0, felt::MARK.gamma_multiply(0.6)) };
    easel.painter.rect(rect, 11.0, felt::PLAQUE, edge, StrokeKind::Inside);
}

pub(super) fn under_cards(easel: &Easel<'_>, scene: &Scene, viewer: Viewer<'_>) {
    let (public, unit) = (viewer.public(), scene.unit);
    for &(seat, rect) in &scene.plates {
        name_plate(easel, rect, unit, viewer, seat);
    }
    if scene.sheet.is_some() {
        return;
    }
    let radius = (scene.middle.height() * 0.3).min(250.0);
    easel.painter.rect(
        scene.middle,
        radius,
        felt::WELL,
        Stroke::new(2.0, felt::GOLD.gamma_multiply(0.55)),
        StrokeKind::Inside,
    );
    easel.painter.rect_stroke(
        scene.middle.shrink(6.0),
        radius - 6.0,
        Stroke::new(1.0, felt::GOLD.gamma_multiply(0.25)),
        StrokeKind::Inside,
    );
    for (rect, label) in
        [(scene.stock, tr!("crowns-stock", count = viewer.view.stock.len())), (scene.discards, tr!("crowns-discards"))]
    {
        easel.painter.rect_filled(rect.shrink(4.0), rect.width() * CORNER, felt::WELL);
        easel.painter.text(
            rect.center_bottom() + vec2(0.0, 3.0 * unit),
            Align2::CENTER_TOP,
            label,
            FontId::proportional((12.0 * unit).round()),
            felt::FAINT_TEXT,
        );
    }
    let round = title(tr!("crowns-round", round = (public.round() + 1), rounds = public.setup.rounds()), unit);
    write(
        easel,
        scene.round,
        2,
        &[
            round,
            gilded(words::say(&names::wilds(public)), (scene.round.width() / 8.5).min(27.0 * unit)),
            detail(tr!("crowns-jokers-too"), unit),
        ],
    );

    let gone_out =
        public.gone_out.map(|seat| gilded(tr!("crowns-has-gone-out", name = viewer.name(seat)), 17.0 * unit));
    let (headline, advice) = prompt(viewer);
    let has_button = scene.go_out_button().is_some();
    let lines: Vec<TextLine> = gone_out.into_iter().chain([title(headline, unit), detail(advice, unit)]).collect();
    write(
        easel,
        scene.prompt.with_max_y(scene.prompt.bottom() - if has_button { 48.0 * unit } else { 0.0 }),
        2,
        &lines,
    );
    if let Some(cover) = scene.cover {
        plaque(easel, cover, true);
        let heading = if viewer.is_passed_round() {
            tr!("crowns-pass-to", name = viewer.name(public.turn))
        } else {
            tr!("crowns-hidden")
        };
        let last_turn = public.gone_out.map(|seat| title(tr!("crowns-cover-gone-out", name = viewer.name(seat)), unit));
        let lines: Vec<TextLine> = [gilded(heading, 25.0 * unit)].into_iter().chain(last_turn).collect();
        write(easel, cover.with_max_y(cover.bottom() - 50.0 * unit), 1, &lines);
    }
    if let Some(rect) = scene.own_plate {
        own_plate(easel, rect, unit, viewer);
    }
}

/// The figures are written first, and the name gets the room that they leave. Returns that room.
fn write_total(easel: &Easel<'_>, row: Rect, unit: f32, viewer: Viewer<'_>, seat: Seat) -> Rect {
    let public = viewer.public();
    let total = easel.painter.text(
        row.right_center(),
        Align2::RIGHT_CENTER,
        public.total(seat),
        theme::bold((17.0 * unit).round()),
        felt::GOLD,
    );
    let mut right = total.left() - 5.0 * unit;
    let leaders = public.leaders();
    if leaders.contains(&seat) && leaders.len() < public.setup.players.len() {
        Icon::Crown.paint(&easel.painter, egui::pos2(right - 8.0 * unit, row.center().y), 18.0 * unit, felt::GOLD);
        right -= 20.0 * unit;
    }
    row.with_max_x(right)
}

fn write_name(easel: &Easel<'_>, space: Rect, unit: f32, name: &str) {
    let font = theme::bold((14.0 * unit).round());
    easel.painter.text(
        space.left_center(),
        Align2::LEFT_CENTER,
        widgets::fitted(&easel.painter, name, &font, space.width()),
        font,
        felt::TEXT,
    );
}

fn name_plate(easel: &Easel<'_>, rect: Rect, unit: f32, viewer: Viewer<'_>, seat: Seat) {
    let (public, mut name) = (viewer.public(), words::say(viewer.name(seat)));
    let is_scored = public.phase == Phase::Scored;
    let is_lit = if public.is_over() {
        public.leaders().contains(&seat)
    } else if is_scored {
        public.gone_out == Some(seat)
    } else {
        public.turn == seat
    };
    plaque(easel, rect, is_lit);
    let mut inside = rect.shrink2(vec2(8.0 * unit, 3.0 * unit));
    if public.setup.player(seat) != Player::Person {
        // On a narrow plate the face is small, to leave the words their room.
        let is_roomy = rect.width() > 170.0 * unit;
        let size = if is_roomy { inside.height() } else { inside.height() * 0.55 };
        let corner = if is_roomy { inside.min - vec2(3.0 * unit, 0.0) } else { rect.min + vec2(2.0, 2.0) };
        icons::paint_bird(&easel.painter, seat, Rect::from_min_size(corner, vec2(size, size)));
        inside.min.x += if is_roomy { size + 3.0 * unit } else { size - 4.0 * unit };
    }
    let (upper, lower) = inside.split_top_bottom_at_fraction(0.55);
    if public.is_over() {
        let place = 1 + public.setup.seats().filter(|&other| public.total(other) < public.total(seat)).count();
        name = tr!("crowns-placed", place = place, name = name);
    }
    write_name(easel, write_total(easel, upper, unit, viewer, seat), unit, &name);
    let is_narrow = rect.width() < 170.0 * unit;
    let note = if is_scored {
        words::say(&names::round_result(public, seat))
    } else {
        // The card thrown is on the pile for all to see, so the one taken matters more.
        let deeds = names::last_turn(public, seat, Face::short_name).into_iter().filter(|deed| !deed.is_empty());
        words::list(deeds.take(if is_narrow { 1 } else { 2 }))
    };
    let font = FontId::proportional((if is_narrow { 11.5 } else { 13.0 } * unit).round());
    easel.painter.text(
        lower.left_center(),
        Align2::LEFT_CENTER,
        widgets::fitted(&easel.painter, &note, &font, lower.width()),
        font,
        felt::FAINT_TEXT,
    );
    if public.lead() == seat && !is_scored {
        easel.tag(rect.center_top(), tr!("crowns-lead"), 9.5 * unit);
    }
}

fn own_plate(easel: &Easel<'_>, rect: Rect, unit: f32, viewer: Viewer<'_>) {
    let seat = viewer.view.seat;
    plaque(easel, rect, viewer.public().turn == seat);
    let mut row = rect.shrink2(vec2(9.0 * unit, 0.0));
    if viewer.help.penalty {
        let text = if row.width() > 270.0 * unit {
            words::say(&names::penalty_in_hand(viewer.view))
        } else {
            tr!("crowns-short-penalty", points = names::penalty(viewer.view))
        };
        let penalty = easel.painter.text(
            row.right_center(),
            Align2::RIGHT_CENTER,
            text,
            FontId::proportional((13.5 * unit).round()),
            felt::TEXT,
        );
        row.max.x = penalty.left() - 14.0 * unit;
    }
    write_name(easel, write_total(easel, row, unit, viewer, seat), unit, &words::say(viewer.name(seat)));
    if viewer.public().lead() == seat && !viewer.is_passed_round() {
        easel.tag(rect.left_top() + vec2(30.0 * unit, 0.0), tr!("crowns-lead"), 9.5 * unit);
    }
}

fn prompt(viewer: Viewer<'_>) -> (String, String) {
    let public = viewer.public();
    let (name, is_last) = (viewer.name(public.turn), public.gone_out.is_some());
    if let Some(card) = viewer.going_out() {
        (tr!("crowns-can-go-out"), tr!("crowns-by-discarding", card = card.face.short_name()))
    } else if viewer.sees && public.player_to_move() == Some(Player::Person) && public.turn == viewer.view.seat {
        let headline = if is_last { tr!("crowns-your-last-turn") } else { tr!("crowns-your-turn") };
        (headline, if public.phase == Phase::Draw { tr!("crowns-draw-or-take") } else { tr!("crowns-discard-a-card") })
    } else if *name == SeatName::You {
        (tr!("crowns-your-turn"), String::new())
    } else {
        let headline =
            if is_last { tr!("crowns-last-turn-of", name = name) } else { tr!("crowns-turn-of", name = name) };
        (headline, names::level_of(public, public.turn))
    }
}

pub(super) fn over_cards(
    easel: &Easel<'_>,
    scene: &Scene,
    viewer: Viewer<'_>,
    hovered: Option<Target>,
    sort: Option<Sort>,
) {
    for &(centre, tag) in &scene.tags {
        let (text, size) = match tag {
            Tag::New => (tr!("crowns-new"), 10.5 * scene.unit),
            Tag::Points(points) => (points.to_string(), (scene.card.x * 0.135).max(7.0)),
        };
        easel.tag(centre, text, size);
    }
    for &(target, rect) in &scene.buttons {
        let look = match (target, viewer.screen) {
            (Target::NextRound, Screen::Own { is_ready: true }) => Look::Disabled,
            (Target::GoOut, _) if !viewer.help.melds => Look::Quiet,
            (Target::NextRound | Target::GoOut | Target::Reveal, _) => Look::Lit,
            _ => Look::Quiet,
        };
        felt_button::paint(&easel.painter, rect, &names::button_label(viewer, target), look, hovered == Some(target));
        if sort.map(Target::Sort) == Some(target) {
            easel.painter.hline(
                rect.x_range().shrink(rect.width() * 0.25),
                rect.bottom() - 4.0,
                Stroke::new(2.5, felt::GOLD),
            );
        }
    }
}

pub(super) fn point_out(easel: &Easel<'_>, scene: &Scene, view: &View, hint: Move) {
    // Only the part of it that shows.
    let in_hand = |face| {
        let id = view.card_to_discard(face)?.id;
        let place = scene.hand.iter().position(|held| held.card.id == id)?;
        let rect = scene.hand[place].rect;
        Some(match scene.hand.get(place + 1) {
            Some(next) if rect.x_range().contains(next.rect.left()) => rect.with_max_x(next.rect.left()),
            _ => rect,
        })
    };
    let (from, to) = match hint {
        Move::Draw => (Some(scene.stock), scene.hand_centre()),
        Move::Take => (Some(scene.discards), scene.hand_centre()),
        Move::Discard(face) => (in_hand(face), scene.discards.center()),
        // A card that is only discarded does not go out.
        Move::GoOut(face) => (in_hand(face), scene.go_out_button().unwrap_or(scene.discards).center_bottom()),
        Move::NextRound => return,
    };
    if let Some(from) = from
        && !scene.hand.is_empty()
    {
        easel.outline(from, felt::HINT);
        easel.arrow(from.lerp_inside(vec2(0.3, 0.5)), to, scene.card.x, felt::HINT);
    }
}
