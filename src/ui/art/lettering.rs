//! Card indices as SVG paths, from outlines that the build script takes from the DejaVu fonts.

use std::fmt::Write;

/// A letter, its path, and its left, top, right and bottom in font units.
type Glyph = (char, &'static str, [i16; 4]);

static SERIF: &[Glyph] = include!(concat!(env!("OUT_DIR"), "/serif.rs"));
static SANS: &[Glyph] = include!(concat!(env!("OUT_DIR"), "/sans.rs"));

const CAPITAL_HEIGHT: f32 = 1493.0;
const LETTER_GAP: f32 = 70.0;

#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub serif: bool,
    pub centre_x: f32,
    pub top: f32,
    pub height: f32,
    /// Wider text, such as "10", is condensed to this.
    pub widest: f32,
}

impl Lettering {
    pub(super) fn svg(self, text: &str) -> String {
        let font = if self.serif { SERIF } else { SANS };
        let (mut paths, mut width, mut depth) = (String::new(), -LETTER_GAP, 0.0_f32);
        for (_, path, [left, _, right, bottom]) in
            text.chars().filter_map(|letter| font.iter().find(|glyph| glyph.0 == letter))
        {
            write!(paths, r#"<path transform="translate({} 0)" d="{path}"/>"#, width + LETTER_GAP - f32::from(*left))
                .ok();
            width += LETTER_GAP + f32::from(right - left);
            depth = depth.max(f32::from(*bottom));
        }
        // A letter with a tail is shrunk, so that the tail stays in the strip that a fan leaves.
        let scale_y = self.height / (CAPITAL_HEIGHT + (depth - 110.0).max(0.0));
        let scale_x = (self.height / CAPITAL_HEIGHT).min(self.widest / width);
        let (left, baseline) = (self.centre_x - width * scale_x / 2.0, self.top + CAPITAL_HEIGHT * scale_y);
        format!(
            r#"<g fill="currentColor" transform="translate({left} {baseline}) scale({scale_x} {scale_y})">{paths}</g>"#
        )
    }
}
