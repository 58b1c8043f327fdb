//! The daily habit in the window.

use super::*;

#[test]
fn the_daily_opens_without_a_question_and_the_game_in_hand_waits() {
    let mut window = Window::open(&deal("golf", "", 2));
    window.press("D");
    window.keys(Modifiers::COMMAND, "T");
    window.wait();
    assert!(window.game().attempt.day == Some(today()) && !window.shows("Give up"));
    window.keys(Modifiers::COMMAND, "G");
    assert!(window.shows("Golf, in progress"));
    window.type_text("golf");
    window.press("Enter");
    assert_eq!(window.moves(), "draw");
}

#[test]
fn a_won_day_says_so_and_its_result_gives_nothing_away() {
    let mut game = Game::daily(Daily::usual(kind("golf")), today().yesterday().unwrap());
    for next in winning_line(&game) {
        game.play(next.into(), false).unwrap();
    }
    let mut window = Window::open(&game);
    window.pause();
    window.pause();
    window.wait();
    assert!(
        window.shows("Day won") && window.shows("Your first win at Golf!") && window.shows("solver"),
        "{:?}",
        window.labels()
    );
    window.node("Copy Result").click();
    let mut copied = None;
    for _ in 0..4 {
        window.harness.step();
        for command in &window.harness.output().platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                copied = Some(text.clone());
            }
        }
    }
    let line = copied.unwrap();
    assert!(line.starts_with("Cardroom daily Golf") && !line.contains(&game.number.unwrap().to_string()), "{line}");

    window.click("Calendar");
    assert!(window.shows(": won Golf") && window.shows("1 day in a row"));
    window.click("The month before");
    window.click("Daily Klondike, draw 3, not played");
    assert!(window.game().attempt.day < game.attempt.day && window.game().options.to_string().contains("draw=3"));
}

#[test]
fn after_a_daily_the_main_button_is_the_next_of_the_set() {
    let mut game = Game::daily(Daily::usual(kind("golf")), today());
    for next in winning_line(&game) {
        game.play(next.into(), false).unwrap();
    }
    let mut window = Window::with_settings(&game, "daily_set = ['golf', 'spider-2']", vec2(1280.0, 800.0));
    window.pause();
    window.pause();
    window.wait();
    window.click("Next Daily");
    window.wait();
    assert_eq!(
        window.game().slot(),
        Slot::Daily(Daily::all().find(|series| series.id() == "spider-2").unwrap(), today())
    );
    assert!(window.shows("Par "));
}

#[test]
fn the_home_finds_solitaire_and_calls_no_dead_end_in_progress() {
    let mut window = Window::open(&after(&deal("golf", "", 2), "draw"));
    window.keys(Modifiers::COMMAND, "G");
    window.type_text("solitaire");
    window.press("Enter");
    window.wait();
    assert_eq!(window.game().kind.id, "klondike");

    let mut window = Window::open(&after(&position("klondike", "t1: ... KS; stock: 5H 9C"), "draw"));
    window.keys(Modifiers::COMMAND, "G");
    assert!(window.shows("Cardroom") && !window.shows("in progress") && !window.shows("Continue"));
}
