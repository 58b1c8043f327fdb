//! The pieces of which other programs make their boards: a line a column, `Talon:` and `Foundations:`.

use itertools::Itertools;

use crate::engine::cards::{
    Face, Rank,
    notation::{self, Line},
};

/// Enough of a line to tell whether it is a column.
const MOST_WORDS: usize = 60;
/// One more than there are foundations, so that the reader names a surplus one.
const MOST_FOUNDATIONS: usize = 5;
pub const TALON: &[&str] = &["talon"];
pub const FOUNDATIONS: &[&str] = &["foundations", "founds"];

/// The place of the line with one of these keys.
pub fn find(lines: &[Line<'_>], keys: &[&str]) -> Option<usize> {
    lines.iter().position(|line| keys.iter().any(|key| line.has_key(key)))
}

/// Whether the lines have a start in Cardroom's own notation.
pub fn has_own_start(lines: &[Line<'_>]) -> bool {
    find(lines, &["t1", "deal"]).is_some()
}

/// Gives a line another key.
pub fn rename(line: &mut Line<'_>, key: &str) {
    let value = line.text.split_once(':').map_or(&*line.text, |(_, value)| value);
    line.text = format!("{key}: {value}").into();
}

/// The places of the lines that are cards without a key, or after a bare colon.
pub fn card_lines(lines: &[Line<'_>]) -> Vec<usize> {
    let is_of_cards = |line: &Line<'_>| {
        let cards = line.text.strip_prefix(':').unwrap_or(&line.text);
        let words = || notation::words(cards).take(MOST_WORDS).filter(|word| !is_gap(word));
        let is_card = |word: &&str| matches!(word.trim_matches(['<', '>']).parse(), Ok(Face::Standard(..)));
        let is_empty_column = line.text == ":";
        !cards.contains(':') && (is_empty_column || 2 * words().filter(is_card).count() > words().count())
    };
    lines.iter().positions(is_of_cards).collect()
}

pub fn is_gap(word: &str) -> bool {
    matches!(word, "-" | "--")
}

/// Makes columns of the first so many lines of cards. Where there are fewer, a blank line is an empty column.
pub fn rewrite_columns(lines: &mut [Line<'_>], count: usize) {
    let mut places = card_lines(lines);
    places.truncate(count);
    let (Some(&first), Some(&last)) = (places.first(), places.last()) else { return };
    let heading = first.checked_sub(1).map(|before| lines[before].number + 1);
    let fits = |top: &usize| places.len() < count && lines[last].number - top < count;
    let top = heading.into_iter().chain([lines[first].number]).find(fits);
    for (&place, index) in places.iter().zip(0..) {
        let column = top.map_or(index, |top| lines[place].number - top);
        rename(&mut lines[place], &format!("t{}", column + 1));
    }
}

/// Puts lines of these texts in the place of one.
pub fn replace(lines: &mut Vec<Line<'_>>, place: usize, texts: impl IntoIterator<Item = String>) {
    let number = lines[place].number;
    lines.splice(place..=place, texts.into_iter().map(|text| Line { number, text: text.into() }));
}

/// `Foundations: H-0 C-2`, if there is such a line.
pub fn rewrite_foundations(lines: &mut Vec<Line<'_>>) {
    let Some(place) = find(lines, FOUNDATIONS) else { return };
    let tops = lines[place].key_and_value().map_or("", |(_, value)| value);
    let piles = notation::words(tops)
        .take(MOST_FOUNDATIONS)
        .zip(1..)
        .map(|(top, number)| format!("f{number}: {}", foundation(top)));
    let piles: Vec<String> = piles.collect();
    replace(lines, place, piles);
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

/// The place of a `Foundations:` line that holds one plain card, which is then a waste.
pub fn waste_line(lines: &[Line<'_>]) -> Option<usize> {
    let place = find(lines, FOUNDATIONS)?;
    lines[place].key_and_value()?.1.parse::<Face>().is_ok().then_some(place)
}
