//! Help at one board, the end of a race, and someone who has walked off.

use super::*;

fn play_all(person: &mut Client, line: &[PatienceMove]) {
    for chosen in line {
        person.play(&chosen.to_string());
        person.until(|view| view["change"].is_object());
    }
}

/// Golf with nothing but draws, and then whatever can still be played.
fn play_to_dead_end(ann: &mut Client) {
    while let Some(legal) = ann.last("view")["legal"].as_array().filter(|legal| !legal.is_empty()).cloned() {
        ann.play(if legal.contains(&json!("draw")) { "draw" } else { legal[0].as_str().unwrap() });
        ann.until(|view| view["change"].is_object());
    }
}

#[test]
fn a_dead_end_is_told_to_all_and_counted_until_a_win_takes_its_place() {
    let (mut server, game) = (Server::start(), winnable("golf", ""));
    let [mut ann, mut beth] = server.dealt(&json!({"mode": "together", "game": "golf", "deal": game.number}));
    assert!(beth.refusal_of(&json!({"type": "review"})).contains("must wait"));
    play_to_dead_end(&mut ann);
    let stuck = beth.until(|view| view["dead_end"] == true);
    assert_eq!((&stuck["over"], &stuck["result"]["marks"]), (&json!(false), &json!([])));
    assert_eq!(beth.last("table")["boards"], json!({"played": 1, "won": 0}));

    server.restart();
    let mut beth = server.rejoin(beth.last("welcome"));
    assert_eq!(beth.expect("view")["dead_end"], true);
    beth.send(&json!({"type": "review"}));
    assert_eq!(
        beth.expect("transcript")["steps"].as_array().unwrap().len() as u64,
        stuck["moves"].as_u64().unwrap() + 1
    );
    beth.send(&json!({"type": "repeat"}));
    let again = beth.expect("view");
    assert_eq!(
        (&again["piles"], &again["attempt"], &again["dead_end"]),
        (&piles_seen(&game, 0), &stuck["attempt"], &json!(false))
    );
    for _ in 0..2 {
        play_all(&mut beth, &winning_line(&game));
        assert_eq!(beth.last("view")["result"]["marks"], json!(["hint", "restarted"]));
        assert_eq!(beth.last("table")["boards"], json!({"played": 1, "won": 1}));
        beth.send(&json!({"type": "repeat"}));
        beth.expect("view");
    }
}

#[test]
fn help_at_one_board_is_told_to_all_and_marked_and_a_contest_has_none() {
    let (mut server, game) = (Server::start(), winnable("golf", ""));
    let [mut ann, mut beth] = server.dealt(&json!({"mode": "together", "game": "golf", "deal": game.number}));
    beth.send(&json!({"type": "outlook", "seen": 0}));
    assert_eq!(ann.expect("asked"), json!({"type": "asked", "seat": 2, "about": "outlook"}));
    assert_eq!(ann.expect("outlook"), json!({"type": "outlook", "revision": 0, "outlook": "winnable"}));
    server.restart();
    let mut ann = server.rejoin(ann.last("welcome"));
    ann.expect("view");
    play_all(&mut ann, &winning_line(&game));
    assert_eq!(ann.last("view")["result"]["marks"], json!(["hint"]));

    for terms in [klondike("race"), json!({"mode": "seats", "game": "five-crowns", "options": "seats=person+person"})] {
        let [mut ann, _beth] = server.dealt(&terms);
        for kind in ["hint", "outlook", "repeat", "review", "watch"] {
            ann.refusal_of(&json!({"type": kind, "seen": 0, "seat": 2}));
        }
        assert!(ann.heard.iter().all(|message| message["type"] != "transcript" && message["type"] != "watched"));
    }
}

#[test]
fn a_beaten_racer_may_finish_while_the_winner_watches_and_the_result_stands() {
    let (mut server, game) = (Server::start(), winnable("golf", ""));
    let line = winning_line(&game);
    let [mut ann, mut beth] = server.dealt(&json!({"mode": "race", "game": "golf", "deal": game.number}));
    play_all(&mut ann, &line[..1]);
    ann.send(&json!({"type": "undo", "seen": 1}));
    ann.expect("view");
    play_all(&mut beth, &line);
    let told = ann.until(|view| view["over"] == true);
    assert_eq!((&told["outcome"], &told["may_finish"]), (&json!("lost"), &json!(true)));
    assert!(ann.refusal_of(&json!({"type": "watch", "seat": 2})).contains("must wait"));
    assert!(beth.refusal_of(&json!({"type": "undo", "seen": beth.last("view")["revision"]})).contains("over"));

    beth.send(&json!({"type": "watch", "seat": 1}));
    assert_eq!(beth.expect("watched")["view"]["piles"], piles_seen(&game, 0));
    play_all(&mut ann, &line);
    beth.until(|watched| watched["view"]["won"] == true);
    server.restart();
    let mut ann = server.rejoin(ann.last("welcome"));
    let end = ann.expect("view");
    assert_eq!((&end["outcome"], &end["won"], &end["may_finish"]), (&json!("lost"), &json!(true), &json!(false)));
    let standing = |seat: usize| {
        ["place", "progress", "undos", "wins"].map(|field| ann.last("table")["seats"][seat][field].clone())
    };
    assert_eq!((standing(0), standing(1)), ([2, 100, 1, 0].map(Value::from), [1, 100, 0, 1].map(Value::from)));
}

#[test]
fn a_computer_stands_in_for_someone_who_has_walked_off_until_they_resume() {
    let server = Server::with(Limits { idleness: Duration::from_millis(50), ..brisk() });
    let terms = json!({"mode": "seats", "game": "five-crowns", "options": "seats=person+person hands=13", "deal": 1});
    let [mut ann, mut beth] = server.dealt(&terms);
    assert_eq!(beth.until(|table| table["seats"][0]["idle"] == true)["seats"][1]["idle"], false);
    assert!(ann.refusal_of(&json!({"type": "stand-in", "seat": 2})).contains("is here"));
    beth.send(&json!({"type": "stand-in", "seat": 1}));
    beth.until(|view| view["legal"] == json!(["draw", "take"]));
    ann.send(&json!({"type": "resume"}));
    beth.until(|table| table["seats"][0]["stand_in"] == false);
    beth.play("draw");
    let throw = beth.expect("view")["legal"][0].as_str().unwrap().to_owned();
    beth.play(&throw);
    ann.until(|view| view["change"]["by"] == 2 && view["legal"] == json!(["draw", "take"]));
    ann.play("draw");
    assert_eq!(ann.expect("view")["change"]["by"], 1);
}

#[test]
fn two_presses_for_one_deal_of_a_shared_stock_deal_once() {
    let server = Server::start();
    let mut ann = server.open(&json!({"mode": "together", "game": "irmingard", "deal": 1}));
    let invitation = ann.expect("welcome")["invitation"].as_str().unwrap().parse().unwrap();
    let mut beth = Guest::start(Approach::Join(invitation), "Beth".into(), "en", Arc::new(|| {}));
    ann.send(&json!({"type": "start"}));
    wait_for(&mut beth, Guest::can_play);
    let hit_me = beth.view().unwrap().table.patience().unwrap().stock_move();
    ann.expect("view");
    ann.play(&hit_me.to_string());
    wait_until("the remark", || {
        beth.poll(Duration::ZERO).iter().any(|news| matches!(news, News::Remark(remark) if say(remark) == "Ann dealt."))
    });
    assert_eq!(beth.submit(Intent::Play(hit_me.into())), Err(Refusal::JustDealt));
    beth.poll(Duration::from_secs(1));
    assert!(beth.submit(Intent::Play(hit_me.into())).is_ok());
    assert_eq!(beth.submit(Intent::Play(hit_me.into())), Err(Refusal::JustDealt));
    assert_eq!(ann.until(|view| view["change"]["by"] == 2)["moves"], 2);
}
