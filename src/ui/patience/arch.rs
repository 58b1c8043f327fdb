//! A won game: its cards rise from their piles into an arch, under which the result stands.

use egui::{Rect, Vec2, vec2};

use crate::{
    cards::{Card, CardId},
    patience::View,
    ui::animation::Sprite,
};

/// No pile has this number, so every card flies.
const GROUP: u16 = 1000;
/// To either side of the top, in radians.
const SWEEP: f32 = 1.42;
/// Of the outer arch's radii.
const INNER: f32 = 0.2;
const MOST_IN_AN_ARCH: usize = 56;

/// Suit by suit.
pub(super) fn sprites(view: &View, bounds: Rect, card: Vec2) -> Vec<Sprite> {
    let seen = view.piles.iter().flat_map(|pile| &pile.cards).filter_map(|card| card.known());
    let seen: Vec<_> = seen.collect();
    let mut cards = seen.clone();
    // A card's twins come in later runs of its suit.
    let twins_before = |card: &Card| seen.iter().filter(|other| other.face == card.face && other.id < card.id).count();
    cards.sort_by_cached_key(|card| (twins_before(card), card.face.suit(), card.face));
    let size = (card * (bounds.size().min_elem() * 0.21 / card.y).min(1.0)).round();
    let foot = bounds.center_bottom() - vec2(0.0, size.y * 0.35);
    let radii = vec2(bounds.width() / 2.0 - size.y * 0.62, bounds.height() - size.y);

    let arches = cards.len().div_ceil(MOST_IN_AN_ARCH).max(1);
    let mut sprites = Vec::new();
    for (arch, own) in cards.chunks(cards.len().div_ceil(arches).max(1)).enumerate() {
        let radii = radii - Vec2::splat(radii.y * INNER * arch as f32);
        for (place, card) in own.iter().enumerate() {
            let turn = SWEEP * (2.0 * (place as f32 + 0.5) / own.len() as f32 - 1.0);
            let centre = foot + radii * vec2(turn.sin(), -turn.cos());
            let angle = (radii.y * turn.sin()).atan2(radii.x * turn.cos());
            let sprite = Sprite::new(card.id, Some(card.face), Rect::from_center_size(centre, size), GROUP);
            sprites.push(Sprite { angle, ..sprite });
        }
    }
    sprites
}

/// When each card leaves, so that the arch is built from one foot to the other.
pub(super) fn delays(sprites: &[Sprite]) -> impl Iterator<Item = (CardId, f32)> {
    const BUILDING: f32 = 0.9;
    sprites.iter().enumerate().map(|(turn, sprite)| (sprite.id, BUILDING * turn as f32 / sprites.len() as f32))
}
