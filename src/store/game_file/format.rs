//! What marks a file as one of Cardroom's saves.

/// The version of the lines that a save adds.
pub(super) const FORMAT: u32 = 1;
pub const EXTENSION: &str = "cardroom";
pub(super) const END_OF_SAVE: &str = "# end of save";

/// Whether the text starts as a save does, and lacks a save's last line.
pub fn is_cut_short(text: &str) -> bool {
    text.starts_with("format:") && !text.trim_end().ends_with(END_OF_SAVE)
}
