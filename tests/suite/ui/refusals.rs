//! Nothing is refused in silence.

use super::*;

#[track_caller]
fn assert_told(window: &mut Window, reason: &str) {
    window.wait();
    let spoken = Window::label(&window.harness.get_by_role(Role::Status));
    let shown = window.harness.query_all_by_role(Role::Label).any(|label| Window::label(&label).contains(reason));
    assert!(shown && spoken.contains(reason), "{reason}: {spoken}");
    assert_eq!(window.moves(), "");
}

/// Each on a table of its own, so that no earlier reason can stand in.
fn assert_cannot_lift(game: &Game, card: &str, reason: &str) {
    let ways: [fn(&mut Window, &str); 3] = [
        |window, card| window.clicks_at(window.rect(card).center_top() + vec2(0.0, 4.0), 1),
        |window, card| window.drag(window.rect(card), window.rect(card).translate(vec2(150.0, 260.0))),
        |window, card| window.node(card).click_accesskit(),
    ];
    for way in ways {
        let mut window = Window::open(game);
        window.pause();
        way(&mut window, card);
        assert_told(&mut window, reason);
    }
}

#[test]
fn a_card_that_cannot_be_lifted_says_why_in_its_games_terms() {
    assert_cannot_lift(&deal("freecell", "", 1), "Jack of diamonds", "in alternating colours");
    assert_cannot_lift(
        &position("spider", "options: suits=2; t1: 9S 8H 7H; t2: TS; stock: ..."),
        "9 of spades",
        "run of one suit",
    );
    assert_cannot_lift(&deal("pyramid", "", 1), "Jack of diamonds", "That card is covered");
    assert_cannot_lift(&deal("golf", "", 1), "Jack of diamonds", "last card of a column");
    assert_cannot_lift(&deal("klondike", "", 1), "Column 7, 6 face-down", "A face-down card cannot move");
}

#[test]
fn a_place_that_will_not_take_a_card_says_why() {
    let game = position("yukon", "t1: 9S; t2: KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 4H; t3: TH; t7: ...");
    let mut window = Window::open(&game);
    for card in ["9 of spades", "4 of hearts"] {
        window.node(card).click_accesskit();
        window.wait();
    }
    assert_told(&mut window, "The 9 of spades cannot go on the 4 of hearts");
    let mut window = Window::open(&game);
    window.pause();
    window.drag(window.rect("9 of spades"), window.rect("Queen of diamonds"));
    assert_told(&mut window, "end of the column");
    window.click("4 of hearts");
    assert_told(&mut window, "The 4 of hearts has nowhere to go");
}
