//! The window in other languages, and its clock.

use super::*;

#[test]
fn a_language_is_chosen_in_preferences_and_kept() {
    let mut window = Window::open(&deal("klondike", "", 1));
    window.keys(Modifiers::COMMAND, "Comma");
    window.click("Deutsch");
    assert!(window.shows("Sprache") && !window.shows("Language"));
    let folder = window.close();
    Language::ENGLISH.speak();
    let window = Window::launch(folder, None, vec2(800.0, 600.0));
    assert!(window.shows("Hilfe"));
}

#[test]
fn a_game_is_found_without_its_accents_and_by_its_english_name() {
    let mut window = Window::with_settings(&deal("klondike", "", 1), "language = 'es'", vec2(800.0, 600.0));
    for (typed, id) in [("piramide", "pyramid"), ("spider", "spider")] {
        window.keys(Modifiers::COMMAND, "G");
        window.type_text(typed);
        window.press("Enter");
        window.wait();
        assert_eq!(window.game().kind.id, id);
    }
}

for_each_game!(it_is_hinted_and_played_in_every_language);
/// A message that cannot be put into words fails an assertion in a debug build.
fn it_is_hinted_and_played_in_every_language(name: &str) {
    for code in ["de", "es"] {
        let settings = format!("language = \"{code}\"");
        let mut window = Window::with_settings(&deal(name, "", 1), &settings, vec2(800.0, 600.0));
        window.press("D L H");
        window.wait();
        assert_eq!(Language::spoken().texts().code, code);
        let english: Vec<String> = window.labels().into_iter().filter(|label| label.contains(" of ")).collect();
        assert_eq!(english, [""; 0]);
    }
}

#[test]
fn an_idle_players_clock_shows_minutes_and_loses_no_time() {
    let mut window = Window::open(&deal("klondike", "", 1));
    window.press("D");
    for _ in 0..12 {
        window.pause();
    }
    assert!(window.shows("Time 0 min"));
    let now = window.harness.ctx.input(|input| input.time);
    window.harness.input_mut().time = Some(now + 45.0);
    window.harness.step();
    window.harness.input_mut().time = None;
    window.press("ArrowLeft");
    assert!(window.shows("Time 0:5"), "{:?}", window.labels());
}

#[test]
fn a_waiting_notice_follows_a_change_of_language() {
    let mut window = Window::open(&deal("klondike", "", 1));
    window.harness.event(Event::Paste("hello".into()));
    window.wait();
    window.keys(Modifiers::COMMAND, "Comma");
    window.click("Deutsch");
    assert!(window.shows("Die Zwischenablage enthält keine"), "{:?}", window.labels());
}

#[test]
fn default_names_are_stored_in_english_and_shown_in_the_players_language() {
    let mut game = deal("five-crowns", "seats=person+person", 1);
    game.attempt.id = Some("0123456789abcdef".parse().unwrap());
    let mut window = Window::with_settings(&deal("klondike", "", 1), "language = 'de'", vec2(1280.0, 800.0));
    let record = Record { finished: true, ..Record::of(&game).unwrap() };
    assert_eq!(record.players, ["Player 1", "Player 2"]);
    Log::append(&Home::at(window.folder.path()), &record).unwrap();
    window.press("F6");
    window.wait();
    let title = say(&game.kind.short_title);
    let is_its_button = |node: &Node<'_>| Window::label(node).trim() == title;
    window.harness.query_all_by_role(egui::accesskit::Role::Button).find(is_its_button).unwrap().click();
    window.wait();
    window.pause();
    for tab in ["Verlauf", "Personen"] {
        window.click(tab);
        assert!(window.shows("Spieler 2") && !window.shows("Player 2"), "{:?}", window.labels());
    }
}
