//! Borrows the system's fonts for letters that people type and the built-in fonts lack.

use std::collections::BTreeSet;

use egui::{
    Context, FontData, FontId,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};

use super::theme;
use crate::background::{self, Task, Wake};

/// A font's name, its file and its place in that file.
type Found = (String, Vec<u8>, u32);

#[derive(Default)]
pub(super) struct SystemFonts {
    /// Each letter is looked for once.
    met: BTreeSet<char>,
    lacking: Vec<char>,
    search: Option<Task<Vec<Found>>>,
}

impl SystemFonts {
    /// It must be called during a frame.
    pub(super) fn want(&mut self, ctx: &Context, text: &str) {
        for letter in text.chars().filter(|letter| !letter.is_ascii()) {
            let is_new = self.met.insert(letter);
            if is_new && !ctx.fonts_mut(|fonts| fonts.has_glyph(&FontId::proportional(14.0), letter)) {
                self.lacking.push(letter);
            }
        }
    }

    pub(super) fn poll(&mut self, ctx: &Context, wake: &Wake) {
        for (name, bytes, index) in background::finished(&mut self.search).and_then(Result::ok).unwrap_or_default() {
            let families = [FontId::proportional(0.0), theme::bold(0.0), theme::serif(0.0)];
            let last_resort =
                families.map(|font| InsertFontFamily { family: font.family, priority: FontPriority::Lowest });
            ctx.add_font(FontInsert::new(
                &name,
                FontData { index, ..FontData::from_owned(bytes) },
                last_resort.to_vec(),
            ));
            ctx.request_repaint();
        }
        if self.search.is_none() && !self.lacking.is_empty() {
            let letters = std::mem::take(&mut self.lacking);
            self.search = Some(Task::spawn(wake, move |_| find(letters)));
        }
    }
}

/// Upright fonts that together have pictures of these letters, as far as the system has any.
fn find(mut letters: Vec<char>) -> Vec<Found> {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<_> = fonts.faces().filter(|face| face.style == fontdb::Style::Normal).collect();
    faces.sort_by_key(|face| {
        (face.weight.0.abs_diff(400), face.monospaced, !face.post_script_name.to_lowercase().contains("sans"))
    });
    let mut found = Vec::new();
    for face in faces {
        if letters.is_empty() {
            break;
        }
        fonts.with_face_data(face.id, |bytes, index| {
            let Ok(font) = ttf_parser::Face::parse(bytes, index) else { return };
            let before = letters.len();
            letters.retain(|&letter| font.glyph_index(letter).is_none());
            if letters.len() < before {
                found.push((face.post_script_name.clone(), bytes.to_vec(), index));
            }
        });
    }
    found
}
