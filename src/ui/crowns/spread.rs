//! Spreads groups of cards along rows, and finds where a card that is let go belongs among them.

use egui::{Rect, Vec2, pos2};

use crate::{
    cards::{Card, CardId},
    play::Placing,
};

/// In card widths: from one card to the next, and from a group's last card to the next group.
pub(super) const OPEN_STEP: f32 = 0.6;
pub(super) const TIGHT_STEP: f32 = 0.27;
const GROUP_STEP: f32 = 1.18;
/// A card joins a group if it comes this near to the end of it.
const JOINING: f32 = 0.42;

#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub card: Card,
    pub rect: Rect,
    group: usize,
}

/// The most card widths that so many cards take at a given step, in as many melds as they can make.
pub(super) fn span(cards: usize, step: f32) -> f32 {
    let gaps = (cards / 3).min(cards - 1);
    1.0 + gaps as f32 * GROUP_STEP + (cards - 1 - gaps) as f32 * step
}

/// As openly as the row allows. The gaps between groups close up only once the cards within them have.
pub(super) fn along(groups: &[Vec<Card>], card: Vec2, row: Rect, is_centred: bool) -> Vec<Placed> {
    let (overlaps, gaps) =
        (groups.iter().map(|group| group.len() - 1).sum::<usize>() as f32, groups.len().saturating_sub(1) as f32);
    let space = row.width() / card.x - 1.0;
    let step = ((space - gaps * GROUP_STEP) / overlaps.max(1.0)).clamp(TIGHT_STEP, OPEN_STEP);
    let gap = ((space - overlaps * step) / gaps.max(1.0)).clamp(TIGHT_STEP, GROUP_STEP);
    let width = card.x * (1.0 + overlaps * step + gaps * gap);
    let mut x = if is_centred { row.center().x - width / 2.0 } else { row.left() };
    let mut places = Vec::new();
    for (group, cards) in groups.iter().enumerate() {
        for &held in cards {
            places.push(Placed {
                card: held,
                rect: Rect::from_min_size(pos2(x, row.center().y - card.y / 2.0).round(), card),
                group,
            });
            x += card.x * step;
        }
        x += card.x * (gap - step);
    }
    places
}

/// In two rows, parted between groups if there is a gap near the middle.
pub(super) fn in_two_rows(groups: &[Vec<Card>], card: Vec2, area: Rect) -> Vec<Placed> {
    let count: usize = groups.iter().map(Vec::len).sum();
    let ends = (1..groups.len()).map(|taken| groups[..taken].iter().map(Vec::len).sum::<usize>());
    let parting =
        ends.filter(|end| end.abs_diff(count / 2) <= 1).min_by_key(|end| end.abs_diff(count / 2)).unwrap_or(count / 2);
    let numbered: Vec<(usize, Card)> =
        groups.iter().enumerate().flat_map(|(group, cards)| cards.iter().map(move |&card| (group, card))).collect();
    let (upper, lower) = numbered.split_at(parting);
    let mut places = Vec::new();
    for (cards, row) in [upper, lower].into_iter().zip(<[Rect; 2]>::from(area.split_top_bottom_at_fraction(0.5))) {
        let groups: Vec<Vec<Card>> = cards
            .chunk_by(|one, other| one.0 == other.0)
            .map(|group| group.iter().map(|held| held.1).collect())
            .collect();
        places.extend(
            along(&groups, card, row, true)
                .into_iter()
                .zip(cards)
                .map(|(placed, &(group, _))| Placed { group, ..placed }),
        );
    }
    places
}

/// Where a card that lies at `dropped` goes among the others of the nearest row.
pub(super) fn placing(hand: &[Placed], card: Option<CardId>, dropped: Rect) -> Option<Placing> {
    let others: Vec<&Placed> = hand.iter().filter(|placed| Some(placed.card.id) != card).collect();
    let row = others
        .iter()
        .map(|placed| placed.rect.top())
        .min_by(|one, other| (one - dropped.top()).abs().total_cmp(&(other - dropped.top()).abs()))?;
    let is_in_row = |placed: &Placed| (placed.rect.top() - row).abs() < 1.0;
    let index = others
        .iter()
        .take_while(|placed| {
            placed.rect.top() < row - 1.0 || (is_in_row(placed) && placed.rect.left() < dropped.left())
        })
        .count();
    let (left, right) = (index.checked_sub(1).map(|left| others[left]), others.get(index).copied());
    let is_near = |placed: &&Placed, is_at_end: bool| {
        is_in_row(placed)
            && (placed.rect.left() - dropped.left()).abs() < dropped.width() * if is_at_end { 0.9 } else { JOINING }
    };
    let is_inside_group = left.zip(right).is_some_and(|(left, right)| left.group == right.group);
    Some(
        match (
            left.filter(|left| is_inside_group || is_near(left, right.is_none())),
            right.filter(|right| is_near(right, left.is_none())),
        ) {
            (Some(left), _) => Placing::After(left.card.id),
            (None, Some(right)) => Placing::Before(right.card.id),
            (None, None) => Placing::AloneAfter(left.map(|left| left.card.id)),
        },
    )
}
