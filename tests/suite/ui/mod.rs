//! The real app, driven through its accessibility tree, pointer and keyboard, with no display.

mod access;
mod art;
mod classics;
mod daily;
mod dialogs;
mod five_crowns;
mod keyboard;
mod languages;
mod mishaps;
mod monkey;
mod newcomer;
mod own_patience;
mod pointer;
mod refusals;
mod review;
mod together;
mod whole_games;

use cardroom::internal::*;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2, accesskit::Role, vec2};
use egui_kittest::{
    Harness, HarnessBuilder, Node,
    kittest::{NodeT, Queryable},
};
use tempfile::TempDir;

use crate::support::*;

/// A click selects, and no strip introduces the game.
const PLAIN_TABLE: &str = "one_click = false\nintroductions = false\n";
const SMALLEST_WINDOW: Vec2 = vec2(480.0, 420.0);

pub(crate) struct Window {
    harness: Harness<'static, Cardroom>,
    folder: TempDir,
}

impl Window {
    fn launch(folder: TempDir, game: Option<&Game>, size: Vec2) -> Self {
        Self::launch_in(Surroundings::HeadlessWithoutArt, folder, game, size)
    }

    fn launch_in(surroundings: Surroundings, folder: TempDir, game: Option<&Game>, size: Vec2) -> Self {
        Self::build(Harness::builder().with_size(size), surroundings, folder, game)
    }

    fn build(
        builder: HarnessBuilder<Cardroom>,
        surroundings: Surroundings,
        folder: TempDir,
        game: Option<&Game>,
    ) -> Self {
        let replacement = game.map(|game| Replacement::File(OpenedGame::new(game.clone())));
        let launch = Launch {
            home: Home::at(folder.path()),
            game: None,
            handover: None,
            replacement,
            surroundings,
            program: env!("CARGO_BIN_EXE_cardroom").into(),
        };
        let builder = builder.with_step_dt(1.0 / 60.0).with_max_steps(400);
        let mut window = Self { harness: builder.build_eframe(|creation| Cardroom::new(creation, launch)), folder };
        window.wait();
        window
    }

    fn with_settings(game: &Game, settings: &str, size: Vec2) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.toml"), format!("{PLAIN_TABLE}{settings}")).unwrap();
        Self::launch(folder, Some(game), size)
    }

    fn open(game: &Game) -> Self {
        Self::with_settings(game, "", vec2(1280.0, 800.0))
    }

    fn close(mut self) -> TempDir {
        self.harness.state_mut().close();
        self.folder
    }

    fn game(&self) -> &Game {
        self.room().game()
    }

    fn room(&self) -> &Room {
        self.harness.state().room()
    }

    fn invitation(&self) -> net::Invitation {
        self.room().session().visit().unwrap().invitation().unwrap()
    }

    fn moves(&self) -> String {
        moves(self.game())
    }

    /// Runs until all background work is in.
    fn wait(&mut self) {
        wait_until("the window to settle", || {
            self.harness.run_steps(2);
            self.harness.state().is_idle()
        });
        self.harness.run_steps(2);
    }

    /// Long enough for animations to end, and for the next click not to be a double.
    fn pause(&mut self) {
        let now = self.harness.ctx.input(|input| input.time);
        self.harness.input_mut().time = Some(now + 0.9);
        self.harness.step();
        self.harness.input_mut().time = None;
    }

    fn label(node: &Node<'_>) -> String {
        node.accesskit_node().label().or_else(|| node.value()).unwrap_or_default()
    }

    fn labels(&self) -> Vec<String> {
        self.harness.query_all_by(|_| true).map(|node| Self::label(&node)).filter(|label| !label.is_empty()).collect()
    }

    fn shows(&self, words: &str) -> bool {
        self.labels().iter().any(|label| label.contains(words))
    }

    /// The last control whose name passes the test, which is the one on top.
    fn find(&self, what: &str, test: impl Fn(&str) -> bool) -> Node<'_> {
        let controls =
            self.harness.query_all_by(|node| !matches!(node.role(), Role::Label | Role::Status | Role::TextRun));
        controls
            .filter(|node| test(&Self::label(node)))
            .last()
            .unwrap_or_else(|| panic!("no {what} among {:?}", self.labels()))
    }

    fn node(&self, start: &str) -> Node<'_> {
        self.find(start, |label| label.starts_with(start))
    }

    fn rect(&self, start: &str) -> Rect {
        self.node(start).rect()
    }

    fn button(&mut self, at: Pos2, button: PointerButton, pressed: bool) {
        self.harness.event(Event::PointerButton { pos: at, button, pressed, modifiers: Modifiers::NONE });
    }

    fn clicks_at(&mut self, at: Pos2, count: usize) {
        self.harness.hover_at(at);
        for pressed in [true, false].repeat(count) {
            self.button(at, PointerButton::Primary, pressed);
        }
        self.harness.run_steps(2);
    }

    fn clicks(&mut self, start: &str, count: usize) {
        self.clicks_at(self.rect(start).center(), count);
        self.pause();
    }

    fn click(&mut self, start: &str) {
        self.clicks(start, 1);
        self.wait();
    }

    fn hold(&mut self, from: Pos2, to: Pos2) {
        self.harness.hover_at(from);
        self.button(from, PointerButton::Primary, true);
        self.harness.hover_at(to);
        self.harness.step();
    }

    fn release(&mut self, at: Pos2) {
        self.button(at, PointerButton::Primary, false);
        self.harness.run_steps(2);
    }

    /// Carries one card's corner to another's.
    fn drag(&mut self, from: Rect, to: Rect) {
        let grip = vec2(8.0, 3.0);
        self.hold(from.min + grip, to.min + grip);
        self.release(to.min + grip);
    }

    fn keys(&mut self, modifiers: Modifiers, names: &str) {
        for name in names.split_whitespace() {
            self.harness.key_press_modifiers(modifiers, Key::from_name(name).unwrap());
            self.harness.run_steps(2);
        }
    }

    fn press(&mut self, names: &str) {
        self.keys(Modifiers::NONE, names);
    }

    fn type_text(&mut self, text: &str) {
        self.harness.event(Event::Text(text.into()));
        self.harness.run_steps(2);
    }
}
