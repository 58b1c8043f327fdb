//! The words and plates on the Five Crowns table.

use egui::{Align, Align2, Color32, FontId, Rect, Stroke, StrokeKind, text::LayoutJob, text::TextWrapping, vec2};

use super::{
    hand_order::Sort,
    names,
    scene::Scene,
    target::Target,
    viewer::{Screen, Viewer},
};
use crate::{
    cards::Face,
    games::{
        Seat,
        five_crowns::{Move, Phase, Player, View},
    },
    message::Describe,
    tr,
    ui::{
        art::CORNER,
        felt_button::{self, Look},
        stage::Easel,
        theme::{self, felt},
    },
    words,
};

/// A text with its font and colour.
type Line = (String, FontId, Color32);

fn title(text: String, unit: f32) -> Line {
    (text, theme::bold(15.0 * unit), felt::TEXT)
}

fn detail(text: String, unit: f32) -> Line {
    (text, FontId::proportional(13.0 * unit), felt::FAINT_TEXT)
}

/// Lines of text centred in a rectangle, each cut short if it is too long.
fn write(easel: &Easel<'_>, rect: Rect, lines: &[Line]) {
    let lay_out = |(line, font, colour): &Line| {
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

pub(super) fn under_cards(easel: &Easel<'_>, scene: &Scene, viewer: Viewer<'_>) {
    let (public, unit) = (viewer.public(), scene.unit);
    for &(seat, rect) in &scene.plates {
        name_plate(easel, rect, unit, viewer, seat);
    }
    if scene.sheet.is_some() {
        return;
    }
    for (rect, label) in
        [(scene.stock, tr!("crowns-stock", count = viewer.view.stock.len())), (scene.discards, tr!("crowns-discards"))]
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
    let round = title(tr!("crowns-round", round = (public.round() + 1), rounds = public.setup.rounds()), unit);
    let wild = (words::say(&names::wilds(public)), theme::serif(21.0 * unit), felt::GOLD);
    write(easel, scene.round, &[round, wild, detail(tr!("crowns-jokers-too"), unit)]);

    plaque(easel, scene.prompt, public.gone_out.is_some());
    let (headline, advice) = prompt(viewer);
    let mut lines = vec![title(headline, unit), detail(advice, unit)];
    let mut area = scene.prompt;
    if scene.buttons.iter().any(|button| matches!(button.0, Target::GoOut | Target::Reveal)) {
        area.max.y -= 44.0 * unit;
    } else if let Some(seat) = public.gone_out {
        lines.insert(0, (tr!("crowns-has-gone-out", name = viewer.name(seat)), theme::serif(18.0 * unit), felt::GOLD));
    }
    write(easel, area, &lines);
}

fn name_plate(easel: &Easel<'_>, rect: Rect, unit: f32, viewer: Viewer<'_>, seat: Seat) {
    let public = viewer.public();
    let (name, total) = (viewer.name(seat), public.total(seat));
    let is_scored = public.phase == Phase::Scored;
    plaque(easel, rect, if is_scored { public.gone_out == Some(seat) } else { public.turn == seat });
    let lines = if is_scored {
        vec![title(words::say(name), unit), detail(words::say(&names::round_result(public, seat)), unit)]
    } else if seat != viewer.view.seat {
        let is_wide = rect.width() > 185.0 * unit;
        let [took, threw] =
            names::last_turn(public, seat, if is_wide { |face: Face| face.describe() } else { Face::short_name });
        let deed = |text: String| (text, FontId::proportional(14.5 * unit), felt::TEXT);
        vec![title(tr!("crowns-plate", name = name, total = total), unit), deed(took), deed(threw)]
    } else if viewer.sees {
        vec![title(
            tr!("crowns-own-plate", name = name, total = total, penalty = names::penalty_in_hand(viewer.view)),
            unit,
        )]
    } else {
        vec![title(tr!("crowns-covered-plate", name = name, total = total), unit)]
    };
    write(easel, rect, &lines);
}

fn prompt(viewer: Viewer<'_>) -> (String, String) {
    let public = viewer.public();
    let (name, is_last) = (viewer.name(public.turn), public.gone_out.is_some());
    if viewer.is_covered() {
        (tr!("crowns-pass-to", name = name), String::new())
    } else if let Some(card) = viewer.going_out() {
        (tr!("crowns-can-go-out"), tr!("crowns-by-discarding", card = card.face.short_name()))
    } else if public.player_to_move() == Some(Player::Person) && public.turn == viewer.view.seat {
        let headline = if is_last { tr!("crowns-your-last-turn") } else { tr!("crowns-your-turn") };
        (headline, if public.phase == Phase::Draw { tr!("crowns-draw-or-take") } else { tr!("crowns-discard-a-card") })
    } else {
        let headline =
            if is_last { tr!("crowns-last-turn-of", name = name) } else { tr!("crowns-turn-of", name = name) };
        (headline, names::level_of(public, public.turn))
    }
}

pub(super) fn buttons(
    easel: &Easel<'_>,
    scene: &Scene,
    viewer: Viewer<'_>,
    hovered: Option<Target>,
    sort: Option<Sort>,
) {
    for &(target, rect) in &scene.buttons {
        let look = match (target, viewer.screen) {
            (Target::Sort(_), _) => Look::Quiet,
            (Target::NextRound, Screen::Own { is_ready: true }) => Look::Disabled,
            _ => Look::Lit,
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
    let in_hand = |face| {
        scene.hand.iter().find(|held| Some(held.0) == view.card_to_discard(face).map(|card| card.id)).map(|held| held.1)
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
