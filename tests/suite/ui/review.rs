//! The coach in the window.

use super::*;

fn lost_golf() -> Game {
    after(&winnable("golf", ""), &"draw ".repeat(16))
}

#[test]
fn the_review_opens_at_the_loss_and_looking_changes_nothing() {
    let mut window = Window::open(&lost_golf());
    let played = window.moves();
    window.press("F8");
    window.wait();
    assert!(window.shows("Lost at move"), "{:?}", window.labels());
    window.press("Home Right Right");
    assert!(window.shows("Move 3") && window.shows("draw from the stock"));
    let timeline = window.rect("Timeline");
    window.clicks_at(timeline.right_center() - vec2(2.0, 0.0), 1);
    assert!(window.shows("After 16 moves"));
    window.harness.event(Event::MouseWheel {
        unit: egui::MouseWheelUnit::Line,
        delta: vec2(0.0, 1.0),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    });
    window.harness.run_steps(2);
    assert!(window.shows("Move 16 of 16"));
    window.press("D Escape");
    assert!(!window.shows("Timeline") && window.moves() == played);
}

#[test]
fn the_game_can_be_undone_to_the_losing_turn() {
    let mut window = Window::open(&lost_golf());
    window.press("F8");
    window.wait();
    window.click("Undo to Here");
    assert!(verdict(window.game()).is_winnable() && window.game().history.can_redo());
    assert!(window.game().attempt.marks.contains(&Mark::Hint));
}

#[test]
fn the_win_that_was_lost_can_be_watched() {
    let mut window = Window::open(&lost_golf());
    window.press("F9");
    window.wait();
    window.press("H");
    window.click("Watch the Win");
    window.press("End");
    assert!(window.shows("one way to win") && !window.shows("column 1"));
    window.click("Back to My Game");
    assert!(window.shows("Lost at move"));
}

#[test]
fn five_crowns_is_reviewed_only_once_it_is_over() {
    let mut game = deal("five-crowns", "seats=person+normal hands=3", 4);
    let mut window = Window::open(&game);
    window.press("F9");
    assert!(!window.shows("Timeline"));
    while let Some(seat) = game.position().seat_to_move() {
        let (next, _) = Hint::of(&game.position().view(seat), &mut FairPlayer::default()).next.unwrap();
        game.history.begin_step(next).unwrap();
    }
    let TableView::FiveCrowns(view) = Replay::new(game.clone()).view(0).table else { panic!() };
    assert_eq!(view.known_hand(Seat(1)).len(), 3);
    let mut window = Window::open(&game);
    window.press("F9");
    assert!(window.shows("Every hand is open"));
}

#[test]
fn what_can_i_play_lights_the_cards_and_marks_nothing() {
    let mut window = Window::open(&position("klondike", "t1: ... KS; t2: AH; t3: 8S; t4: 7H; t5: 3D"));
    window.press("L");
    let lit: Vec<String> = window.labels().into_iter().filter(|label| label.ends_with(", lit")).collect();
    assert_eq!(lit.len(), 3, "the King too, since a column is empty: {lit:?}");
    assert!(!window.game().attempt.marks.contains(&Mark::Hint));
}

#[test]
fn each_hint_says_what_it_sees() {
    let mut window = Window::open(&deal("klondike", "", 1));
    window.press("H");
    window.wait();
    assert!(window.shows("to its foundation: turns up a card, with 4 more under it. About"), "{:?}", window.labels());
    window.press("H");
    window.wait();
    assert!(window.shows("Next best") && window.shows("% to win"), "{:?}", window.labels());
    window.keys(Modifiers::COMMAND, "H");
    window.wait();
    assert!(window.shows("Seeing the hidden cards"));
}

#[test]
fn the_better_move_is_asked_for_before_it_is_shown() {
    let start = position("golf", "t1: 3C 4C; t2: 6D; waste: ... 5H; stock: 7S 9S");
    let mut window = Window::open(&after(&start, "t2-waste draw"));
    let played = window.moves();
    window.press("F9");
    window.wait();
    window.press("End Down");
    assert!(window.shows("A blunder") && window.shows("Accuracy") && !window.shows("Better, in blue"));
    let button = window.rect("Find the Better Move");
    window.clicks_at(button.center(), 2);
    assert!(window.shows("Play a better move"), "a second click presses nothing: {:?}", window.labels());
    window.press("D");
    window.wait();
    assert!(window.shows("Try another"), "{:?}", window.labels());
    window.click("Show the Answer");
    assert!(window.shows("Better, in blue") && window.shows("2 cards can go in a row"), "{:?}", window.labels());
    window.press("Escape");
    assert_eq!(window.moves(), played);
}
