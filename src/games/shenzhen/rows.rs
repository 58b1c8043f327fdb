//! A deal as Shenzhen's players type it: five rows of eight, with a colour's letter for each suit.

use itertools::Itertools;

use crate::engine::cards::notation::{self, Line};

const COLUMNS: usize = 8;
const ROWS: usize = 5;

pub(super) fn rewrite(lines: &mut Vec<Line<'_>>) -> bool {
    let rows: Vec<usize> = lines.iter().positions(is_row).take(ROWS + 1).collect();
    if rows.len() < 2 || rows.len() > ROWS {
        return false;
    }
    // A short row leaves cards missing, which the reader then names.
    let column = |index: usize| {
        let words = rows.iter().filter_map(|&row| notation::words(&lines[row].text).nth(index));
        let cards = words.map(|word| card(word).unwrap_or_else(|| word.to_owned())).join(" ");
        Line { number: lines[rows[0]].number, text: format!("t{}: {cards}", index + 1).into() }
    };
    let columns: Vec<Line<'_>> = (0..COLUMNS).map(column).collect();
    for &row in rows.iter().rev() {
        lines.remove(row);
    }
    lines.extend(columns);
    true
}

fn is_row(line: &Line<'_>) -> bool {
    let words = || notation::words(&line.text).take(COLUMNS + 1);
    !line.text.contains(':') && words().count() <= COLUMNS && 2 * words().filter_map(card).count() > words().count()
}

fn card(word: &str) -> Option<String> {
    Some(match word.to_ascii_lowercase().as_bytes() {
        b"rr" => "DR".to_owned(),
        b"gg" => "DG".to_owned(),
        b"bb" => "DW".to_owned(),
        b"f1" => "FL".to_owned(),
        &[b'r', rank @ b'1'..=b'9'] => format!("{}O", char::from(rank)),
        &[b'g', rank @ b'1'..=b'9'] => format!("{}I", char::from(rank)),
        &[b'b', rank @ b'1'..=b'9'] => format!("{}X", char::from(rank)),
        _ => return None,
    })
}
