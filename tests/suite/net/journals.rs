//! A table outlasts damage to its journal, and its guests are told what became of it.

use std::fs;

use super::*;

/// The welcomes of two people who have drawn three times.
fn played(server: &Server) -> [Value; 2] {
    let [mut ann, beth] = server.dealt(&klondike("together"));
    for _ in 0..3 {
        ann.play("draw");
        ann.expect("view");
    }
    [ann.last("welcome").clone(), beth.last("welcome").clone()]
}

fn with_line(text: &str, index: usize, new: &str) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    lines[index] = new;
    lines.join("\n") + "\n"
}

fn aged(text: &str, days: i64) -> String {
    let age = |line: &str| {
        let mut entry: Value = serde_json::from_str(line).unwrap();
        entry["at"] = (entry["at"].as_i64().unwrap() - days * 86_400).into();
        format!("{entry}\n")
    };
    text.lines().map(age).collect()
}

fn kept_copies(server: &Server) -> Vec<String> {
    let paths =
        server.folder.path().join("together/server/tables").read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.to_string_lossy().contains(".kept-"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

#[test]
fn a_journal_as_an_editor_saves_it_is_whole() {
    let edits: [fn(String) -> String; 3] = [
        |text| text.replace('\n', "\n\n"),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| text.trim_end().to_owned(),
    ];
    for edit in edits {
        let mut server = Server::start();
        let [ann, _] = played(&server);
        server.restart_with(&ann, edit);
        assert_eq!(server.rejoin(&ann).expect("view")["moves"], 3);
        server.restart();
        assert_eq!(server.rejoin(&ann).expect("view")["moves"], 3);
        assert!(kept_copies(&server).is_empty() && server.warnings.lock().unwrap().is_empty());
    }
}

#[test]
fn a_damaged_journal_is_kept_and_restored_up_to_the_damage_and_all_are_told_once() {
    let illegal =
        r#"{"millis":0,"type":"changed","change":{"by":1,"did":"move","moves":["draw","t1-t1"]},"joins_step":false}"#;
    for bad in ["{\"millis\":0,\"ty\0\0", illegal] {
        let mut server = Server::start();
        let people = played(&server);
        let mut damaged = String::new();
        server.restart_with(&people[0], |text| {
            damaged = with_line(&text, 5, bad);
            damaged.clone()
        });
        for welcome in &people {
            let mut guest = server.rejoin(welcome);
            assert_eq!(guest.expect("view")["piles"], piles_seen(&after(&deal("klondike", "", 1), "draw"), 0));
            assert_eq!(guest.expect("notice")["about"], "mended");
        }
        server.restart();
        let mut ann = server.rejoin(&people[0]);
        ann.expect("view");
        ann.play("draw");
        assert_eq!(ann.next().unwrap()["moves"], 2);
        assert_eq!(kept_copies(&server), [damaged]);
        assert!(matches!(&server.warnings.lock().unwrap()[..], [only] if only.contains("damaged at line 6")));
    }
}

#[test]
fn a_seat_outlasts_the_loss_of_any_line() {
    for index in 1..4 {
        let mut server = Server::start();
        let people = played(&server);
        server.restart_with(&people[0], |text| with_line(&text, index, "?"));
        for welcome in &people {
            let again = server.rejoin(welcome).next().unwrap();
            assert_eq!((&again["seat"], &again["token"]), (&welcome["seat"], &welcome["token"]), "line {index}");
        }
    }
}

#[test]
fn a_table_that_cannot_be_read_is_not_called_closed_and_comes_back_when_it_is_mended() {
    let mut server = Server::start();
    let [ann, _] = played(&server);
    let mut other = server.open(&klondike("race"));
    let closed = other.expect("welcome");
    other.send(&json!({"type": "close"}));
    other.expect("closed");
    server.restart_with(&ann, |text| format!("x{text}"));
    assert_eq!(server.rejoin(&ann).expect("refused")["cause"], "damaged");
    assert_eq!(server.rejoin(&closed).expect("refused")["fate"], "closed");
    assert!(server.warnings.lock().unwrap()[0].contains("cannot be read"));
    server.restart_with(&ann, |text| text[1..].to_owned());
    assert_eq!(server.rejoin(&ann).expect("view")["moves"], 3);
}

#[test]
fn an_empty_journal_is_cleared_away() {
    let mut server = Server::start();
    let [ann, _] = played(&server);
    server.restart_with(&ann, |_| String::new());
    assert_eq!(server.rejoin(&ann).expect("refused")["cause"], "gone");
    assert!(!server.journal(&ann).exists());
}

#[test]
fn a_table_expires_by_its_last_visit_and_not_by_its_last_move() {
    for (is_dealt, kept_for) in [(true, 30), (false, 2)] {
        let mut server = Server::start();
        let ann = if is_dealt { played(&server)[0].clone() } else { server.open(&klondike("race")).expect("welcome") };
        for _ in 0..3 {
            server.restart_with(&ann, |text| aged(&text, kept_for - 1));
            assert_eq!(server.rejoin(&ann).next().unwrap()["type"], "welcome");
        }
        server.restart_with(&ann, |text| aged(&text, kept_for + 1));
        for _ in 0..2 {
            let refusal = server.rejoin(&ann).next().unwrap();
            assert_eq!((&refusal["cause"], &refusal["fate"]), (&json!("gone"), &json!("expired")));
            server.restart();
        }
    }
}

#[test]
fn a_long_journal_of_undos_and_redos_comes_back_as_it_was() {
    let mut server = Server::start();
    let [ann, _] = played(&server);
    let change = |did: &str, moves: &[&str]| {
        format!(
            "{}\n",
            json!({"millis": 0, "type": "changed", "change": {"by": 1, "did": did, "moves": moves}, "joins_step": false})
        )
    };
    let (mut game, mut more) = (after(&deal("klondike", "", 1), "draw draw draw"), String::new());
    for _ in 0..500 {
        let word = patience(&game).stock_move().unwrap().to_string();
        more += &[
            change("move", &[&word]),
            change("undo", &[]),
            change("undo", &[]),
            change("redo", &[]),
            change("redo", &[]),
        ]
        .concat();
        game = after(&game, &word);
    }
    server.restart_with(&ann, |text| text + &more);
    assert_eq!(server.rejoin(&ann).expect("view")["piles"], piles_seen(&game, 0));
}
