//! The SVG files of `assets/`, embedded by the build script.

static DRAWINGS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/drawings.rs"));

/// A whole SVG document, by its path under `assets/` without the extension.
pub fn drawing(name: &str) -> &'static str {
    let found = DRAWINGS.binary_search_by_key(&name, |entry| entry.0);
    debug_assert!(found.is_ok(), "there is no drawing named {name}");
    found.map_or("", |index| DRAWINGS[index].1)
}

/// What a drawing holds, for use inside another document.
pub(super) fn contents(name: &str) -> &'static str {
    let opened = drawing(name).split_once("<svg").and_then(|(_, rest)| rest.split_once('>'));
    opened.and_then(|(_, rest)| rest.rsplit_once("</svg>")).map_or("", |(inner, _)| inner)
}
