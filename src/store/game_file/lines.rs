//! Cuts a file into games, and each game into fields.

use std::collections::HashMap;

use crate::{
    notation::{Field, ReadError},
    text,
};

const MAY_REPEAT: [&str; 4] = ["moves", "redo", "steps", "options"];
const PYSOL_COLUMNS: usize = 7;

/// The lines of one game.
#[derive(Default)]
pub(crate) struct Section<'a> {
    pub fields: Vec<Field<'a>>,
    /// Lines that could not be used.
    pub faults: Vec<ReadError>,
    first_lines: HashMap<String, usize>,
    /// How many columns have followed a `Talon:` line.
    pysol_columns: Option<usize>,
}

pub(crate) fn sections(text: &str) -> impl Iterator<Item = Section<'_>> {
    let lines = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    let mut lines = lines
        .map(|line| trim(line.split('#').next().unwrap_or(line)))
        .zip(1..)
        .filter(|(line, _)| !line.is_empty())
        .peekable();
    std::iter::from_fn(move || {
        while lines.next_if(|(line, _)| is_separator(line)).is_some() {}
        let first_line = lines.peek()?.1;
        let mut section = Section::default();
        while let Some((line, number)) = lines.next_if(|(line, _)| !is_separator(line)) {
            section.add(line, number);
        }
        if section.pysol_columns.is_some() && !section.first_lines.contains_key("game") {
            section.fields.insert(0, Field { line: first_line, key: "game".into(), value: "klondike" });
        }
        Some(section)
    })
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == '\u{feff}')
}

fn is_separator(line: &str) -> bool {
    line.len() >= 3 && line.chars().all(|c| c == '-' || c == '—')
}

impl<'a> Section<'a> {
    /// Removes and returns the fields with this key.
    pub(crate) fn take_all(&mut self, key: &str) -> Vec<Field<'a>> {
        self.fields.extract_if(.., |field| field.key == key).collect()
    }

    pub(crate) fn take(&mut self, key: &str) -> Option<Field<'a>> {
        self.take_all(key).pop()
    }

    fn add(&mut self, line: &'a str, number: usize) {
        let (key, value) = line.split_once(':').unwrap_or(("", line));
        let key = match (trim(key).to_lowercase(), self.pysol_columns) {
            (key, None) if key == "talon" => {
                self.pysol_columns = Some(0);
                "stock".to_owned()
            }
            (key, Some(columns @ ..PYSOL_COLUMNS)) if key.is_empty() => {
                self.pysol_columns = Some(columns + 1);
                format!("t{}", columns + 1)
            }
            (key, _) => key,
        };
        let field = Field { line: number, key, value: trim(value) };
        let first_line = *self.first_lines.entry(field.key.clone()).or_insert(number);
        if field.key.is_empty() {
            self.faults.push(
                field.error(format!("expected “name: value”, such as “game: klondike”, not “{}”", text::excerpt(line))),
            );
        } else if first_line != number && !MAY_REPEAT.contains(&field.key.as_str()) {
            let advice = if field.key == "game" { "; put --- between games" } else { "" };
            self.faults.push(
                field.error(format!("{} is already given on line {first_line}{advice}", text::excerpt(&field.key))),
            );
        } else {
            self.fields.push(field);
        }
    }
}
