//! Making, keeping and sending a patience of one's own.

use super::*;

fn paste(window: &mut Window, text: &str) {
    window.harness.event(egui::Event::Paste(text.into()));
    window.wait();
}

fn line(options: &str) -> String {
    let rules = kind("custom").default_options().with(options).unwrap().rule_set().unwrap();
    OwnPatience { name: "Gran’s".into(), rules }.to_string()
}

#[test]
fn a_pasted_line_is_shown_played_and_kept_in_the_home() {
    let mut window = Window::open(&deal("klondike", "", 1));
    paste(&mut window, &line("columns=5 cells=3"));
    assert!(window.shows("Free cells: 3"), "{:?}", window.labels());
    window.click("Play");
    window.wait();
    assert!(window.game().options.to_string().contains("columns=5") && window.shows("Gran’s"));
    window.press("F1");
    assert!(window.labels().iter().any(|label| label.contains("Each of the 3 cells")));

    let mut window = Window::launch(window.close(), Some(&deal("golf", "", 1)), vec2(1280.0, 800.0));
    window.keys(Modifiers::COMMAND, "G");
    window.wait();
    window.node("Gran’s").click_accesskit();
    window.wait();
    assert_eq!(pile(window.game(), "c3"), "");
}

#[test]
fn a_line_that_makes_no_game_says_why() {
    let mut window = Window::open(&deal("klondike", "", 1));
    paste(&mut window, &line("").replace("stock=draw-one", "stock=none"));
    assert!(window.labels().iter().any(|label| label.contains("leaves cards over (24)")));
}
