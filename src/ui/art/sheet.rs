//! SVG sheets of cards, as Aisleriot and KPatience install them.

use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, ImageHrefResolver, ImageKind, Node},
};

use super::Picture;
use crate::{
    cards::{self, Face, Rank},
    text,
};

const MOST_BYTES: u64 = 48 << 20;
const MOST_BITMAP_PIXELS: u64 = 40_000_000;

pub struct Sheet {
    tree: usvg::Tree,
    /// A card's height over its width.
    pub aspect: f32,
}

/// A sheet found on this machine.
#[derive(Clone, Debug)]
pub struct Found {
    pub name: String,
    pub path: PathBuf,
}

pub fn is_sheet(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg") || extension.eq_ignore_ascii_case("svgz"))
}

/// The sheets in the player's own folder, then those of the other two programs.
pub fn find(own_folder: &Path) -> Vec<Found> {
    let system = std::env::var_os("XDG_DATA_DIRS")
        .filter(|dirs| !dirs.is_empty())
        .unwrap_or_else(|| "/usr/local/share:/usr/share".into());
    let personal = directories::BaseDirs::new().map(|dirs| dirs.data_dir().to_owned());
    let data_dirs = personal.into_iter().chain(std::env::split_paths(&system));
    let folders = [own_folder.to_owned()]
        .into_iter()
        .chain(data_dirs.flat_map(|data| [data.join("aisleriot/cards"), data.join("carddecks")]));
    let entries = |folder: &Path| {
        let mut paths: Vec<PathBuf> =
            folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        paths.sort();
        paths
    };
    let mut found: Vec<Found> = Vec::new();
    for entry in folders.flat_map(|folder| entries(&folder)) {
        let sheet =
            if entry.is_dir() { entries(&entry).into_iter().find(|path| is_sheet(path)) } else { Some(entry.clone()) };
        if let Some(path) = sheet.filter(|path| is_sheet(path) && found.iter().all(|known| known.path != *path)) {
            let stem = entry.file_stem().unwrap_or_default().to_string_lossy();
            found.push(Found {
                name: text::capitalised(&stem.trim_start_matches("svg-").replace(['_', '-'], " ")),
                path,
            });
        }
    }
    found
}

impl Sheet {
    pub fn open(path: &Path) -> Result<Self, String> {
        let mut bytes = File::open(path).and_then(read_limited).map_err(|error| error.to_string())?;
        if bytes.starts_with(&[0x1f, 0x8b]) {
            bytes = read_limited(flate2::read::GzDecoder::new(&bytes[..])).map_err(|error| error.to_string())?;
        }
        let enormous = AtomicBool::new(false);
        let options = usvg::Options {
            image_href_resolver: ImageHrefResolver {
                resolve_data: Box::new(|_, data, _| embedded_bitmap(data, &enormous)),
                // A sheet may not make the program read any other file.
                resolve_string: Box::new(|_, _| None),
            },
            ..usvg::Options::default()
        };
        let tree = usvg::Tree::from_str(&String::from_utf8_lossy(&bytes), &options)
            .map_err(|error| format!("it is not a readable SVG file ({error})"))?;
        if enormous.load(Ordering::Relaxed) {
            return Err("it holds a picture of more than 40 million pixels".into());
        }
        let mut sheet = Self { tree, aspect: super::ASPECT };
        let boxes = cards::standard_deck()
            .into_iter()
            .filter_map(|face| sheet.node(Picture::Face(face)))
            .filter_map(Node::abs_stroke_bounding_box);
        let mut aspects: Vec<f32> = boxes.map(|bounds| bounds.height() / bounds.width()).collect();
        aspects.sort_by(f32::total_cmp);
        sheet.aspect = aspects
            .get(aspects.len() / 2)
            .ok_or("it has no cards with ids such as club_king or king_club")?
            .clamp(1.0, 1.9);
        Ok(sheet)
    }

    /// `None` if the sheet lacks this card.
    pub fn render(&self, picture: Picture, width: u32, height: u32) -> Option<Pixmap> {
        let node = self.node(picture)?;
        let (bounds, layer) = (node.abs_stroke_bounding_box()?, node.abs_layer_bounding_box()?);
        let own = if let Node::Group(group) = node { group.transform() } else { Transform::identity() };
        // `render_node` applies the node's own transform but not its ancestors', then shifts by its layer's corner.
        let transform = Transform::from_scale(width as f32 / bounds.width(), height as f32 / bounds.height())
            .pre_translate(-bounds.x(), -bounds.y())
            .pre_concat(node.abs_transform().pre_concat(own.invert()?))
            .pre_translate(layer.x(), layer.y());
        let mut pixmap = Pixmap::new(width, height)?;
        resvg::render_node(node, transform, &mut pixmap.as_mut())?;
        Some(pixmap)
    }

    fn node(&self, picture: Picture) -> Option<&Node> {
        let ids = match picture {
            Picture::Back => ["back".to_owned(), "back".to_owned()],
            Picture::Face(Face::Joker) => ["joker_red".to_owned(), "red_joker".to_owned()],
            Picture::Face(Face::Standard(rank, suit)) => {
                let rank = if rank > Rank::TEN { rank.name().to_lowercase() } else { rank.get().to_string() };
                let suit = suit.name().trim_end_matches('s');
                [format!("{suit}_{rank}"), format!("{rank}_{suit}")]
            }
            _ => return None,
        };
        ids.iter()
            .filter_map(|id| self.tree.node_by_id(id))
            .find(|node| node.abs_stroke_bounding_box().is_some_and(|bounds| bounds.width() * bounds.height() > 0.0))
    }
}

fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        Err(io::Error::other("it is larger than the limit of 48 MiB"))
    } else {
        Ok(bytes)
    }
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
