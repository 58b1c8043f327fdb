//! What a new player meets, and what saves anyone effort.

use super::*;

fn first_visit(game: &Game, size: Vec2) -> Window {
    Window::launch(tempfile::tempdir().unwrap(), Some(game), size)
}

#[test]
fn one_click_moves_a_card_for_a_new_player_and_shift_selects() {
    let mut window = first_visit(&deal("klondike", "", 1), vec2(1280.0, 800.0));
    window.harness.event(Event::ModifiersChanged(Modifiers::SHIFT));
    window.click("Ace of hearts");
    window.harness.event(Event::ModifiersChanged(Modifiers::NONE));
    assert!(window.shows("Ace of hearts, column 6, selected"));
    window.press("Escape");
    window.click("Ace of hearts");
    assert_eq!(window.moves(), "t6-f1");
}

#[test]
fn a_player_of_an_earlier_release_keeps_the_old_click() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "format = 1\nlast_game = \"klondike\"\n").unwrap();
    let mut window = Window::launch(folder, Some(&deal("klondike", "", 1)), vec2(1280.0, 800.0));
    window.click("Ace of hearts");
    assert!(window.moves().is_empty() && window.shows("selected"));
}

#[test]
fn a_first_visit_says_the_aim_once_and_offers_a_guided_deal() {
    let mut window = first_visit(&deal("pasyans", "", 9), vec2(1280.0, 800.0));
    assert!(window.shows("Т is the Ace"));
    window.click("Guided Deal");
    assert!(window.shows("Move 1 of 10: ") && window.game().attempt.marks.contains(&Mark::Written));
    window.click("Stop the Guide");
    window.press("N");
    window.wait();
    assert!(!window.shows("Move 1 of") && !window.shows("New to"));
}

#[test]
fn a_change_of_difficulty_asks_only_when_a_game_is_at_stake() {
    let mut window = Window::open(&deal("klondike", "", 1));
    window.click("Difficulty");
    assert_eq!(window.labels().iter().filter(|label| label.contains("Vegas")).count(), 1);
    window.click("Vegas");
    assert_eq!(window.game().options.to_string(), "draw=1 passes=1 scoring=vegas");
    assert!(window.shows("Bank -52") && window.shows("Winnable"));
    window.press("D");
    window.click("Difficulty");
    window.click("Draw 3");
    assert!(window.shows("counts as a loss") && window.moves() == "draw");
}

#[test]
fn a_tall_window_gets_larger_cards_from_two_rows_of_columns() {
    let window = Window::with_settings(&deal("spider", "", 1), "", vec2(700.0, 1300.0));
    let (first, sixth) = (window.rect("Column 1,"), window.rect("Column 6,"));
    assert!(
        first.width() > 700.0 / 8.0 && sixth.top() > first.bottom() && (sixth.left() - first.left()).abs() < 1.0,
        "{first} {sixth}"
    );
}

#[test]
fn keys_typed_after_opening_a_dialog_stay_off_the_table_however_slow_the_frame() {
    let mut window = Window::open(&deal("klondike", "", 1));
    for (key, modifiers) in [(Key::G, Modifiers::COMMAND), (Key::D, Modifiers::NONE), (Key::N, Modifiers::NONE)] {
        let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        window.harness.input_mut().events.push(press);
    }
    window.wait();
    assert_eq!((window.moves().as_str(), window.game().deal_number().unwrap().get()), ("", 1));
}

#[test]
fn the_first_moves_of_a_guided_deal_are_given_up_without_a_question() {
    let mut window = first_visit(&deal("klondike", "", 1), vec2(1280.0, 800.0));
    window.click("Guided Deal");
    window.press("D");
    assert!(window.game().is_at_stake());
    window.click("Difficulty");
    window.click("Vegas");
    assert!(window.game().options.conditions().keeps_bank);
}

#[test]
fn a_link_that_is_cut_short_opens_join_with_its_text() {
    let (folder, link) = (tempfile::tempdir().unwrap(), "cardroom://192.168.1.20:7457/?key=0123");
    let launch = Launch {
        home: Home::at(folder.path()),
        game: None,
        replacement: None,
        handover: Some(Handover::Link(link.into())),
        surroundings: Surroundings::HeadlessWithoutArt,
        program: "cardroom".into(),
    };
    let mut window =
        Window { harness: Harness::builder().build_eframe(|creation| Cardroom::new(creation, launch)), folder };
    window.wait();
    assert_eq!(window.harness.get_by_role_and_label(Role::TextInput, "Invitation").value().as_deref(), Some(link));
    assert!(window.shows("The invitation is not whole"));
}
