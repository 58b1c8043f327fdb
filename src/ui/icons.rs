//! The icons of buttons, notices and the table.

use egui::{Color32, Image, ImageSource, Painter, Pos2, Rect, SizeHint, TextureOptions, Vec2, load::TexturePoll, pos2};

use super::art;
use crate::games::Seat;

/// The white line drawings of `assets/icons/`, which are tinted where they are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Icon {
    Back,
    Calendar,
    Check,
    Close,
    Crown,
    First,
    Forward,
    Games,
    Help,
    Hint,
    Last,
    Lock,
    New,
    Pause,
    People,
    Play,
    Redo,
    Repeat,
    Star,
    Stats,
    Undo,
    Warning,
}

impl Icon {
    pub(super) fn install(ctx: &egui::Context) {
        egui_extras::install_image_loaders(ctx);
        for number in 1..=BIRDS {
            ctx.include_bytes(bird_uri(number), art::drawing(&format!("birds/{number}")).as_bytes());
        }
        for icon in <Self as strum::VariantArray>::VARIANTS {
            ctx.include_bytes(icon.uri(), art::drawing(&format!("icons/{icon}")).as_bytes());
        }
    }

    pub(super) fn image(self, size: f32) -> Image<'static> {
        Image::new(ImageSource::Uri(self.uri().into())).fit_to_exact_size(Vec2::splat(size))
    }

    pub(super) fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        paint(painter, &self.uri(), Rect::from_center_size(centre, Vec2::splat(size)), colour);
    }

    fn uri(self) -> String {
        format!("bytes://{self}.svg")
    }
}

/// One for each seat, as the computers are named.
const BIRDS: usize = 7;

fn bird_uri(number: usize) -> String {
    format!("bytes://bird-{number}.svg")
}

/// The face of the computer in a seat.
pub(super) fn paint_bird(painter: &Painter, seat: Seat, rect: Rect) {
    paint(painter, &bird_uri(seat.0 % BIRDS + 1), rect, Color32::WHITE);
}

fn paint(painter: &Painter, uri: &str, rect: Rect, colour: Color32) {
    // In steps, so that resizing the window does not draw it anew for every frame.
    let pixels = ((rect.width() * painter.pixels_per_point()) as u32).next_multiple_of(8).clamp(8, 512);
    if let Ok(TexturePoll::Ready { texture }) =
        painter.ctx().try_load_texture(uri, TextureOptions::LINEAR, SizeHint::Width(pixels))
    {
        painter.image(texture.id, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), colour);
    }
}
