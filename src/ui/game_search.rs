//! Finds a game by typingin the home.

use deunicode::deunicode;
use egui::{Event, Key, TextEdit, Ui};

use crate::{games::GameKind, tr, words};

/// The field takes the keyboard as soon as a letter is typed. Returns the game chosen by Enter.
pub(super) fn field(ui: &mut Ui, typed: &mut String, width: f32) -> Option<GameKind> {
    let id = ui.make_persistent_id("game search");
    let is_letter = |event: &Event| matches!(event, Event::Text(text) if !text.trim().is_empty());
    let is_typing = ui.input(|input| input.events.iter().any(is_letter));
    if is_typing {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let hint = tr!("chooser-search");
    let response =
        ui.add(TextEdit::singleline(typed).id(id).hint_text(&hint).char_limit(30).desired_width(width).margin(6.0));
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(hint));
    super::text_menu::attach(&response);
    let is_entered = (response.lost_focus() || is_typing) && ui.input(|input| input.key_pressed(Key::Enter));
    if !is_entered || typed.trim().is_empty() {
        return None;
    }
    matching(typed).first().copied()
}

/// The games whose name holds the typed letters, and first those whose name starts with them.
/// Accents do not matter, and the English names serve in every language.
pub(super) fn matching(typed: &str) -> Vec<GameKind> {
    let letters = |text: &str| deunicode(text).to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let wanted = letters(typed);
    let place = |kind: &GameKind| {
        let title = words::say(&kind.title);
        let names = [title.as_str(), kind.id].into_iter().chain(kind.aliases.iter().copied());
        names.filter_map(|name| letters(name).find(&wanted)).min()
    };
    let mut found: Vec<GameKind> = GameKind::all().filter(|kind| place(kind).is_some()).collect();
    found.sort_by_cached_key(place);
    found
}
