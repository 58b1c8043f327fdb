//! Nothing is lost and nothing is counted twice, whatever happens to the files.

use std::{fs, path::Path, time::Duration};

use cardroom::internal::*;
use tempfile::{TempDir, tempdir};

use crate::support::*;

fn started_room() -> (TempDir, Room) {
    let folder = tempdir().unwrap();
    let mut room = open_room(folder.path(), "klondike");
    start(&mut room, &deal("klondike", "", 1));
    play(&mut room, "t6-f1 t7-f2 draw");
    (folder, room)
}

fn close(mut room: Room) {
    room.flush();
}

fn outcomes(room: &mut Room) -> Vec<Outcome> {
    room.flush();
    results(room.saves().home().folder()).iter().map(|record| record.outcome).collect()
}

fn kept_files(folder: &Path) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.to_string_lossy().contains(".kept-")).map(|path| fs::read(path).unwrap()).collect()
}

#[test]
fn quitting_and_switching_are_no_loss() {
    let (folder, mut room) = started_room();
    undo(&mut room, 1);
    room.poll(Duration::from_millis(12_345));
    let before = save_text(room.game());
    room.switch(kind("pasyans"));
    wait(&mut room);
    room.switch(kind("klondike"));
    assert_eq!(save_text(room.game()), before);
    close(room);
    let mut room = open_room(folder.path(), "klondike");
    assert_eq!((save_text(room.game()), outcomes(&mut room)), (before, vec![]));
}

#[test]
fn an_attempt_starts_with_a_move_and_is_recorded_once() {
    let (folder, mut room) = started_room();
    room.replace(Replacement::Repeat(kind("klondike")));
    assert!(room.game().attempt.marks.contains(&Mark::Restarted) && outcomes(&mut room).is_empty());
    start(&mut room, &deal("klondike", "", 2));
    start(&mut room, &winnable("klondike", ""));
    assert_eq!(outcomes(&mut room), [Outcome::Lost]);

    win(&mut room);
    undo(&mut room, 3);
    win(&mut room);
    close(room);
    let mut room = open_room(folder.path(), "klondike");
    undo(&mut room, 5);
    room.replace(Replacement::Numbered(kind("klondike"), kind("klondike").default_options(), DealNumber::FIRST));
    assert_eq!(outcomes(&mut room), [Outcome::Lost, Outcome::Won]);
}

#[test]
fn reopening_a_save_of_the_same_attempt_is_no_loss_and_a_friends_moves_do_not_count() {
    let (folder, mut room) = started_room();
    let (saved, shared) = (game(&save_text(room.game())), game(&shared_text(room.game())));
    play(&mut room, "draw");
    room.replace(Replacement::File(OpenedGame::new(saved)));
    assert!(outcomes(&mut room).is_empty() && room.game().attempt.marks.contains(&Mark::Undo));
    room.replace(Replacement::File(OpenedGame::new(shared)));
    win(&mut room);
    close(room);
    assert_eq!(results(folder.path()).iter().map(|record| record.counts).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_damaged_or_newer_save_is_kept_and_salvaged() {
    type Harm = fn(String) -> String;
    let cases: [(Harm, &str); 4] = [
        (|save| save[..save.find(" draw\n").unwrap() + 3].to_owned(), "t6-f1 t7-f2"),
        (|save| save.replace("t7-f2", "t7\0\0"), "t6-f1"),
        (|save| save.replace("format: 1", "format: 2\nnovelty: yes"), "t6-f1 t7-f2 draw"),
        (|_| "\0\0\0".into(), ""),
    ];
    for (harm, salvaged) in cases {
        let (folder, room) = started_room();
        let (path, damaged) = (room.saves().home().save(kind("klondike")), harm(save_text(room.game())));
        close(room);
        fs::write(&path, &damaged).unwrap();
        let mut room = open_room(folder.path(), "klondike");
        assert_eq!((moves(room.game()).as_str(), notices(&mut room).len()), (salvaged, 1));
        close(room);
        assert_eq!(kept_files(path.parent().unwrap()), [damaged.into_bytes()]);
        assert!(notices(&mut open_room(folder.path(), "klondike")).is_empty());
    }
}

#[test]
fn one_bad_line_costs_one_result() {
    let (folder, mut room) = started_room();
    for _ in 0..3 {
        start(&mut room, &deal("klondike", "", 1));
        play(&mut room, "draw");
    }
    let path = room.saves().home().results();
    close(room);
    let log = fs::read(&path).unwrap();
    fs::write(&path, &log[..log.len() - 20]).unwrap();
    let mut room = open_room(folder.path(), "klondike");
    wait_until("the notice", || {
        room.poll(Duration::ZERO);
        notices(&mut room).iter().any(|notice| notice.starts_with("1 line"))
    });
    start(&mut room, &deal("klondike", "", 2));
    assert_eq!(outcomes(&mut room).len(), 3);
}

#[test]
fn a_bad_or_unknown_setting_resets_no_other() {
    for damage in ["theme = 7\n", "=== garbage\n", "format = 2\n"] {
        let folder = tempdir().unwrap();
        let (home, text) = (
            Home::at(folder.path()),
            format!("{damage}novelty = true\nleft_handed = true\n[games.klondike]\noptions = \"draw=3 jokers=2\"\n"),
        );
        fs::write(home.settings(), &text).unwrap();
        let mut room = open_room(folder.path(), "klondike");
        assert_eq!(
            (
                room.settings.left_handed,
                room.game().options.to_string().starts_with("draw=3"),
                notices(&mut room).len()
            ),
            (true, true, 1)
        );
        room.settings.sound = false;
        close(room);
        let (settings, fault) = read_settings(&home);
        assert_eq!((settings.left_handed, settings.sound, fault.is_none()), (true, false, true));
        assert!(fs::read_to_string(home.settings()).unwrap().contains("novelty"));
        assert_eq!(kept_files(folder.path()), [text.into_bytes()]);
    }
}

#[test]
fn play_goes_on_where_nothing_can_be_written_and_saving_resumes() {
    let folder = tempdir().unwrap();
    let home = folder.path().join("home");
    // A file in the folder's place refuses even the superuser.
    fs::write(&home, "").unwrap();
    let mut room = open_room(&home, "klondike");
    start(&mut room, &winnable("klondike", ""));
    win(&mut room);
    room.switch(kind("kabufuda"));
    wait(&mut room);
    room.flush();
    assert!(room.saves().trouble().is_some());
    fs::remove_file(&home).unwrap();
    wait_until("saving to resume", || room.saves().trouble().is_none());
    assert_eq!(results(&home).len(), 1);
    assert_eq!(Home::at(&home).read_save(kind("klondike")).game.unwrap().outcome(), Some(Outcome::Won));
}

#[test]
fn two_windows_lose_nothing_of_each_other() {
    let (folder, mut first) = started_room();
    first.flush();
    let mut second = open_room(folder.path(), "klondike");
    assert!(
        second.session().is_open_elsewhere()
            && submit(&mut second, Intent::Play(PatienceMove::DRAW.into())) == Err(Refusal::Halted)
    );
    start(&mut second, &deal("klondike", "", 9));
    start(&mut second, &winnable("pasyans", ""));
    win(&mut second);
    (first.settings.timed, second.settings.show_keys) = (true, true);
    second.flush();
    play(&mut first, "draw");
    close(first);

    second.switch(kind("klondike"));
    assert_eq!((second.session().is_open_elsewhere(), moves(second.game()).as_str()), (false, "t6-f1 t7-f2 draw draw"));
    let (settings, _) = read_settings(second.saves().home());
    assert!(settings.timed && settings.show_keys);
    assert_eq!(outcomes(&mut second), [Outcome::Won]);
}

/// These files are as the first release wrote them. Never change them.
#[test]
fn files_of_format_1_open_whole() {
    let home = Home::at(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1"));
    for kind in ["klondike", "irmingard", "frustration", "shenzhen", "pasyans", "kabufuda", "five-crowns"].map(kind) {
        let save = home.read_save(kind);
        assert!(save.fault.is_none(), "{kind}: {:?}", save.fault);
        let game = save.game.unwrap();
        assert!(game.history.cursor() > 0 && game.history.can_redo() && game.is_at_stake(), "{kind}");
        assert_eq!((game.attempt.clock.as_millis(), game.attempt.marks.contains(&Mark::Undo)), (83_250, true));
    }
    let log = Log::read(&home).unwrap();
    assert_eq!((log.records.len(), log.unread_lines, log.records[3].players.len()), (4, 0, 2));
    let (settings, fault) = read_settings(&home);
    assert_eq!(
        (
            fault.is_none(),
            read_passing_state(&home).last_game,
            read_passing_state(&home).window_width,
            settings.left_handed
        ),
        (true, Some(kind("shenzhen")), 1000, true)
    );
    assert_eq!(
        (settings.options(kind("klondike")).to_string(), settings.deals(kind("klondike"))),
        ("draw=3 passes=unlimited scoring=standard".into(), DealChoice::Hard)
    );
}

#[test]
fn a_save_cut_anywhere_gives_a_true_beginning_of_the_game_or_nothing() {
    let dealt = deal("klondike", "draw=3", 617);
    let written = game(&position_text(&dealt));
    for mut whole in [dealt, written] {
        for _ in 0..20 {
            let longest = whole.position().legal_moves().into_iter().max_by_key(|legal| legal.to_string().len());
            whole.play(longest.unwrap(), false).unwrap();
        }
        let text = save_text(&whole);
        for end in "format:".len()..text.len() - 1 {
            let salvaged = salvage(&text[..end]);
            assert!(salvaged.fault.is_some(), "{}", &text[..end]);
            if let Some(part) = salvaged.game {
                assert_eq!((part.history.start(), part.starts_written), (whole.history.start(), whole.starts_written));
                assert!(whole.history.played().starts_with(part.history.played()), "{}", &text[..end]);
            }
        }
    }
}

#[test]
fn a_result_that_the_log_refuses_waits_in_the_save() {
    let (folder, mut room) = started_room();
    let home = Home::at(folder.path());
    fs::create_dir(home.results()).unwrap();
    start(&mut room, &deal("klondike", "", 2));
    play(&mut room, "draw draw");
    room.flush();
    let trouble = room.saves().trouble().unwrap();
    assert_eq!((trouble.path, trouble.would_lose), (home.results(), false));
    // As it would be found after a kill.
    let later = tempdir().unwrap();
    fs::create_dir(later.path().join("games")).unwrap();
    fs::copy(home.save(kind("klondike")), Home::at(later.path()).save(kind("klondike"))).unwrap();
    let mut room = open_room(later.path(), "klondike");
    assert_eq!((moves(room.game()).as_str(), outcomes(&mut room)), ("draw draw", vec![Outcome::Lost]));
    assert!(Home::at(later.path()).read_save(kind("klondike")).results.is_empty());
}

#[test]
fn comments_and_mistyped_lines_stay_in_the_settings() {
    let (folder, mut room) = started_room();
    room.flush();
    let path = Home::at(folder.path()).settings();
    fs::write(
        &path,
        "# my notes\nsound = true # loud\nzoom_percent = = 120\n# about themes\ntheme = \"drak\" # or light\n",
    )
    .unwrap();
    room.settings.sound = false;
    close(room);
    let text = fs::read_to_string(&path).unwrap();
    for kept in ["# my notes", "sound = false # loud", "zoom_percent = = 120", "# about themes", "drak", "# or light"] {
        assert!(text.contains(kept), "{kept} is gone from {text}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link() {
    let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let home = Home::at(folder.path());
    fs::create_dir(folder.path().join("games")).unwrap();
    let links = [home.settings(), home.save(kind("klondike")), home.results()];
    for link in &links {
        std::os::unix::fs::symlink(elsewhere.path().join(link.file_name().unwrap()), link).unwrap();
    }
    let mut room = open_room(folder.path(), "klondike");
    for _ in 0..2 {
        start(&mut room, &deal("klondike", "", 1));
        play(&mut room, "draw");
    }
    close(room);
    assert!(links.iter().all(|link| link.is_symlink() && link.exists()));
}

#[test]
fn a_loss_is_threatened_only_where_one_is_counted() {
    let (_folder, mut room) = started_room();
    let stake = |room: &mut Room| {
        wait_until("the log", || {
            room.poll(Duration::ZERO);
            !room.log().is_busy()
        });
        room.stake(&Replacement::New(kind("klondike")))
    };
    assert_eq!(stake(&mut room), Stake::Loss);
    assert_eq!(room.stake(&Replacement::File(OpenedGame::new(room.game().clone()))), Stake::LaterMoves);
    room.replace(Replacement::File(OpenedGame::new(game(&position_text(room.game())))));
    play(&mut room, "draw");
    assert_eq!(stake(&mut room), Stake::Moves);
    start(&mut room, &winnable("klondike", ""));
    win(&mut room);
    room.replace(Replacement::Repeat(kind("klondike")));
    play(&mut room, "draw");
    assert_eq!(stake(&mut room), Stake::Moves);
}

/// A copy of `tests/format-1-host`, whose files are as the second release wrote them. Never change them.
pub(crate) fn hosts_folder() -> TempDir {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            if entry.path().is_dir() {
                copy(&entry.path(), &to.join(entry.file_name()));
            } else {
                fs::write(to.join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
            }
        }
    }
    let folder = tempdir().unwrap();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1-host"), folder.path());
    folder
}

#[test]
fn dailies_the_archive_the_pad_and_a_table_of_format_1_open_whole() {
    let folder = hosts_folder();
    let mut room = open_room(folder.path(), "klondike");
    let (home, golf) = (Home::at(folder.path()), Daily::usual(kind("golf")));
    assert!(room.game().is_shown() && room.game().score_before_shown() == Some(0));
    assert_eq!(
        moves(&room.saves().home().read_save(Slot::Daily(golf, jiff::civil::date(2026, 3, 2))).game.unwrap()),
        "draw draw"
    );
    let log = Log::read(&home).unwrap();
    assert!(Digest::of(&log).win(golf, jiff::civil::date(2026, 3, 1)).unwrap().is_clean_win());
    for record in &log.records {
        let (game, fault) = home.read_archived(record.attempt).unwrap();
        assert!(fault.is_none() && record.is_ending_of(&game));
    }
    assert_eq!(room.saves().score_pad().scores[..2], [["12", "0"], ["", "7"]]);
    let mut ticket = room.waiting_seats().next().unwrap().clone();
    // Another program may have the port by now.
    let venue = ticket.venue.as_mut().unwrap();
    venue.listen.set_port(0);
    room.go_out(net::Destination::Return(ticket));
    wait_until("the table", || {
        room.poll(Duration::ZERO);
        room.session().guest().unwrap().can_play()
    });
    let told = room.session().guest().unwrap().told().unwrap();
    assert_eq!((told.moves, told.can_redo, told.piles["c1"].len()), (2, true, 1));
    room.flush();
    assert_eq!((results(&folder.path().join("together")).len(), notices(&mut room)), (1, vec![]));
}

#[test]
fn a_servers_key_moves_from_the_settings_to_a_private_file() {
    let folder = hosts_folder();
    let (home, kept) = (Home::at(folder.path()), folder.path().join("settings.kept-2026-01-01.toml"));
    fs::copy(home.settings(), &kept).unwrap();
    close(open_room(folder.path(), "klondike"));
    assert!(home.server_invitation().starts_with("cardroom://127.0.0.1:40675/?key=e17a"));
    for path in [home.settings(), kept] {
        let text = fs::read_to_string(path).unwrap();
        assert!(text.contains("own_name = 'Ann'") && !text.contains("e17a"));
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(folder.path().join("together/seats/server.invitation").metadata().unwrap().mode() & 0o077, 0);
    }
}
