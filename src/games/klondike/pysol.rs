//! Boards as PySolFC's tools print them: `Talon: …`, and then a line for each column.

use crate::cards::notation::Line;

const COLUMNS: usize = 7;

pub(super) fn rewrite(lines: &mut [Line<'_>]) -> bool {
    let talon = |(index, line): (usize, &Line<'_>)| match line.key_and_value()? {
        (key, cards) if key == "talon" => Some((index, format!("stock: {cards}"))),
        _ => None,
    };
    let Some((index, stock)) = lines.iter().enumerate().find_map(talon) else { return false };
    lines[index].text = stock.into();
    let is_column = |line: &&mut Line<'_>| line.key_and_value().is_none_or(|(key, _)| key.is_empty());
    for (line, column) in lines[index..].iter_mut().filter(is_column).zip(1..=COLUMNS) {
        line.text = format!("t{column}: {}", line.text.trim_start_matches(':')).into();
    }
    true
}
