use std::fs;

use super::*;

fn started() -> Window {
    let mut window = Window::open(&deal("klondike", "", 1));
    window.press("D");
    window
}

fn give_path(window: &mut Window, path: &std::path::Path) {
    window.keys(Modifiers::COMMAND, "A");
    window.type_text(&path.display().to_string());
    window.press("Enter");
    window.wait();
}

#[test]
fn the_first_start_offers_the_games_and_later_ones_resume() {
    let mut window = Window::launch(tempfile::tempdir().unwrap(), None, vec2(1280.0, 800.0));
    assert!(window.shows("Large print"));
    window.node("Irmingard").click_accesskit();
    window.wait();
    window.click("Hit me, 9 left");
    let before = window.game().position().clone();
    let mut window = Window::launch(window.close(), None, vec2(1280.0, 800.0));
    assert!(*window.game().position() == before && !window.shows("Choose a game"));
    window.keys(Modifiers::COMMAND, "G");
    assert!(window.shows("Irmingard, in progress") && !window.shows("Klondike, in progress"));
}

#[test]
fn whatever_would_replace_a_started_game_asks_first() {
    let ways: [fn(&mut Window); 3] = [
        |window| window.press("N"),
        |window| window.harness.event(Event::Paste("game: klondike\ndeal: 5".into())),
        |window| {
            window.press("F4");
            window.type_text("5");
            window.press("Enter");
        },
    ];
    for way in ways {
        let mut window = started();
        for (answer, expected) in [("Keep Playing", "draw"), ("Give Up", "")] {
            way(&mut window);
            window.wait();
            window.click(answer);
            assert_eq!(window.moves(), expected);
        }
        assert_eq!(results(window.close().path()).len(), 1);
    }
}

#[test]
fn a_difficulty_applies_from_the_next_game_and_repeat_keeps_the_old() {
    let mut window = started();
    for name in ["Difficulty", "Draw 3", "Later", "Difficulty", "Vegas", "Later", "Repeat Game", "Start Over"] {
        window.click(name);
    }
    assert_eq!(window.game().options, kind("klondike").default_options());
    for name in ["New Game", "Give Up"] {
        window.click(name);
    }
    assert_eq!(window.game().options.to_string(), "draw=3 passes=3 scoring=vegas");
}

#[test]
fn a_game_is_saved_and_opened_by_a_typed_path() {
    let mut window = started();
    let path = window.folder.path().join("mine.cardroom");
    window.keys(Modifiers::COMMAND, "S");
    give_path(&mut window, &path);
    let mut other = Window::open(&deal("pasyans", "", 1));
    other.keys(Modifiers::COMMAND, "O");
    give_path(&mut other, &path);
    assert_eq!(
        (other.game().position(), other.game().attempt.id),
        (window.game().position(), window.game().attempt.id)
    );
}

#[test]
fn a_bad_sheet_picture_or_paste_gets_a_message_and_changes_nothing() {
    let mut window = started();
    let path = window.folder.path().join("broken.svg");
    fs::write(&path, "<svg").unwrap();
    for (button, cause) in [("Add a Deck", "not a readable SVG"), ("Use My Own Picture", "not a readable PNG")] {
        window.keys(Modifiers::COMMAND, "D");
        window.wait();
        window.node(button).click_accesskit();
        window.wait();
        give_path(&mut window, &path);
        assert!(window.shows(cause), "{:?}", window.labels());
    }
    window.harness.event(Event::Paste("game: klondike\ndeal: x".into()));
    window.wait();
    assert!(window.shows("line 2: a deal number") && window.moves() == "draw");
    let (settings, _) = read_settings(&Home::at(window.close().path()));
    assert_eq!((settings.deck, settings.cloth), (Settings::default().deck, Settings::default().cloth));
}

#[test]
fn a_deal_is_played_again_from_the_history_and_a_reset_keeps_a_backup() {
    let mut window = started();
    window.press("N Enter");
    window.wait();
    window.press("F6");
    window.wait();
    for name in ["Klondike", "History", "Play again"] {
        window.click(name);
    }
    assert_eq!(window.game().number, Some(DealNumber::FIRST));
    window.click("Statistics");
    let reset = window.rect("Reset…").center();
    window.clicks_at(reset, 1);
    window.clicks_at(window.rect("Reset All").center(), 1);
    window.pause();
    window.wait();
    assert_eq!(results(window.folder.path()).len(), 1, "a double click is no answer");
    window.click("Reset All");
    let folder = window.close();
    assert!(results(folder.path()).is_empty());
    assert!(
        fs::read_dir(folder.path()).unwrap().any(|entry| entry
            .unwrap()
            .file_name()
            .to_string_lossy()
            .starts_with("results.backup"))
    );
}

#[test]
fn help_on_playing_together_goes_back_to_the_invitation() {
    let mut window = started();
    window.keys(Modifiers::COMMAND, "G");
    window.keys(Modifiers::COMMAND, "J");
    window.type_text("half an invitation");
    window.press("F1");
    window.wait();
    assert!(window.shows("If you were invited"));
    window.press("Escape");
    assert!(window.shows("half an invitation"));
    window.press("Escape");
    window.click("Help");
    window.click("Hints and Reviews");
    assert!(window.shows("Hints and reviews") && !window.shows("If you were invited"));
}

#[test]
fn a_second_window_says_that_the_game_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = open_room(folder.path(), "klondike");
    first.flush();
    let mut second = Window::launch(folder, Some(&deal("klondike", "", 1)), vec2(800.0, 600.0));
    second.press("D");
    assert!(second.shows("Open in another window") && second.moves().is_empty());
}

#[test]
fn a_failing_save_is_shown_while_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games"), "").unwrap();
    let mut window = Window::launch(folder, Some(&deal("klondike", "", 1)), vec2(800.0, 600.0));
    for warned in [true, false] {
        wait_until("the warning to change", || {
            window.harness.step();
            window.shows("cannot save") == warned
        });
        window.click("Stock");
        fs::remove_file(window.folder.path().join("games")).ok();
    }
    assert_eq!(window.moves(), "draw draw");
}

/// The harness fails on a missing glyph or a control without a name.
#[test]
fn every_page_and_dialog_shows_in_the_smallest_window() {
    let mut window = Window::with_settings(&deal("five-crowns", "", 1), "", SMALLEST_WINDOW);
    window.press("F1");
    for title in GameKind::all()
        .map(|kind| say(&kind.title))
        .chain(["Playing and keys", "Hints and reviews", "Playing together", "About"].map(String::from))
    {
        window.wait();
        window.node(&title).scroll_to_me();
        window.pause();
        window.wait();
        assert!(window.harness.ctx.content_rect().contains_rect(window.rect(&title)), "{title} is out of reach");
        window.click(&title);
        assert!(window.labels().iter().any(|label| label.len() > 60), "{title} has no text");
    }
    for (key, title) in [
        ("G", "Choose a game"),
        ("D", "Decks and cloths"),
        ("O", "Open a game"),
        ("Comma", "Preferences"),
        ("R", "Ways to play"),
        ("E", "Score a Five Crowns hand"),
    ] {
        window.press("Escape");
        window.keys(Modifiers::COMMAND, key);
        window.wait();
        assert!(window.shows(title) && window.harness.ctx.content_rect().contains_rect(window.rect("Close")));
    }
    window.type_text("5h 5s w 7c");
    assert!(window.shows("Penalty 7"));
}
