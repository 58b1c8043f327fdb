//! SVG sheets of cards, as Aisleriot and KPatience install them.

use std::{
    fs::File,
    io::{Cursor, Read},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use resvg::{
    tiny_skia::{Pixmap, Rect, Transform},
    usvg::{self, ImageHrefResolver, ImageKind, Node},
};

use super::{ArtFault, Picture};
use crate::cards::{self, Face};

const MOST_BYTES: u64 = 48 << 20;
const MOST_BITMAP_PIXELS: u64 = 40_000_000;
/// Starts the ids under which cards from `defs` are shown.
const SHOWN: &str = "shown-";

pub struct Sheet {
    tree: usvg::Tree,
    /// A card's height over its width.
    pub aspect: f32,
}

impl Sheet {
    pub fn open(path: &Path) -> Result<Self, ArtFault> {
        let mut bytes = read_limited(File::open(path)?)?;
        if bytes.starts_with(&[0x1f, 0x8b]) {
            bytes = read_limited(flate2::read::GzDecoder::new(&bytes[..]))?;
        }
        let enormous = AtomicBool::new(false);
        let options = usvg::Options {
            image_href_resolver: ImageHrefResolver {
                resolve_data: Box::new(|_, data, _| embedded_bitmap(data, &enormous)),
                // A sheet may not make the program read any other file.
                resolve_string: Box::new(|_, _| None),
            },
            fontdb: Arc::new(fonts()),
            ..usvg::Options::default()
        };
        let parse = |text: &str| {
            usvg::Tree::from_str(text, &options).map_err(|error| ArtFault::NotSvg { detail: error.to_string() })
        };
        let text = String::from_utf8_lossy(&bytes);
        let mut sheet = Self { tree: parse(&text)?, aspect: super::ASPECT };
        if sheet.aspects().is_empty() {
            sheet.tree = parse(&with_definitions_shown(&text))?;
        }
        if enormous.load(Ordering::Relaxed) {
            return Err(ArtFault::BitmapTooLarge);
        }
        let aspects = sheet.aspects();
        sheet.aspect = aspects.get(aspects.len() / 2).ok_or(ArtFault::NoCards)?.clamp(1.0, 1.9);
        Ok(sheet)
    }

    /// `None` if the sheet lacks this card.
    pub fn render(&self, ids: &[String], width: u32, height: u32) -> Option<Pixmap> {
        let node = self.node(ids)?;
        let bounds = node.abs_stroke_bounding_box()?;
        let pixmap = render_area(node, bounds, width, height)?;
        // A bounding box also counts what is clipped or invisible, so the card may fill only part of it.
        painted_part(&pixmap, bounds).map_or(Some(pixmap), |painted| render_area(node, painted, width, height))
    }

    /// Of each standard card that the sheet has, in order.
    fn aspects(&self) -> Vec<f32> {
        let boxes = cards::standard_deck()
            .into_iter()
            .filter_map(|face| self.node(&ids(Picture::Face(face)))?.abs_stroke_bounding_box());
        let mut aspects: Vec<f32> = boxes.map(|bounds| bounds.height() / bounds.width()).collect();
        aspects.sort_by(f32::total_cmp);
        aspects
    }

    fn node(&self, ids: &[String]) -> Option<&Node> {
        let mut found =
            ids.iter().flat_map(|id| [format!("{SHOWN}{id}"), id.clone()]).filter_map(|id| self.tree.node_by_id(&id));
        found.find(|node| node.abs_stroke_bounding_box().is_some_and(|bounds| bounds.width() * bounds.height() > 0.0))
    }
}

/// The faces that the installed sheets name. Any other text is set in them too.
fn fonts() -> usvg::fontdb::Database {
    let mut fonts = usvg::fontdb::Database::new();
    for face in [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::serif::bold()] {
        fonts.load_font_data(face.to_vec());
    }
    fonts.set_serif_family("DejaVu Serif");
    fonts.set_sans_serif_family("DejaVu Sans");
    fonts
}

/// Aisleriot's name for a card, and KPatience's.
pub(super) fn ids(picture: Picture) -> Vec<String> {
    match picture {
        Picture::Back => vec!["back".into()],
        Picture::Face(Face::Joker) => vec!["joker_red".into(), "red_joker".into()],
        Picture::Face(Face::Standard(rank, suit)) => {
            let rank = rank.id();
            let suit = suit.id().trim_end_matches('s');
            vec![format!("{suit}_{rank}"), format!("{rank}_{suit}")]
        }
        _ => Vec::new(),
    }
}

/// Some sheets keep their cards in `defs`, which the parser drops unless something uses them.
fn with_definitions_shown(text: &str) -> String {
    let pictures = cards::standard_deck().into_iter().map(Picture::Face).chain([Picture::Back]);
    let uses = pictures.flat_map(ids).map(|id| format!(r##"<g id="{SHOWN}{id}"><use href="#{id}"/></g>"##));
    let (body, end) = text.split_at(text.rfind("</").unwrap_or(text.len()));
    format!("{body}{}{end}", uses.collect::<String>())
}

fn render_area(node: &Node, area: Rect, width: u32, height: u32) -> Option<Pixmap> {
    let layer = node.abs_layer_bounding_box()?;
    let own = if let Node::Group(group) = node { group.transform() } else { Transform::identity() };
    // `render_node` applies the node's own transform but not its ancestors', then shifts by its layer's corner.
    let transform = Transform::from_scale(width as f32 / area.width(), height as f32 / area.height())
        .pre_translate(-area.x(), -area.y())
        .pre_concat(node.abs_transform().pre_concat(own.invert()?))
        .pre_translate(layer.x(), layer.y());
    let mut pixmap = Pixmap::new(width, height)?;
    resvg::render_node(node, transform, &mut pixmap.as_mut())?;
    Some(pixmap)
}

/// The part of `area` whose pixels are solid, if that is clearly less than all of it.
fn painted_part(pixmap: &Pixmap, area: Rect) -> Option<Rect> {
    let (width, height) = (pixmap.width(), pixmap.height());
    let solid = || {
        pixmap
            .pixels()
            .iter()
            .zip(0..)
            .filter(|(pixel, _)| pixel.alpha() > 127)
            .map(|(_, index)| (index % width, index / width))
    };
    let (left, right) = (solid().map(|point| point.0).min()?, solid().map(|point| point.0).max()? + 1);
    let (top, bottom) = (solid().next()?.1, solid().last()?.1 + 1);
    let x = |column: u32| area.x() + area.width() * column as f32 / width as f32;
    let y = |row: u32| area.y() + area.height() * row as f32 / height as f32;
    let is_clearly_less = (right - left) * (bottom - top) < width * height / 20 * 19;
    if is_clearly_less { Rect::from_ltrb(x(left), y(top), x(right), y(bottom)) } else { None }
}

fn read_limited(source: impl Read) -> Result<Vec<u8>, ArtFault> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES { Err(ArtFault::SheetTooLarge) } else { Ok(bytes) }
}

fn embedded_bitmap(data: Arc<Vec<u8>>, enormous: &AtomicBool) -> Option<ImageKind> {
    let reader = image::ImageReader::new(Cursor::new(&data[..])).with_guessed_format().ok()?;
    let format = reader.format()?;
    let (width, height) = reader.into_dimensions().ok()?;
    if u64::from(width) * u64::from(height) > MOST_BITMAP_PIXELS {
        enormous.store(true, Ordering::Relaxed);
        return None;
    }
    Some(if format == image::ImageFormat::Png { ImageKind::PNG(data) } else { ImageKind::JPEG(data) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(folder: &Path, body: &str) -> Result<Sheet, ArtFault> {
        let path = folder.join("sheet.svg");
        std::fs::write(
            &path,
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">{body}</svg>"#),
        )?;
        Sheet::open(&path)
    }

    fn colour_of(sheet: &Sheet, card: &str) -> Option<[u8; 3]> {
        let pixel = sheet.render(&ids(Picture::Face(card.parse().ok()?)), 20, 30)?.pixel(2, 2)?;
        Some([pixel.red(), pixel.green(), pixel.blue()])
    }

    #[test]
    fn cards_are_cut_out_under_either_name_wherever_they_lie() -> Result<(), ArtFault> {
        let folder = tempfile::tempdir()?;
        let padded = r#"<g id="club_king"><rect width="40" height="60" opacity="0.1"/><rect x="20" y="30" width="20" height="30" fill="red"/></g>"#;
        let nested = open(folder.path(), &format!(r#"<g transform="translate(7 9) scale(0.5)">{padded}</g>"#))?;
        assert_eq!((colour_of(&nested, "KC"), colour_of(&nested, "KD"), nested.aspect), (Some([255, 0, 0]), None, 1.5));
        let defined = open(folder.path(), r#"<defs><rect id="1_spade" width="20" height="30" fill="blue"/></defs>"#)?;
        assert_eq!(colour_of(&defined, "AS"), Some([0, 0, 255]));
        assert!(open(folder.path(), "").is_err());
        Ok(())
    }

    #[test]
    fn text_is_drawn_whatever_font_it_names() -> Result<(), ArtFault> {
        let folder = tempfile::tempdir()?;
        for font in ["DejaVu Sans", "Nobody Has This"] {
            let text = format!(r#"<text x="3" y="20" font-family="{font}" font-size="14">K</text>"#);
            let sheet = open(
                folder.path(),
                &format!(r#"<g id="club_king"><rect width="20" height="30" fill="white"/>{text}</g>"#),
            )?;
            let card = sheet.render(&["club_king".into()], 40, 60).ok_or(ArtFault::NoCards)?;
            assert!(card.pixels().iter().any(|pixel| pixel.alpha() == 255 && pixel.red() == 0), "{font}");
        }
        Ok(())
    }

    #[test]
    fn a_sheet_reads_no_other_file() -> Result<(), ArtFault> {
        let folder = tempfile::tempdir()?;
        let picture = folder.path().join("red.png");
        image::RgbImage::from_pixel(2, 3, image::Rgb([255, 0, 0])).save(&picture).map_err(|_| ArtFault::NotAPicture)?;
        let linking = format!(
            r#"<g id="club_king"><rect width="20" height="30" fill="blue"/><image href="{}" width="20" height="30"/></g>"#,
            picture.display()
        );
        assert_eq!(colour_of(&open(folder.path(), &linking)?, "KC"), Some([0, 0, 255]));
        assert!(read_limited(std::io::repeat(b' ')).is_err());
        Ok(())
    }
}
