//! Boards as Freecell Solver writes them, and moves in standard notation: `6a bh 37 26v4`.

use itertools::Itertools;

use super::rules::{COLUMNS, FreeCell};
use crate::{
    cards::{
        Face, Rank,
        notation::{self, Line},
    },
    patience::{Board, Move, PileId, PileKind, PositionOf, Transfer},
};

/// Enough of a line to tell whether it is a column.
const MOST_WORDS: usize = 60;
/// One more than there are cells or foundations, so that the reader names a surplus one.
const MOST_PILES: usize = 5;

/// A move's two piles, of which `None` is home, and its count if it has one.
fn parts(word: &str) -> Option<(PileId, Option<PileId>, Option<usize>)> {
    let pile = |letter: u8| match letter {
        b'1'..=b'8' => Some(PileKind::Column.at(usize::from(letter - b'1'))),
        b'a'..=b'd' => Some(PileKind::Cell.at(usize::from(letter - b'a'))),
        _ => None,
    };
    let word = word.to_ascii_lowercase();
    let (piles, count) = match word.split_once('v') {
        Some((piles, digits)) => (piles, Some(u8::from_str_radix(digits, 16).ok()?.into())),
        None => (word.as_str(), None),
    };
    match *piles.as_bytes() {
        [from, b'h'] => Some((pile(from)?, None, count)),
        [from, to] => Some((pile(from)?, Some(pile(to)?), count)),
        _ => None,
    }
}

/// A move that fits no count is read as one of a single card, to be refused with its reason.
pub(super) fn read_move(rules: &FreeCell, board: &Board, word: &str) -> Option<Move> {
    let (from, to, count) = parts(word)?;
    let position = PositionOf::copy_of(rules, board);
    let is_legal = |transfer: &Transfer| position.is_legal((*transfer).into());
    let Some(to) = to else {
        let mut ups = board.piles_of(PileKind::Foundation).map(|to| Transfer::one(from, to));
        return Some(ups.find(is_legal).unwrap_or(Transfer::one(from, PileKind::Foundation.at(0))).into());
    };
    // On a card only one count fits, whatever is written.
    if let Some(count) = count
        && board.has(to)
        && board.is_empty(to)
    {
        return Some(Transfer::new(from, to, count).into());
    }
    let longest = (1..=13).rev().map(|count| Transfer::new(from, to, count)).find(is_legal);
    Some(longest.unwrap_or(Transfer::one(from, to)).into())
}

pub(super) fn is_own_line(line: &Line<'_>) -> bool {
    match line.key_and_value() {
        Some((key, _)) => ["foundations", "freecells"].contains(&key.as_str()) || line.text == ":",
        None => notation::words(&line.text).all(|word| parts(word).is_some()),
    }
}

pub(super) fn rewrite(lines: &mut Vec<Line<'_>>) -> bool {
    let has_board = rewrite_board(lines);
    if has_board || lines.iter().any(|line| line.key_and_value().is_some_and(|(key, _)| key == "game")) {
        rewrite_moves(lines);
    }
    has_board
}

fn column_of(line: &Line<'_>) -> Option<String> {
    let cards = line.text.strip_prefix(':').unwrap_or(&line.text);
    let words = || notation::words(cards).take(MOST_WORDS);
    let count = words().count();
    let faces = words().filter(|word| matches!(word.parse(), Ok(Face::Standard(..)))).count();
    (!cards.contains(':') && (count == 0 || 2 * faces > count)).then(|| cards.to_owned())
}

fn rewrite_board(lines: &mut Vec<Line<'_>>) -> bool {
    let has_key = |wanted: &[&str]| {
        lines.iter().any(|line| line.key_and_value().is_some_and(|(key, _)| wanted.contains(&key.as_str())))
    };
    let columns: Vec<(usize, String)> =
        lines.iter().enumerate().filter_map(|(index, line)| Some((index, column_of(line)?))).take(COLUMNS).collect();
    let is_board = columns.len() == COLUMNS || (!columns.is_empty() && has_key(&["foundations", "freecells"]));
    if !is_board || has_key(&["t1", "deal"]) {
        return false;
    }
    for ((index, cards), number) in columns.into_iter().zip(1..) {
        lines[index].text = format!("t{number}: {cards}").into();
    }
    for line in std::mem::take(lines) {
        let piles: Vec<String> = match line.key_and_value() {
            Some((key, value)) if key == "foundations" => notation::words(value)
                .take(MOST_PILES)
                .zip(1..)
                .map(|(top, number)| format!("f{number}: {}", foundation(top)))
                .collect(),
            Some((key, value)) if key == "freecells" => {
                let cells = notation::words(value).take(MOST_PILES).zip(1..).filter(|(card, _)| *card != "-");
                cells.map(|(card, number)| format!("c{number}: {card}")).collect()
            }
            _ => {
                lines.push(line);
                continue;
            }
        };
        lines.extend(piles.into_iter().map(|text| Line { number: line.number, text: text.into() }));
    }
    true
}

/// The cards of `H-3`. Anything else stays as it is, for the reader to name.
fn foundation(top: &str) -> String {
    match top.split_once('-').map(|(suit, rank)| (rank, format!("{rank}{suit}").parse())) {
        Some(("0", _)) => String::new(),
        Some((_, Ok(Face::Standard(rank, suit)))) => {
            Rank::span(1, rank.get()).map(|rank| Face::Standard(rank, suit)).join(" ")
        }
        _ => top.to_owned(),
    }
}

/// Gives bare lines of moves their key. In a solution with counts, a move without one is of one card.
fn rewrite_moves(lines: &mut [Line<'_>]) {
    let mut may_be_moves = false;
    let mut solution = Vec::new();
    for line in lines {
        let (key, words) = match line.key_and_value() {
            Some((key, value)) => (Some(key), value.to_owned()),
            None => (None, line.text.to_string()),
        };
        if let Some(key) = &key {
            may_be_moves = ["moves", "deal", "t8"].contains(&key.as_str());
        }
        let is_standard = notation::words(&words).all(|word| parts(word).is_some());
        if is_standard && key.as_deref().map_or(may_be_moves, |key| key == "moves") {
            line.text = format!("moves: {words}").into();
            solution.push(line);
        }
    }
    let has_count = |word: &str| parts(word).is_some_and(|(.., count)| count.is_some());
    if solution.iter().any(|line| notation::words(&line.text).any(has_count)) {
        for line in solution {
            let counted = |word: &str| {
                if parts(word).is_none() || has_count(word) { word.to_owned() } else { format!("{word}v1") }
            };
            let words = notation::words(&line.text).map(counted).join(" ");
            line.text = words.into();
        }
    }
}
