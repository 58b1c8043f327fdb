use super::*;

const ROUND: &str = "h1: 5H 5S KC; h2: 4D 9C QR; discard: 5R; stock: 8D ...";

#[test]
fn a_game_is_won_by_dragging_and_one_press_goes_out() {
    let mut window = Window::open(&position("five-crowns", &format!("options: hands=3; {ROUND}")));
    window.drag(window.rect("Discard pile"), window.rect("King of clubs"));
    assert!(window.shows("Penalty in hand 13"));
    window.click("Go Out");
    assert!(window.moves().starts_with("take out-KC draw"));
    assert!(window.shows("You win!") && window.shows("Magpie, total 21"));
    assert_eq!(results(window.close().path())[0].outcome, Outcome::Won);
}

#[test]
fn a_whole_game_is_played_by_keys_and_undo_returns_to_the_last_decision() {
    let mut window = Window::open(&deal("five-crowns", "hands=3-4 seats=person+hard+easy", 3));
    window.press("ArrowDown D Enter Enter");
    window.wait();
    assert_eq!(window.game().history.played().len(), 6);
    window.keys(Modifiers::COMMAND, "Z");
    assert_eq!((window.moves().as_str(), window.game().attempt.marks.contains(&Mark::Undo)), ("draw", true));
    window.keys(Modifiers::COMMAND, "Y");
    for _ in 0..60 {
        let scored = window.shows("Score sheet");
        if window.game().outcome().is_none() {
            window.press(if scored { "D" } else { "D Enter Enter" });
            window.wait();
        }
    }
    assert!(window.game().outcome().is_some(), "{}", window.moves());
}

#[test]
fn computers_play_on_under_a_dialog() {
    let mut window = Window::open(&deal("five-crowns", "", 1));
    window.press("ArrowDown D Enter Enter F1");
    window.wait();
    assert_eq!((window.game().history.played().len(), window.shows("Playing and keys")), (4, true));
}

#[test]
fn people_sharing_the_screen_do_not_see_each_others_cards() {
    let mut window = Window::open(&position("five-crowns", &format!("options: seats=person+person; {ROUND}")));
    assert!(!window.shows(", in hand"));
    window.click("Pass to Player 1");
    window.click("Stock");
    window.clicks("King of clubs", 2);
    assert!(!window.shows(", in hand"));
    window.press("D");
    window.click("Pass to Player 2");
    assert!(window.shows("Queen of stars, in hand") && !window.shows("5 of hearts"));
    assert_eq!(window.moves(), "draw discard-KC");
}

#[test]
fn the_hand_is_sorted_or_reordered_without_a_move() {
    let mut window = Window::open(&position("five-crowns", &format!("options: hands=3; {ROUND}")));
    let order = |window: &Window| {
        window.labels().iter().filter(|label| label.ends_with(", in hand")).map(|label| &label[..1]).collect::<String>()
    };
    window.click("Sort by suit");
    assert_eq!(order(&window), "K55");
    window.drag(window.rect("King of clubs"), window.rect("5 of hearts").translate(vec2(20.0, 0.0)));
    assert_eq!((order(&window), window.moves()), ("5K5".to_owned(), String::new()));
}
