//! Paints single cards and the marks on and around them.

use std::f32::consts::FRAC_PI_2;

use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2,
    emath::{GuiRounding, Rot2},
    epaint::{QuadraticBezierShape, RectShape},
    pos2, vec2,
};

use super::Trim;
use crate::{
    cards::Face,
    ui::{
        art::{CORNER, DesignId, Gallery, Picture, Proportions},
        theme::{self, felt},
    },
};

const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub centre: Pos2,
    pub size: Vec2,
    pub angle: f32,
}

impl Pose {
    pub fn at(rect: Rect) -> Self {
        Self { centre: rect.center(), size: rect.size(), angle: 0.0 }
    }

    pub fn rect(self) -> Rect {
        Rect::from_center_size(self.centre, self.size)
    }

    pub fn toward(self, other: Self, part: f32) -> Self {
        if part >= 1.0 {
            return other;
        }
        Self {
            centre: self.centre.lerp(other.centre, part),
            size: self.size + (other.size - self.size) * part,
            angle: egui::lerp(self.angle..=other.angle, part),
        }
    }
}

/// All that painting cards in one frame needs.
pub struct Easel<'a> {
    pub painter: Painter,
    pub gallery: &'a mut Gallery,
    pub design: DesignId,
    /// The area being painted.
    pub bounds: Rect,
    pub now: f64,
    /// What the length of every animation is multiplied by.
    pub stretch: f32,
}

impl<'a> Easel<'a> {
    /// For cards that do not move.
    pub fn still(ui: &egui::Ui, gallery: &'a mut Gallery, design: DesignId, bounds: Rect) -> Self {
        Self {
            painter: ui.painter_at(bounds),
            gallery,
            design,
            bounds,
            now: ui.input(|input| input.time),
            stretch: 0.0,
        }
    }

    pub fn proportions(&self) -> Proportions {
        self.gallery.proportions(self.design)
    }

    /// Has pictures drawn before they are needed, so that a card never turns up blank.
    pub fn prefetch(&mut self, faces: impl IntoIterator<Item = Face>, size: Vec2) {
        for picture in faces.into_iter().map(Picture::Face).chain([Picture::Back]) {
            self.gallery.prefetch(self.design, picture, size);
        }
    }

    /// `height` runs from 0 on the table to 1 in the hand.
    pub fn shadow(&self, pose: Pose, height: f32) {
        let unit = pose.size.y / 140.0;
        let rect = pose.rect().translate(vec2(3.0 * height, 0.9 + 9.0 * height) * unit);
        let shape =
            RectShape::filled(rect, pose.size.x * CORNER, Color32::from_black_alpha((62.0 + 14.0 * height) as u8));
        self.painter
            .add(shape.with_blur_width((5.0 + 16.0 * height) * unit).with_angle_and_pivot(pose.angle, pose.centre));
    }

    /// `print_size` is the card's size at rest, for which its picture is drawn.
    pub fn card(&mut self, face: Option<Face>, print_size: Vec2, pose: Pose, tint: Color32) {
        let Some(texture) = self.gallery.texture(self.design, face.map_or(Picture::Back, Picture::Face), print_size)
        else {
            self.painter.add(
                RectShape::filled(pose.rect(), pose.size.x * CORNER, felt::PAPER * tint)
                    .with_angle_and_pivot(pose.angle, pose.centre),
            );
            return;
        };
        // A picture is sharp only when its pixels are the screen's.
        let pixels_per_point = self.painter.pixels_per_point();
        let rect = Rect::from_min_size(
            pose.rect().min.round_to_pixels(pixels_per_point),
            pose.size.round_to_pixels(pixels_per_point),
        );
        let mut mesh = Mesh::with_texture(texture);
        mesh.add_rect_with_uv(rect, WHOLE, tint);
        if pose.angle != 0.0 {
            mesh.rotate(Rot2::from_angle(pose.angle), pose.centre);
        }
        self.painter.add(mesh);
    }

    pub fn resting_card(&mut self, face: Option<Face>, rect: Rect) {
        self.shadow(Pose::at(rect), 0.0);
        self.card(face, rect.size(), Pose::at(rect), Color32::WHITE);
    }

    pub fn emblem(&mut self, face: Face, centre: Pos2, size: f32, colour: Color32) {
        if let Some(texture) = self.gallery.texture(self.design, Picture::Emblem(face), Vec2::splat(size)) {
            self.painter.image(texture, Rect::from_center_size(centre, Vec2::splat(size)), WHOLE, colour);
        }
    }

    pub fn finished_set(&mut self, face: Face, size: Vec2, rect: Rect) {
        if let Some(texture) = self.gallery.texture(self.design, Picture::set_of(face), size) {
            self.painter.image(texture, rect.round_to_pixels(self.painter.pixels_per_point()), WHOLE, Color32::WHITE);
        }
    }

    pub fn trim(&mut self, pose: Pose, trim: Trim) {
        let rect = pose.rect();
        if trim.wild {
            self.wild_crown(rect);
        }
        if let Some(face) = trim.finished_set {
            self.finished_set(face, rect.size(), rect);
        }
        if pose.angle != 0.0 {
            return;
        }
        match trim.outline {
            Some(colour) if trim.dashed => self.dashed_outline(rect, colour),
            Some(colour) => self.outline(rect, colour),
            None => {}
        }
    }

    pub fn outline(&self, rect: Rect, colour: Color32) {
        self.painter.rect_stroke(
            rect,
            rect.width() * CORNER,
            Stroke::new(line_width(rect), colour),
            StrokeKind::Outside,
        );
    }

    pub fn dashed_outline(&self, rect: Rect, colour: Color32) {
        let (width, radius) = (line_width(rect), rect.size().min_elem() * CORNER);
        let inner = rect.shrink(radius);
        let corners = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
        let arc = |(quarter, centre): (usize, Pos2)| {
            (0..=3).map(move |step| {
                centre + (radius + width * 0.6) * Vec2::angled((quarter as f32 + step as f32 / 3.0) * FRAC_PI_2)
            })
        };
        let mut path: Vec<Pos2> = corners.into_iter().enumerate().flat_map(arc).collect();
        path.push(path[0]);
        let period = path.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f32>() / 22.0;
        self.painter.rect_stroke(
            rect,
            radius,
            Stroke::new(width * 1.3, Color32::from_black_alpha(150)),
            StrokeKind::Outside,
        );
        self.painter.extend(Shape::dashed_line(&path, Stroke::new(width * 1.3, colour), period * 0.62, period * 0.38));
    }

    /// A soft light around a place that takes the cards in hand; `strong` where they would land.
    pub fn glow(&self, rect: Rect, strong: bool) {
        let radius = rect.width() * CORNER;
        let halo = Stroke::new(line_width(rect) * if strong { 3.0 } else { 1.5 }, felt::TARGET.gamma_multiply(0.3));
        self.painter.rect(
            rect,
            radius,
            felt::TARGET.gamma_multiply(if strong { 0.34 } else { 0.16 }),
            halo,
            StrokeKind::Outside,
        );
        self.outline(rect, felt::TARGET);
    }

    /// A bowed arrow, edged so that it shows on cards and cloth alike.
    pub fn arrow(&self, from: Pos2, to: Pos2, card_width: f32, colour: Color32) {
        let width = (card_width * 0.05).max(3.0);
        let sideways = (to - from).rot90();
        let bend = from.lerp(to, 0.5) + sideways * 0.16 * if sideways.y > 0.0 { -1.0 } else { 1.0 };
        let heading = (to - bend).normalized();
        let neck = to - heading * width * 3.2;
        for (edge, colour) in [(3.0, Color32::from_black_alpha(170)), (0.0, colour)] {
            self.painter.add(QuadraticBezierShape::from_points_stroke(
                [from, bend, neck + heading],
                false,
                Color32::TRANSPARENT,
                Stroke::new(width + edge, colour),
            ));
            self.painter.circle_filled(from, width + edge / 2.0, colour);
            let head = vec![to, neck - heading.rot90() * width * 1.9, neck + heading.rot90() * width * 1.9];
            self.painter.add(Shape::convex_polygon(head, colour, Stroke::new(edge, colour)));
        }
    }

    /// Another person's pointer, with their name.
    pub fn pointer(&self, tip: Pos2, name: &str, colour: Color32) {
        let corners = [tip, tip + vec2(15.0, 13.0), tip + vec2(1.5, 20.0)];
        self.painter.add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::new(1.5, felt::INK)));
        let text = self.painter.layout_no_wrap(name.to_owned(), theme::bold(13.0), felt::INK);
        let size = text.size() + vec2(14.0, 4.0);
        let tag = Rect::from_min_size((tip + vec2(11.0, 18.0)).min(self.bounds.max - size), size);
        self.painter.rect(tag, 9.0, colour, Stroke::new(1.0, felt::INK), StrokeKind::Outside);
        self.painter.galley(tag.min + vec2(7.0, 2.0), text, felt::INK);
    }

    /// A number on a dark tag.
    pub fn tag(&self, centre: Pos2, text: String, size: f32) {
        let text = self.painter.layout_no_wrap(text, theme::bold(size.round()), felt::TEXT);
        let rect = Rect::from_center_size(centre, vec2(text.size().x + size, size * 1.5));
        self.painter.rect(rect, size, felt::INK, Stroke::new(1.0, felt::FAINT_TEXT), StrokeKind::Inside);
        self.painter.galley(centre - text.size() / 2.0, text, felt::TEXT);
    }

    /// A small key cap.
    pub fn key(&self, centre: Pos2, key: char) {
        let rect = Rect::from_center_size(centre, Vec2::splat(19.0));
        self.painter.rect(rect, 4.0, felt::INK, Stroke::new(1.0, felt::FAINT_TEXT), StrokeKind::Inside);
        self.painter.text(centre, Align2::CENTER_CENTER, key, theme::bold(12.0), felt::TEXT);
    }

    /// At the left edge, which a fanned hand leaves showing.
    fn wild_crown(&self, rect: Rect) {
        let (centre, radius) = (rect.lerp_inside(vec2(0.128, 0.52)), rect.width() * 0.115);
        self.painter.circle(centre, radius, felt::WILD, Stroke::new(radius * 0.12, felt::GOLD));
        let at = |x: f32, y: f32| centre + radius * vec2(x, y);
        for (tip, height) in [(-0.62, -0.36), (0.0, -0.6), (0.62, -0.36)] {
            let point = vec![at(tip, height), at(0.46, 0.42), at(-0.46, 0.42)];
            self.painter.add(Shape::convex_polygon(point, felt::GOLD, Stroke::NONE));
        }
    }
}

fn line_width(rect: Rect) -> f32 {
    (rect.width().min(rect.height()) * 0.026).clamp(2.5, 7.0)
}
