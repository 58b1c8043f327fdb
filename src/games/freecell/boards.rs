//! Boards as Freecell Solver and PySolFC write them, and as people type them in rows.

use itertools::Itertools;

use super::{
    rules::{COLUMNS, MOST_CELLS},
    standard_moves,
};
use crate::engine::{
    cards::notation::{self, Line},
    games::kit::foreign,
};

const CELLS: &[&str] = &["freecells", "fc"];
/// Freecell Solver gives each cell so many characters.
const CELL_WIDTH: usize = 4;
/// A board in rows has at least as many as a deal has full ones.
const FEWEST_ROWS: usize = 6;

pub(super) fn is_own_line(line: &Line<'_>) -> bool {
    match line.key_and_value() {
        Some((key, _)) => [CELLS, foreign::FOUNDATIONS].concat().contains(&key.as_str()) || line.text == ":",
        None => standard_moves::are_all(&line.text) || !foreign::card_lines(std::slice::from_ref(line)).is_empty(),
    }
}

pub(super) fn rewrite(lines: &mut Vec<Line<'_>>) -> bool {
    let has_board = rewrite_board(lines);
    if has_board || foreign::find(lines, &["game"]).is_some() {
        give_moves_their_key(lines);
    }
    has_board
}

fn rewrite_board(lines: &mut Vec<Line<'_>>) -> bool {
    if foreign::has_own_start(lines) || foreign::find(lines, foreign::TALON).is_some() {
        return false;
    }
    let places = foreign::card_lines(lines);
    if places.is_empty() || places.iter().any(|&place| lines[place].text.contains('<')) {
        return false;
    }
    let has_heading = foreign::find(lines, CELLS).or(foreign::find(lines, foreign::FOUNDATIONS)).is_some();
    if is_in_rows(lines, &places, has_heading) {
        rewrite_rows(lines, &places);
    } else if places.len() >= COLUMNS || has_heading {
        foreign::rewrite_columns(lines, COLUMNS);
    } else {
        return false;
    }
    foreign::rewrite_foundations(lines);
    rewrite_cells(lines);
    true
}

/// A game under way may have fewer than eight columns that are eight cards long, so its rows must show their gaps.
fn is_in_rows(lines: &[Line<'_>], places: &[usize], has_heading: bool) -> bool {
    let words = |&place: &usize| notation::words(&lines[place].text).take(COLUMNS + 1);
    let has_gap = places.iter().flat_map(words).any(foreign::is_gap);
    let full_rows = places.iter().filter(|place| words(place).count() == COLUMNS).count();
    let is_like_a_deal = !has_heading && (FEWEST_ROWS..COLUMNS).contains(&places.len()) && 2 * full_rows > places.len();
    let could_be_rows =
        places.iter().all(|place| !lines[*place].text.starts_with(':') && words(place).count() <= COLUMNS);
    could_be_rows && (has_gap || is_like_a_deal)
}

fn rewrite_rows(lines: &mut Vec<Line<'_>>, places: &[usize]) {
    let column = |index: usize| {
        let words = places.iter().filter_map(|&place| notation::words(&lines[place].text).nth(index));
        format!("t{}: {}", index + 1, words.filter(|word| !foreign::is_gap(word)).join(" "))
    };
    let columns: Vec<String> = (0..COLUMNS).map(column).collect();
    for &place in places[1..].iter().rev() {
        lines.remove(place);
    }
    foreign::replace(lines, places[0], columns);
}

/// Each card keeps its cell, whether an empty one is a dash or only its width in spaces.
fn rewrite_cells(lines: &mut Vec<Line<'_>>) {
    let Some(place) = foreign::find(lines, CELLS) else { return };
    let text = lines[place].text.split_once(':').map_or("", |(_, cells)| cells);
    let words: Vec<&str> = notation::words(text).take(MOST_CELLS + 1).collect();
    let (mut by_spaces, mut rest) = (Vec::new(), text);
    for word in &words {
        let (spaces, after) = rest.split_once(word).unwrap_or_default();
        by_spaces.extend(vec!["-"; spaces.chars().count() / CELL_WIDTH]);
        by_spaces.push(word);
        rest = after;
    }
    let has_dash = words.iter().any(|word| foreign::is_gap(word));
    let cells = if has_dash || by_spaces.len() > MOST_CELLS { words } else { by_spaces };
    let filled = cells.into_iter().zip(1..).filter(|(card, _)| !foreign::is_gap(card));
    let piles: Vec<String> = filled.map(|(card, number)| format!("c{number}: {card}")).collect();
    foreign::replace(lines, place, piles);
}

fn give_moves_their_key(lines: &mut [Line<'_>]) {
    let mut may_be_moves = false;
    for line in lines {
        match line.key_and_value() {
            Some((key, _)) => may_be_moves = ["moves", "deal"].contains(&key.as_str()) || key.starts_with('t'),
            None if may_be_moves && standard_moves::are_all(&line.text) => foreign::rename(line, "moves"),
            None => {}
        }
    }
}
