//! What is particular to the handling of each classic patience, and finding a game among many.

use super::*;

#[test]
fn one_click_plays_in_golf_and_a_double_plays_no_second_card() {
    let mut window = Window::open(&position("golf", "t1: 5C 4D; t2: 9H; stock: ...; waste: 3S"));
    window.click("9 of hearts");
    assert!(window.shows("not one rank above or below"));
    window.clicks_at(window.rect("4 of diamonds").min + vec2(20.0, 20.0), 2);
    assert_eq!(window.moves(), "t1-waste");
}

#[test]
fn pyramid_pairs_by_drag_and_refuses_a_covered_king() {
    let mut window = Window::open(&position("pyramid", "p16: KS; p22: 6H; p25: 7D; p27: 5C; stock: ..."));
    window.clicks_at(window.rect("King of spades").center_top() + vec2(0.0, 10.0), 1);
    window.pause();
    assert!(window.shows("covered") && window.moves().is_empty());
    window.drag(window.rect("7 of diamonds"), window.rect("6 of hearts"));
    window.pause();
    window.click("King of spades");
    assert_eq!(window.moves(), "p22+p25 p16-f1");
}

#[test]
fn freecell_tells_its_limit_brings_the_longest_run_and_lights_wanted_cards() {
    let full = "t3: KH; t4: KS; t5: KD; t6: KC; c1: 3H; c2: 4H; c3: 5H; t8: ... QS";
    let mut window = Window::open(&position("freecell", &format!("t1: 2C 9S 8H 7C 6D 5S; t2: TD; {full}")));
    window.click("9 of spades");
    window.click("10 of diamonds");
    assert!(window.shows("nly 4 cards can move"), "{:?}", window.labels());
    window.click("5 of spades");
    window.click("Column 7");
    assert_eq!(window.moves(), "t1-t7x2");
    window.click("Foundation 1");
    assert_eq!(window.labels().iter().filter(|label| label.starts_with("Ace") && label.ends_with(", lit")).count(), 4);
}

#[test]
fn a_game_is_found_by_typing_in_the_home_and_under_the_game_menu() {
    let mut window = Window::open(&deal("klondike", "", 1));
    for (typed, id) in [("peak", "tripeaks"), ("free c", "freecell")] {
        window.click("Choose");
        window.type_text(typed);
        window.press("Enter");
        window.wait();
        assert_eq!(window.game().kind.id, id);
    }
    for name in ["Game", "Games", "Relatives", "Scorpion"] {
        window.click(name);
    }
    assert_eq!(window.game().kind.id, "scorpion");
}

#[test]
fn the_arrows_keep_to_the_free_cards_of_a_pyramid() {
    let mut window = Window::open(&deal("pyramid", "", 1));
    // From the stock to the Ace of spades, and round to the left past the heap to the Queen of hearts.
    window.press("Right Right Enter Left Left Left Enter");
    assert_eq!(window.moves(), "p22+p28");
}

#[test]
fn a_refusal_takes_the_room_of_the_figures_in_a_small_window() {
    let mut window = Window::with_settings(&position("spider", "t1: ...; stock: 5S"), "", SMALLEST_WINDOW);
    window.press("D");
    let remark = window
        .harness
        .query_all_by(|node| node.role() == Role::Label)
        .find(|node| Window::label(node).contains("every empty column"));
    assert!(remark.unwrap().rect().width() > 200.0);
}
