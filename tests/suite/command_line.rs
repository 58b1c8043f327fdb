use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

use crate::support::*;

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardroom"));
    command
        .args(arguments.split_whitespace())
        .env("CARDROOM_HOME", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1"));
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run(arguments: &str, input: &str) -> Output {
    let mut child = command(arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    child.wait_with_output().unwrap()
}

fn text(arguments: &str, input: &str) -> String {
    let output = run(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn objects(arguments: &str, input: &str) -> Vec<Value> {
    text(&format!("{arguments} --json"), input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn deal_prints_a_range_that_show_reads_back() {
    let dealt = text("deal klondike 1..3 -o draw=3 -o scoring=vegas", "");
    assert_eq!(text("show -", &dealt), dealt);
    assert_eq!(objects("show -", &dealt), objects("deal klondike 1..3 -o draw=3 -o scoring=vegas", ""));
    assert_eq!(objects("show -", &dealt).len(), 3);
}

#[test]
fn show_lists_every_pile_and_legal_move_and_makes_none_unasked() {
    let shown = &objects("show -", "game: klondike\ndeal: 1\nmoves: t6-f1")[0];
    assert_eq!((&shown["game"], &shown["won"], &shown["score"]), (&json!("klondike"), &json!(false), &json!(15)));
    assert_eq!((&shown["piles"]["t2"], &shown["piles"]["f4"]), (&json!(["<7H>", "TS"]), &json!([])));
    assert_eq!(shown["legal"], json!(["draw", "t7-f2", "t7-f3", "t7-f4", "waste-t3"]));
    assert_eq!(objects("deal szsol 1", "")[0]["score"], Value::Null);
}

#[test]
fn show_for_a_seat_prints_only_what_it_can_see() {
    let seen = &objects("show - --seat 1", "game: klondike\ndeal: 1")[0];
    assert_eq!(
        (&seen["deal"], &seen["piles"]["t2"], &seen["piles"]["stock"][0]),
        (&Value::Null, &json!(["??", "TS"]), &json!("??"))
    );
    assert!(!text("show - --seat 1", "game: klondike\ndeal: 1").contains("deal"));

    let crowns = "game: five-crowns\ndeal: 1";
    let [first, second] = [1, 2].map(|seat| objects(&format!("show - --seat {seat}"), crowns).remove(0));
    assert_eq!(
        (&first["piles"]["h1"], &first["piles"]["h2"]),
        (&json!(["7S", "3H", "9H"]), &json!(["??", "??", "??"]))
    );
    assert_eq!((&first["legal"], &second["legal"]), (&json!(["draw", "take"]), &json!([])));
    assert_eq!(run("show - --seat 3", crowns).status.code(), Some(2));
}

#[test]
fn solve_prints_a_game_file_that_wins() {
    let solved = text("solve - --threads 2", &text("deal pasyans 1..3", ""));
    assert!(objects("show -", &solved).iter().all(|game| game["won"] == true));
    let lost = &objects("solve -", &written("klondike", "t1: ..."))[0];
    assert_eq!((&lost["verdict"], &lost["moves"], lost["micros"].is_u64()), (&json!("unwinnable"), &json!([]), true));
}

#[test]
fn score_match_and_stats() {
    assert_eq!(objects("score 5h 5S w 7♣", ""), [json!({"penalty": 7, "melds": [["5H", "5S", "W"]], "left": ["7C"]})]);
    assert_eq!(objects("score --hand-size 5 5H", "")[0]["penalty"], 20);
    let played = &objects("match easy normal --games 40 --seed 2", "")[0];
    let count = |value: &Value| value.as_u64().unwrap();
    assert_eq!(count(&played["wins"][0]) + count(&played["wins"][1]) + count(&played["ties"]), 40);
    assert!(count(&played["wins"][0]) < count(&played["wins"][1]));
    assert_eq!(*played, objects("match easy normal --games 40 --seed 2", "")[0]);
    let stats = &objects("stats klondike", "")[0];
    assert_eq!((&stats["game"], &stats["played"], &stats["won"]), (&json!("klondike"), &json!(2), &json!(1)));
}

#[test]
fn bad_input_exits_2_with_its_cause() {
    let cases = [
        ("deal chess 1", "not a game"),
        ("deal klondike 5..2", "backwards"),
        ("deal klondike 1 -o colour=red", "not an option"),
        ("show no-such-file", "no-such-file"),
        ("show -", "no game"),
        ("solve - --seconds 0", "seconds"),
        ("score 5H 5H 5H", "only 2"),
        ("score AH 5H 6H", "not a card of Five Crowns"),
        ("score 5H", "--hand-size"),
        ("match hard --games 1", "2"),
    ];
    for (arguments, cause) in cases {
        let output = run(arguments, "");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command("deal klondike 1..2147483647").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_says_so_in_one_line() {
    let output = run("", "");
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count(), message.contains("no display")), (Some(1), 1, true));
}

#[test]
fn what_was_passed_over_is_mentioned() {
    let output = run("show -", "Subject: look\ngame: klondike\ndeal: 1\nBye for now");
    assert_eq!(
        String::from_utf8_lossy(&output.stderr),
        "cardroom: passed over line 1, “Subject: look”, and 1 other line\n"
    );
    assert_eq!(String::from_utf8_lossy(&output.stdout), text("deal klondike 1", ""));
}

#[test]
fn one_game_proves_little() {
    assert!(text("match easy easy --games 1", "").contains("± 79.3"));
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let (folder, nasty) = (tempfile::tempdir().unwrap(), "\u{1b}]0;\u{7}\u{9b}");
    let record = json!({"format": 1, "attempt": "0000000000000001", "game": "five-crowns", "options": nasty, "deal": 1, "chosen": "any",
        "outcome": "won", "finished": true, "ended": "2027-01-02T12:00:00Z", "millis": 1, "moves": 1, "players": [nasty]});
    std::fs::write(folder.path().join("results.jsonl"), record.to_string()).unwrap();
    for arguments in ["stats", "stats --csv", "stats --json", &format!("show {nasty}"), &format!("show a {nasty}")] {
        let output = command(arguments).env("CARDROOM_HOME", folder.path()).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!printed.is_empty() && !printed.replace('\n', "").contains(char::is_control), "{printed:?}");
    }
}

#[test]
fn autoplay_makes_the_moves_that_hint_gives_and_review_judges_each() {
    let start = "game: golf\ndeal: 5\n";
    let played = &objects("autoplay -", start)[0];
    let words: Vec<&str> = played["moves"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect();
    let after = |count: usize| format!("{start}moves: {}\n", words[..count].join(" "));
    for count in [0, 9, 20] {
        let hint = &objects("hint -", &after(count))[0];
        assert_eq!(hint["move"], words[count]);
        assert!(hint["reason"].is_string() && (0.0..=1.0).contains(&hint["chance"].as_f64().unwrap()));
    }
    let whole = after(words.len());
    assert_eq!(
        (&objects("hint -", &whole)[0]["move"], &objects("show -", &whole)[0]["won"]),
        (&Value::Null, &played["won"])
    );

    let drawn = format!("{}moves: {}", cardroom::internal::shared_text(&winnable("golf", "")), "draw ".repeat(16));
    let review = &objects("review -", &drawn)[0];
    let steps = review["steps"].as_array().unwrap();
    let losing: Vec<&Value> = steps.iter().filter(|step| !step["better"].is_null()).collect();
    assert_eq!((steps.len(), losing.len()), (16, 1));
    assert_eq!(
        (&losing[0]["move"], &losing[0]["before"], &losing[0]["after"]),
        (&json!("draw"), &json!("winnable"), &json!("unwinnable"))
    );
}

#[test]
fn output_is_the_same_in_every_locale() {
    for arguments in ["stats", "deal klondike 0", "score 5H 5S W"] {
        let in_locale = |locale| command(arguments).env("LC_ALL", locale).env("LANGUAGE", locale).output().unwrap();
        assert_eq!(in_locale("de_DE.UTF-8"), in_locale("C"));
    }
}
