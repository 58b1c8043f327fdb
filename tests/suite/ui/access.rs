//! For weak eyes, shaky hands, and no sight.

use super::*;

/// As a newcomer has it, with one click to move a card.
fn with_one_click(game: &Game, settings: &str) -> Window {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), PLAIN_TABLE.replace("one_click = false", settings)).unwrap();
    Window::launch(folder, Some(game), vec2(1280.0, 800.0))
}

fn heard(window: &mut Window, words: &str) -> bool {
    window.wait();
    window.pause();
    window.shows(words)
}

#[test]
fn a_press_that_drifts_over_its_card_is_a_click() {
    let mut window = with_one_click(&deal("klondike", "", 1), "");
    let ace = window.rect("Ace of spades");
    window.hold(ace.center(), ace.center() + vec2(14.0, 30.0));
    window.release(ace.center() + vec2(14.0, 30.0));
    assert_eq!(window.moves(), "t7-f1");
}

#[test]
fn only_with_large_print_may_a_click_miss_a_little() {
    for (settings, moves) in [("", ""), ("large_print = true", "t7-f1")] {
        let mut window = with_one_click(&deal("klondike", "", 1), settings);
        window.pause();
        let below = window.rect("Ace of spades").center_bottom() + vec2(0.0, 15.0);
        window.clicks_at(below, 1);
        assert_eq!(window.moves(), moves);
    }
}

#[test]
fn a_screen_reader_can_ask_what_lies_where() {
    let mut window = Window::open(&deal("klondike", "", 1));
    window.keys(Modifiers::SHIFT, "C");
    assert!(heard(&mut window, "Queen of hearts, column 1; 10 of spades, column 2"));
    window.press("L");
    assert!(heard(&mut window, "These can move: "));
    window.node("10 of spades").focus();
    window.wait();
    window.press("C");
    assert!(heard(&mut window, "Column 2, 1 face-down card, 10 of spades"), "{:?}", window.labels());
}

#[test]
fn a_screen_reader_is_told_of_a_finished_suit_and_of_what_undo_took_back() {
    let game = position("spiderette", "t1: KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H; t2: AH; t3: ... 9C");
    let mut window = with_one_click(&game, "");
    window.click("Ace of hearts");
    assert!(heard(&mut window, "a whole suit of hearts leaves the table"), "{:?}", window.labels());
    window.keys(Modifiers::COMMAND, "Z");
    assert!(heard(&mut window, "King of hearts with 11 more to column 1, Ace of hearts to column 2"));
}

#[test]
fn a_covered_card_of_the_pyramid_names_those_on_it() {
    assert!(
        Window::open(&deal("pyramid", "", 1))
            .shows("Jack of diamonds, place 1, covered by 2 of diamonds and 9 of hearts")
    );
}
