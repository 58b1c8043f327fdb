//! The table's surface: a small tile of grain, tinted and lit from the middle, or the player's picture.

use std::{
    collections::HashMap,
    f32::consts::TAU,
    path::{Path, PathBuf},
};

use egui::{
    Color32, ColorImage, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, epaint::Vertex, pos2, vec2,
};

use image::{DynamicImage, ImageDecoder, metadata::Orientation};

use super::ArtFault;
use crate::{
    background::{Task, Wake},
    cards::shuffle::SplitMix,
    store::settings::Cloth,
};

const TILE: usize = 256;
const LARGEST_SIDE: u32 = 12_000;
/// A picture is shrunk to this, which every graphics driver can hold.
const KEPT_SIDE: u32 = 2048;

enum Photo {
    Loading(Task<Result<ColorImage, ArtFault>>),
    Ready(TextureHandle),
    Failed,
}

#[derive(Default)]
pub struct Cloths {
    /// Felt under `false`, wood under `true`.
    grains: HashMap<bool, TextureHandle>,
    photo: Option<(Cloth, Photo)>,
}

pub fn read_picture(path: &Path) -> Result<ColorImage, ArtFault> {
    let mut reader = image::ImageReader::open(path).and_then(image::ImageReader::with_guessed_format)?;
    // The size is checked here instead, since the decoder's limit is one of bytes.
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(|_| ArtFault::NotAPicture)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > LARGEST_SIDE {
        return Err(ArtFault::PictureTooLarge);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(|_| ArtFault::NotAPicture)?;
    if width.max(height) > KEPT_SIDE {
        picture = picture.thumbnail(KEPT_SIDE, KEPT_SIDE);
    }
    picture.apply_orientation(orientation);
    Ok(ColorImage::from_rgb([picture.width() as usize, picture.height() as usize], &picture.into_rgb8()))
}

impl Cloths {
    /// Keeps the chosen picture loaded, and says once why if it cannot be.
    pub fn prepare(&mut self, ctx: &egui::Context, wake: &Wake, cloth: &Cloth) -> Option<(PathBuf, ArtFault)> {
        let Cloth::Picture(path) = cloth else {
            self.photo = None;
            return None;
        };
        self.photo.take_if(|(loaded, _)| loaded != cloth);
        let (_, photo) = self.photo.get_or_insert_with(|| {
            let path = path.clone();
            (cloth.clone(), Photo::Loading(Task::spawn(wake, move |_| read_picture(&path))))
        });
        let Photo::Loading(task) = photo else { return None };
        match task.take()?.unwrap_or(Err(ArtFault::NotAPicture)) {
            Ok(image) => {
                *photo = Photo::Ready(ctx.load_texture("cloth", image, TextureOptions::LINEAR));
                None
            }
            Err(fault) => {
                *photo = Photo::Failed;
                Some((path.clone(), fault))
            }
        }
    }

    pub fn paint(&mut self, painter: &Painter, rect: Rect, cloth: &Cloth) {
        let mesh = if let Some((_, Photo::Ready(texture))) = self.photo.as_ref().filter(|photo| photo.0 == *cloth) {
            let cover = texture.resolution_vec2() * (rect.size() / texture.resolution_vec2()).max_elem();
            lit(rect, texture, Color32::from_gray(205), |point| pos2(0.5, 0.5) + (point - rect.center()) / cover)
        } else {
            let wooden = *cloth == Cloth::Walnut;
            let texture = self
                .grains
                .entry(wooden)
                .or_insert_with(|| painter.ctx().load_texture("grain", grain(wooden), TextureOptions::LINEAR_REPEAT));
            let tile = if wooden { vec2(1400.0, 420.0) } else { Vec2::splat(TILE as f32) };
            lit(rect, texture, tint(cloth), |point| ((point - rect.min) / tile).to_pos2())
        };
        painter.add(mesh);
    }
}

fn tint(cloth: &Cloth) -> Color32 {
    match cloth {
        Cloth::Green | Cloth::Picture(_) => Color32::from_rgb(36, 132, 84),
        Cloth::Blue => Color32::from_rgb(40, 100, 160),
        Cloth::Wine => Color32::from_rgb(138, 42, 60),
        Cloth::Slate => Color32::from_rgb(76, 86, 98),
        Cloth::Walnut => Color32::from_rgb(150, 98, 58),
    }
}

/// A grid over `rect` whose colour falls off toward the edges, like a table under a lamp.
fn lit(rect: Rect, texture: &TextureHandle, colour: Color32, uv: impl Fn(Pos2) -> Pos2) -> Mesh {
    const STEPS: u32 = 10;
    let mut mesh = Mesh::with_texture(texture.id());
    for (row, column) in (0..=STEPS).flat_map(|row| (0..=STEPS).map(move |column| (row, column))) {
        let at = vec2(column as f32, row as f32) / STEPS as f32;
        let shade = 0.82 * (at - vec2(0.5, 0.42)).length_sq();
        let pos = rect.lerp_inside(at);
        mesh.vertices.push(Vertex { pos, uv: uv(pos), color: colour.lerp_to_gamma(Color32::BLACK, shade) });
        if row > 0 && column > 0 {
            let here = row * (STEPS + 1) + column;
            mesh.add_triangle(here, here - 1, here - STEPS - 1);
            mesh.add_triangle(here - 1, here - STEPS - 2, here - STEPS - 1);
        }
    }
    mesh
}

/// A grey tile that repeats without a seam.
fn grain(wooden: bool) -> ColorImage {
    let mut random = SplitMix::new(7);
    let noise: Vec<f32> = (0..TILE * TILE).map(|_| random.fraction() - 0.5).collect();
    let at = |x: usize, y: usize| noise[y % TILE * TILE + x % TILE];
    let brightness = |x: usize, y: usize| {
        if !wooden {
            return 0.9 + 0.06 * at(x, y) + 0.025 * (at(x + 1, y + 1) + at(x + 2, y + 2) + at(x + TILE - 1, y + 1));
        }
        let (across, down) = (x as f32 / TILE as f32 * TAU, y as f32 / TILE as f32 * TAU);
        let drift = 1.1 * (across + 2.0 * down).sin() + 0.6 * (2.0 * across - 3.0 * down).sin();
        0.84 + 0.045 * (17.0 * down + 2.4 * drift).sin()
            + 0.04 * (5.0 * down + drift).sin()
            + 0.07 * at(0, y)
            + 0.05 * at(x, y)
    };
    ColorImage::from_gray_iter(
        [TILE, TILE],
        (0..TILE * TILE).map(|index| (255.0 * brightness(index % TILE, index / TILE)) as u8),
    )
}

#[cfg(test)]
mod tests {
    use image::{ExtendedColorType, ImageEncoder, codecs::jpeg::JpegEncoder};

    use super::*;

    #[test]
    fn a_photo_stands_as_the_phone_was_held() -> Result<(), Box<dyn std::error::Error>> {
        // A TIFF header and one entry: orientation 6, a quarter turn.
        let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let file = tempfile::NamedTempFile::new()?;
        let mut encoder = JpegEncoder::new(file.as_file());
        encoder.set_exif_metadata(exif.to_vec())?;
        encoder.write_image(&[128; 16 * 8], 16, 8, ExtendedColorType::L8)?;
        assert_eq!(read_picture(file.path()).map(|picture| picture.resolution()), Ok([8, 16]));
        Ok(())
    }

    #[test]
    fn the_limit_itself_is_allowed() -> Result<(), Box<dyn std::error::Error>> {
        let file = tempfile::NamedTempFile::with_suffix(".png")?;
        for (width, expected) in [(LARGEST_SIDE, None), (LARGEST_SIDE + 1, Some(ArtFault::PictureTooLarge))] {
            image::RgbaImage::new(width, 6).save(file.path())?;
            assert_eq!(read_picture(file.path()).err(), expected);
        }
        Ok(())
    }
}
