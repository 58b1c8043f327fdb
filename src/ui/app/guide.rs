//! The strips under the table that meet a newcomer: a game's aim, and the lessons of its guided deal.

use egui::Ui;

use super::advice;
use crate::{
    games::kit::Topic,
    play::Advice,
    room::MenuAction,
    room::{GUIDED_STEPS, Replacement, Room, Solo},
    tr,
    ui::{command::Command, widgets},
    words,
};

/// Of the game on the table.
#[derive(Default)]
pub(super) struct Guide {
    /// Decided once for each deal, so that the strip does not vanish under the first move.
    introduces: Option<bool>,
    /// The lesson in view, which stays until the next hint is in.
    lesson: String,
    /// The step at which each lesson was given.
    taught: Vec<(Topic, usize)>,
}

fn is_newcomer(room: &Room) -> Option<bool> {
    Some(
        room.settings.introductions
            && !room.kind().is_made_by_the_player
            && !room.passing.is_introduced(room.kind())
            && room.is_first_visit()?,
    )
}

fn note_introduced(room: &Room, commands: &mut Vec<Command>) {
    if !room.passing.is_introduced(room.kind()) {
        commands.insert(0, Command::NoteIntroduced);
    }
}

/// The same height for any words, or the cards would jump.
fn steady_text(ui: &mut Ui, title: &str, text: &str) {
    ui.set_min_height(if ui.available_width() < 900.0 { 62.0 } else { 42.0 });
    widgets::strip_text(ui, title, text);
}

impl Guide {
    pub(super) fn show(&mut self, ui: &mut Ui, room: &Room, solo: &Solo, commands: &mut Vec<Command>) {
        if solo.view().outcome.is_some() {
            return;
        }
        if solo.is_guided() {
            note_introduced(room, commands);
            return self.teach(ui, solo, commands);
        }
        self.introduces = self.introduces.or_else(|| is_newcomer(room));
        if self.introduces == Some(true) {
            self.introduce(ui, solo, commands);
            if self.introduces == Some(false) || solo.steps() > 0 {
                note_introduced(room, commands);
            }
        }
    }

    fn introduce(&mut self, ui: &mut Ui, solo: &Solo, commands: &mut Vec<Command>) {
        let (kind, aim) = (solo.kind(), words::say(&solo.kind().aim(solo.options())));
        let text = |ui: &mut Ui| steady_text(ui, &tr!("guide-new-to", game = kind.short_title), &aim);
        widgets::strip(ui, "introduction", 760.0, text, |ui| {
            if widgets::primary(ui, &tr!("action-guided-deal")).clicked() {
                commands.push(Command::Do(MenuAction::GuidedDeal));
            }
            if widgets::secondary(ui, &tr!("guide-got-it")).clicked() {
                self.introduces = Some(false);
            }
        });
    }

    fn taught_at(&self, topic: Topic) -> Option<usize> {
        self.taught.iter().find(|taught| taught.0 == topic).map(|taught| taught.1)
    }

    fn teach(&mut self, ui: &mut Ui, solo: &Solo, commands: &mut Vec<Command>) {
        let (step, lessons) = (solo.steps(), solo.kind().lessons(solo.options()));
        let is_over = step >= GUIDED_STEPS;
        let mut title = tr!("guide-step", step = (step + 1), steps = GUIDED_STEPS);
        if is_over {
            let untaught = lessons.iter().find(|(topic, _)| self.taught_at(*topic).is_none());
            title = tr!("guide-done");
            self.lesson =
                untaught.map_or_else(|| tr!("guide-done-text"), |(_, lesson)| tr!("guide-one-more", lesson = lesson));
        } else if let Some(Advice::Hint(hint)) = solo.advice()
            && let Some((next, name)) = &hint.next
        {
            let topic = solo.topic(*next);
            title = tr!("review-move-by", name = title, what = name);
            if self.taught_at(topic).is_none() {
                self.taught.push((topic, step));
            }
            // A lesson is given once, and after that the hint's own reason.
            self.lesson = match lessons.iter().find(|lesson| lesson.0 == topic) {
                Some((_, lesson)) if self.taught_at(topic) == Some(step) => words::say(lesson),
                _ => advice::hint_text(solo.kind(), hint, false),
            };
        }
        widgets::strip(
            ui,
            "guide",
            760.0,
            |ui| steady_text(ui, &title, &self.lesson),
            |ui| {
                if is_over && widgets::primary(ui, &tr!("action-new-game")).clicked() {
                    commands.push(Command::Replace(Replacement::New(solo.kind())));
                }
                if widgets::secondary(ui, &if is_over { tr!("guide-play-on") } else { tr!("guide-stop") }).clicked() {
                    commands.push(Command::StopGuiding);
                }
            },
        );
    }
}
