//! A plan of several moves, as numbered arrows.

use std::collections::HashMap;

use egui::Pos2;

use super::geometry::Geometry;
use crate::{
    patience::{Move, PileId, Transfer, layout::Fan},
    ui::{animation::Easel, theme::felt},
};

/// More would hide the cards.
const MOST_ARROWS: usize = 6;

/// How a pile would lie, some way into the plan.
#[derive(Clone, Copy)]
struct Forecast {
    /// Of the cards that are on it now.
    kept: usize,
    added: usize,
}

/// The first move has its arrow already. The arrows end where the plan turns the stock, or needs a card to lie where it does not yet.
pub(super) fn point_out(easel: &Easel<'_>, geometry: &Geometry<'_>, first: Move, then: &[Move]) {
    let transfers: Vec<Transfer> =
        [first].iter().chain(then).map_while(|next| next.transfer()).take(MOST_ARROWS).collect();

    let mut piles = HashMap::new();
    let arrows: Vec<(Pos2, Pos2)> = transfers.iter().map_while(|&next| ends_of(next, geometry, &mut piles)).collect();
    if arrows.len() < 2 {
        return;
    }
    for &(from, to) in arrows.iter().skip(1) {
        // A number would hide the arrow's head.
        let clearance = geometry.card.x * 0.16;
        let ends_at_a_number = arrows.iter().any(|&(start, _)| start.distance(to) < clearance);
        let to = if ends_at_a_number { to - egui::Vec2::Y * 1.5 * clearance } else { to };
        easel.arrow(from, to, geometry.card.x * 0.6, felt::LATER_HINT);
    }
    for (&(from, _), number) in arrows.iter().zip(1_u8..) {
        easel.tag(from, number.to_string(), (geometry.card.x * 0.15).clamp(11.0, 22.0));
    }
}

fn ends_of(transfer: Transfer, geometry: &Geometry<'_>, piles: &mut HashMap<PileId, Forecast>) -> Option<(Pos2, Pos2)> {
    let is_first = piles.is_empty();
    let (source, target) = (geometry.pile(transfer.from)?, geometry.pile(transfer.to)?);
    let untouched = |cards: usize| Forecast { kept: cards, added: 0 };
    let from = piles.entry(transfer.from).or_insert(untouched(source.cards.len()));
    let own = transfer.count().checked_sub(from.added).filter(|&own| own > 0)?;
    *from = untouched(from.kept.checked_sub(own)?);
    let start = if is_first { source.end(own).center() } else { source.visible(from.kept).center() };

    let to = piles.entry(transfer.to).or_insert(untouched(target.cards.len()));
    if to.added > 0 && target.spot.fan == Fan::Down {
        return None;
    }
    let end = match to.kept.checked_sub(1) {
        Some(depth) => target.visible(depth).center(),
        None => target.base.center(),
    };
    to.added += transfer.count();
    Some((start, end))
}
