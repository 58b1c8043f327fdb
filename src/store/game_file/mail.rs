//! Undoes what mail and chat do to a game, and tells its lines from the words around it.

use std::borrow::Cow;

use unicode_general_category::{GeneralCategory, get_general_category};

use super::format::SAVE_KEYS;
use crate::engine::{
    cards::{Face, notation},
    games::Move,
    patience::{PileId, PileKind},
};

const HYPHENS: [char; 9] =
    ['\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2043}', '\u{2212}', '\u{fe63}', '\u{ff0d}'];
/// A word one slip away from these may be meant as one.
const SETTINGS: [&str; 8] = ["game", "options", "deal", "moves", "format", "stock", "waste", "talon"];
#[rustfmt::skip]
const MAIL_HEADERS: &[&str] = &[
    "subject", "from", "to", "cc", "bcc", "date", "sent", "re", "fw", "fwd", "received", "importance", "attachments",
    "reply-to", "in-reply-to", "references", "return-path", "delivered-to", "message-id", "mime-version", "user-agent",
    "title", "ps", "p.s.", "tel", "phone", "mobile", "fax", "email", "e-mail", "web", "http", "https", "mailto",
];
/// A line is judged by this many of its first words.
const WORDS_JUDGED: usize = 20;

/// What a line seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineShape {
    /// A `key: value` line, or something that may be meant as one.
    Setting,
    /// Moves without a key, as from a wrapped line.
    Moves,
    /// The same of cards or options.
    Values,
    /// Nothing but numbers: a wrapped line of them, or a telephone number.
    Numbers,
    Prose,
}

/// A line without its quotation marks, code fence, comment, invisible characters and look-alike hyphens.
pub(super) fn clean(raw: &str) -> Cow<'_, str> {
    let is_invisible = |letter: char| !letter.is_ascii() && get_general_category(letter) == GeneralCategory::Format;
    let is_leading = |letter: char| letter.is_whitespace() || matches!(letter, '>' | '`') || is_invisible(letter);
    let line = raw.trim_start_matches(is_leading).trim_end().trim_end_matches('`');
    if line.is_ascii() {
        return without_comment(line);
    }
    // What stands in quotation marks is people's own text.
    let (line, quoted) = line.split_at(line.find("[\"").or(line.find("{\"")).unwrap_or(line.len()));
    let visible = line.replace(is_invisible, "");
    // Word processors turn a separator's hyphens into a dash.
    let plain = if notation::trim(&visible) == "—" { "---".to_owned() } else { visible.replace(HYPHENS, "-") };
    without_comment(&(plain + quoted)).into_owned().into()
}

fn without_comment(line: &str) -> Cow<'_, str> {
    let Some((before, after)) = line.split_once('#') else { return notation::trim(line).into() };
    let awaits_deal_number = before
        .split_once(':')
        .is_some_and(|(key, value)| notation::trim(key).eq_ignore_ascii_case("deal") && value.trim().is_empty());
    if awaits_deal_number && after.trim_start().starts_with(|letter: char| letter.is_ascii_digit()) {
        format!("deal: {}", notation::trim(after.split('#').next().unwrap_or(after))).into()
    } else {
        notation::trim(before).into()
    }
}

pub(super) fn shape(line: &str) -> LineShape {
    let Some((key, value)) = line.split_once(':') else { return shape_without_key(line) };
    // Most lines are a column or an empty pile.
    if key.parse::<PileId>().is_ok_and(|pile| pile.kind == PileKind::Column || value.is_empty()) {
        return LineShape::Setting;
    }
    let key = notation::trim(key).to_lowercase();
    let is_header = MAIL_HEADERS.contains(&key.as_str()) || key.starts_with("x-") || key.starts_with("content-");
    let is_one_word = !key.contains(char::is_whitespace) && key.starts_with(char::is_alphabetic);
    if is_header {
        LineShape::Prose
    } else if key.is_empty() {
        // PySolFC's tools put a bare colon before each column.
        if is_mostly(value, is_value) { LineShape::Setting } else { LineShape::Prose }
    } else if SAVE_KEYS.contains(&key.as_str())
        || is_like_a_setting(&key)
        || (is_one_word && !is_sentence(value))
        || is_mostly(value, is_card_or_move)
    {
        LineShape::Setting
    } else {
        LineShape::Prose
    }
}

fn shape_without_key(line: &str) -> LineShape {
    let first = notation::words(line).next().unwrap_or_default();
    let rest = &line[line.find(first).unwrap_or(0) + first.len()..];
    let key = first.split(['=', ';']).next().unwrap_or(first).to_lowercase();
    let has_value = !rest.is_empty() || key.len() < first.len();
    if is_mostly(line, is_move) || (is_move(first) && first.contains('-')) {
        LineShape::Moves
    } else if has_value && is_like_a_setting(&key) && !is_sentence(rest) {
        LineShape::Setting
    } else if notation::words(line).all(|word| word.parse::<u32>().is_ok()) {
        LineShape::Numbers
    } else if is_mostly(line, is_value) {
        LineShape::Values
    } else {
        LineShape::Prose
    }
}

fn is_like_a_setting(key: &str) -> bool {
    // Of the piles only columns, since Shenzhen's players write a card as `f1`.
    let is_column = key.starts_with('t') && key.parse::<PileId>().is_ok();
    let letters = key.chars().count();
    let is_near = |setting: &&str| letters.abs_diff(setting.len()) <= 1 && strsim::osa_distance(key, setting) <= 1;
    is_column || SETTINGS.contains(&key) || SETTINGS.iter().any(is_near)
}

fn is_sentence(text: &str) -> bool {
    let is_plain_word = |word: &str| !is_value(word) && !is_move(word) && word.parse::<u32>().is_err();
    let has_several_words = notation::words(text).nth(1).is_some();
    has_several_words && !text.contains(['[', '{']) && is_mostly(text, is_plain_word)
}

fn is_mostly(text: &str, fits: impl Fn(&str) -> bool) -> bool {
    let judged = || notation::words(text).take(WORDS_JUDGED);
    2 * judged().filter(|word| fits(word)).count() > judged().count()
}

fn is_card_or_move(word: &str) -> bool {
    (is_value(word) && word.parse::<u32>().is_err()) || is_move(word)
}

/// A move, or what a slip or a wrap has left of one.
fn is_move(word: &str) -> bool {
    let starts_with_pile = word.split_once('-').is_some_and(|(from, _)| from.to_lowercase().parse::<PileId>().is_ok());
    let is_near = |action: &&str| word.len() == action.len() && strsim::osa_distance(word, action) <= 1;
    starts_with_pile || ["draw", "redeal"].iter().any(is_near) || Move::is_written_as(word)
}

/// A card in any notation, a gap, or an option.
fn is_value(word: &str) -> bool {
    let is_short_code = match word.as_bytes() {
        [colour, rank] => colour.is_ascii_alphabetic() && (rank.is_ascii_digit() || rank == colour),
        _ => false,
    };
    let is_option =
        word.split_once('=').is_some_and(|(key, _)| !key.is_empty() && key.chars().all(char::is_alphabetic));
    is_short_code || is_option || word.trim_matches(['<', '>']).parse::<Face>().is_ok()
}
