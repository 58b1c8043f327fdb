//! Daily Deals with saves of their own, the run of days, and the news of a result.

use cardroom::internal::*;
use jiff::civil::{Date, date};

use crate::support::*;

fn golf_on(day: Date) -> Slot {
    Slot::Daily(Daily::usual(kind("golf")), day)
}

fn log(room: &mut Room) -> Log {
    room.flush();
    Log::read(room.saves().home()).unwrap()
}

#[test]
fn the_game_in_hand_and_each_days_deal_all_wait() {
    let folder = tempfile::tempdir().unwrap();
    let mut room = open_room(folder.path(), "golf");
    let slots = [kind("golf").into(), golf_on(date(2026, 3, 1)), golf_on(date(2026, 3, 2))];
    for (draws, slot) in (1..).zip(slots) {
        room.switch(slot);
        play(&mut room, &"draw ".repeat(draws));
    }
    room.flush();
    drop(room);

    let mut room = Room::open(Home::at(folder.path()), std::sync::Arc::new(|| ()), say_to_guest, None);
    assert_eq!(room.game().slot(), slots[2], "the start returns to the daily");
    for (draws, slot) in (1..).zip(slots) {
        room.switch(slot);
        assert_eq!((room.game().slot(), room.game().move_count()), (slot, draws));
    }
    room.replace(Replacement::Repeat(kind("golf")));
    assert_eq!((room.game().slot(), room.game().move_count()), (slots[2], 0));
    assert!(log(&mut room).records.is_empty());
}

#[test]
fn won_days_make_a_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut room = open_room(folder.path(), "golf");
    for day in [1, 3, 4] {
        room.switch(golf_on(date(2026, 3, day)));
        win(&mut room);
    }
    let digest = Digest::of(&log(&mut room));
    assert_eq!([1, 2, 3, 4, 5].map(|day| digest.run_up_to(date(2026, 3, day), None)), [1, 0, 1, 2, 0]);
    let runs = [3, 4, 5, 6].map(|day| digest.run_of_days(date(2026, 3, day), None));
    assert_eq!(runs, [2, 2, 2, 0], "neither a flight west nor a day that is still to be won ends a run");
    assert_eq!([3, 5].map(|day| digest.latest_day(date(2026, 3, day)).day()), [4, 5]);
    assert_eq!(digest.run_of_days(date(2026, 3, 4), Some(Daily::usual(kind("yukon")))), 0);
}

#[test]
fn a_result_without_its_day_finds_it_by_its_deal() {
    let (golf, day) = (Daily::usual(kind("golf")), date(2026, 5, 9));
    let line = format!(
        r#"{{"format":1,"attempt":"00000000000000a1","game":"golf","options":"kings=queen","deal":{},"chosen":"daily","outcome":"won","finished":true,"ended":"2026-05-11T12:00:00Z","millis":1,"moves":40}}"#,
        golf.deal(day)
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(Home::at(folder.path()).results(), line + "\n").unwrap();
    assert_eq!(results(folder.path())[0].daily(), Some((golf, day)));
}

#[test]
fn klondike_has_a_winnable_daily_for_draw_three_too() {
    let klondike = kind("klondike");
    let series = Daily::nearest(klondike, &klondike.default_options().with("draw=3 scoring=vegas").unwrap());
    assert_eq!(Daily::nearest(klondike, &klondike.default_options()), Daily::usual(klondike));
    assert_eq!(
        (series.options().to_string().as_str(), series.deal(date(2026, 1, 4)).get()),
        ("draw=3 passes=unlimited scoring=standard", 3_000_006)
    );
    let game = Game::daily(series, date(2029, 12, 30));
    assert!(verdict(&game).is_winnable());
    assert_eq!(Slot::of_daily_name(&game.slot().to_string()), Some(game.slot()));
}

#[test]
fn the_news_is_of_records_streaks_and_round_numbers() {
    let result = |number: u64, outcome: &str, seconds: u64| {
        let line = format!(
            r#"{{"format":1,"attempt":"{number:016x}","game":"yukon","options":"","deal":{number},"chosen":"any","outcome":"{outcome}","finished":true,"ended":"2026-05-11T12:00:00Z","millis":{seconds}000,"moves":90}}"#
        );
        Record { counts: true, is_first: true, ..Record::from_line(line.as_bytes()).unwrap() }
    };
    let mut records: Vec<Record> = (1..=98).map(|number| result(number, "won", 300)).collect();
    records.extend([result(99, "lost", 1), result(100, "won", 400), result(101, "won", 288)]);
    let log = Log { records, unread_lines: 0 };
    let news = |index: usize| news_of(&log, log.records[index].attempt).iter().map(say).collect::<Vec<_>>();
    assert_eq!(news(0), ["Your first win at Yukon!"]);
    assert_eq!(news(2), ["3 wins in a row, your longest streak."]);
    assert!(news(98).is_empty() && news(99).is_empty());
    assert_eq!(news(100), ["Your 100th win at Yukon!", "Your best time, by 12 seconds.", "2 wins in a row."]);
}

#[test]
fn stars_come_from_the_log_and_stay_whichever_attempt_earned_them() {
    let (folder, day) = (tempfile::tempdir().unwrap(), date(2026, 3, 1));
    let (mut room, golf) = (open_room(folder.path(), "golf"), Daily::usual(kind("golf")));
    room.switch(golf_on(day));
    win(&mut room);
    let mut log = log(&mut room);
    assert_eq!(log.records[0].par, golf.par(day));
    assert_eq!(Digest::of(&log).stars(golf, day).map(Stars::count), Some(3));

    log.records[0].moves = golf.par(day).unwrap() + 1;
    assert_eq!(Digest::of(&log).stars_in_month(day), 2);
    let mut again = log.records[0].clone();
    (again.moves, again.is_first, again.par) = (40, false, None);
    assert_eq!(Stars::of(&again), Stars { is_won: true, is_clean: false, is_within_par: true });
    log.records.push(again);
    assert_eq!(Digest::of(&log).stars_in_month(day), 3);

    log.records.truncate(1);
    log.records[0].outcome = Outcome::Lost;
    let digest = Digest::of(&log);
    assert_eq!([day, date(2026, 3, 2)].map(|day| digest.stars_on(day, None)), [Some(0), None]);
    assert_eq!([27, 28, 200].map(Medal::earned_by), [None, Some(Medal::Bronze), Some(Medal::Gold)]);
}

#[test]
fn each_listed_deal_has_a_par() {
    let pars: Vec<(&str, usize)> = include_str!("../../assets/daily/pars.txt")
        .lines()
        .filter_map(|line| line.split_once(' '))
        .map(|(id, pars)| (id, pars.split(' ').filter(|par| par.parse::<u32>().is_ok()).count()))
        .collect();
    let lists = Daily::all().map(|series| (series.id(), series.list().len())).filter(|&(_, count)| count > 0);
    assert_eq!(pars, lists.collect::<Vec<_>>());
}
