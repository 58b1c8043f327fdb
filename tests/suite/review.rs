//! The review and the archive.

use std::fs;

use cardroom::internal::*;

use crate::support::*;

fn findings(game: &Game) -> Findings {
    let replay = Replay::new(game.clone());
    let mut findings = Findings::new(replay.last_moment());
    analyse(&replay, &Cancel::default(), &mut |finding| findings.add(finding));
    findings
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
    assert!(loss.is_exact() && loss.played == PatienceMove::DRAW && loss.win[0] == loss.better);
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
    let blame = |stock: &str, played: &str| {
        let start = position("golf", &format!("t1: 3C 4C; t2: 6D; waste: ... 5H; stock: {stock}"));
        findings(&after(&start, played)).losses.remove(0).blame
    };
    assert!(
        matches!(blame("7S 9S", "t2-waste"), Blame::Mistake(_)),
        "the 7 would have taken the 6, and nothing takes the 4"
    );

    let lost_by_hints = (1..).filter(|&number| verdict(&deal("golf", "", number)).is_winnable()).find_map(|number| {
        let mut game = deal("golf", "", number);
        let mut player = FairPlayer::default();
        while let Some((next, _)) = Hint::of(&game.position().view(Seat::FIRST), &mut player).next {
            game.history.begin_step(next).unwrap();
        }
        let mut loss = None;
        judge_moves(&Replay::new(game), &Cancel::default(), &mut |finding| {
            if let Finding::Loss(found) = finding {
                loss = Some(found);
            }
        });
        loss
    });
    assert_eq!(lost_by_hints.unwrap().blame, Blame::BadLuck);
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
