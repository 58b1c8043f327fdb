//! The win: cards leap from where they lie and bounce off the table, with trails of gold.

use egui::{Color32, Pos2, Rect, Vec2, vec2};

use super::{Animator, Easel, Pose, Sprite};
use crate::{
    cards::{Card, Face, shuffle::SplitMix},
    ui::theme::felt,
};

const STAMPS_A_SECOND: f32 = 40.0;
/// How many sparks a trail keeps.
const TRAIL: usize = 26;
const TURNS_A_STAMP: f32 = 0.07;
const MOST_LEAPING: usize = 20;
const BETWEEN_LEAPS: f32 = 0.32;

struct Flight {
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
}

impl Celebration {
    pub fn begin(&mut self) {
        self.is_due = true;
    }

    pub fn end(&mut self) {
        *self = Self::default();
    }

    /// Starts a show that is due, with some of `cards` from all over the table. The cards themselves stay.
    pub fn prepare(
        &mut self,
        easel: &Easel<'_>,
        animator: &Animator,
        sprites: &[Sprite],
        cards: impl FnOnce() -> Vec<Card>,
    ) {
        if self.is_due && !animator.is_moving() && animator.shows(sprites) {
            let cards = cards();
            let face =
                |sprite: &Sprite| cards.iter().find(|card| card.id == sprite.id).map(|card| (*sprite, card.face));
            let mut leaping: Vec<_> = sprites.iter().filter_map(face).collect();
            SplitMix::new(easel.now.to_bits()).shuffle(&mut leaping);
            self.show = Some(Show::new(leaping.into_iter().take(MOST_LEAPING), easel.bounds, easel.now));
            self.is_due = false;
        } else if self.is_due {
            easel.painter.ctx().request_repaint();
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
    fn new(cards: impl Iterator<Item = (Sprite, Face)>, bounds: Rect, now: f64) -> Self {
        let mut random = SplitMix::new(now.to_bits());

        let flights = cards.enumerate().map(|(turn, (sprite, face))| Flight {
            face,
            size: sprite.rect.size(),
            leaves_at: turn as f32 * BETWEEN_LEAPS,
            path: bounce(sprite.rect, bounds, &mut random),
        });
        Self { flights: flights.collect(), start: now }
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
            easel.prefetch([flight.face], flight.size);
            if along < 0.0 {
                continue;
            }
            for (index, &centre) in flight.path.iter().enumerate().take(head).skip(head.saturating_sub(TRAIL)) {
                let left = (index + TRAIL - head) as f32 / TRAIL as f32;
                let scatter = Vec2::angled(2.4 * index as f32) * flight.size.x * 0.3 * (1.0 - left);
                easel.painter.circle_filled(centre + scatter, flight.size.x * 0.06 * left, felt::TARGET);
            }
            if let Some([last, next]) = flight.path.get(head..head + 2) {
                let angle = TURNS_A_STAMP * along * (next.x - last.x).signum();
                let pose = Pose { centre: last.lerp(*next, along.fract()), size: flight.size, angle };
                easel.shadow(pose, 1.0);
                easel.card(Some(flight.face), flight.size, pose, Color32::WHITE);
            }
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
