use super::*;

#[test]
fn arrows_and_enter_play_without_a_pointer() {
    let mut window = Window::open(&position("klondike", "t1: 9S 8H; t2: TD; t3: AS; stock: 5C ..."));
    window.press("ArrowDown Enter ArrowDown ArrowUp");
    assert!(window.node("9 of spades").is_focused());
    window.press("Enter Space ArrowRight Enter Escape ArrowLeft ArrowUp Enter ArrowRight Enter ArrowRight Enter Enter");
    assert_eq!(window.moves(), "draw t1-t2x2 t3-f1");
    assert!(window.shows("Ace of spades from column 3 to foundation 1"), "the move is announced");
}

#[test]
fn pile_keys_take_one_card_more_each_time_and_all_with_shift() {
    let mut window = Window::open(&position("kabufuda", "t1: 1 5 5 5; t8: ..."));
    window.press("W W E");
    window.press("E E E");
    window.keys(Modifiers::SHIFT, "E");
    window.press("W W 2");
    assert_eq!(window.moves(), "t1-t2x2 t2-t1x2 t1-c1");
}

#[test]
fn a_pile_key_goes_by_its_place_and_wins_over_a_command() {
    let mut window = Window::open(&deal("pasyans", "", 1));
    // On a QWERTZ keyboard the Z key is where a US one has Y.
    window.harness.event(Event::Key {
        key: Key::Z,
        physical_key: Some(Key::Y),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    });
    window.press("P");
    assert_eq!(window.moves(), "t6-c1");
    window.press("F3");
    assert!(window.shows("Start this deal over?"));
}

#[test]
fn d_cycles_the_difficulty_of_the_next_kabufuda_only() {
    let mut window = Window::open(&deal("kabufuda", "", 1));
    window.press("D D Z");
    assert_eq!(window.game().options.to_string(), "difficulty=easy");
    window.press("N");
    window.wait();
    assert_eq!(window.game().options.to_string(), "difficulty=hard");
}

#[test]
fn no_name_gives_a_hidden_card_away() {
    let window = Window::open(&deal("klondike", "", 1));
    assert_eq!(window.labels().iter().filter(|label| label.contains(" of ")).count(), 8);
    assert!(window.shows("Column 7, 6 face-down cards") && window.shows("Stock, 23 face-down cards"));
}

#[test]
fn show_me_plays_the_line_until_any_key_and_marks_the_game() {
    let mut window = Window::open(&winnable("pasyans", ""));
    window.keys(Modifiers::SHIFT, "H");
    window.press("Enter");
    wait_until("three moves", || {
        window.pause();
        window.game().move_count() >= 3
    });
    window.press("Escape");
    let stopped = window.moves();
    (0..5).for_each(|_| window.pause());
    window.wait();
    assert_eq!((window.moves(), window.game().attempt.marks.contains(&Mark::Hint)), (stopped, true));
}

#[test]
fn a_hint_names_the_stock_when_drawing_is_the_move() {
    let mut window = Window::open(&position("klondike", "f1: *KC; f2: *KD; f3: *KH; f4: *TS; t1: <QS> KS; stock: JS"));
    window.press("H");
    window.wait();
    assert!(window.shows("to an empty column: turns up"));
    let mut window = Window::open(&position("klondike", "f1: *KC; f2: *KD; f3: *KH; f4: *QS; stock: KS"));
    window.press("H");
    window.wait();
    assert!(window.shows("Draw from the stock: see more of the stock") && !window.shows("King of spades"));
}

#[test]
fn a_dead_end_is_announced_unasked_and_marks_nothing() {
    let mut window = Window::open(&position("klondike", "t1: ... KS; t2: AH; stock: 5H 9C"));
    assert!(!window.shows("No useful moves"));
    window.clicks("Ace of hearts", 2);
    window.wait();
    assert!(window.shows("No useful moves are left") && !window.game().attempt.marks.contains(&Mark::Hint));
    window.click("Undo");
    assert!(window.moves().is_empty() && !window.shows("No useful moves"));
}
