//! Prepares what the binary embeds: the drawings, the messages, the rules pages, and the outlines of the card indices.

use std::{
    env,
    error::Error,
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
};

use ttf_parser::{Face, OutlineBuilder};

/// Every letter that stands in a card's corner, the Russian deck's included.
const INDEX_LETTERS: &str = "0123456789AJQKВДКТ";

fn main() -> Result<(), Box<dyn Error>> {
    for folder in ["assets", "docs/rules", "src/games"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let mut drawings = Vec::new();
    collect_drawings(Path::new("assets"), "", &mut drawings)?;
    drawings.sort();
    fs::write(out.join("drawings.rs"), format!("&{drawings:?}"))?;

    fs::write(out.join("en.ftl"), english_messages()?)?;
    fs::write(out.join("rules.rs"), format!("&{:?}", rules_pages()?))?;
    fs::write(out.join("serif.rs"), outlines(dejavu::serif_condensed::bold())?)?;
    fs::write(out.join("sans.rs"), outlines(dejavu::sans_condensed::bold())?)?;
    Ok(())
}

fn sorted_paths(folder: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// The shared messages, then those in each game's folder.
fn english_messages() -> io::Result<String> {
    let of_games =
        sorted_paths("src/games")?.into_iter().map(|folder| folder.join("en.ftl")).filter(|file| file.exists());
    sorted_paths("assets/locales/en")?.into_iter().chain(of_games).map(fs::read_to_string).collect()
}

/// Each page under its game's id.
fn rules_pages() -> io::Result<Vec<(String, String)>> {
    let page =
        |path: PathBuf| Ok((path.file_stem().unwrap_or_default().display().to_string(), fs::read_to_string(&path)?));
    sorted_paths("docs/rules")?.into_iter().map(page).collect()
}

/// Each drawing under its path without the extension, and without its indentation.
fn collect_drawings(folder: &Path, prefix: &str, found: &mut Vec<(String, String)>) -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{prefix}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            collect_drawings(&path, &format!("{name}/"), found)?;
        } else if path.extension().is_some_and(|extension| extension == "svg") {
            found.push((name, fs::read_to_string(&path)?.split_whitespace().collect::<Vec<_>>().join(" ")));
        }
    }
    Ok(())
}

/// As paths, indices need neither a font database nor text shaping when a card is drawn.
fn outlines(font: &[u8]) -> Result<String, Box<dyn Error>> {
    let face = Face::parse(font, 0)?;
    let mut glyphs = Vec::new();
    for letter in INDEX_LETTERS.chars() {
        let mut path = SvgPath(String::new());
        let bounds =
            face.glyph_index(letter).and_then(|id| face.outline_glyph(id, &mut path)).ok_or("a missing glyph")?;
        glyphs.push((letter, path.0, [bounds.x_min, -bounds.y_max, bounds.x_max, -bounds.y_min]));
    }
    Ok(format!("&{glyphs:?}"))
}

/// A font's y axis points up and SVG's down.
struct SvgPath(String);

impl SvgPath {
    fn add(&mut self, command: char, points: &[(f32, f32)]) {
        self.0.push(command);
        for (x, y) in points {
            write!(self.0, "{x} {} ", -y).ok();
        }
    }
}

impl OutlineBuilder for SvgPath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}
