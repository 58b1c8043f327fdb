//! The window when a file, a deck or the clipboard is not as it should be, and what it says before it counts anything.

use std::fs;

use super::*;

fn klondike_with(settings: &str) -> Window {
    Window::with_settings(&deal("klondike", "", 1), settings, vec2(800.0, 600.0))
}

fn announcement(window: &Window) -> String {
    Window::label(&window.harness.get_by_role(Role::Status))
}

fn wait_for(window: &mut Window, words: &str) {
    wait_until(words, || {
        window.harness.step();
        window.shows(words)
    });
}

#[test]
fn show_me_says_first_and_last_that_it_is_no_win() {
    let mut window =
        Window::with_settings(&winnable("klondike", "scoring=vegas"), "animation = 'none'", vec2(800.0, 600.0));
    window.keys(Modifiers::SHIFT, "H");
    assert!(window.shows("played and not won") && window.moves().is_empty());
    window.press("Enter");
    wait_until("the end", || {
        window.pause();
        window.game().outcome().is_some()
    });
    wait_for(&mut window, "The bank gets your own score of -52");
    let summary = &summaries(&results(window.close().path()), &Filter::default())[0];
    assert_eq!((summary.tally.played, summary.tally.won, summary.bank), (1, 0, Some(-52)));
}

#[test]
fn a_dead_end_is_left_without_a_question() {
    let mut window = Window::open(&position("klondike", "stock: 5H; t1: ..."));
    window.press("D");
    wait_for(&mut window, "No useful moves are left");
    window.press("N");
    window.wait();
    assert_eq!(window.moves(), "");
    assert!(results(window.close().path())[0].finished);
}

#[test]
fn quitting_with_an_unsaved_game_asks_and_offers_a_copy() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games"), "").unwrap();
    let mut window = Window::launch(folder, Some(&deal("klondike", "", 1)), vec2(800.0, 600.0));
    window.press("D");
    let viewport = window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
    viewport.events.push(egui::ViewportEvent::Close);
    wait_for(&mut window, "Your latest moves in Klondike would be lost");
    window.wait();
    window.click("Save As");
    window.keys(Modifiers::COMMAND, "A");
    window.type_text(&window.folder.path().join("copy").display().to_string());
    window.press("Enter");
    window.wait();
    assert_eq!(moves(&game(&fs::read_to_string(window.folder.path().join("copy.cardroom")).unwrap())), "draw");
    window
        .harness
        .input_mut()
        .viewports
        .entry(egui::ViewportId::ROOT)
        .or_default()
        .events
        .push(egui::ViewportEvent::Close);
    window.wait();
    assert!(!window.shows("Quit without saving"));
}

#[test]
fn a_deck_that_is_absent_or_harmful_gives_way_and_stays_chosen() {
    let sheet = |back: &str| {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg"><rect id="club_king" width="9" height="14"/>{back}</svg>"#)
    };
    let hungry = r#"<pattern id="p" patternUnits="userSpaceOnUse" width="90000" height="90000"><rect width="9" height="9"/></pattern>
        <rect id="back" width="9" height="14" fill="url(#p)"/>"#;
    let slow = r#"<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="90000000"/></filter>
        <g id="back" filter="url(#f)"><rect width="9" height="14"/></g>"#;
    for (contents, cause) in
        [(None, "stays chosen"), (Some(sheet(hungry)), "cannot be drawn"), (Some(sheet(slow)), "too long")]
    {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("odd.svg");
        if let Some(contents) = contents {
            fs::write(&path, contents).unwrap();
        }
        fs::write(folder.path().join("settings.toml"), format!("deck = '{}'\ncloth = 'gone.png'", path.display()))
            .unwrap();
        let mut window =
            Window::launch_in(Surroundings::Headless, folder, Some(&deal("klondike", "", 1)), SMALLEST_WINDOW);
        wait_for(&mut window, "The deck Odd");
        assert!(window.shows(cause), "{:?}", window.labels());
        let settings = fs::read_to_string(window.close().path().join("settings.toml")).unwrap();
        assert!(settings.contains("odd.svg") && settings.contains("gone.png"));
    }
}

#[test]
fn notices_and_repeated_words_are_announced() {
    let mut window = klondike_with("");
    let mut heard = Vec::new();
    for _ in 0..2 {
        window.harness.event(Event::Paste("hello".into()));
        window.wait();
        heard.push(announcement(&window));
    }
    assert!(heard[0].starts_with("The clipboard holds no usable game"));
    assert!(heard[0] != heard[1] && heard[0].trim() == heard[1].trim());
}

#[test]
fn an_empty_clipboard_is_mentioned() {
    let mut window = klondike_with("");
    window.press("V");
    assert!(!window.shows("The clipboard holds no text"));
    window.harness.key_up_modifiers(Modifiers::COMMAND, Key::V);
    wait_for(&mut window, "The clipboard holds no text");
}

#[test]
fn the_window_and_its_dialogs_have_names() {
    let mut window = klondike_with("");
    window.press("F4");
    assert_eq!(Window::label(&window.harness.get_by_role(Role::Dialog)), "Numbered deal");
    assert_eq!(Window::label(&window.harness.root()), "Klondike – Cardroom");
}

#[test]
fn a_long_notice_leaves_its_button_in_reach() {
    let mut window = Window::with_settings(&deal("klondike", "", 1), "", vec2(360.0, 300.0));
    for text in ["game: chess", "game: go", "deal: 1", "hello"] {
        window.harness.event(Event::Paste(text.into()));
        window.wait();
    }
    window.click("Dismiss");
    assert!(window.harness.query_by_label("Dismiss").is_none());
}
