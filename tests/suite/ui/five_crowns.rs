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
fn a_card_carried_to_the_button_goes_out() {
    let mut window = Window::open(&position("five-crowns", &format!("options: hands=3; {ROUND}")));
    window.click("Discard pile");
    window.hold(window.rect("King of clubs").center(), window.rect("Go Out").center());
    window.release(window.rect("Go Out").center());
    assert!(window.moves().starts_with("take out-KC"), "{}", window.moves());
}

#[test]
fn a_whole_game_is_played_by_keys_and_undo_returns_to_the_last_decision() {
    let mut window = Window::open(&deal("five-crowns", "hands=3-4 seats=person+hard+easy", 3));
    window.press("D Enter");
    window.wait();
    assert_eq!(window.game().history.played().len(), 6);
    window.keys(Modifiers::COMMAND, "Z");
    assert_eq!((window.moves().as_str(), window.game().attempt.marks.contains(&Mark::Undo)), ("draw", true));
    window.keys(Modifiers::COMMAND, "Y");
    for _ in 0..60 {
        let scored = window.shows("Score sheet");
        if window.game().outcome().is_none() {
            window.press(if scored { "D" } else { "D Enter" });
            window.wait();
        }
    }
    assert!(window.game().outcome().is_some(), "{}", window.moves());
}

#[test]
fn computers_play_on_under_a_dialog() {
    let mut window = Window::open(&deal("five-crowns", "", 1));
    window.press("D Enter F1");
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

#[test]
fn a_hand_is_covered_before_the_computers_play_and_seats_keep_their_places() {
    let start = position(
        "five-crowns",
        "options: seats=person+normal+person; h1: 5H 5S KC; h2: 4D 9C QR; h3: 6D 8C JR; discard: 7R; stock: 8D TD ...",
    );
    let mut window = Window::open(&start);
    let places =
        |window: &Window| ["Player 1, total", "Magpie, total", "Player 3, total"].map(|seat| window.rect(seat));
    let before = places(&window);
    window.press("Enter C");
    assert!(!window.shows(", in hand"), "Hide My Cards covers it");
    window.press("Enter D Enter");
    assert!(window.moves() == "draw discard-8D" && !window.shows(", in hand"));
    window.wait();
    window.pause();
    window.press("Enter");
    assert!(window.shows("Jack of stars, in hand") && places(&window) == before);
}

#[test]
fn a_doubled_enter_does_not_show_the_next_hand() {
    let mut window = Window::open(&position("five-crowns", &format!("options: seats=person+person; {ROUND}")));
    window.press("Enter D Enter Enter");
    assert!(window.shows("Pass to Player 2") && !window.shows(", in hand"));
    window.pause();
    window.press("Enter");
    assert!(window.shows(", in hand"));
}

#[test]
fn going_out_is_a_choice_and_lays_the_melds_face_up() {
    let start = position("five-crowns", &format!("options: seats=person+person; {ROUND}"));
    let mut window = Window::open(&start);
    window.press("Enter T");
    window.clicks("King of clubs", 2);
    assert_eq!(window.moves(), "take discard-KC");

    let mut window = Window::open(&start);
    window.press("Enter T G");
    assert!(window.shows("Player 1 has gone out") && window.shows("went out: 5 of"), "{:?}", window.labels());
}

#[test]
fn groups_survive_a_moved_card_and_a_restart() {
    let mut window = Window::open(&position(
        "five-crowns",
        "options: hands=7; h1: 5H 5S 5C 9D TD JD KC; h2: 3D 4D 6D 8D 9C QR KR; discard: 5R; stock: ...",
    ));
    let gap = |window: &Window, left: &str, right: &str| {
        window.rect(right).left() - window.rect(left).left() > window.rect("Stock").width()
    };
    window.click("King of clubs");
    window.keys(Modifiers::SHIFT, "ArrowLeft");
    let is_as_placed = |window: &Window| {
        gap(window, "5 of spades", "9 of diamonds") && !gap(window, "Jack of diamonds", "King of clubs")
    };
    assert!(is_as_placed(&window));
    let folder = window.close();
    assert!(is_as_placed(&Window::launch(folder, None, vec2(1280.0, 800.0))));
}

#[test]
fn down_from_the_stock_reaches_the_hand() {
    let mut window = Window::open(&position("five-crowns", &format!("options: hands=3; {ROUND}")));
    window.press("ArrowDown ArrowDown");
    assert!(
        window
            .harness
            .query_all_by(|node| node.is_focused() && !node.is_disabled())
            .any(|node| Window::label(&node).ends_with("in hand"))
    );
}

#[test]
fn the_score_sheet_opens_in_play_and_keeps_long_names_apart() {
    let seats = "options: seats=person+easy+easy+easy+easy+easy+easy; deal: 1";
    let mut game = game(&format!("game: five-crowns\n{}", seats.replace("; ", "\n")));
    game.names = ["Grandma Wilhelmina-J", "Grandma Wilhelmina-K", "Grandma A. Wilhelmina", "Grandma B. Wilhelmina"]
        .map(str::to_owned)
        .to_vec();
    let mut window = Window::open(&game);
    window.press("K");
    let headings: std::collections::HashSet<String> =
        window.labels().into_iter().filter(|label| label.contains('…') && label.contains("Gr")).collect();
    assert!(window.shows("Score sheet") && headings.len() == 4, "{headings:?}");
}

#[test]
fn enter_deals_the_table_that_has_been_chosen() {
    let mut window = Window::open(&deal("five-crowns", "", 1));
    window.keys(Modifiers::COMMAND, "R");
    window.wait();
    window.clicks_at(window.rect("Single Round").center(), 1);
    window.press("Enter");
    window.wait();
    assert_eq!(window.game().options.setup().unwrap().rounds(), 1);
}

#[test]
fn choosing_the_game_shows_the_ways_and_the_pad_is_saved_as_it_goes() {
    let mut window = Window::open(&deal("golf", "", 1));
    window.keys(Modifiers::COMMAND, "G");
    window.type_text("five crowns");
    window.press("Enter");
    window.wait();
    assert!(window.shows("Seat 2") && window.shows("Solitaire"));
    window.click("Score pad");
    let unnamed = window.harness.get_by_role_and_label(egui::accesskit::Role::TextInput, "Player 2");
    assert_eq!(unnamed.value().unwrap_or_default(), "");
    for (cell, points) in [("Player 2, round of 3", "12"), ("Player 2, round of 4", "30")] {
        window.click(cell);
        window.type_text(points);
    }
    window.press("Enter");
    window.type_text("0");
    assert!(window.shows("42") && window.shows("★ 0"));
    let pad = read_score_pad(&Home::at(window.close().path()));
    assert_eq!(pad.scores[1..3], [["", "30"], ["0", ""]], "Enter goes on to the next score");
}

#[test]
fn people_at_one_screen_are_not_handed_the_deal() {
    let mut game = deal("five-crowns", "seats=person+person", 424_242);
    game.attempt.chosen = DealChoice::Any;
    let mut window = Window::open(&game);
    window.harness.event(Event::Copy);
    window.wait();
    assert!(window.shows("everyone’s cards") && !window.shows("424242") && window.game().marks().is_empty());
    let window = Window::open(&deal("five-crowns", "seats=person+person", 3));
    assert!(window.shows("anyone could look up its cards") && window.game().marks().contains(&Mark::Known));
}

fn open_pad(window: &mut Window) {
    window.click("Help");
    window.click("Score Pad");
}

fn type_in(window: &mut Window, field: &str, text: &str) {
    window.node(field).focus();
    window.wait();
    window.type_text(text);
    window.wait();
}

#[test]
fn a_second_window_erases_nothing_on_the_score_pad() {
    let mut first = Window::open(&deal("five-crowns", "", 1));
    let mut room = open_room(first.folder.path(), "golf");
    let stale = room.saves().score_pad();
    open_pad(&mut first);
    type_in(&mut first, "Player 1, round of 3", "17");
    first.harness.state_mut().close();
    assert_eq!(room.saves().score_pad().scores[0], ["17", ""]);
    let mut changed = stale.clone();
    changed.scores[0][1] = "4".into();
    room.change_score_pad(stale, changed);
    assert_eq!(room.saves().score_pad().scores[0], ["17", "4"]);
}

#[test]
fn the_pad_scores_leftover_cards_with_the_wilds_of_their_round() {
    let mut window = Window::open(&deal("five-crowns", "", 1));
    open_pad(&mut window);
    window.node("Player 2, round of 13").focus();
    window.wait();
    type_in(&mut window, "Cards", "3H 9S QD");
    window.click("Enter 24");
    assert_eq!(read_score_pad(&Home::at(window.close().path())).scores[10], ["", "24"]);
}
