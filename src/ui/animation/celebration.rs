//! The win: cards leap from where they lie and bounce off the table, leaving trails.

use egui::{Color32, Mesh, Pos2, Rect, Vec2, vec2};

use super::{Animator, Easel, Sprite, easel::WHOLE};
use crate::{
    cards::{Card, CardId, Face, shuffle::SplitMix},
    ui::art::Picture,
};

const STAMPS_A_SECOND: f32 = 40.0;
/// How many stamps a trail keeps. Whole trails would soon cover the table many times over.
const TRAIL: usize = 44;
const FADING: usize = 12;
const LONGEST_SHOW: f32 = 14.0;

struct Flight {
    id: CardId,
    face: Face,
    size: Vec2,
    leaves_at: f32,
    path: Vec<Pos2>,
}

struct Show {
    flights: Vec<Flight>,
    start: f64,
}

/// Lasts from the winning move until the last card has gone or the player ends it.
#[derive(Default)]
pub struct Celebration {
    /// It starts once the cards have landed.
    is_due: bool,
    show: Option<Show>,
    /// How much of the table's foot is taken by a panel, on which the cards bounce.
    footing: f32,
}

impl Celebration {
    pub fn begin(&mut self, footing: f32) {
        self.footing = footing;
        self.is_due = true;
    }

    pub fn end(&mut self) {
        *self = Self::default();
    }

    /// Starts a show that is due with `cards`, each pile from its top, and takes those in flight off the table.
    pub fn prepare(
        &mut self,
        easel: &Easel<'_>,
        animator: &Animator,
        sprites: &mut Vec<Sprite>,
        cards: impl FnOnce() -> Vec<Card>,
    ) {
        if self.is_due && !animator.is_moving() && animator.shows(sprites) {
            let cards = cards();
            let mut layers: Vec<_> =
                sprites.chunk_by(|a, b| a.group == b.group).flat_map(|pile| pile.iter().rev().enumerate()).collect();
            layers.sort_by_key(|&(layer, _)| layer);
            let face =
                |sprite: &Sprite| cards.iter().find(|card| card.id == sprite.id).map(|card| (*sprite, card.face));
            let leaping: Vec<_> = layers.into_iter().filter_map(|(_, sprite)| face(sprite)).collect();
            let bounds = easel.bounds.with_max_y(easel.bounds.bottom() - self.footing.min(easel.bounds.height() / 2.0));
            self.show = Some(Show::new(leaping.into_iter(), bounds, easel.now));
            self.is_due = false;
        } else if self.is_due {
            easel.painter.ctx().request_repaint();
        }
        if let Some(show) = &self.show {
            sprites.retain(|sprite| !show.has_left(sprite.id, easel.now));
        }
    }

    pub fn paint(&mut self, easel: &mut Easel<'_>) {
        let Some(show) = &self.show else { return };
        let goes_on = show.paint(easel);
        if !goes_on {
            self.end();
        }
    }
}

impl Show {
    /// `cards` leave in the order given.
    fn new(cards: impl ExactSizeIterator<Item = (Sprite, Face)>, bounds: Rect, now: f64) -> Self {
        let mut random = SplitMix::new(now.to_bits());
        let interval = (LONGEST_SHOW / cards.len() as f32).min(0.32);
        let flights = cards.enumerate().map(|(turn, (sprite, face))| Flight {
            id: sprite.id,
            face,
            size: sprite.rect.size(),
            leaves_at: turn as f32 * interval,
            path: bounce(sprite.rect, bounds, &mut random),
        });
        Self { flights: flights.collect(), start: now }
    }

    fn has_left(&self, card: CardId, now: f64) -> bool {
        self.flights.iter().any(|flight| flight.id == card && f64::from(flight.leaves_at) <= now - self.start)
    }

    /// Paints one frame, and says whether there is more to come.
    fn paint(&self, easel: &mut Easel<'_>) -> bool {
        let elapsed = (easel.now - self.start) as f32;
        let mut goes_on = false;
        for flight in &self.flights {
            let along = (elapsed - flight.leaves_at) * STAMPS_A_SECOND;
            let head = along as usize;
            if head >= flight.path.len() + TRAIL {
                continue;
            }
            goes_on = true;
            // Asked for while the card still waits, so that its picture is ready.
            let texture = easel.gallery.texture(easel.design, Picture::Face(flight.face), flight.size);
            let Some(texture) = texture else { continue };
            if along < 0.0 {
                continue;
            }
            let mut mesh = Mesh::with_texture(texture);
            for (index, &centre) in flight.path.iter().enumerate().take(head + 1).skip(head.saturating_sub(TRAIL)) {
                let opacity = ((index + TRAIL - head) as f32 / FADING as f32).min(1.0);
                mesh.add_rect_with_uv(
                    Rect::from_center_size(centre, flight.size),
                    WHOLE,
                    Color32::WHITE.gamma_multiply(opacity),
                );
            }
            if let Some([last, next]) = flight.path.get(head..head + 2) {
                mesh.add_rect_with_uv(
                    Rect::from_center_size(last.lerp(*next, along.fract()), flight.size),
                    WHOLE,
                    Color32::WHITE,
                );
            }
            easel.painter.add(mesh);
        }
        easel.painter.ctx().request_repaint();
        goes_on
    }
}

fn bounce(card: Rect, bounds: Rect, random: &mut SplitMix) -> Vec<Pos2> {
    let toward_middle = (bounds.center().x - card.center().x).signum();
    let direction = if random.fraction() < 0.8 { toward_middle } else { -toward_middle };
    let mut velocity = vec2(
        direction * (0.22 + 0.26 * random.fraction()) * bounds.width(),
        -0.7 * random.fraction() * bounds.height(),
    );
    let (mut centre, floor) = (card.center(), bounds.bottom() - card.height() / 2.0);
    let mut path = vec![centre];
    while bounds.expand(card.width()).x_range().contains(centre.x) && path.len() < 400 {
        velocity.y += 2.6 * bounds.height() / STAMPS_A_SECOND;
        centre += velocity / STAMPS_A_SECOND;
        if centre.y > floor {
            centre.y = floor;
            velocity.y = -0.78 * velocity.y.abs();
        }
        path.push(centre);
    }
    path
}
