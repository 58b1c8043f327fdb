//! The pictures that the window hands to the graphics card.

use std::{cell::RefCell, collections::HashSet, rc::Rc};

use egui::{Color32, ColorImage, ImageData, TextureId, TexturesDelta};
use egui_kittest::TestRenderer;

use super::*;

#[derive(Clone, Default)]
struct Recorder(Rc<RefCell<Vec<(TextureId, ColorImage)>>>);

impl TestRenderer for Recorder {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        for (&id, changes) in &delta.set {
            let ImageData::Color(image) = &changes[0].image;
            self.0.borrow_mut().push((id, ColorImage::clone(image)));
        }
        delta.clear();
    }
}

impl Recorder {
    fn open(name: &str, size: Vec2) -> (Self, Window) {
        let (recorder, folder) = (Self::default(), tempfile::tempdir().unwrap());
        let builder = Harness::builder().with_size(size).renderer(recorder.clone());
        (recorder, Window::build(builder, Surroundings::Headless, folder, Some(&deal(name, "", 1))))
    }

    /// How many different cards have been drawn since it was last asked. None may be blank.
    fn take_cards(&self, window: &Window) -> usize {
        let textures = window.harness.ctx.tex_manager();
        let is_card = |id| textures.read().meta(id).is_some_and(|meta| meta.name == "card");
        let mut cards = HashSet::new();
        for (_, image) in self.0.take().into_iter().filter(|(id, _)| is_card(*id)) {
            let [width, height] = image.resolution();
            let inside = image.region_by_pixels([width / 12, height / 12], [width * 5 / 6, height * 5 / 6]);
            let colours: HashSet<Color32> = inside.pixels().iter().copied().collect();
            assert!(colours.len() > 4, "a card of {width} by {height} is blank");
            cards.insert(image.pixels().to_vec());
        }
        cards.len()
    }
}

for_each_game!(every_card_has_a_picture_of_its_own);
fn every_card_has_a_picture_of_its_own(name: &str) {
    let (recorder, window) = Recorder::open(name, SMALLEST_WINDOW);
    let different: HashSet<String> = all_cards(window.game()).into_iter().collect();
    assert!(recorder.take_cards(&window) >= different.len());
}

#[test]
fn each_deck_and_back_has_its_preview() {
    let (recorder, mut window) = Recorder::open("kabufuda", vec2(900.0, 700.0));
    recorder.take_cards(&window);
    window.keys(Modifiers::COMMAND, "D");
    window.wait();
    let (decks, backs) = (3, 4);
    assert!(recorder.take_cards(&window) >= 2 * decks + backs);
}
