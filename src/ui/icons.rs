//! The icons of buttons, notices and the table.

use egui::{Color32, Image, ImageSource, Painter, Pos2, Rect, SizeHint, TextureOptions, Vec2, load::TexturePoll, pos2};

use super::art;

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
    Play,
    Redo,
    Repeat,
    Stats,
    Undo,
    Warning,
}

impl Icon {
    pub(super) fn install(ctx: &egui::Context) {
        egui_extras::install_image_loaders(ctx);
        for icon in <Self as strum::VariantArray>::VARIANTS {
            ctx.include_bytes(icon.uri(), art::drawing(&format!("icons/{icon}")).as_bytes());
        }
    }

    pub(super) fn image(self, size: f32) -> Image<'static> {
        Image::new(ImageSource::Uri(self.uri().into())).fit_to_exact_size(Vec2::splat(size))
    }

    pub(super) fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        // In steps, so that resizing the window does not draw the icon anew for every frame.
        let pixels = ((size * painter.pixels_per_point()) as u32).next_multiple_of(8).clamp(8, 512);
        if let Ok(TexturePoll::Ready { texture }) =
            painter.ctx().try_load_texture(&self.uri(), TextureOptions::LINEAR, SizeHint::Width(pixels))
        {
            painter.image(
                texture.id,
                Rect::from_center_size(centre, Vec2::splat(size)),
                Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
                colour,
            );
        }
    }

    fn uri(self) -> String {
        format!("bytes://{self}.svg")
    }
}
