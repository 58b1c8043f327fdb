//! Boards as PySolFC's tools print them: `Talon: …`, and then a line for each column.

use crate::engine::{cards::notation::Line, games::kit::foreign};

const COLUMNS: usize = 7;

pub(super) fn rewrite(lines: &mut Vec<Line<'_>>) -> bool {
    let (Some(talon), None) = (foreign::find(lines, foreign::TALON), foreign::waste_line(lines)) else { return false };
    foreign::rename(&mut lines[talon], "stock");
    foreign::rewrite_columns(&mut lines[talon..], COLUMNS);
    foreign::rewrite_foundations(lines);
    true
}
