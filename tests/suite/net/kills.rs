//! Kills a real server at random moments. `CARDROOM_KILLS=200` makes it a long run.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
};

use super::*;

fn serve(home: &Path) -> (Child, Invitation) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardroom"));
    command.args(["serve", "--listen", "127.0.0.1:0", "--json"]).env("CARDROOM_HOME", home).env_remove("DISPLAY");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let invitation = serde_json::from_str::<Value>(&line).unwrap()["invitation"].as_str().unwrap().parse().unwrap();
    (child, invitation)
}

#[test]
fn no_move_that_a_guest_was_shown_is_lost() {
    let kills = std::env::var("CARDROOM_KILLS").map_or(12, |count| count.parse().unwrap());
    let (folder, mut random) = (tempfile::tempdir().unwrap(), SplitMix::new(1));
    let mut first = json!({"type": "open", "mode": "together", "game": "klondike", "deal": 1});
    // The game after each move sent, which may be one more than was shown.
    let (mut games, mut shown) = (vec![deal("klondike", "", 1)], 0);
    for _ in 0..kills {
        let (mut server, invitation) = serve(folder.path());
        let mut guest = Client::call(&invitation, &first);
        let welcome = guest.expect("welcome");
        if first["type"] == "open" {
            guest.send(&json!({"type": "start"}));
        }
        first = json!({"type": "join", "key": welcome["key"], "token": welcome["token"]});
        let revision = guest.expect("view")["revision"].as_u64().unwrap() as usize;
        assert!(revision >= shown, "{revision} was stored and {shown} shown");
        assert_eq!(guest.last("view")["piles"], piles_seen(&games[revision], 0));
        games.truncate(revision + 1);
        let lifetime = Duration::from_micros(random.below(30_000) as u64);
        let killer = thread::spawn(move || {
            thread::sleep(lifetime);
            server.kill().unwrap();
            server.wait().unwrap();
        });
        loop {
            let game = &games[games.len() - 1];
            let word = pick(&mut random, &game.position().legal_moves()).unwrap().to_string();
            games.push(after(game, &word));
            guest.play(&word);
            let Some(view) = guest.next() else { break };
            shown = view["revision"].as_u64().unwrap() as usize;
        }
        killer.join().unwrap();
    }
    assert!(shown > 0);
}

#[test]
#[cfg(unix)]
fn a_server_logs_its_tables_without_keys_and_stops_cleanly() {
    let folder = tempfile::tempdir().unwrap();
    let (server, invitation) = serve(folder.path());
    let welcome =
        Client::call(&invitation, &json!({"type": "open", "mode": "race", "game": "klondike"})).expect("welcome");
    rustix::process::kill_process(rustix::process::Pid::from_child(&server), rustix::process::Signal::TERM).unwrap();
    let output = server.wait_with_output().unwrap();
    let line = format!("cardroom: table {}: opened for klondike, race\n", welcome["table"].as_str().unwrap());
    assert_eq!((output.status.code(), String::from_utf8(output.stderr).unwrap()), (Some(0), line));
    let (mut again, same) = serve(folder.path());
    again.kill().unwrap();
    again.wait().unwrap();
    assert_eq!((same.key, same.certificate), (invitation.key, invitation.certificate));
}
