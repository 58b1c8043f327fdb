//! Prepares what the binary embeds: the drawings, the messages, the pages of Help, and the outlines of the card indices.

use std::{
    env,
    error::Error,
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
};

use ttf_parser::{Face, OutlineBuilder};

/// Every letter that stands in a card's corner, the Russian deck's included.
const INDEX_LETTERS: &str = "0123456789ABDJQKВДКТ";
/// The pages of the manual that Help shows beside the rules.
const MANUAL_PAGES: [&str; 4] = ["docs/credits.md", "docs/hints.md", "docs/playing.md", "docs/together.md"];

fn main() -> Result<(), Box<dyn Error>> {
    for path in ["assets", "docs/rules", "src/games"].iter().chain(&MANUAL_PAGES) {
        println!("cargo::rerun-if-changed={path}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let mut drawings = Vec::new();
    collect_drawings(Path::new("assets"), "", &mut drawings)?;
    drawings.sort();
    fs::write(out.join("drawings.rs"), format!("&{drawings:?}"))?;

    fs::write(out.join("languages.rs"), languages()?)?;
    fs::write(out.join("serif.rs"), outlines(dejavu::serif_condensed::bold())?)?;
    fs::write(out.join("sans.rs"), outlines(dejavu::sans_condensed::bold())?)?;
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        add_windows_resources();
    }
    Ok(())
}

/// The icon, the version and the manifest. The program runs without them, so a lack of their compiler stops nothing.
fn add_windows_resources() {
    println!("cargo::rerun-if-changed=packaging/windows");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon("packaging/icons/cardroom.ico").set_manifest_file("packaging/windows/cardroom.manifest");
    resources.set("ProductName", "Cardroom").set("FileDescription", "Cardroom");
    resources.set("CompanyName", "The Cardroom developers").set("LegalCopyright", "MIT or Apache 2.0");
    if let Err(fault) = resources.compile() {
        println!("cargo::warning=cardroom.exe gets no icon, version or manifest: {fault}");
    }
}

/// Empty if there is no such folder.
fn sorted_paths(folder: impl AsRef<Path>) -> io::Result<Vec<PathBuf>> {
    if !folder.as_ref().is_dir() {
        return Ok(Vec::new());
    }
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

/// The source of a slice of `Texts`. English comes first, and has its games' messages in their own folders.
fn languages() -> io::Result<String> {
    let mut messages = sorted_paths("assets/locales/en")?;
    messages.extend(sorted_paths("src/games")?.iter().map(|folder| folder.join("en.ftl")));
    let mut pages = sorted_paths("docs/rules")?;
    pages.extend(MANUAL_PAGES.map(PathBuf::from));
    let mut all = vec![texts("en", &messages, &pages)?];
    for folder in sorted_paths("assets/locales")? {
        if folder.is_dir() && stem(&folder) != "en" {
            all.push(texts(&stem(&folder), &sorted_paths(&folder)?, &sorted_paths(folder.join("pages"))?)?);
        }
    }
    Ok(format!("&[{}]", all.join(", ")))
}

fn texts(code: &str, message_files: &[PathBuf], page_files: &[PathBuf]) -> io::Result<String> {
    let mut messages = String::new();
    for file in message_files.iter().filter(|file| file.is_file()) {
        messages += &fs::read_to_string(file)?;
        messages.push('\n');
    }
    let mut pages = Vec::new();
    for file in page_files {
        pages.push((stem(file), fs::read_to_string(file)?));
    }
    Ok(format!("Texts {{ code: {code:?}, messages: {messages:?}, pages: &{pages:?} }}"))
}

/// Each drawing under its path without the extension, and without its indentation.
fn collect_drawings(folder: &Path, prefix: &str, found: &mut Vec<(String, String)>) -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{prefix}{}", stem(&path));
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
