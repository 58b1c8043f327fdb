use cardroom::internal::*;

use crate::support::open_room;
use serde_json::json;

use crate::support::kind;

/// A log with one result for each set of fields that differ from a plain Klondike win.
fn log(changes: &[serde_json::Value]) -> Vec<Record> {
    let lines = changes.iter().zip(1..).map(|(change, number)| {
        let mut record = json!({"format": 1, "attempt": format!("{number:016x}"), "game": "klondike", "options": "draw=1", "deal": number,
            "chosen": "any", "outcome": "won", "finished": true, "ended": "2027-01-02T12:00:00Z", "millis": 60_000, "moves": 100});
        record.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        record.to_string()
    });
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("results.jsonl"), lines.collect::<Vec<_>>().join("\n")).unwrap();
    crate::support::results(folder.path())
}

fn figure(records: &[Record], filter: &Filter, label: &str) -> String {
    figures(&summaries(records, filter)[0]).into_iter().find(|figure| figure.0 == label).unwrap().1
}

#[test]
fn totals_streaks_and_bests_leave_out_replays_and_written_positions() {
    let records = log(&[
        json!({"score": 500}),
        json!({"millis": 120_000, "moves": 90, "marks": ["undo"], "score": 700}),
        json!({"outcome": "lost", "finished": false, "millis": 1, "moves": 1, "chosen": "daily"}),
        json!({"marks": ["timed"], "millis": 90_000}),
        json!({"deal": 1, "outcome": "lost"}),
        json!({"marks": ["written"], "millis": 5, "score": 9000}),
    ]);
    let labels = [
        "Played",
        "Won",
        "Win rate",
        "Current streak",
        "Longest streak",
        "Best time",
        "Mean time",
        "Fewest moves",
        "Wins without undo or hint",
        "Best score",
    ];
    assert_eq!(
        labels.map(|label| figure(&records, &Filter::default(), label)),
        ["4", "3", "75%", "1", "2", "1:00", "1:30", "90", "2", "700"]
    );
    assert_eq!(figure(&records, &Filter { timed: Some(true), ..Filter::default() }, "Best time"), "1:30");
    assert_eq!(figure(&records, &Filter { chosen: Some(DealChoice::Daily), ..Filter::default() }, "Won"), "0");
}

#[test]
fn a_game_played_by_show_me_is_no_win_and_sets_no_record() {
    let records =
        log(&[json!({"score": 500}), json!({"marks": ["hint", "shown"], "millis": 9000, "moves": 80, "score": 900})]);
    assert_eq!(
        ["Played", "Won", "Current streak", "Best time", "Fewest moves", "Best score"].map(|label| figure(
            &records,
            &Filter::default(),
            label
        )),
        ["2", "1", "0", "1:00", "100", "500"]
    );
    let vegas = |before: Option<i32>| json!({"options": "scoring=vegas", "marks": ["shown"], "score": 208, "score_before_shown": before});
    assert_eq!(figure(&log(&[vegas(None), vegas(Some(-42))]), &Filter::default(), "Vegas bank"), "-42");
    let expert = log(&[json!({"game": "kabufuda", "options": "difficulty=expert", "marks": ["shown"]})]);
    assert_eq!(figure(&expert, &Filter::default(), "Expert wins"), "0");
}

#[test]
fn best_scores_compare_only_finished_games_of_one_kind() {
    let crowns = |hands: &str, score: i32, finished: bool| json!({"game": "five-crowns", "options": format!("hands={hands}"), "score": score, "finished": finished});
    let scores = |name: &str, records: &[Record]| {
        let summary = Summary::of(kind(name), records);
        let lists = [summary.best_scores].into_iter().chain(summary.other_best_scores);
        lists.map(|list| list.iter().map(|best| best.score).collect()).collect::<Vec<Vec<i32>>>()
    };
    let records =
        log(&[crowns("3", 0, true), crowns("3-13", 60, true), crowns("3-13", 2, false), crowns("3-13", 40, true)]);
    assert_eq!(scores("five-crowns", &records), [vec![40, 60], vec![0]]);
    let records = log(&[json!({"score": 0, "outcome": "lost", "finished": false}), json!({"score": 500})]);
    assert_eq!(scores("klondike", &records), [vec![500]]);
}

#[test]
fn each_game_has_its_own_figures() {
    let all = Filter::default();
    let vegas = |score: i32| json!({"options": "draw=1 passes=1 scoring=vegas", "score": score});
    assert_eq!(figure(&log(&[vegas(-37), vegas(208)]), &all, "Vegas bank"), "+171");
    let rounds =
        |score: i32, rounds: u32| json!({"game": "frustration", "options": "", "score": score, "rounds": rounds});
    let frustration = log(&[rounds(400, 4), rounds(380, 5)]);
    assert_eq!(
        ["Mean score", "Rating", "Fewest rounds"].map(|label| figure(&frustration, &all, label)),
        ["390", "Very good", "4"]
    );
    assert_eq!(figure(&log(&[json!({"game": "kabufuda", "options": "difficulty=expert"})]), &all, "Expert wins"), "1");
    let crowns = |outcome: &str, score: i32, finished: bool| json!({"game": "five-crowns", "options": "seats=person+easy+hard hands=3-13", "outcome": outcome, "score": score, "finished": finished});
    let crowns = log(&[crowns("won", 30, true), crowns("tied", 55, true), crowns("lost", 0, false)]);
    assert_eq!(
        ["Won against Hard", "Best score", "Tied"].map(|label| figure(&crowns, &all, label)),
        ["1 of 3", "30", "1"]
    );
}

#[test]
fn a_result_stored_before_an_option_existed_joins_those_with_its_default() {
    let records = log(&[
        json!({"options": "draw=1"}),
        json!({"options": "scoring=standard draw=1 passes=unlimited"}),
        json!({"options": "draw=1 jokers=2"}),
    ]);
    let groups: Vec<_> = summaries(&records, &Filter::default())
        .into_iter()
        .map(|summary| (summary.options, summary.tally.played))
        .collect();
    assert_eq!(groups, [("draw=1 jokers=2".into(), 1), ("draw=1 passes=unlimited scoring=standard".into(), 2)]);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let records = log(&[json!({"players": ["=SUM(A1), \"x\"", "Owl"], "table": "race", "score": -52})]);
    let exported = csv_text(&records).unwrap();
    let row = csv::Reader::from_reader(&exported[..]).records().next().unwrap().unwrap();
    assert_eq!((&row[8], &row[12]), ("-52", "'=SUM(A1), \"x\" v Owl"));
}

#[test]
fn a_name_stays_text_where_semicolons_part_the_cells() {
    let exported = csv_text(&log(&[json!({"players": ["a;=1+1;", "b;\"@c"], "table": "together"})])).unwrap();
    assert!(String::from_utf8_lossy(&exported).contains(r#","a;'=1+1; & b;'""@c","#));
}

#[test]
fn the_export_counts_the_wins_that_the_statistics_count() {
    let records = log(&[
        json!({"chosen": "daily", "day": "2027-01-01", "options": ""}),
        json!({"marks": ["hint", "shown"]}),
        json!({"deal": 2}),
        json!({"deal": 2}),
        json!({"marks": ["restarted"]}),
        json!({"marks": ["stand-in"]}),
        json!({"marks": ["known"]}),
    ]);
    let exported = csv_text(&records).unwrap();
    let rows: Vec<_> = csv::Reader::from_reader(&exported[..]).records().map(Result::unwrap).collect();
    let column = |index: usize| rows.iter().map(|row| &row[index]).collect::<Vec<_>>().join(" ");
    assert_eq!(column(13), "true false true false true true true");
    assert_eq!((&rows[0][14], &rows[1][14]), ("2027-01-01", ""));
    assert_eq!(column(15), "true false false false false false false");
    let summary = Summary::of(kind("klondike"), &records);
    assert_eq!((summary.tally.won, summary.unassisted_wins), (5, 1));
}

#[test]
fn people_meet_at_one_screen_between_machines_and_on_the_pad() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let line = |attempt: u8, game: &str, more: &str| {
        let start = format!(r#"{{"format":1,"attempt":"{attempt:016x}","game":"{game}","deal":null,"chosen":"any""#);
        format!(
            r#"{start},"outcome":"lost","finished":true,"ended":"2026-01-01T00:00:00Z","millis":1,"moves":1,{more}}}"#
        ) + "\n"
    };
    let crowns = r#""options":"seats=person+person","players":["Ann","Beth"],"named":[true,true],"seats":[{"total":10,"times_out":1},{"total":30,"times_out":0}]"#;
    let race = r#""options":"","table":"race","players":["ann","Beth"],"named":[true,true],"places":[2,1]"#;
    std::fs::create_dir(home.together().folder()).unwrap();
    std::fs::write(home.results(), line(1, "five-crowns", crowns)).unwrap();
    std::fs::write(
        home.together().results(),
        line(2, "five-crowns", &format!(r#""table":"seats",{crowns}"#)) + &line(3, "golf", race),
    )
    .unwrap();
    let mut room = open_room(folder.path(), "golf");
    let figures = |room: &Room, game: Option<&str>| {
        let people =
            room.meetings().wait().unwrap().unwrap().people(&Filter { game: game.map(kind), ..Filter::default() });
        (people[0].games, people[0].wins, people[0].mean_score().map(f64::round), people[0].against(&people[1]))
    };
    assert_eq!(figures(&room, Some("golf")), (1, 0, None, Some((0, 1))));
    assert_eq!(figures(&room, None), (3, 2, Some(10.0), Some((2, 1))));

    let pad = ScorePad { names: vec!["Ann".into(), "Beth".into()], scores: vec![vec!["2".into(), "1".into()]; 11] };
    room.change_score_pad(room.saves().score_pad(), pad);
    for _ in 0..3 {
        assert_eq!(figures(&room, Some("five-crowns")), (3, 2, Some(14.0), Some((2, 1))));
        room.clear_score_pad();
    }
    assert!(!room.saves().score_pad().has_scores_of(0));
}
