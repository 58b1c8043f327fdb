//! Kills a real process at random moments of saving. `CARDROOM_KILLS=1000` makes it a long run.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use cardroom::internal::*;

use crate::support::*;

/// A game that three moves win, so that results are written often.
fn short_game() -> Game {
    position(
        "pasyans",
        "t1: JS QS KS AS; t2: JH QH KH AH; t3: JC QC KC AC; t4: JD QD KD AD; t5: TS 9H 8S 7H 6D; t6: TH 9S 8H 7S 6S; t7: TC 9D 8C 7D 6C; t8: TD 9C 8D 7C; c1: 6H",
    )
}

/// Wins that game over and over, and reports each move once it has been made.
#[test]
#[ignore = "it is the process that the test below kills"]
fn victim() {
    let Some(folder) = env::var_os("CARDROOM_VICTIM") else { return };
    let mut room = open_room(Path::new(&folder), "pasyans");
    assert!(notices(&mut room).is_empty() && !room.session().is_open_elsewhere());
    for _ in 0..10_000 {
        if room.game().outcome().is_some() || !room.game().starts_written {
            room.replace(Replacement::File(OpenedGame::new(short_game())));
        } else {
            let next = ["t5-t8", "t6-t5", "c1-t6"][room.game().history.cursor()];
            play(&mut room, next);
        }
        println!(
            "at {} {}",
            room.game().history.cursor(),
            room.game().attempt.id.map(|id| id.to_string()).unwrap_or_default()
        );
        // A person's next move comes long after this one's save.
        room.flush();
    }
}

#[test]
fn a_kill_loses_at_most_the_last_move_and_never_a_win() {
    let kills = env::var("CARDROOM_KILLS").map_or(25, |count| count.parse().unwrap());
    let (folder, mut random) = (tempfile::tempdir().unwrap(), SplitMix::new(1));
    let home = Home::at(folder.path());
    let mut wins_seen_saved = std::collections::HashSet::new();
    for _ in 0..kills {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", "kills::victim", "--ignored", "--nocapture"]).env("CARDROOM_VICTIM", folder.path());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut reports = lines.filter_map(|line| {
            Some((
                line.split_once("at ")?.1.split_once(' ')?.0.parse::<usize>().ok()?,
                line.rsplit(' ').next()?.to_owned(),
            ))
        });
        let mut made: Vec<(usize, String)> = reports.by_ref().take(2).collect();
        std::thread::sleep(Duration::from_micros(random.below(8000) as u64));
        child.kill().unwrap();
        made.extend(reports);
        child.wait().unwrap();

        let save = home.read_save(kind("pasyans"));
        assert!(save.fault.is_none(), "{:?}", save.fault);
        let (game, last) = (save.game.unwrap(), made[made.len() - 1].0);
        // One move behind the last report, level with it, or saved just before it could be reported.
        assert!(
            [3, 0, 1].contains(&((game.history.cursor() + 4 - last) % 4)),
            "saved {} after {last}",
            game.history.cursor()
        );

        wins_seen_saved
            .extend(made[..made.len() - 1].iter().filter(|report| report.0 == 3).map(|report| report.1.clone()));
        wins_seen_saved.extend(game.outcome().and(game.attempt.id).map(|id| id.to_string()));
        let logged: Vec<String> = results(folder.path())
            .iter()
            .filter(|record| record.is_won())
            .map(|record| record.attempt.to_string())
            .collect();
        assert!(wins_seen_saved.iter().all(|id| logged.contains(id)), "a win was lost");
        assert_eq!(
            std::fs::read_to_string(home.results()).unwrap_or_default().lines().count(),
            logged.len(),
            "a result is doubled or torn"
        );
    }
    assert!(!wins_seen_saved.is_empty());
}
