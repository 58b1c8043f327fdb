//! Cuts what people type, paste and mail into the lines of each game.

use super::{
    fault::{BadLine, ReadError},
    mail::{self, LineShape},
    section::MOST_LINES,
};
use crate::engine::{
    cards::notation::{self, Line},
    games::GameKind,
    message,
    message::{Describe, Excerpt, Message},
};

/// The lines around a game that are no part of it.
#[derive(Clone, Debug)]
pub(super) struct PassedOver {
    line: usize,
    text: Excerpt,
    others: usize,
}

impl Describe for PassedOver {
    fn describe(&self) -> Message {
        message!("remark-passed-over", line = self.line, text = self.text, others = self.others)
    }
}

/// Yields the lines of each game in a text.
pub(super) struct Blocks<'a> {
    rest: &'a str,
    number: usize,
    pub passed_over: Option<PassedOver>,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0, passed_over: None }
    }

    fn next_raw_line(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        let (line, rest) = self.rest.split_at(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        self.number += 1;
        Some(line)
    }

    fn pass_over(&mut self, line: &Line<'_>) {
        match &mut self.passed_over {
            Some(first) => first.others += 1,
            None => self.passed_over = Some(PassedOver { line: line.number, text: Excerpt::of(&line.text), others: 0 }),
        }
    }

    /// Up to the next separator, and without the prose.
    fn read_block(&mut self) -> Result<Vec<Line<'a>>, ReadError> {
        let (mut lines, mut is_in_signature) = (Vec::new(), false);
        while let Some(raw) = self.next_raw_line() {
            let line = Line { number: self.number, text: mail::clean(raw) };
            if line.text.len() >= 3 && line.text.chars().all(|letter| letter == '-') {
                break;
            }
            // A reply's signature may stand above the game that it quotes.
            is_in_signature = (is_in_signature && !raw.starts_with('>') && !line.has_key("game")) || line.text == "--";
            if line.text.is_empty() {
                continue;
            }
            if is_in_signature || (mail::shape(&line.text) == LineShape::Prose && !is_foreign(&line)) {
                self.pass_over(&line);
            } else if lines.len() == MOST_LINES {
                return Err(BadLine::TooManyLines.at(line.number));
            } else {
                lines.push(line);
            }
        }
        Ok(lines)
    }

    /// Gives each line without a key to the line that it was wrapped from, or passes over it as a title.
    fn unwrap_lines(&mut self, lines: Vec<Line<'a>>) -> Vec<Line<'a>> {
        let given: Vec<&str> =
            ["game", "deal"].into_iter().filter(|key| lines.iter().any(|line| line.has_key(key))).collect();
        let mut joined: Vec<Line<'a>> = Vec::new();
        let (mut key, mut number_before) = (String::new(), 0);
        for line in lines {
            let follows_at_once = number_before + 1 == line.number;
            number_before = line.number;
            let shape = mail::shape(&line.text);
            if shape == LineShape::Prose && is_foreign(&line) {
                // No game's notation has claimed it after all.
                self.pass_over(&line);
                continue;
            }
            if let Some((own_key, _)) = line.key_and_value() {
                key = own_key;
                joined.push(line);
                continue;
            }
            let first_word = notation::words(&line.text).next().unwrap_or_default().to_lowercase();
            let holds_moves = key == "moves" || key == "redo";
            let holds_list = !holds_moves && !key.is_empty() && !given.contains(&key.as_str());
            match (shape, joined.last_mut()) {
                (_, Some(last)) if holds_moves && last.text.ends_with('-') => last.text.to_mut().push_str(&line.text),
                (LineShape::Moves, _) if holds_moves => {
                    joined.push(Line { text: format!("{key}: {}", line.text).into(), ..line })
                }
                (LineShape::Numbers, _) if !follows_at_once => self.pass_over(&line),
                (LineShape::Values | LineShape::Numbers, Some(last)) if holds_list => {
                    last.text.to_mut().extend([" ", &line.text]);
                }
                (LineShape::Numbers, _) => self.pass_over(&line),
                (LineShape::Setting, _) if given.contains(&first_word.as_str()) => self.pass_over(&line),
                _ => joined.push(line),
            }
        }
        joined
    }
}

impl<'a> Iterator for Blocks<'a> {
    type Item = Result<Vec<Line<'a>>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let mut lines = match self.read_block() {
                Ok(lines) => lines,
                Err(fault) => return Some(Err(fault)),
            };
            rewrite_foreign_board(&mut lines);
            let lines = self.unwrap_lines(lines);
            if !lines.is_empty() {
                return Some(Ok(lines));
            }
        }
        None
    }
}

fn is_foreign(line: &Line<'_>) -> bool {
    GameKind::all().any(|kind| (kind.is_foreign_line)(line))
}

/// A board in another program's notation says which game it is, unless a line does.
fn rewrite_foreign_board(lines: &mut Vec<Line<'_>>) {
    let named = lines
        .iter()
        .find(|line| line.has_key("game"))
        .and_then(Line::key_and_value)
        .map(|(_, name)| name.parse::<GameKind>().ok());
    for kind in GameKind::all().filter(|&kind| named.is_none_or(|named| named == Some(kind))) {
        let Some(rewrite) = kind.foreign_board else { continue };
        let is_rewritten = rewrite(lines);
        if is_rewritten && named.is_none() {
            lines.insert(0, Line { number: lines[0].number, text: format!("game: {kind}").into() });
            return;
        }
    }
}
