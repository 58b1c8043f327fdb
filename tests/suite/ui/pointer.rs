use super::*;

const TABLE: &str = "t1: <2C> 9S 8H; t2: TD; t3: TH; t4: <5C> 2D AD; t5: 2S; f1: AH; stock: ...";

fn window() -> Window {
    Window::open(&position("klondike", TABLE))
}

#[test]
fn a_drop_goes_to_the_legal_pile_that_the_card_overlaps_most() {
    for (share, expected) in [(0.4, "t1-t2x2"), (0.6, "t1-t3x2")] {
        let mut window = window();
        let (left, right) = (window.rect("10 of diamonds"), window.rect("10 of hearts"));
        window.drag(window.rect("9 of spades"), left.translate((right.min - left.min) * share));
        assert_eq!(window.moves(), expected);
    }
}

#[test]
fn source_then_target_moves_and_an_illegal_target_does_not() {
    let mut window = window();
    for name in ["9 of spades", "Column 6", "9 of spades", "10 of hearts"] {
        window.click(name);
    }
    assert_eq!(window.moves(), "t1-t3x2");
}

#[test]
fn a_refused_drop_click_or_double_click_is_explained_and_spoken() {
    let mut window = window();
    let told =
        |window: &Window, reason: &str| window.labels().iter().filter(|label| label.trim_end() == reason).count() >= 2;
    window.drag(window.rect("10 of diamonds"), window.rect("Column 6"));
    assert!(told(&window, "Only a King fills an empty column."), "{:?}", window.labels());
    window.pause();
    window.click("10 of hearts");
    window.click("Foundation 3");
    assert!(told(&window, "Only an Ace starts a foundation."));
    window.clicks("10 of hearts", 2);
    assert!(told(&window, "The 10 of hearts has nowhere to go."), "{:?}", window.labels());
    window.press("D");
    assert!(!window.shows("nowhere to go") && window.moves() == "draw");
}

#[test]
fn a_buried_card_neither_goes_up_nor_takes_a_drop() {
    let mut window = Window::open(&position("klondike", "t1: AS 9C; t2: 8H 3C 4C 5C 6C 7C 2D JD; t3: 7S; stock: ..."));
    window.clicks("Ace of spades", 2);
    window.drag(window.rect("Ace of spades"), window.rect("Foundation 1"));
    window.drag(window.rect("7 of spades"), window.rect("8 of hearts"));
    assert_eq!(window.moves(), "");
}

#[test]
fn a_triple_click_sends_one_card_and_two_doubles_send_two() {
    let waste = position("klondike", "waste: 2D AD; t1: ...");
    for (clicks, expected) in [(2, "waste-f1"), (3, "waste-f1"), (4, "waste-f1 waste-f1")] {
        let mut window = Window::open(&waste);
        window.clicks("Ace of diamonds", clicks);
        assert_eq!(window.moves(), expected);
    }
}

#[test]
fn every_click_on_the_stock_draws_even_within_one_frame() {
    let mut window = window();
    let pos = window.rect("Stock").center();
    let clicks = [true, false].repeat(5).into_iter().map(|pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    });
    window.harness.input_mut().events.extend(clicks);
    window.harness.step();
    assert_eq!(window.moves(), "draw draw draw draw draw");
}

#[test]
fn a_right_click_sends_up_the_safe_cards_as_one_step() {
    let mut window = window();
    window.button(window.rect("Column 7").center(), PointerButton::Secondary, true);
    window.harness.run_steps(2);
    assert_eq!((window.moves().as_str(), window.game().history.cursor()), ("t4-f2 t4-f2", 1));
}

#[test]
fn an_interrupted_drag_puts_the_cards_back() {
    let escape =
        Event::Key { key: Key::Escape, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
    let outside = Event::PointerButton {
        pos: Pos2::new(-5.0, 300.0),
        button: PointerButton::Primary,
        pressed: false,
        modifiers: Modifiers::NONE,
    };
    for interruption in [escape, Event::WindowFocused(false), Event::PointerGone, outside] {
        let mut window = window();
        let target = window.rect("10 of diamonds").center();
        window.hold(window.rect("9 of spades").center(), target);
        window.harness.event(interruption);
        window.release(target);
        assert_eq!(window.moves(), "");
    }
}

#[test]
fn automatic_moves_never_fight_the_player() {
    let mut window = Window::with_settings(
        &position("klondike", TABLE),
        "games.klondike.automatic_moves = true",
        vec2(1280.0, 800.0),
    );
    assert_eq!(window.moves(), "", "loading makes no move");
    window.drag(window.rect("Ace of hearts"), window.rect("2 of spades"));
    window.press("D");
    assert_eq!(window.moves(), "f1-t5 t4-f1 t4-f1 draw");
    window.keys(Modifiers::COMMAND, "Z Z");
    window.wait();
    assert_eq!(window.moves(), "");
}

#[test]
fn the_longest_column_in_the_smallest_window_opens_out_under_the_pointer() {
    let column = "<2C> <3C> <4C> <5C> 2D 3D 4D 5D 6D 7D 8D 9D TD KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS";
    let mut window =
        Window::with_settings(&position("irmingard", &format!("t5: {column}; stock: ...")), "", SMALLEST_WINDOW);
    let readable = window.rect("Ace of spades").height() * 0.165;
    for name in ["2 of diamonds", "King of spades", "7 of spades", "2 of hearts"] {
        window.harness.hover_at(Pos2::ZERO);
        window.harness.run_steps(2);
        window.harness.hover_at(window.rect(name).center());
        window.harness.run_steps(2);
        assert!(window.rect(name).height() >= readable, "{name}");
        assert!(window.rect("Ace of spades").top() + readable < SMALLEST_WINDOW.y - 25.0);
    }
}

#[test]
fn cards_fill_the_table_at_any_size_and_show_their_index() {
    for size in [vec2(800.0, 600.0), vec2(3840.0, 2160.0)] {
        let window = Window::with_settings(&position("klondike", TABLE), "", size);
        let card = window.rect("8 of hearts");
        let size = window.harness.ctx.content_rect().size();
        assert!(size.y <= 1080.0, "the menus grow too");
        assert!(card.height() > size.y * 0.2 && window.rect("9 of spades").height() > card.height() * 0.165);
    }
}

#[test]
fn in_frustration_a_click_moves_and_the_player_chooses_between_first_gaps() {
    let rows = "r1: 2H 3H -- KH QH 4H 5H 6H 7H 8H 9H TH JH; r2: -- 3S 4S 2S 5S 6S 7S 8S 9S TS JS QS KS;
        r3: -- 3C 2C 4C 5C 6C 7C 8C 9C TC JC QC KC; r4: 3D 2D 4D 5D 6D 7D 8D 9D TD JD QD KD --";
    let mut window = Window::open(&position("frustration", rows));
    assert!(window.shows("Row 4 place 13, dead gap") && window.shows("Row 1 place 3, empty, takes the 4 of hearts"));
    window.clicks("2 of hearts", 2);
    window.clicks("4 of hearts", 2);
    window.click("2 of clubs");
    window.click("Row 3 place 1,");
    window.drag(window.rect("2 of hearts"), window.rect("Row 2 place 1,"));
    assert_eq!(window.moves(), "r1c6-r1c3 r3c3-r3c1 r1c1-r2c1");
}

#[test]
fn a_double_click_prefers_a_matching_card_to_a_cell() {
    let mut window = Window::open(&position("kabufuda", "t1: 1 7; t2: 2 7; t3: 1 5; t8: ..."));
    window.clicks("7, column 1", 2);
    window.clicks("5, column 3", 2);
    assert_eq!(window.moves(), "t1-t2 t3-c1");
}

#[test]
fn an_idle_window_redraws_only_for_its_clock_which_stops_unwatched() {
    let mut window = window();
    let delay = |window: &mut Window| {
        window.wait();
        window.harness.remove_cursor();
        (0..4).for_each(|_| window.pause());
        window.harness.run_steps(30);
        window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    };
    assert_eq!((delay(&mut window), window.game().attempt.clock.as_millis()), (std::time::Duration::MAX, 0));
    window.press("D");
    let to_next_frame = delay(&mut window);
    assert!(
        (1000..1030).contains(&(to_next_frame.as_millis() + u128::from(window.game().attempt.clock.subsec_millis()))),
        "{to_next_frame:?}"
    );
    window.harness.input_mut().focused = false;
    window.harness.step();
    let stopped_at = window.game().attempt.clock;
    assert_eq!((delay(&mut window), window.game().attempt.clock), (std::time::Duration::MAX, stopped_at));
}
