//! Two real apps at one table, over loopback.

use cardroom::internal::net::*;

use super::{
    whole_games::{Hand, make},
    *,
};
use crate::net::{Line, OwnRelay, Server};

const SIZE: Vec2 = vec2(1280.0, 800.0);

fn person(name: &str, game: &str, more_settings: &str) -> Window {
    let settings = format!("own_name = '{name}'\nanimation = 'none'\ngames.{game}.deals = 'any'\n{more_settings}");
    Window::with_settings(&deal(game, "", 9), &settings, SIZE)
}

fn guest(window: &Window) -> &Guest {
    window.room().session().guest().unwrap()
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
    let invitation = windows[0].invitation();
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
        let waiting = Home::at(window.folder.path()).read_save(kind("pasyans")).game.unwrap();
        assert_eq!((waiting.number, moves(&waiting)), (Some(DealNumber::wrapping(9)), String::new()));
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
    until_shown(&mut windows, 0, "You can still finish your own game");
    windows[1].click("Watch Ann");
    until(&mut windows, "her board", |windows| piles(&windows[0]) == piles(&windows[1]));
    windows[1].click("Stop Watching");
    windows[0].click("Stop Here");
    until_shown(&mut windows, 0, "2. Ann (you)");
    assert!(windows[0].shows("Wins at this table: Beth 1 · Ann 0"));
    assert_eq!(windows.each_ref().map(|window| window.shows("known by its number")), [false, true]);
    windows[0].click("Rematch");
    until_shown(&mut windows, 0, "The next game is dealt when Beth is ready");
    assert!(guest(&windows[1]).told().unwrap().over);
    windows[1].click("Rematch");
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
    windows[1].click("Review");
    until(&mut windows, "the review", |windows| matches!(windows[1].room().session(), Session::Review(_)));
    assert_eq!(windows[1].room().session().view().unwrap().seat, Seat(1));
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
    let (before, address) = (piles(&windows[0]), windows[0].invitation().address);
    let [ann, beth] = windows.map(Window::close);
    assert!(std::net::TcpStream::connect((address.host, address.port)).is_err());
    let mut windows = [beth, ann].map(|folder| Window::launch(folder, None, SIZE));
    until_level(&mut windows);
    assert_eq!((piles(&windows[0]), guest(&windows[0]).seat()), (before, Some(Seat(1))));

    windows[1].keys(Modifiers::COMMAND, "W");
    windows[1].wait();
    windows[1].click("Close the Table");
    until_shown(&mut windows, 0, "The table has been closed");
    until(&mut windows, "the solo game", |windows| windows[1].room().session().guest().is_none());
}

#[test]
fn a_token_goes_only_to_the_host_that_gave_it() {
    let (mut windows, _line) = table(person("Ann", "klondike", ""), "klondike", &[], 1);
    let (real, impostor) = (windows[1].invitation(), Server::start());
    windows[1].keys(Modifiers::COMMAND, "W");
    windows[1].wait();
    windows[1].click("Leave for Now");
    windows[1].harness.event(Event::Paste(Invitation { key: real.key, ..impostor.invitation.clone() }.to_string()));
    until_shown(&mut windows, 1, "The host has no such table");
    windows[1].harness.event(Event::Paste(real.to_string()));
    until_level(&mut windows);
    assert_eq!(guest(&windows[1]).seat(), Some(Seat(1)));
}

#[test]
fn no_key_typed_into_the_chat_reaches_the_table() {
    let (mut windows, _line) = table(person("Ann", "five-crowns", ""), "five-crowns", &[], 3);
    let before = piles(&windows[0]);
    // All in one frame, as on a slow machine.
    let events = &mut windows[0].harness.input_mut().events;
    let press = |key, modifiers| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    events.push(press(egui::Key::L, Modifiers::COMMAND));
    for letter in "dad\nhow is dad\n\n".chars().map(String::from) {
        if letter == "\n" {
            events.push(press(egui::Key::Enter, Modifiers::NONE));
        } else {
            events.extend([press(egui::Key::from_name(&letter).unwrap(), Modifiers::NONE), Event::Text(letter)]);
        }
    }
    until_shown(&mut windows, 1, "Ann: how is dad");
    until_level(&mut windows);
    assert_eq!(guest(&windows[1]).chat.iter().map(|line| &line.text).collect::<Vec<_>>(), ["dad", "how is dad"]);
    assert_eq!(piles(&windows[0]), before);
    windows[0].harness.key_up(egui::Key::D);
    windows[0].press("Escape D");
    until(&mut windows, "the draw", |windows| piles(&windows[0]) != before);
}

#[test]
fn the_chat_keeps_its_lines_and_the_keyboard_when_a_new_invitation_is_pasted_into_it() {
    let (mut windows, line) = table(person("Ann", "klondike", ""), "klondike", &[], 1);
    let (before, direct) = (piles(&windows[0]), windows[0].invitation());
    windows[1].keys(Modifiers::COMMAND, "L");
    windows[1].type_text("hello");
    windows[1].press("Enter");
    until_shown(&mut windows, 0, "Beth: hello");
    drop(line);
    until(&mut windows, "the cut", |windows| guest(&windows[1]).link_state == LinkState::Reconnecting);
    windows[1].harness.event(Event::Paste(direct.to_string()));
    until_level(&mut windows);
    windows[1].press("D");
    windows[1].type_text("dad");
    windows[1].press("Enter");
    until_shown(&mut windows, 1, "Beth: dad");
    assert_eq!(guest(&windows[1]).chat.iter().map(|line| &line.text).collect::<Vec<_>>(), ["hello", "dad"]);
    assert_eq!(piles(&windows[1]), before);
}

#[test]
fn a_line_of_chat_waits_for_the_host_to_come_back() {
    let ([ann, beth], _line) = table(person("Ann", "klondike", ""), "klondike", &[], 1);
    let (folder, mut windows) = (ann.close(), [beth]);
    windows[0].keys(Modifiers::COMMAND, "L");
    windows[0].type_text("still there?");
    windows[0].press("Enter");
    let ([beth], ann) = (windows, Window::launch(folder, None, SIZE));
    let mut windows = [beth, ann];
    until_shown(&mut windows, 1, "Beth: still there?");
    until(&mut windows, "the echo", |windows| guest(&windows[0]).unsent.is_empty());
    assert_eq!(guest(&windows[1]).chat.len(), 1);
}

#[test]
fn an_invitation_opened_again_takes_no_second_seat_and_its_new_address_is_kept() {
    let ([ann, beth], _line) = table(person("Ann", "klondike", ""), "klondike", &[], 1);
    let (direct, home) = (ann.invitation(), Home::at(beth.folder.path()));
    let mut windows = [ann, beth];
    let mut second = open_room(home.folder(), "golf");
    second.go_out(Destination::Guest(Approach::Join(direct.clone())));
    wait_until("the seat", || {
        second.poll(std::time::Duration::ZERO);
        second.session().guest().unwrap().can_play()
    });
    until_shown(&mut windows, 1, "taken up from another window");
    assert_eq!(guest(&windows[0]).roster.seats.iter().filter(|sitting| sitting.name.is_some()).count(), 2);
    assert_eq!(open_room(home.folder(), "yukon").waiting_seats().next().unwrap().invitation, direct);
    let mut hosts_second = open_room(windows[0].folder.path(), "golf");
    hosts_second.go_out(Destination::Guest(Approach::Join(direct)));
    assert!(
        hosts_second.session().guest().is_none() && notices(&mut hosts_second)[0].contains("another Cardroom window")
    );
}

#[test]
fn a_damaged_journal_or_seat_is_told_of_and_costs_no_token() {
    let (windows, _line) = table(person("Ann", "klondike", ""), "klondike", &[], 1);
    let [ann, beth] = windows.map(Window::close);
    let file_in = |folder: &TempDir, name: &str, extension: &str| {
        let mut paths = folder.path().join(name).read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths.find(|path| path.extension().unwrap() == extension).unwrap()
    };
    let (journal, seat) = (file_in(&ann, "together/window/tables", "jsonl"), file_in(&beth, "together/seats", "json"));
    std::fs::write(journal, "?").unwrap();
    let mut windows = [ann, beth].map(|folder| Window::launch(folder, None, SIZE));
    until_shown(&mut windows, 0, "The file is left as it is");
    until_shown(&mut windows, 1, "The host cannot read the file");
    let [_, beth] = windows.map(Window::close);
    let whole = std::fs::read(&seat).unwrap();
    std::fs::write(&seat, &whole[..100]).unwrap();
    until_shown(&mut [Window::launch(beth, None, SIZE)], 0, "one of your seats is damaged");
}

#[test]
fn two_homes_meet_through_a_relay_change_the_game_and_find_the_table_again() {
    let relay = OwnRelay::start();
    let mut ann = person("Ann", "klondike", &format!("relay = '{}'", relay.relay()));
    ann.keys(Modifiers::COMMAND | Modifiers::SHIFT, "H");
    ann.wait();
    ann.click("Somewhere else");
    assert!(ann.shows("Whoever runs it sees their addresses"));
    ann.click("Open Table");
    let mut windows = [ann, person("Beth", "golf", "")];
    until_shown(&mut windows, 0, "can be reached from other homes");
    let from_afar = Invitation { address: Address { host: "127.0.0.1".into(), port: 9 }, ..windows[0].invitation() };
    windows[1].harness.event(Event::Paste(from_afar.to_string()));
    until_shown(&mut windows, 0, "Start when everyone is here");

    windows[0].click("Change Game");
    windows[0].click("Race");
    windows[0].click("Change for Everyone");
    until_shown(&mut windows, 1, "Ann has changed the game to Klondike, race");
    windows[0].keys(Modifiers::COMMAND, "W");
    windows[0].wait();
    windows[0].click("Leave for Now");
    until_shown(&mut windows, 1, "Ann’s table has stopped for now");

    let [ann, beth] = windows.map(Window::close);
    let mut windows = [beth, ann].map(|folder| Window::launch(folder, None, SIZE));
    until_shown(&mut windows, 0, "Waiting for Ann");
    windows[1].click("Choose a Game");
    windows[1].click("Return to Klondike with Beth");
    until_shown(&mut windows, 0, "Ann will start the game");
}

#[test]
fn the_lobby_adds_and_drops_seats_and_another_invitation_offers_to_move() {
    let (mut windows, _line) = table(person("Ann", "five-crowns", ""), "five-crowns", &[], 3);
    windows[0].click("Change Game");
    windows[0].click("Change for Everyone");
    until_shown(&mut windows, 0, "Add a Seat");
    for (button, seats) in [("Add a Seat", 3), ("Add a Computer", 4), ("Drop a Free Seat", 3), ("Drop a Computer", 2)] {
        windows[0].click(button);
        until(&mut windows, button, |windows| {
            windows.iter().all(|window| window.room().session().options().unwrap().players().len() == seats)
        });
    }
    let (server, first) = (Server::start(), windows[1].invitation());
    windows[1].harness.event(Event::Paste(server.invitation.to_string()));
    until_shown(&mut windows, 1, "That invitation is for another table");
    windows[1].click("Move");
    until_shown(&mut windows, 0, "Still missing: Beth");
    assert!(windows[1].room().waiting_seats().any(|ticket| ticket.invitation == first));
}

#[test]
fn one_board_has_hints_a_counted_dead_end_a_review_and_repeat() {
    let game = winnable("golf", "");
    let (mut windows, _line) = table(person("Ann", "golf", ""), "golf", &[], game.number.unwrap().get());
    let dealt = piles(&windows[0]);
    windows[1].press("F7");
    until_shown(&mut windows, 0, "Beth asked about the chances. Yes: this game can still be won");
    windows[1].press("H");
    until_shown(&mut windows, 0, "Beth asked for a hint");
    until(&mut windows, "the arrow", |windows| windows[1].room().session().arrows().hint.is_some());
    while let Some(table) = guest(&windows[0]).view().unwrap().table.patience().filter(|table| !table.legal.is_empty())
    {
        if table.is_legal(PatienceMove::DRAW) {
            windows[0].press("D");
        } else {
            make(&mut windows[0], table.legal[0], &Hand::ScreenReader);
        }
        windows[0].harness.run_steps(2);
        until_level(&mut windows);
    }
    assert!(windows[1].room().session().advice().is_none());
    until_shown(&mut windows, 1, "No useful moves are left");
    windows[1].click("Where Did I Lose");
    until(&mut windows, "the review", |windows| matches!(windows[1].room().session(), Session::Review(_)));
    windows[0].click("Repeat Game");
    until(&mut windows, "the same cards", |windows| matches!(windows[1].room().session(), Session::Shared(_)));
    until_level(&mut windows);
    assert_eq!(piles(&windows[1]), dealt);
    assert_eq!(windows.map(outcomes_together), [[Outcome::Lost]; 2]);
}
