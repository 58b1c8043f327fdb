//! What the coach makes of the player's games: her accuracy, her usual errors, and the puzzles that wait.

use egui::{Label, RichText, ScrollArea, Ui};

use super::plot::{self, Series};
use crate::{
    games::GameKind,
    room::{self, Room, Study, Weakness},
    store::PuzzleId,
    tr,
    ui::{command::Command, dialogs::DialogContext, theme, widgets},
    words,
};

const MOST_WEAKNESSES: usize = 3;

pub(super) struct MistakesPage {
    /// `None` for all games.
    pub kind: Option<GameKind>,
    pub study: Study,
    plot: Series,
    puzzles: Vec<PuzzleId>,
}

impl MistakesPage {
    pub(super) fn new(room: &Room, kind: Option<GameKind>) -> Self {
        let study = Study::start(&room.saves().results(), kind);
        Self { kind, plot: Series::of_accuracies(study.accuracies()), puzzles: Vec::new(), study }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        if self.study.poll() {
            self.plot = Series::of_accuracies(self.study.accuracies());
            self.puzzles = self.study.puzzles();
        }
        if let Some(fault) = &self.study.fault {
            widgets::warning(ui, &words::sentence(fault));
        }
        if self.study.games.is_empty() {
            ui.weak(if self.study.is_busy() { tr!("review-grading") } else { tr!("mistakes-none-yet") });
            return;
        }
        let mut command = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            widgets::headlines(ui, &self.headlines());
            ui.horizontal_wrapped(|ui| {
                if !self.puzzles.is_empty() && widgets::primary(ui, &tr!("mistakes-solve")).clicked() {
                    command = Some(Command::Puzzles(self.puzzles.clone()));
                }
                if self.study.waiting > 0 {
                    ui.weak(tr!("mistakes-waiting", count = self.study.waiting));
                }
            });
            for weakness in self.study.weaknesses().iter().take(MOST_WEAKNESSES) {
                if show_weakness(ui, weakness) {
                    command = Some(Command::Puzzles(vec![weakness.example.0]));
                }
            }
            self.plot.show(ui);
        });
        if let Some(command) = command {
            context.commands.push(command);
            ui.close();
        }
    }

    fn headlines(&self) -> Vec<(String, String)> {
        let all: Vec<usize> = self.study.accuracies().map(|(_, accuracy)| accuracy.into()).collect();
        let recent = &all[all.len().saturating_sub(plot::WINDOW)..];
        let mean = (recent.iter().sum::<usize>() + recent.len() / 2).checked_div(recent.len());
        vec![
            (tr!("mistakes-accuracy"), mean.map_or("–".to_owned(), |mean| mean.to_string())),
            (tr!("mistakes-graded"), self.study.games.len().to_string()),
            (tr!("mistakes-puzzles"), self.puzzles.len().to_string()),
        ]
    }
}

/// Says whether its example was asked for.
fn show_weakness(ui: &mut Ui, weakness: &Weakness<'_>) -> bool {
    let record = weakness.example.1;
    let day = jiff::tz::TimeZone::system().to_datetime(record.ended).date();
    ui.add_space(8.0);
    let heading = ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(words::say(&weakness.habit)).font(theme::bold(15.5)));
        ui.weak(tr!("mistakes-count", count = weakness.count));
        ui.button(tr!("mistakes-example", game = record.game.short_title, day = room::date(day))).clicked()
    });
    ui.add(Label::new(words::say(&weakness.habit.lesson())).wrap());
    heading.inner
}
