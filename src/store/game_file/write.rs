//! Writes a game as a position, as a game to share, or as a save.

use std::fmt::Display;

use itertools::Itertools;

use super::format::{END_OF_SAVE, FORMAT};
use crate::engine::{
    cards::notation::Written,
    play::{Game, View},
};

#[derive(Default)]
struct Lines(String);

impl Lines {
    fn add(&mut self, key: &str, value: impl Display) {
        self.0 += format!("{key}: {value}").trim_end();
        self.0.push('\n');
    }

    fn add_json(&mut self, key: &str, json: &str) {
        // A bare hash would start a comment.
        self.add(key, json.replace('#', "\\u0023"));
    }

    /// Spreads a list over as many lines as it needs, and none if it is empty.
    fn add_list(&mut self, key: &str, items: &[impl Display], to_a_line: usize) {
        for chunk in items.chunks(to_a_line) {
            self.add(key, chunk.iter().join(" "));
        }
    }

    fn add_rules(&mut self, game: &Game) {
        self.add("game", game.kind);
        if !game.options.settings().is_empty() {
            self.add("options", &game.options);
        }
    }

    fn add_heading(&mut self, game: &Game) {
        self.add_rules(game);
        if let Some(number) = game.number {
            self.add("deal", number);
        }
    }

    fn add_written(&mut self, written: &Written) {
        for (pile, cards) in &written.piles {
            self.add(pile, cards.join(" "));
        }
        for (key, value) in &written.notes {
            self.add(key, value);
        }
    }

    fn add_start(&mut self, game: &Game) {
        self.add_heading(game);
        if game.starts_written {
            self.add_written(&game.history.start().written());
        }
    }

    /// Undone moves go under a key of their own, so that `moves` always leads to the present position.
    fn add_history(&mut self, game: &Game, with_undone: bool) {
        let history = &game.history;
        let ends = if with_undone { history.step_ends() } else { &history.step_ends()[..=history.cursor()] };
        let sizes: Vec<usize> = ends.iter().zip([0].iter().chain(ends)).map(|(end, start)| end - start).collect();
        self.add_list("moves", history.played(), 12);
        if with_undone {
            self.add_list("redo", history.undone(), 12);
        }
        if sizes[0] > 0 || sizes.iter().any(|&size| size > 1) {
            self.add_list("steps", &sizes, 40);
        }
    }
}

/// The present position, with its piles written out and no moves.
pub fn position_text(game: &Game) -> String {
    let mut lines = Lines::default();
    lines.add_heading(game);
    lines.add_written(&game.position().written());
    lines.0
}

/// What one seat sees of the present position.
pub fn view_text(game: &Game, view: &View) -> String {
    let mut lines = Lines::default();
    lines.add_rules(game);
    lines.add_written(&view.table.written());
    lines.0
}

/// The start and the moves played, without anything that belongs to this player's attempt.
pub fn shared_text(game: &Game) -> String {
    let mut lines = Lines::default();
    lines.add_start(game);
    lines.add_history(game, false);
    lines.0
}

pub fn save_text(game: &Game) -> String {
    save_text_with_results(game, &[])
}

/// With lines of the log that have yet to reach it.
pub fn save_text_with_results(game: &Game, results: &[String]) -> String {
    let (mut lines, attempt) = (Lines::default(), &game.attempt);
    lines.add("format", FORMAT);
    lines.add_start(game);
    lines.add("chosen", attempt.chosen);
    if let Some(day) = attempt.day {
        lines.add("day", day);
    }
    if let Some(id) = attempt.id {
        lines.add("attempt", id);
    }
    if attempt.recorded {
        lines.add("recorded", true);
    }
    if attempt.was_reviewed {
        lines.add("reviewed", true);
    }
    lines.add("clock", format!("{}.{:03}", attempt.clock.as_secs(), attempt.clock.subsec_millis()));
    lines.add_list("marks", &Vec::from_iter(game.marks()), usize::MAX);
    if let Some(count) = game.history.first_shown() {
        lines.add("shown-after", count);
        if let Some(score) = attempt.score_before_shown {
            lines.add("score-before-shown", score);
        }
    }
    if !game.names.is_empty() {
        lines.add_json("names", &serde_json::json!(game.names).to_string());
    }
    if attempt.is_strict {
        lines.add("strict", true);
    }
    if !game.hand_orders.is_empty() {
        lines.add_json("hand-orders", &serde_json::json!(game.hand_orders).to_string());
    }
    for result in results {
        lines.add_json("result", result);
    }
    lines.add_history(game, true);
    lines.0 + END_OF_SAVE + "\n"
}
