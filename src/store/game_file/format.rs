//! What marks a file as one of Cardroom's saves.

/// The version of the lines that a save adds.
pub(super) const FORMAT: u32 = 1;
pub const EXTENSION: &str = "cardroom";
/// The keys of the lines that only a save has.
pub(super) const SAVE_KEYS: [&str; 14] = [
    "attempt",
    "chosen",
    "clock",
    "day",
    "hand-orders",
    "marks",
    "names",
    "recorded",
    "result",
    "reviewed",
    "score-before-shown",
    "shown-after",
    "steps",
    "strict",
];
pub(super) const END_OF_SAVE: &str = "# end of save";

/// Whether the text starts as a save does, and lacks a save's last line.
pub(super) fn is_cut_short(text: &str) -> bool {
    let Some(rest) = text.strip_prefix("format:") else { return false };
    // A newer release may end its saves in another way.
    let is_newer =
        rest.split_whitespace().next().and_then(|word| word.parse().ok()).is_some_and(|format: u32| format > FORMAT);
    !is_newer && !text.trim_end().ends_with(END_OF_SAVE)
}

/// What can be trusted of a save that was cut short: nothing if the cut may be in its start, and
/// never its last word, since `t5-t2` may be what is left of `t5-t2x3`.
pub(super) fn before_the_cut(text: &str) -> Option<&str> {
    let (whole_lines, last_line) = text.rsplit_once('\n')?;
    let is_list = ["moves:", "redo:", "steps:"].iter().any(|key| last_line.starts_with(key));
    let trusted = if is_list { text.rsplit_once([' ', '\n'])?.0 } else { whole_lines };
    let is_past_start = text.contains("\nchosen:") || text.contains("\nmoves:");
    is_past_start.then_some(trusted)
}
