//! What a result says: when a game is won, when it is clean, and that all tell the same of it.

use std::{fs, time::Duration};

use cardroom::internal::*;
use jiff::civil::date;
use tempfile::{TempDir, tempdir};

use crate::support::*;

fn golf() -> Daily {
    Daily::usual(kind("golf"))
}

fn room_at(game: &Game) -> (TempDir, Room) {
    let folder = tempdir().unwrap();
    let mut room = open_room(folder.path(), game.kind.id);
    start(&mut room, game);
    (folder, room)
}

fn log(room: &mut Room) -> Log {
    room.flush();
    Log::read(room.saves().home()).unwrap()
}

fn poll_until(room: &mut Room, what: &str, done: impl Fn(&Room) -> bool) {
    wait_until(what, || {
        room.poll(Duration::from_secs(1));
        done(room)
    });
}

fn play_to_a_dead_end(room: &mut Room) {
    while let Some(&next) = room.game().position().legal_moves().first() {
        play(room, &next.to_string());
    }
    poll_until(room, "the dead end", |room| room.state().is_dead_end());
}

fn watch_show_me(room: &mut Room, done: impl Fn(&Game) -> bool) {
    submit(room, Intent::ShowMe).unwrap();
    poll_until(room, "Show Me", |room| done(room.game()));
    submit(room, Intent::StopShowing).unwrap();
}

#[test]
fn a_daily_that_was_lost_and_then_won_has_its_day_and_counts_once() {
    let (_folder, mut room) = room_at(&deal("golf", "", 1));
    let (day, slot) = (date(2026, 3, 1), Slot::Daily(golf(), date(2026, 3, 1)));
    room.switch(slot);
    play_to_a_dead_end(&mut room);
    room.replace(Replacement::New(kind("golf")));
    assert_eq!(log(&mut room).records[0].outcome, Outcome::Lost);
    room.switch(slot);
    submit(&mut room, Intent::GoBackTo(0)).unwrap();
    win(&mut room);
    let log = log(&mut room);
    let tally = Summary::of(kind("golf"), &log.records).tally;
    assert_eq!((tally.played, tally.won), (1, 1));
    assert_eq!(say(&Digest::of(&log).win(golf(), day).unwrap().manner()), "with undo");
    assert!(room.saves().home().read_archived(log.records[0].attempt).unwrap().0.is_won());
}

#[test]
fn a_win_that_the_log_has_as_a_loss_is_logged_when_its_game_is_opened() {
    let (folder, mut room) = room_at(&winnable("golf", ""));
    win(&mut room);
    room.flush();
    drop(room);
    let path = Home::at(folder.path()).results();
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("\"won\"", "\"lost\"")).unwrap();
    let mut room = open_room(folder.path(), "golf");
    poll_until(&mut room, "the win", |room| room.log().digest().is_some_and(|all| all.standing(kind("golf")).won == 1));
    assert_eq!(log(&mut room).records.len(), 1);
}

#[test]
fn a_win_that_waits_in_a_dailys_save_is_logged_at_the_next_start() {
    let (folder, mut room) = room_at(&deal("golf", "", 1));
    let (home, slot) = (Home::at(folder.path()), Slot::Daily(golf(), date(2026, 3, 1)));
    fs::create_dir(home.results()).unwrap();
    room.switch(slot);
    win(&mut room);
    room.flush();
    let later = tempdir().unwrap();
    fs::create_dir(later.path().join("daily")).unwrap();
    fs::copy(home.save(slot), Home::at(later.path()).save(slot)).unwrap();
    let mut room = open_room(later.path(), "freecell");
    assert!(Digest::of(&log(&mut room)).win(golf(), date(2026, 3, 1)).is_some());
    assert!(Home::at(later.path()).read_save(slot).results.is_empty());
}

#[test]
fn copying_show_me_is_a_win_that_is_not_clean_and_sets_no_record() {
    let (_folder, mut room) = room_at(&winnable("golf", ""));
    watch_show_me(&mut room, |game| game.outcome().is_some());
    room.replace(Replacement::Repeat(kind("golf")));
    win(&mut room);
    let log = log(&mut room);
    let summary = Summary::of(kind("golf"), &log.records);
    assert_eq!((summary.tally.played, summary.tally.won, summary.unassisted_wins), (2, 1, 0));
    assert_eq!((summary.best_scores.len(), summary.best_seconds, summary.fewest_moves), (0, None, None));
    assert_eq!(say(&log.records[1].manner()), "on a later attempt");
    let news: Vec<String> = news_of(&log, log.records[1].attempt).iter().map(say).collect();
    assert_eq!(news, ["Your first win at Golf!", "You had played this deal before, so it sets no record."]);
}

#[test]
fn show_mes_moves_count_only_while_they_are_in_the_line() {
    let (_folder, mut room) = room_at(&winnable("golf", ""));
    play(&mut room, &winning_line(&winnable("golf", ""))[0].to_string());
    watch_show_me(&mut room, |game| game.steps() >= 5);
    submit(&mut room, Intent::GoBackTo(1)).unwrap();
    let mut saved = game(&save_text(room.game()));
    assert!(!saved.is_shown());
    saved.go_to(2);
    assert!(saved.is_shown() && game(&save_text(&saved)).is_shown());
    room.replace(Replacement::Repeat(kind("golf")));
    win(&mut room);
    let result = log(&mut room).records.remove(0);
    assert_eq!((result.is_won(), say(&result.manner())), (true, "with hints".into()));
}

#[test]
fn a_review_at_a_dead_end_is_help_only_to_one_who_plays_on() {
    for plays_on in [false, true] {
        let (_folder, mut room) = room_at(&winnable("golf", ""));
        play_to_a_dead_end(&mut room);
        room.review_or(ReviewIntent::Close);
        room.replace(Replacement::File(OpenedGame::new(game(&save_text(room.game())))));
        if plays_on {
            submit(&mut room, Intent::GoBackTo(0)).unwrap();
            play(&mut room, "draw");
        }
        start(&mut room, &deal("golf", "", 999));
        assert_eq!(log(&mut room).records[0].marks.contains(&Mark::Hint), plays_on);
    }
}

#[test]
fn an_archived_game_that_is_cut_short_says_so() {
    let (_folder, mut room) = room_at(&winnable("golf", ""));
    win(&mut room);
    let attempt = log(&mut room).records[0].attempt;
    let path = room.saves().home().archived(attempt);
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, &text[..text.len() - 60]).unwrap();
    room.review_archived(attempt);
    assert!(matches!(room.session(), Session::Review(_)) && notices(&mut room)[0].contains("it was cut short"));
}

#[test]
fn drafts_that_a_kill_left_are_removed_and_nothing_else() {
    let folder = tempdir().unwrap();
    let names =
        [".settings.toml.a8Zq01", "archive/0f/.0f11.cardroom.QQq7x2", "daily/.notes", "games/golf.cardroom.backup"];
    let paths = names.map(|name| folder.path().join(name));
    for path in &paths {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    let _room = open_room(folder.path(), "freecell");
    wait_until("the drafts to go", || !paths[0].exists() && !paths[1].exists());
    assert!(paths[2].exists() && paths[3].exists());
}
