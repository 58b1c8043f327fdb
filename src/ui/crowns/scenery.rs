//! The words and plates on the Five Crowns table, and what a screen reader says of them.

use egui::{Align, Align2, Color32, FontId, Rect, Stroke, StrokeKind, text::LayoutJob, text::TextWrapping, vec2};

use super::{Sort, Target, View, Viewer, going_out, hand_order, scene::Scene};
use crate::{
    cards::{self, CardId, Face},
    five_crowns::{self, Move, Phase, Player, Position, Seat, Source},
    text,
    ui::{
        art::CORNER,
        felt_button::{self, Look},
        stage::Easel,
        theme::{self, felt},
    },
};

/// Lines of text centred in a rectangle, each cut short if it is too long.
fn write(easel: &Easel<'_>, rect: Rect, lines: &[(String, FontId, Color32)]) {
    let lay_out = |(line, font, colour): &(String, FontId, Color32)| {
        let font = FontId { size: font.size.round(), ..font.clone() };
        let wrap = TextWrapping::truncate_at_width(rect.width() - 8.0);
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

pub(super) fn under_cards(easel: &Easel<'_>, scene: &Scene, view: &View<'_>, viewer: Viewer) {
    let (position, unit) = (view.position, scene.unit);
    let title = |line: String| (line, theme::bold(15.0 * unit), felt::TEXT);
    let detail = |line: String| (line, FontId::proportional(13.0 * unit), felt::FAINT_TEXT);
    for &(seat, rect) in &scene.plates {
        let (name, total) = (&view.names[seat.0], position.total(seat));
        let scored = position.phase() == Phase::Scored;
        plaque(easel, rect, if scored { position.gone_out() == Some(seat) } else { position.turn() == seat });
        if scored {
            write(easel, rect, &[title(name.clone()), detail(round_result(position, seat))]);
        } else if seat == viewer.seat {
            let penalty =
                if viewer.sees { format!("  ·  {}", penalty_in_hand(position, seat)) } else { String::new() };
            write(easel, rect, &[title(format!("{name}  ·  Total {total}{penalty}"))]);
        } else {
            let [took, threw] =
                last_turn(position, seat, if rect.width() > 185.0 * unit { Face::name } else { Face::short_name });
            let deed = |line: String| (line, FontId::proportional(14.5 * unit), felt::TEXT);
            write(easel, rect, &[title(format!("{name}  ·  {total}")), deed(took), deed(threw)]);
        }
    }
    if scene.sheet.is_some() {
        return;
    }
    for (rect, label) in
        [(scene.stock, format!("Stock · {}", position.stock().len())), (scene.discards, "Discards".into())]
    {
        let rect = Rect::from_center_size(egui::pos2(rect.center().x, scene.discards.center().y), scene.card);
        easel.painter.rect_filled(rect.shrink(4.0), rect.width() * CORNER, felt::WELL);
        easel.painter.text(
            rect.center_bottom() + vec2(0.0, 5.0 * unit),
            Align2::CENTER_TOP,
            label,
            FontId::proportional((13.0 * unit).round()),
            felt::FAINT_TEXT,
        );
    }
    plaque(easel, scene.round, false);
    let wild =
        (format!("{}s are wild", position.hand_size().wild_rank().name()), theme::serif(21.0 * unit), felt::GOLD);
    write(
        easel,
        scene.round,
        &[
            title(format!("Round {} of {}", position.round() + 1, position.setup().rounds())),
            wild,
            detail("and so are Jokers".into()),
        ],
    );

    let (headline, advice) = prompt(view, viewer);
    let has_button = scene.buttons.iter().any(|button| matches!(button.0, Target::GoOut | Target::Reveal));
    plaque(easel, scene.prompt, position.gone_out().is_some());
    let words = if has_button { scene.prompt.with_max_y(scene.prompt.bottom() - 44.0 * unit) } else { scene.prompt };
    let out = position
        .gone_out()
        .map(|seat| (format!("{} went out!", view.names[seat.0]), theme::serif(18.0 * unit), felt::GOLD));
    write(
        easel,
        words,
        &out.filter(|_| !has_button).into_iter().chain([title(headline), detail(advice)]).collect::<Vec<_>>(),
    );
}

fn prompt(view: &View<'_>, viewer: Viewer) -> (String, String) {
    let position = view.position;
    let name = &view.names[position.turn().0];
    let turn = if position.gone_out().is_some() { "last turn" } else { "turn" };
    if viewer.is_covered(position) {
        (format!("Pass to {name}"), String::new())
    } else if let Some(card) = going_out(position).filter(|_| viewer.must(position, Phase::Discard)) {
        ("You can go out".into(), format!("by discarding {}", card.face.short_name()))
    } else if position.player_to_move() == Some(Player::Person) {
        (
            format!("Your {turn}"),
            if position.phase() == Phase::Draw { "Draw, or take the discard" } else { "Discard a card" }.into(),
        )
    } else {
        let level = position.player_to_move().and_then(Player::level).map(|level| format!("{level} computer"));
        (format!("{name}’s {turn}"), text::capitalised(&level.unwrap_or_default()))
    }
}

fn penalty_in_hand(position: &Position, seat: Seat) -> String {
    format!("Penalty in hand {}", five_crowns::penalty(&cards::faces(&position.place(seat).hand), position.hand_size()))
}

fn round_result(position: &Position, seat: Seat) -> String {
    match position.place(seat).sheet.last() {
        _ if position.gone_out() == Some(seat) => "went out".into(),
        points => text::count(points.map_or(0, |&points| points as usize), "point"),
    }
}

/// What a seat last took and threw.
fn last_turn(position: &Position, seat: Seat, name: fn(Face) -> String) -> [String; 2] {
    let place = position.place(seat);
    let took = match place.last_drew {
        Some(Source::Stock) => "drew a card".into(),
        Some(Source::Discards(face)) => format!("took {}", name(face)),
        None => position.setup().players[seat.0].level().map(|level| format!("{level} computer")).unwrap_or_default(),
    };
    let verb = if position.gone_out() == Some(seat) { "out with" } else { "threw" };
    [took, place.last_threw.map(|face| format!("{verb} {}", name(face))).unwrap_or_default()]
}

fn label(view: &View<'_>, target: Target) -> String {
    match target {
        Target::Sort(sort) => sort.to_string(),
        Target::GoOut => "Go Out".into(),
        Target::NextRound if view.position.is_over() => "New Game".into(),
        Target::NextRound => "Next Round".into(),
        _ => "Show My Cards".into(),
    }
}

pub(super) fn buttons(easel: &Easel<'_>, scene: &Scene, view: &View<'_>, hovered: Option<Target>, sort: Option<Sort>) {
    for &(target, rect) in &scene.buttons {
        let look = if matches!(target, Target::Sort(_)) { Look::Quiet } else { Look::Lit };
        felt_button::paint(&easel.painter, rect, &label(view, target), look, hovered == Some(target));
        if sort.map(Target::Sort) == Some(target) {
            easel.painter.hline(
                rect.x_range().shrink(rect.width() * 0.25),
                rect.bottom() - 4.0,
                Stroke::new(2.5, felt::GOLD),
            );
        }
    }
}

pub(super) fn point_out(easel: &Easel<'_>, scene: &Scene, position: &Position, hint: Move) {
    let in_hand = |face| {
        scene
            .hand
            .iter()
            .find(|held| Some(held.0) == position.card_to_discard(face).map(|card| card.id))
            .map(|held| held.1)
    };
    let (from, to) = match hint {
        Move::Draw => (Some(scene.stock), scene.hand_centre()),
        Move::Take => (Some(scene.discards), scene.hand_centre()),
        Move::Discard(face) | Move::GoOut(face) => (in_hand(face), scene.discards.center()),
        Move::NextRound => return,
    };
    if let Some(from) = from {
        easel.outline(from, felt::HINT);
        easel.arrow(from.lerp_inside(vec2(0.3, 0.5)), to, scene.card.x, felt::HINT);
    }
}

pub(super) fn name(view: &View<'_>, viewer: Viewer, target: Target, selection: Option<CardId>) -> String {
    let position = view.position;
    let spoken =
        |face: Face| format!("{}{}", face.name(), if position.hand_size().is_wild(face) { ", wild" } else { "" });
    match target {
        Target::Stock => format!("Stock, {}", text::count(position.stock().len(), "face-down card")),
        Target::Discards => {
            format!("Discard pile, {}", position.discards().last().map_or("empty".into(), |card| spoken(card.face)))
        }
        Target::Card(id) => {
            let face = position.place(viewer.seat).hand.iter().find(|card| card.id == id).map(|card| spoken(card.face));
            format!("{}, in hand{}", face.unwrap_or_default(), if selection == Some(id) { ", selected" } else { "" })
        }
        Target::Sort(sort) => format!("Sort by {}", sort.to_string().to_lowercase()),
        Target::Reveal => format!("Pass to {}, then show my cards", view.names[position.turn().0]),
        Target::Seat(seat) => {
            let state = if position.phase() == Phase::Scored {
                let groups = hand_order::in_melds(&position.place(seat).hand, position.hand_size());
                format!(
                    "{}: {}",
                    round_result(position, seat),
                    text::join(
                        groups.iter().map(|group| text::join(group.iter().map(|card| card.face.name()), ", ")),
                        "; "
                    )
                )
            } else if seat == viewer.seat && viewer.sees {
                format!("{}, {}s are wild", penalty_in_hand(position, seat), position.hand_size().wild_rank().name())
            } else {
                last_turn(position, seat, Face::name).join(" ")
            };
            format!("{}, total {}, {state}", view.names[seat.0], position.total(seat))
        }
        Target::GoOut | Target::NextRound => label(view, target),
    }
}
