//! Eases each card toward the place that the table gives it.

use std::f32::consts::PI;

use egui::{Color32, Pos2, Rect, Vec2, emath::easing, vec2};

use super::{Easel, Pose, Sprite, Trim};
use crate::cards::{CardId, Face};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nudge {
    Bounce,
    Shake,
}

#[derive(Clone, Copy)]
struct Track {
    from: Pose,
    to: Pose,
    start: f64,
    seconds: f32,
    flying: bool,
    group: u16,
    held: bool,
    face: Option<Face>,
    face_before: Option<Face>,
    flip_start: f64,
    /// Its place in the painting order before it was told to move.
    depth: usize,
    nudge: Option<(Nudge, f64)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Resting,
    Waiting,
    Flying,
    Held,
}

const FLIP_SECONDS: f32 = 0.22;
const NUDGE_SECONDS: f32 = 0.55;

/// How far along something is that takes `seconds` from `start`.
fn progress(now: f64, start: f64, seconds: f32) -> f32 {
    if now >= start + f64::from(seconds) { 1.0 } else { ((now - start) as f32 / seconds).max(0.0) }
}

impl Track {
    fn resting(sprite: &Sprite, pose: Pose, face: Option<Face>, depth: usize) -> Self {
        let never = f64::NEG_INFINITY;
        Self {
            from: pose,
            to: pose,
            start: never,
            seconds: 0.0,
            flying: false,
            group: sprite.group,
            held: false,
            face,
            face_before: face,
            flip_start: never,
            depth,
            nudge: None,
        }
    }

    fn pose(&self, now: f64) -> Pose {
        self.from.toward(self.to, easing::cubic_out(progress(now, self.start, self.seconds)))
    }

    fn is_travelling(&self, now: f64) -> bool {
        progress(now, self.start, self.seconds) < 1.0
    }
}

#[derive(Default)]
pub struct Animator {
    tracks: Vec<Option<Track>>,
    /// Cards that wait their turn before the next move, in seconds at normal speed.
    delays: Vec<(CardId, f32)>,
    deal_pending: bool,
    bounds: Option<Rect>,
    tilt: f32,
    now: f64,
    moving: bool,
}

impl Animator {
    /// The cards of the next frame are dealt out from the origin.
    pub fn deal(&mut self) {
        *self = Self { deal_pending: true, now: self.now, ..Self::default() };
    }

    pub fn delay(&mut self, card: CardId, seconds: f32) {
        self.delays.push((card, seconds));
    }

    pub fn nudge(&mut self, card: CardId, nudge: Nudge) {
        if let Some(Some(track)) = self.tracks.get_mut(usize::from(card.0)) {
            track.nudge = Some((nudge, self.now));
        }
    }

    /// Two equal cards trade places unseen.
    pub fn swap(&mut self, a: CardId, b: CardId) {
        if usize::from(a.0.max(b.0)) < self.tracks.len() {
            self.tracks.swap(a.0.into(), b.0.into());
        }
    }

    pub fn is_moving(&self) -> bool {
        self.moving || self.deal_pending || !self.delays.is_empty()
    }

    /// Whether these cards have been given their places already.
    pub fn shows(&self, sprites: &[Sprite]) -> bool {
        !self.tracks.is_empty()
            && sprites
                .iter()
                .all(|sprite| self.track(sprite).is_some_and(|track| track.to.centre == sprite.rect.center()))
    }

    /// Moves the cards on and paints them. A deal comes from `origin`, and `marks` paints what lies
    /// over the table but under the cards in hand.
    pub fn show(
        &mut self,
        easel: &mut Easel<'_>,
        sprites: &[Sprite],
        origin: Pos2,
        marks: impl FnOnce(&mut Easel<'_>),
    ) {
        let (now, stretch) = (easel.now, easel.stretch);
        let elapsed = ((now - self.now) as f32).clamp(0.001, 0.05);
        self.now = now;
        self.tracks.resize(usize::from(u8::MAX), None);
        if std::mem::take(&mut self.deal_pending) {
            self.gather(sprites, origin);
        }
        let resized = self.bounds.is_some_and(|before| before != easel.bounds);
        self.bounds = Some(easel.bounds);
        self.swing(sprites, if stretch > 0.0 { elapsed } else { f32::INFINITY });
        for (depth, sprite) in sprites.iter().enumerate() {
            self.aim(sprite, depth, stretch, resized);
        }
        self.delays.clear();
        self.paint(easel, sprites, marks);
        if self.moving {
            easel.painter.ctx().request_repaint();
        }
    }

    fn track(&self, sprite: &Sprite) -> Option<&Track> {
        self.tracks[usize::from(sprite.id.0)].as_ref()
    }

    /// Stacks every card at the origin, to leave row by row.
    fn gather(&mut self, sprites: &[Sprite], origin: Pos2) {
        let mut leaving: Vec<(usize, &Sprite)> = Vec::new();
        for pile in sprites.chunk_by(|a, b| a.group == b.group) {
            leaving.extend(
                pile.iter()
                    .enumerate()
                    .filter(|(_, sprite)| sprite.rect.center().distance(origin) > sprite.rect.width() / 2.0),
            );
        }
        leaving.sort_by_key(|&(row, _)| row);
        let interval = (0.75 / leaving.len() as f32).min(0.05);
        for (turn, (_, sprite)) in leaving.into_iter().enumerate() {
            let pose = Pose { centre: origin, size: sprite.rect.size(), angle: 0.0 };
            self.tracks[usize::from(sprite.id.0)] =
                Some(Track { group: u16::MAX, ..Track::resting(sprite, pose, None, usize::MAX - turn) });
            self.delays.push((sprite.id, turn as f32 * interval));
        }
    }

    /// Held cards lean a little against the way that they are pulled.
    fn swing(&mut self, sprites: &[Sprite], elapsed: f32) {
        let pull = sprites.iter().find(|sprite| sprite.held).and_then(|sprite| {
            let track = self.track(sprite).filter(|track| track.held)?;
            Some((sprite.rect.center().x - track.to.centre.x) / sprite.rect.width() / elapsed)
        });
        let eased =
            self.tilt + ((pull.unwrap_or(0.0) * 0.012).clamp(-0.13, 0.13) - self.tilt) * (elapsed * 14.0).min(1.0);
        self.tilt = if pull.is_some() && eased.abs() > 0.002 { eased } else { 0.0 };
    }

    fn aim(&mut self, sprite: &Sprite, depth: usize, stretch: f32, resized: bool) {
        let now = self.now;
        let to = Pose { angle: if sprite.held { self.tilt } else { sprite.angle }, ..Pose::at(sprite.rect) };
        let track =
            self.tracks[usize::from(sprite.id.0)].get_or_insert_with(|| Track::resting(sprite, to, sprite.face, depth));
        let delay =
            self.delays.iter().rfind(|delay| delay.0 == sprite.id).map(|delay| now + f64::from(delay.1 * stretch));
        // A card still waiting for its turn keeps waiting when only its destination shifts.
        let start =
            delay.unwrap_or(if track.group == sprite.group && !sprite.held { track.start.max(now) } else { now });
        if sprite.held {
            track.from = to;
            track.to = to;
            track.start = f64::NEG_INFINITY;
        } else if resized {
            track.to = to;
        } else if track.to != to {
            let from = track.pose(now);
            let far = (from.centre.distance(to.centre) / (5.0 * to.size.x)).min(1.0);
            track.flying = track.group != sprite.group || track.held || (track.flying && track.is_travelling(now));
            track.from = from;
            track.to = to;
            track.start = start;
            track.seconds = (0.15 + 0.2 * far.sqrt()) * stretch;
        }
        if track.face != sprite.face {
            let showing = if now < track.flip_start { track.face_before } else { track.face };
            track.face_before = if sprite.is_private { sprite.face } else { showing };
            track.face = sprite.face;
            track.flip_start = start;
        }
        if now >= track.start {
            track.depth = depth;
        }
        track.group = sprite.group;
        track.held = sprite.held;
    }

    fn paint(&mut self, easel: &mut Easel<'_>, sprites: &[Sprite], marks: impl FnOnce(&mut Easel<'_>)) {
        let now = self.now;
        let mut order: Vec<(Layer, usize, &Sprite, Track)> = Vec::with_capacity(sprites.len());
        for pile in sprites.chunk_by(|a, b| a.group == b.group) {
            // A card that lies on a flying one must stay above it.
            let mut floor = Layer::Resting;
            for (sprite, &track) in pile.iter().filter_map(|sprite| Some((sprite, self.track(sprite)?))) {
                if track.flying && track.is_travelling(now) && now >= track.start {
                    floor = Layer::Flying;
                }
                let layer = if sprite.held {
                    Layer::Held
                } else if now < track.start {
                    Layer::Waiting
                } else {
                    floor
                };
                order.push((layer, track.depth, sprite, track));
            }
        }
        order.sort_by_key(|&(layer, depth, ..)| (layer, depth));

        self.moving = self.tilt != 0.0;
        let (on_table, in_hand) = order.split_at(order.partition_point(|card| card.0 < Layer::Held));
        self.paint_cards(easel, on_table);
        marks(easel);
        self.paint_cards(easel, in_hand);
    }

    fn paint_cards(&mut self, easel: &mut Easel<'_>, order: &[(Layer, usize, &Sprite, Track)]) {
        let now = self.now;
        let mut below: Option<Pose> = None;
        for (index, &(layer, _, sprite, track)) in order.iter().enumerate() {
            let flip = progress(now, track.flip_start, FLIP_SECONDS * easel.stretch);
            let nudge = track
                .nudge
                .map(|(nudge, start)| (nudge, progress(now, start, NUDGE_SECONDS)))
                .filter(|nudge| nudge.1 < 1.0);
            self.moving |= track.is_travelling(now) || flip < 1.0 || nudge.is_some();
            let mut pose = track.pose(now);
            let is_still =
                |track: &Track| track.nudge.is_none() && (now < track.flip_start || now > track.flip_start + 1.0);
            if order.get(index + 1).is_some_and(|above| above.3.pose(now) == pose && is_still(&above.3)) {
                continue;
            }
            let lies_flush = below.is_some_and(|below| below.centre.distance(pose.centre) < 0.03 * pose.size.x);
            below = Some(pose);
            let mut trim =
                if (track.is_travelling(now) && track.flying) || flip < 1.0 { Trim::default() } else { sprite.trim };
            match nudge {
                // Without motion, an outline does the pointing.
                Some(_) if easel.stretch == 0.0 => trim = Trim { outline: Some(Color32::WHITE), dashed: false, ..trim },
                Some((nudge, done)) => pose.centre += nudge_offset(nudge, done) * pose.size.x,
                None => {}
            }
            pose.size.x *= (flip * PI).cos().abs();
            let height = match layer {
                Layer::Held => 1.0,
                Layer::Flying => 0.7 * (1.0 - progress(now, track.start, track.seconds)),
                Layer::Resting | Layer::Waiting => 0.0,
            };
            if !lies_flush {
                easel.shadow(pose, height);
            }
            easel.card(if flip < 0.5 { track.face_before } else { track.face }, sprite.rect.size(), pose, sprite.tint);
            easel.trim(pose, trim);
        }
    }
}

/// In card widths.
fn nudge_offset(nudge: Nudge, done: f32) -> Vec2 {
    match nudge {
        Nudge::Bounce => vec2(0.0, -0.42 * (done * 2.0 * PI).sin().abs() * (1.0 - done)),
        Nudge::Shake => vec2(0.05 * (done * 8.0 * PI).sin() * (1.0 - done).powi(3), 0.0),
    }
}
