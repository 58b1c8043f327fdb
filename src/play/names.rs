//! What people type for others to read: names and lines of chat.

use unicode_general_category::{GeneralCategory, get_general_category};

pub const LONGEST_NAME: usize = 20;
/// Some scripts and emoji need these. Other invisible characters could only disguise a text, or turn it round.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
/// Letters and symbols that are drawn as nothing.
const BLANKS: [char; 7] = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}', '\u{fffc}', '\u{1d159}'];
const UNSEEN_MARKS: [char; 3] = ['\u{34f}', '\u{17b4}', '\u{17b5}'];

fn takes_up_room(letter: char) -> bool {
    use GeneralCategory::{EnclosingMark, Format, NonspacingMark, SpaceSeparator};
    !matches!(get_general_category(letter), EnclosingMark | Format | NonspacingMark | SpaceSeparator)
}

/// The text on one line, without what cannot be seen. It is empty if nothing can.
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        let is_format = get_general_category(letter) == GeneralCategory::Format;
        if letter.is_whitespace() || letter.is_control() || BLANKS.contains(&letter) {
            shown.push(' ');
        } else if JOINERS.contains(&letter) || !(is_format || UNSEEN_MARKS.contains(&letter)) {
            shown.push(letter);
        }
    }
    let is_padding = |letter: char| letter == ' ' || JOINERS.contains(&letter);
    shown.trim_start_matches(|letter| !takes_up_room(letter)).trim_end_matches(is_padding).to_owned()
}

/// Equal for names that could be taken for each other.
fn outline(name: &str) -> String {
    deunicode::deunicode_with_tofu(name, "").to_lowercase().replace(' ', "")
}

/// The name, with a number after it if it could be taken for one of the others.
pub fn distinct(name: &str, others: &[String]) -> String {
    let is_free = |name: &String| others.iter().all(|other| outline(other) != outline(name));
    let stem: String = name.chars().take(LONGEST_NAME - 2).collect();
    let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
    [name.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_can_be_seen_stays() {
        assert_eq!(visible("\u{202e}Ann\u{2028}Lee\u{2066}\u{3164} "), "Ann Lee");
        for blank in ["\u{3164}", "\u{2800}\u{200d}", "\u{fe0f}\u{301}", "\u{115f}\u{1160}", "\u{e0041}\u{a0}"] {
            assert_eq!(visible(blank), "", "{blank:?}");
        }
        for whole in ["Zoe\u{308}", "👩\u{200d}👧 ❤\u{fe0f}", "می\u{200c}خواهم", "さくら"] {
            assert_eq!(visible(whole), whole);
        }
    }

    #[test]
    fn a_name_that_looks_taken_gets_a_number() {
        let others = ["Anna".to_owned(), "Anna 2".to_owned(), "x".repeat(20)];
        assert_eq!(
            ["Bea", "anna", "\u{410}nna", "An\u{200d}na"].map(|name| distinct(name, &others)),
            ["Bea", "anna 3", "\u{410}nna 3", "An\u{200d}na 3"]
        );
        assert_eq!(distinct(&"x".repeat(20), &others), "x".repeat(18) + " 2");
    }
}
