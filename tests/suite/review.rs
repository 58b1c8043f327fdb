//! The review and the archive.

use std::fs;

use cardroom::internal::*;

use crate::{
    coach::{follow, with_unseen_cards_shuffled},
    support::*,
};

fn findings(game: &Game) -> Findings {
    analyse(&Replay::new(game.clone()), Scope::Counts, None, &Attention::default(), &Cancel::default(), &|_| ())
}

#[test]
fn the_losing_move_is_found_with_one_that_keeps_the_win() {
    let game = after(&winnable("golf", ""), &"draw ".repeat(16));
    let found = findings(&game);
    let [loss] = &found.losses[..] else { panic!("{:?}", found.losses) };
    for (moment, outlook) in found.outlooks.iter().enumerate() {
        let is_winnable = verdict(&game.practice_from(moment)).is_winnable();
        assert_eq!(
            (is_winnable, *outlook),
            (moment <= loss.moment, Some(if is_winnable { Outlook::Winnable } else { Outlook::Lost }))
        );
    }
    assert!(loss.is_exact() && loss.win[0] != PatienceMove::DRAW);
    assert!(patience(&game.practice_from(loss.moment)).is_won_by(&loss.win));
    assert!(found.chances[&0].0 > found.chances[&12].0 && found.solvers_count >= Some(35));
}

#[test]
fn a_deal_that_could_not_be_won_has_no_losing_move() {
    let found = findings(&after(&unwinnable_klondike(), "draw"));
    assert_eq!((found.outlooks, found.losses), (vec![Some(Outlook::Lost); 2], Vec::new()));
}

#[test]
fn a_mistake_is_told_from_bad_luck() {
    // The 5 takes a 4 and then a 3, or a 6. Either column then needs one certain card from the stock.
    let start = position("golf", "t1: 3C 4C; t2: 6D; waste: ... 5H; stock: 7S 9S");
    let found = findings(&after(&start, "t2-waste"));
    assert_eq!((found.losses[0].moment, found.grade_at(0)), (0, Some(Grade::Blunder)));
    assert_eq!(found.grades[&0].best[0].to_string(), "t1-waste");

    // Drawing would have kept the win, but nothing in sight said so.
    let found = findings(&after(&deal("klondike", "draw=3", 2), "t7-t6 t7-t3 t5-t2 t5-t2 t5-t1 waste-f1"));
    assert!(found.losses[0].moment == 5 && found.grade_at(5) < Some(Grade::Mistake), "{:?}", found.grades[&5]);
}

#[test]
fn following_hints_earns_no_errors() {
    for (name, options) in [("golf", ""), ("klondike", "draw=3"), ("spider", "suits=2")] {
        let replay = Replay::new(follow(deal(name, options, 4), 20));
        let found = analyse(&replay, Scope::Scorecard, None, &Attention::default(), &Cancel::default(), &|_| ());
        assert_eq!((found.grades.len(), found.scorecard.unwrap().accuracy), (20, Some(100)), "{name}");
    }
}

#[test]
fn wasted_draws_are_marked_and_lower_the_accuracy() {
    let scorecard = findings(&after(&deal("tripeaks", "", 1_000_369), &"draw ".repeat(10))).scorecard.unwrap();
    assert!(scorecard.errors.len() >= 3 && scorecard.accuracy < Some(60), "{scorecard:?}");
    assert!(scorecard.errors.values().all(|error| error.habit == Habit::DrewTooSoon));
}

#[test]
fn other_unseen_cards_change_no_loss() {
    for (name, options) in [("tripeaks", ""), ("spider", "suits=4"), ("forty-thieves", "")] {
        let game = deal(name, options, 77);
        let [one, other] = [game.clone(), with_unseen_cards_shuffled(&game, 3)].map(|game| {
            let replay = Replay::new(after(&game, "draw"));
            analyse(&replay, Scope::Scorecard, None, &Attention::default(), &Cancel::default(), &|_| ())
                .grades
                .remove(&0)
        });
        assert!(one.is_some() && one == other, "{name}: {one:?} and {other:?}");
    }
}

#[test]
fn with_nothing_hidden_the_winning_moves_are_counted() {
    let found = findings(&after(&position("golf", "t1: 3C 4C; t2: 6D; waste: ... 5H; stock: 7S"), "t2-waste"));
    let count = found.winning_moves[&0];
    assert_eq!((count.won, count.undecided, count.all), (1, 0, 3));
    assert_eq!((found.grades[&0].loss.0, found.scorecard.unwrap().luck), (1.0, None));
}

#[test]
fn five_crowns_points_out_a_missed_chance_and_a_costly_discard() {
    let notes = |hands: &str, played: &str| {
        let start = position("five-crowns", &format!("options: seats=person+person hands=3; {hands}"));
        let oversights = Replay::new(after(&start, played)).oversights();
        oversights
            .into_iter()
            .map(|(moment, found)| format!("{moment} {}: {}", found.better, say(&found.note)))
            .collect::<Vec<_>>()
    };
    let near = "h1: 9C 9S 4D; h2: 5D 8C QR; discard: 9H; stock: 9D KS ...";
    let missed = notes(near, "draw discard-9C");
    assert!(missed.len() == 2 && missed[0].starts_with("0 take") && missed[1].starts_with("1 out-4D"), "{missed:?}");
    assert_eq!(
        notes(near, "take out-4D draw discard-5D"),
        ["3 discard-QR: This discard cost 7 points. The Queen of stars was the one to throw."]
    );
}

fn study(room: &Room) -> Study {
    let mut study = Study::start(&room.saves().results(), None);
    wait_until("the grades", || {
        study.poll();
        !study.is_busy()
    });
    study
}

fn think(room: &mut Room) {
    wait_until("the review", || {
        room.poll(std::time::Duration::ZERO);
        room.is_idle()
    });
}

fn try_move(room: &mut Room, tried: &str) -> Option<QuizStage> {
    think(room);
    room.submit(Intent::Play(tried.parse::<PatienceMove>().unwrap().into())).unwrap();
    think(room);
    let Session::Review(review) = room.session() else { return None };
    review.quiz()
}

#[test]
fn a_mistake_returns_as_a_puzzle_until_it_is_solved_and_counts_in_no_totals() {
    let folder = tempfile::tempdir().unwrap();
    let mut room = open_room(folder.path(), "golf");
    room.replace(Replacement::File(OpenedGame::new(position(
        "golf",
        "t1: 3C 4C; t2: 6D; waste: ... 5H; stock: 7S 9S",
    ))));
    play(&mut room, "t2-waste");
    start(&mut room, &deal("golf", "", 3));
    let puzzles = study(&room).puzzles();
    assert_eq!(puzzles.len(), 1);

    room.pose_puzzles(puzzles.clone().into());
    assert!(matches!(try_move(&mut room, "draw"), Some(QuizStage::Trying(Some(SecondTry::GivesAway(_))))));
    assert!(matches!(try_move(&mut room, "t1-waste"), Some(QuizStage::Found(_))));
    assert_eq!(study(&room).puzzles(), puzzles, "a second try solves nothing");

    room.pose_puzzles(puzzles.into());
    try_move(&mut room, "t1-waste");
    let studied = study(&room);
    assert!(studied.puzzles().is_empty() && studied.weaknesses().len() == 1 && results(folder.path()).len() == 1);
}

#[test]
fn grades_are_kept_with_the_game_and_made_afresh_if_they_are_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let mut room = open_room(folder.path(), "golf");
    start(&mut room, &deal("golf", "", 2));
    play(&mut room, "draw draw");
    start(&mut room, &deal("golf", "", 3));
    let first = study(&room).games.remove(0);
    let file = Home::at(folder.path()).archived(first.record.attempt).with_extension("grades.json");
    let mut kept: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    kept["accuracy"] = 7.into();
    fs::write(&file, kept.to_string()).unwrap();
    assert_eq!(study(&room).games[0].scorecard.accuracy, Some(7));

    kept["errors"] = serde_json::json!({"9": {"loss": 0.5, "best": ["t9-t9"], "habit": "wrong-choice"}});
    fs::write(&file, kept.to_string()).unwrap();
    assert_eq!(study(&room).games[0].scorecard, first.scorecard);
}

#[test]
fn a_finished_game_is_archived_with_its_moves_and_can_be_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let mut room = open_room(folder.path(), "golf");
    start(&mut room, &winnable("golf", ""));
    win(&mut room);
    let won = room.game().clone();
    start(&mut room, &deal("golf", "", 2));
    play(&mut room, "draw draw");
    start(&mut room, &deal("golf", "", 3));
    room.flush();

    let archived: Vec<Game> = results(folder.path())
        .iter()
        .map(|record| Home::at(folder.path()).read_archived(record.attempt).unwrap().0)
        .collect();
    assert_eq!(archived.iter().map(moves).collect::<Vec<_>>(), [moves(&won), "draw draw".to_owned()]);
    room.review_archived(won.attempt.id.unwrap());
    assert_eq!(
        (moves(&game(&room.shared_text().unwrap())), room.game().deal_number()),
        (moves(&won), Some(DealNumber::wrapping(3)))
    );
    assert!(room.game().attempt.marks.is_empty() && !room.session().can_play());
}

#[test]
fn a_game_waits_for_an_archive_that_cannot_be_written() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("archive"), "in the way").unwrap();
    let mut room = open_room(folder.path(), "golf");
    start(&mut room, &winnable("golf", ""));
    win(&mut room);
    room.flush();
    assert!(room.trouble().is_some() && results(folder.path()).len() == 1);
    fs::remove_file(folder.path().join("archive")).unwrap();
    room.flush();
    assert!(room.trouble().is_none() && Home::at(folder.path()).read_archived(room.game().attempt.id.unwrap()).is_ok());
}

#[test]
fn practice_stays_out_of_the_totals() {
    let folder = tempfile::tempdir().unwrap();
    let mut room = open_room(folder.path(), "golf");
    let game = winnable("golf", "");
    let halfway =
        after(&game, &winning_line(&game)[..20].iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
    room.replace(Replacement::File(OpenedGame::new(halfway.practice_from(12))));
    assert_eq!(room.game().history.played().len(), 12);
    win(&mut room);
    room.flush();
    assert_eq!(results(folder.path()).iter().map(|record| record.counts).collect::<Vec<_>>(), [false]);
}
