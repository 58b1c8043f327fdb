//! Two real apps at one table, over loopback.

use cardroom::internal::net::*;

use super::{
    whole_games::{Hand, make},
    *,
};
use crate::net::{Line, Server};

const SIZE: Vec2 = vec2(1280.0, 800.0);

fn person(name: &str, game: &str, more_settings: &str) -> Window {
    let settings = format!("own_name = '{name}'\nanimation = 'none'\ngames.{game}.deals = 'any'\n{more_settings}");
    Window::with_settings(&deal(game, "", 9), &settings, SIZE)
}

fn guest(window: &Window) -> &Guest {
    window.harness.state().guest().unwrap()
}

fn until(windows: &mut [Window], what: &str, test: impl Fn(&[Window]) -> bool) {
    wait_until(what, || {
        for window in windows.iter_mut() {
            window.harness.step();
        }
        test(windows)
    });
    for window in windows {
        window.harness.run_steps(3);
    }
}

fn until_shown(windows: &mut [Window], index: usize, words: &str) {
    until(windows, words, |windows| windows[index].shows(words));
}

fn until_level(windows: &mut [Window]) {
    let revision = |window: &Window| guest(window).told().map(|told| told.revision);
    until(windows, "both to agree", |windows| {
        windows.iter().all(|window| {
            guest(window).can_play() && guest(window).is_settled() && revision(window) == revision(&windows[0])
        })
    });
}

/// Ann hosts through the dialog, Beth pastes the invitation, and Ann starts.
fn table(mut ann: Window, game: &str, choices: &[&str], number: u32) -> ([Window; 2], Line) {
    ann.keys(Modifiers::COMMAND | Modifiers::SHIFT, "H");
    ann.wait();
    for choice in choices {
        ann.click(choice);
    }
    ann.harness.get_by_role_and_label(Role::TextInput, "Deal number").focus();
    ann.wait();
    ann.type_text(&number.to_string());
    ann.click("Open Table");
    let mut windows = [ann, person("Beth", game, "")];
    until_shown(&mut windows, 0, "Copy Invitation");
    let invitation = windows[0].harness.state().invitation().unwrap();
    let line = Line::to(&invitation.address, 1);
    windows[1]
        .harness
        .event(Event::Paste(format!("Come! {}", Invitation { address: line.address.clone(), ..invitation })));
    until_shown(&mut windows, 1, "Ann will start the game");
    until_shown(&mut windows, 0, "Start when everyone is here");
    windows[0].click("Start");
    until_level(&mut windows);
    (windows, line)
}

fn outcomes_together(window: Window) -> Vec<Outcome> {
    let folder = window.close();
    assert!(results(folder.path()).is_empty());
    results(&folder.path().join("together")).iter().map(|record| record.outcome).collect()
}

fn piles(window: &Window) -> Written {
    guest(window).view().unwrap().table.written()
}

#[test]
fn two_people_win_one_board_and_their_solo_games_wait() {
    let game = winnable("pasyans", "");
    let (mut windows, _line) = table(person("Ann", "pasyans", ""), "pasyans", &[], game.number.unwrap().get());
    for (index, chosen) in winning_line(&game).into_iter().enumerate() {
        make(&mut windows[index % 2], chosen, &Hand::ScreenReader);
        windows[index % 2].harness.run_steps(2);
        until_level(&mut windows);
    }
    for index in 0..2 {
        until_shown(&mut windows, index, "You won together!");
    }
    assert!(windows[0].shows("Beth, 4") || windows[0].shows("Beth, 50"));
    for window in windows {
        assert_eq!((window.game().number, window.moves()), (Some(DealNumber::wrapping(9)), String::new()));
        assert_eq!(outcomes_together(window), [Outcome::Won]);
    }
}

#[test]
fn a_race_on_a_server_has_standings_and_a_rematch() {
    let (server, game) = (Server::start(), winnable("pasyans", ""));
    let ann = person("Ann", "pasyans", &format!("server = '{}'", server.invitation));
    let (mut windows, _line) = table(ann, "pasyans", &["Race", "A server"], game.number.unwrap().get());
    for chosen in winning_line(&game) {
        make(&mut windows[1], chosen, &Hand::Pointer);
        windows[1].harness.remove_cursor();
        windows[1].wait();
    }
    until_shown(&mut windows, 0, "Beth wins the race");
    assert!(windows[0].shows("2. Ann (you)"));
    windows[0].click("Rematch");
    until(&mut windows, "new cards", |windows| {
        windows.iter().all(|window| guest(window).told().is_some_and(|told| !told.over))
    });
    assert_eq!(piles(&windows[0]), piles(&windows[1]));
    assert_eq!(windows.map(outcomes_together), [[Outcome::Lost], [Outcome::Won]]);
}

#[test]
fn five_crowns_is_played_to_its_end_on_two_screens() {
    let ann = person("Ann", "five-crowns", "games.five-crowns.options = 'hands=3-4'");
    let (mut windows, _line) = table(ann, "five-crowns", &[], 3);
    let titles = windows.each_ref().map(|window| Window::label(&window.harness.root()));
    assert_eq!(titles, ["Your turn – Five Crowns – Cardroom", "Five Crowns – Cardroom"]);
    assert_eq!(windows[1].labels().iter().filter(|label| label.ends_with(", in hand")).count(), 3);
    while !guest(&windows[0]).told().unwrap().over {
        let before = guest(&windows[0]).told().unwrap().revision;
        let mover = windows.iter_mut().find(|window| !guest(window).told().unwrap().legal.is_empty()).unwrap();
        let TableView::FiveCrowns(view) = guest(mover).view().unwrap().table else { panic!("another game") };
        let word =
            if view.public.seat_to_move().is_some() { choose(Level::Normal, &view).to_string() } else { "next".into() };
        match word.split_once('-') {
            Some(("out", _)) => mover.press("G"),
            Some((_, card)) => {
                let name = say(&card.parse::<Face>().unwrap()).to_lowercase();
                let is_it = |label: &str| label.to_lowercase().starts_with(&name) && label.contains(", in hand");
                mover.clicks_at(mover.find(&name, is_it).rect().center(), 2);
                mover.pause();
            }
            None => mover.press(if word == "take" { "T" } else { "D" }),
        }
        until(&mut windows, &word, |windows| guest(&windows[0]).told().unwrap().revision > before);
        until_level(&mut windows);
    }
    assert!(windows.iter().all(|window| window.shows("Rematch")));
    let mut outcomes = windows.map(outcomes_together).concat();
    outcomes.sort();
    assert!(outcomes == [Outcome::Won, Outcome::Lost] || outcomes == [Outcome::Tied; 2]);
}

#[test]
fn a_drag_outlasts_anothers_move_and_a_refused_move_is_taken_back() {
    let (mut windows, line) = table(person("Ann", "klondike", ""), "klondike", &[], 1);
    let (ace, foundation) = (windows[1].rect("Ace of hearts").center(), windows[1].rect("Foundation 1").center());
    windows[1].hold(ace, foundation);
    until(&mut windows, "her pointer", |windows| {
        guest(&windows[0]).pointers.values().any(|pointer| pointer.grip.is_some())
    });
    windows[0].press("D");
    until_level(&mut windows);
    line.hold(true);
    let ace_was_on = guest(&windows[1]).view().unwrap().table.patience().unwrap().piles.clone();
    windows[1].release(foundation);
    let shown = guest(&windows[1]).view().unwrap().table.patience().unwrap().piles.clone();
    let uncovered = shown.iter().zip(&ace_was_on).find(|(now, before)| now.cards.len() < before.cards.len()).unwrap().0;
    assert!(windows[1].shows("Ace of hearts, foundation 1") && uncovered.cards.last().unwrap().face.is_none());

    windows[0].drag(windows[0].rect("Ace of clubs"), windows[0].rect("Foundation 1"));
    windows[0].wait();
    line.hold(false);
    until_shown(&mut windows, 1, "Someone else moved those cards first");
    assert_eq!(piles(&windows[0]), piles(&windows[1]));
    assert!(windows[1].shows("Ace of hearts, column"));
}

#[test]
fn the_table_outlasts_a_cut_line_and_a_restart_of_both() {
    let (mut windows, line) = table(person("Ann", "klondike", ""), "klondike", &[], 1);
    windows[1].keys(Modifiers::COMMAND, "L");
    windows[1].type_text("dinner, *back* tomorrow");
    windows[1].press("D Enter");
    until_shown(&mut windows, 0, "Beth: dinner, *back* tomorrow");
    line.cut();
    windows[0].press("D");
    until_level(&mut windows);
    assert_eq!(guest(&windows[1]).told().unwrap().moves, 1);
    let (before, address) = (piles(&windows[0]), windows[0].harness.state().invitation().unwrap().address);
    let [ann, beth] = windows.map(Window::close);
    assert!(std::net::TcpStream::connect((address.host, address.port)).is_err());
    let mut windows = [beth, ann].map(|folder| Window::launch(folder, None, SIZE));
    until_level(&mut windows);
    assert_eq!((piles(&windows[0]), guest(&windows[0]).seat()), (before, Some(Seat(1))));

    windows[1].keys(Modifiers::COMMAND, "W");
    windows[1].wait();
    windows[1].click("Close the Table");
    until_shown(&mut windows, 0, "The table has been closed");
    until(&mut windows, "the solo game", |windows| windows[1].harness.state().guest().is_none());
}

#[test]
fn a_token_goes_only_to_the_host_that_gave_it() {
    let (mut windows, _line) = table(person("Ann", "klondike", ""), "klondike", &[], 1);
    let (real, impostor) = (windows[1].harness.state().invitation().unwrap(), Server::start());
    windows[1].keys(Modifiers::COMMAND, "W");
    windows[1].wait();
    windows[1].click("Leave for Now");
    windows[1].harness.event(Event::Paste(Invitation { key: real.key, ..impostor.invitation.clone() }.to_string()));
    until_shown(&mut windows, 1, "The table has been closed");
    windows[1].harness.event(Event::Paste(real.to_string()));
    until_level(&mut windows);
    assert_eq!(guest(&windows[1]).seat(), Some(Seat(1)));
}
